"""Which units some words name: by number, by name, or by type and owner."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.surnames import POSSESSIVE
from gmkit.core.phrasing.tokens import Gap, Token, having
from gmkit.games.bely.phrasing.clause import Unclear
from gmkit.games.bely.phrasing.lexicon import name_words
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import UnitState

_ = Translator(__name__)

UNIT_WORDS = ("number", "unit", "type")
_TRAITS = ("type", "unit.formation", "unit.name", "unit.gipf")
_NAME_NUMBER = re.compile(r"([0-9]+)(-?а?я)?")
_MOST_CHOICES = 8
_LARGEST_LIKELY_COUNT = 5


class Named(NamedTuple):
    units: tuple[str, ...]
    more: int = 0  # Pieces that were only counted.
    sure: bool = True


@dataclass
class _Phrase:
    """«Фишки 3 и 4», «вторая батарея Громова»."""

    end: int
    leading: list[Token] = field(default_factory=list)
    numbers: list[Token] = field(default_factory=list)
    trailing: list[Token] = field(default_factory=list)
    owner: Token | None = None

    @property
    def first(self) -> Token:
        return (self.leading or self.numbers)[0]

    @property
    def nouns(self) -> list[Token]:
        return self.leading + self.trailing

    def takes(self, token: Token) -> bool:
        if token.is_a("unit.label") and not self.numbers:
            return token.gap in (Gap.NONE, Gap.COMMA)
        if token.is_a("number") and not self.trailing and "еще" not in token.after:
            if self.numbers or self.leading[-1].is_a("unit.label"):
                return True
        elif token.is_a("number") or (
            token.is_a("unit.label") and (self.trailing or not self.numbers[-1].is_a("ordinal"))
        ):
            return False
        return not (token.gap or token.preposition or self.owner)


class UnitFinder:
    """`fitting` are the units that a report could be about; `here`, those where it happened."""

    def __init__(
        self, state: Division, fitting: Collection[str], here: Collection[str] | None = None
    ) -> None:
        self._state = state
        self._fitting = fitting
        self._here = here

    def find(self, tokens: Sequence[Token]) -> list[Named]:
        """Each way to understand the units among the tokens. Every officer there is an owner."""
        phrases = _phrases(tokens)
        vague = [it for it in phrases if _is_vague(it) and it.first.gap is not Gap.AND]
        phrases = [it for it in phrases if it not in vague]
        _assign_owners(phrases, [it for it in having(tokens, "person") if phrases])
        choices: list[list[Named]] = []
        for phrase in phrases:
            own = list(self._choices(phrase))
            if choices and _explains(phrase, phrases[phrases.index(phrase) - 1]):
                choices[-1] = _agreeing(choices[-1], own[0], phrase)
            else:
                choices += own
        joined = map(_joined, islice(product(*choices), _MOST_CHOICES)) if choices else ()
        return list(joined)

    def of(self, owner: Token | None) -> tuple[str, ...]:
        """All that fit, of one officer or of any."""
        pieces = (self._state.pieces[unit] for unit in self._fitting)
        return tuple(it.unit.id for it in pieces if owner is None or it.officer == owner.value)

    def _choices(self, phrase: _Phrase) -> Iterator[list[Named]]:
        """For each unit that the phrase speaks of, what it may be."""
        if not phrase.numbers:
            yield self._described(phrase)
        elif _is_count(phrase):
            yield [Named((), _whole(phrase.numbers[0]))]
        else:
            for number, in_range in _expanded(phrase.numbers):
                found = self._numbered(phrase, number, in_range=in_range)
                if _may_be_count(phrase):
                    found = [it._replace(sure=False) for it in found]
                    found += [Named((), number.value, sure=False)] * (len(phrase.numbers) == 1)
                yield found

    def _described(self, phrase: _Phrase) -> list[Named]:
        pool = [it for it in self._pool(phrase) if it.state is not UnitState.DESTROYED]
        owned = [it.unit.id for it in pool if self._is_owned(it, phrase.owner)]
        if not owned:
            raise self._no_such(phrase)
        if not phrase.owner and self._here is not None:
            owned = [unit for unit in owned if unit in self._here] or owned
        fitting = [unit for unit in owned if unit in self._fitting]
        if _says_all(phrase) and fitting:
            return [Named(tuple(fitting))]
        if len(owned) == 1:
            return [Named((owned[0],))]
        return [Named((unit,), sure=False) for unit in fitting or owned]

    def _numbered(self, phrase: _Phrase, number: Token, *, in_range: bool) -> list[Named]:
        pool = self._pool(phrase)
        by_id = [it for it in pool if it.unit.id.lstrip("0") == str(number.value)]
        by_name = [it for it in pool if _name_number(it)[0] == number.value]
        traits = [it for it in having(phrase.nouns, *_TRAITS) if not it.is_a("unit.gipf")]
        if having(phrase.trailing, *_TRAITS) and traits and not number.is_a("nickname"):
            likely, others = by_name or by_id, by_id
        elif traits and not number.is_a("nickname"):
            likely, others = by_id or by_name, by_name
        else:
            # «Седьмая» is a piece, or a company, or a battery.
            bare = number.is_a("ordinal") and number.may_be("femn") and not phrase.nouns
            namesakes = [it for it in by_name if _name_number(it)[1] and bare and not in_range]
            likely, others = by_id, [] if any(it in namesakes for it in by_id) else namesakes
        if not (likely or others):
            raise self._no_such(phrase, number)
        owned = [it for it in dict.fromkeys(likely + others) if self._is_owned(it, phrase.owner)]
        if not owned:
            piece = (likely or others)[0]
            assert phrase.owner is not None
            raise Unclear(
                _.later(
                    "{unit} is with {owner}, not with {named}",
                    unit=piece.unit,
                    owner=self._state.name(piece.officer),
                    named=self._state.name(phrase.owner.value),
                )
            )
        fitting = [it for it in owned if it.unit.id in self._fitting]
        by_its_name = likely is by_name and len(by_name) == 1
        if len(likely) == 1 and (
            likely in (owned, fitting) or (by_its_name and likely[0] in owned)
        ):
            return [Named((likely[0].unit.id,))]
        if len(owned) == 1 and owned[0] in likely:
            return [Named((owned[0].unit.id,))]
        return [Named((it.unit.id,), sure=False) for it in owned]

    def _pool(self, phrase: _Phrase) -> list[Piece]:
        traits = having(phrase.nouns, *_TRAITS)
        pieces = self._state.pieces.values()
        return [it for it in pieces if all(self._has(it, trait, phrase) for trait in traits)]

    def _has(self, piece: Piece, trait: Token, phrase: _Phrase) -> bool:
        if trait.is_a("unit.gipf"):
            leader = self._state.leader(piece.unit.id)
            return leader is not None and (phrase.owner is None or leader.id == phrase.owner.value)
        named = not name_words(piece.unit.name).isdisjoint(trait.lemmas)
        return named or trait.is_a(f"type.{piece.unit.type}")

    def _is_owned(self, piece: Piece, owner: Token | None) -> bool:
        if owner is None or owner.value == piece.officer:
            return True
        return self._state.officers[owner.value].leads == piece.unit.id

    def _no_such(self, phrase: _Phrase, number: Token | None = None) -> Unclear:
        words = " ".join([str(number.value)] * bool(number) if number else [])
        words = " ".join([words, *(it.text for it in having(phrase.nouns, *_TRAITS))]).strip()
        if phrase.owner:
            name = self._state.name(phrase.owner.value)
            return Unclear(_.later("{name} has no unit «{words}»", name=name, words=words))
        return Unclear(_.later("There is no unit «{words}»", words=words))


def _phrases(tokens: Sequence[Token]) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    for index, token in enumerate(tokens):
        last = phrases[-1] if phrases and phrases[-1].end == index else None
        if token.is_a("person"):
            if last and not (last.owner or token.gap) and _is_genitive(token):
                last.owner, last.end = token, index + 1
        elif token.is_a(*UNIT_WORDS):
            if last is None or not last.takes(token):
                phrases.append(last := _Phrase(index))
            words = last.trailing if last.numbers else last.leading
            (last.numbers if token.is_a("number") else words).append(token)
            last.end = index + 1
    return phrases


def _is_genitive(person: Token) -> bool:
    plain = not person.preposition and person.may_be("gent") and not person.may_be("nomn")
    return plain or person.preposition == "of"


def _assign_owners(phrases: Sequence[_Phrase], people: Sequence[Token]) -> None:
    """«У Орлова 2, у Зуева 11», or «2 у Орлова, 11 у Зуева»: the first name shows which."""
    free = [person for person in people if all(person is not it.owner for it in phrases)]
    ahead = bool(free) and free[0].start < phrases[0].first.start
    for phrase in phrases:
        before = [it for it in free if it.start < phrase.first.start]
        if before and before[-1].may_be(POSSESSIVE):
            phrase.owner = phrase.owner or before[-1]
            free.remove(before[-1])
        elif nearest := before[-1:] if ahead else free[len(before) : len(before) + 1]:
            phrase.owner = phrase.owner or nearest[0]
    owners = {phrase.owner.value for phrase in phrases if phrase.owner}
    if stray := next((person for person in people if person.value not in owners), None):
        raise Unclear(_.later("It is not clear what «{word}» has to do with it", word=stray.text))


def _is_vague(phrase: _Phrase) -> bool:
    """«Фишка», with nothing to say which."""
    return not (phrase.numbers or having(phrase.nouns, *_TRAITS) or _says_all(phrase))


def _says_all(phrase: _Phrase) -> bool:
    first = phrase.first
    return first.is_a("unit.all") or bool(first.after & {"все", "оба"} and first.may_be("plur"))


def _explains(phrase: _Phrase, previous: _Phrase) -> bool:
    """Whether it names again what the one before did: «первая батарея, номер четыре»."""
    if phrase.first.gap is Gap.AND or len(phrase.numbers) > 1 or len(previous.numbers) > 1:
        return False
    if phrase.first.is_a("unit.label"):
        return bool(having(previous.nouns, *_TRAITS))
    return any(not it.numbers and having(it.nouns, "unit.gipf") for it in (phrase, previous))


def _agreeing(first: list[Named], second: list[Named], phrase: _Phrase) -> list[Named]:
    both = [one for one in first for other in second if one.units == other.units]
    if not both:
        raise Unclear(
            _.later("«{word}» and the words before it name different units", word=phrase.first.text)
        )
    return [one._replace(sure=len(both) == 1) for one in both]


def _is_count(phrase: _Phrase) -> bool:
    """«Две фишки», «штуки четыре», «трое»: how many, and not which."""
    number, *others = phrase.numbers
    if others or number.is_a("ordinal") or having(phrase.leading, "unit.label"):
        return False
    if number.is_a("quantity") or having(phrase.nouns, "unit.tally"):
        return True
    if number.is_a("cardinal") and number.must_be("femn", "neut"):
        return True
    if phrase.trailing:
        noun = phrase.trailing[0]
        return _is_plural(noun) and (noun.may_be("plur", "gent") or number.value % 10 < 5)
    return any(noun.must_be("gent") and noun.must_be("plur") for noun in phrase.leading)


def _may_be_count(phrase: _Phrase) -> bool:
    """«Ранено три», «ещё 2», «1 фишка», «10 и 2 фишки»."""
    last = phrase.numbers[-1]
    if last.is_a("ordinal", "nickname") or having(phrase.leading, "unit.label"):
        return False
    if phrase.trailing:
        noun = phrase.trailing[0]
        if not _is_plural(noun):
            return bool(last.value == 1 and noun.is_a("unit.piece"))
        return noun.must_be("gent") or last.value <= _LARGEST_LIKELY_COUNT
    if len(phrase.numbers) > 1 or last.value > _LARGEST_LIKELY_COUNT:
        return False
    if phrase.leading:
        return _is_plural(phrase.leading[-1]) and not phrase.leading[-1].is_a("type")
    return last.is_a("cardinal") or not last.after.isdisjoint(("еще", "сразу", "ровно", "только"))


def _is_plural(noun: Token) -> bool:
    """Or in the genitive, as after «два»."""
    if not noun.forms:
        return noun.text.endswith("s")
    singular = noun.may_be("sing", "nomn") or noun.may_be("sing", "accs", "inan")
    return not singular and (noun.may_be("gent") or noun.may_be("plur"))


def _expanded(numbers: Sequence[Token]) -> Iterator[tuple[Token, bool]]:
    """Each number, with those that a range covers, and whether it is part of one."""
    closes = [False, *map(_closes_range, numbers[1:]), False]
    for index, number in enumerate(numbers):
        value = _whole(number)
        if closes[index]:
            low = numbers[index - 1].value
            if not 0 < value - low < 1000:
                raise Unclear(_.later("{low}–{high} is no range of units", low=low, high=value))
            yield from ((number._replace(value=it), True) for it in range(low + 1, value))
        yield number, closes[index] or closes[index + 1]


def _closes_range(number: Token) -> bool:
    dash = number.marks.strip() in ("-", "–", "—", "..", "...", "…")
    return number.preposition in ("по", "до", "to") or (dash and not number.after)


def _whole(number: Token) -> int:
    if number.value != int(number.value) or number.value < 1 or number.marks == ".":
        raise Unclear(_.later("There is no unit «{words}»", words=number.text))
    return int(number.value)


def _name_number(piece: Piece) -> tuple[int | None, bool]:
    """The number in a unit's name, and whether it is feminine."""
    found = _NAME_NUMBER.search(piece.unit.name)
    return (int(found[1]), bool(found[2])) if found else (None, False)


def _joined(parts: Sequence[Named]) -> Named:
    units = tuple(dict.fromkeys(unit for part in parts for unit in part.units))
    return Named(units, sum(part.more for part in parts), all(part.sure for part in parts))
