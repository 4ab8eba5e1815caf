"""Which units a cell names: «14, 20», «№14 6-я стр. рота», «3 пульрота», «сапёры Кима»."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from gmkit.core.phrasing.tokens import Token
from gmkit.core.text import normalize
from gmkit.games.bely.books.reading.book import Mention
from gmkit.games.bely.books.reading.words import CellWords
from gmkit.games.bely.phrasing.lexicon import name_words
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.scenario import Unit

_LONGEST_RANGE = 60
_STEM = 5  # «Сапёры» and «сапёрный» share as many letters.
_NO_NAME = ("treat.says", "refit.says", "restore.double", "role", "kind", "good", "link")
_SURE, _LOOSE = 2, 1


@dataclass
class _Phrase:
    number: Token | None = None
    names: list[Token] = field(default_factory=list)
    owner: str | None = None
    labelled: bool = False  # By «№», or by a name that comes first.
    counted: bool = False
    foreign: bool = False  # «1-я зенитная батарея» is not «1-я батарея».


class Roster:
    def __init__(self, state: Division) -> None:
        self._pieces = state.pieces
        self._units = [piece.unit for piece in state.pieces.values()]
        self._known: dict[str, tuple[Mention, ...]] = {}

    def mentions(self, words: CellWords) -> tuple[Mention, ...]:
        """One for each unit, though it be given by both its number and its name."""
        if words.text not in self._known:
            self._known[words.text] = self._whole(words.text) or once(list(self._parts(words)))
        return self._known[words.text]

    def _whole(self, text: str) -> tuple[Mention, ...]:
        """Ids and names may be anything, so they are first looked for as they stand."""
        typed = re.sub(r"^[№#'] ?|(?<=\d)[.,]0+$", "", normalize(text))
        found = [it.id for it in self._units if typed == normalize(it.id)] or [
            it.id for it in self._units if typed in (normalize(it.name), normalize(str(it)))
        ]
        text = typed if typed.isdecimal() else text
        return (Mention(text, tuple(found), tuple(found)),) if found and typed else ()

    def _parts(self, words: CellWords) -> Iterator[Mention]:
        phrases = self._phrases(words)
        numbered = [it for it in phrases if it.number and not it.counted]
        for index, phrase in enumerate(phrases):
            if phrase.counted or (numbered and not phrase.number):
                continue
            following = next((it for it in phrases[index:] if it.names), phrase)
            # «6-я и 8-я стрелковые роты», «6 и 8 ср»
            shares = phrase.number and following.number and not following.labelled
            if shares and not phrase.names:
                assert phrase.number
                own = self._mention(words, phrase)
                named = self._mention(words, _Phrase(phrase.number, following.names))
                if phrase.number.is_a("ordinal"):
                    yield named if named.likely else own
                else:
                    yield own._replace(possible=(*own.possible, *named.likely))
            else:
                yield self._mention(words, phrase)

    def _phrases(self, words: CellWords) -> list[_Phrase]:
        phrases, before = [_Phrase()], Token("", tags=frozenset({"link"}))
        for token in words.tokens:
            last = phrases[-1]
            if token.is_a("number") and not token.is_a("fraction"):
                phrases += [_Phrase(it) for it in _between(last, token)]
                if last.number or last.owner or "," in token.marks:
                    phrases.append(last := _Phrase())
                last.number, last.labelled = token, before.is_a("unit.label") or bool(last.names)
            elif token.is_a("person"):
                last.owner = next(iter(token.forms)).lemma if token.forms else None
            elif token.is_a("unit.tally") or (token.is_a("unit.piece") and token.may_be("gent")):
                last.counted = bool(last.number and not last.number.is_a("ordinal"))
            elif self._is_name(words, token):
                if "," in token.marks and (last.names or last.number):
                    phrases.append(last := _Phrase())
                last.foreign |= not (
                    before.tags or token.gap or before in last.names
                ) and before.may_be("ADJF")
                last.names.append(token)
            before = token
        return [it for it in phrases if it.number or it.names or it.owner]

    def _is_name(self, words: CellWords, token: Token) -> bool:
        if token.is_a("unit.formation", "type"):
            return True
        plain = not token.is_a(*_NO_NAME) or words.text[token.start + 1 :].startswith(".")
        return plain and any(_fit(words, token, it) for it in self._units)

    def _mention(self, words: CellWords, phrase: _Phrase) -> Mention:
        fits = {
            unit: min((_fit(words, name, unit) for name in phrase.names), default=_SURE)
            for unit in self._units
        }
        possible = likely = [unit for unit, fit in fits.items() if fit and not phrase.foreign]
        if number := phrase.number:
            value = abs(number.value)
            by_id = [it for it in possible if it.id.lstrip("0") == str(value)]
            by_name = [it for it in possible if _name_number(it.name) == value]
            disowned = phrase.owner and not any(self._is_of(it, phrase.owner) for it in by_id)
            if not (phrase.names or number.is_a("ordinal") or disowned):
                by_name = []
            possible = list(dict.fromkeys(by_name + by_id))
            likely = (by_name or by_id) if phrase.names and not phrase.labelled else possible
        best = max((fits[unit] for unit in likely), default=0)
        likely = [unit for unit in likely if fits[unit] == best]
        if len(likely) == 1 and best == _SURE and len(phrase.names) > 1:
            possible = likely  # A full name stands, whatever the amounts.
        owned = [it for it in likely if self._is_of(it, phrase.owner)]
        said = sorted(filter(None, [number, *phrase.names]), key=lambda it: it.start)
        text = words.text[said[0].start : said[-1].end] if said else words.text
        return Mention(
            text, tuple(it.id for it in owned or likely), tuple(it.id for it in possible)
        )

    def _is_of(self, unit: Unit, officer: str | None) -> bool:
        return officer in (unit.officer, self._pieces[unit.id].officer)


def once(mentions: Sequence[Mention]) -> tuple[Mention, ...]:
    """Without the names that only repeat a number."""
    ids = {it.likely[0] for it in mentions if it.text.isdecimal() and it.likely}
    return tuple(it for it in mentions if it.text.isdecimal() or ids.isdisjoint(it.possible))


def _between(last: _Phrase, number: Token) -> list[Token]:
    """The numbers inside a range such as «15–18»."""
    low = last.number
    if not low or last.names or number.marks not in ("-", "–") or not number.is_a("digits"):
        return []
    inner = range(int(low.value) + 1, int(number.value))
    return [number._replace(value=it) for it in inner] if len(inner) < _LONGEST_RANGE else []


@lru_cache(maxsize=1024)
def _name_number(name: str) -> int | None:
    found = re.search(r"[0-9]+", name)
    return int(found[0]) if found else None


def _fit(words: CellWords, token: Token, unit: Unit) -> int:
    """How well one word fits a unit's name, or 0."""
    if not name_words(unit.name).isdisjoint(token.lemmas):
        return _SURE
    return _abbreviates(words.typed(token), unit.name) or _LOOSE * token.is_a(f"type.{unit.type}")


@lru_cache(maxsize=16384)
def _abbreviates(word: str, name: str) -> int:
    parts = re.findall(r"[^\W\d_]{3,}", normalize(name))
    word = re.sub(r"[\W\dь]", "", word)
    tails = [parts[index:] for index in range(len(parts))] if word else []
    if any(_joins_beginnings(word, tail) for tail in tails):
        return _SURE
    for tail in tails:
        rest = iter("".join(tail))
        contracted = word[0] == tail[0][0] and all(letter in rest for letter in word)
        inside = len(word) >= 3 and word[:_STEM] in tail[0]
        if contracted or inside:
            return _LOOSE
    return 0


def _joins_beginnings(word: str, parts: Sequence[str]) -> bool:
    """«Стр», «ср» and «сапвзвод» are made of the beginnings of successive words."""
    if not word or not parts:
        return not word
    cuts = (cut for cut in range(1, len(word) + 1) if parts[0].startswith(word[:cut]))
    return any(_joins_beginnings(word[cut:], parts[1:]) for cut in cuts)
