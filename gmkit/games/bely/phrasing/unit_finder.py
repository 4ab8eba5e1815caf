"""Which units some words name: by number, by name, or by type and owner."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.phrasing.lexicon import name_words
from gmkit.games.bely.phrasing.meaning import Unclear
from gmkit.games.bely.phrasing.unit_phrases import Phrase, phrases_in, whole
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import UnitState

_ = Translator(__name__)

_NAME_NUMBER = re.compile(r"([0-9]+)(-?а?я)?")
_MOST_CHOICES = 8


class Named(NamedTuple):
    units: tuple[str, ...]
    more: int = 0  # Pieces that were only counted.
    sure: bool = True


class UnitFinder:
    """`fitting` are the units that a report could be about; `here`, those where it happened."""

    def __init__(
        self, state: Division, fitting: Collection[str] = (), here: Collection[str] = ()
    ) -> None:
        self._state = state
        self._fitting = fitting
        self._here = here

    def find(self, tokens: Sequence[Token]) -> list[Named]:
        """Each way to understand the units among condensed tokens. Raises `Unclear`."""
        choices: list[list[Named]] = []
        for previous, phrase in pairwise([None, *self._without_totals(phrases_in(tokens))]):
            assert phrase is not None
            own = list(self._choices(phrase))
            if previous and phrase.explains(previous):
                choices[-1] = _agreeing(choices[-1], own[0], phrase)
            else:
                choices += own
        return list(map(_joined, islice(product(*choices), _MOST_CHOICES))) if choices else []

    def _without_totals(self, phrases: Sequence[Phrase]) -> Sequence[Phrase]:
        """«Две фишки: 3 и 4» are two and not four, and «три фишки: 3 и 4» is a contradiction."""
        if len(phrases) < 2:
            return phrases
        first, second, *_others = phrases
        ends = (first, second, phrases[1:]), (phrases[-1], phrases[-1], phrases[:-1])
        for total, joint, named in ends:
            apart = (
                joint.is_added or len({it.owner and it.owner.value for it in phrases} - {None}) > 1
            )
            if total.numbers and total.is_count and not apart:
                owned = [replace(it, owner=it.owner or total.owner) for it in named]
                found = _joined([each[0] for it in owned for each in self._choices(it)])
                if (n := len(found.units) + found.more) != total.numbers[0].value:
                    text = _.later(
                        "It counts {total} and names {n}", total=whole(total.numbers[0]), n=n
                    )
                    raise Unclear(text)
                return owned
        return phrases

    def _choices(self, phrase: Phrase) -> Iterator[list[Named]]:
        """For each unit that the phrase speaks of, what it may be."""
        pool = list(self._state.pieces.values())
        for trait in phrase.traits:
            pool = [it for it in pool if self._has(it, trait, phrase)]
        if not phrase.numbers:
            yield self._described(phrase, pool)
        elif phrase.is_count:
            yield [Named((), whole(phrase.numbers[0]))]
        else:
            for number, in_range in phrase.expanded():
                found = self._numbered(phrase, number, pool, in_range=in_range)
                if phrase.may_be_count:
                    counted = [Named((), number.value)] * (len(phrase.numbers) == 1)
                    found = [it._replace(sure=False) for it in (*found, *counted)]
                yield found

    def _described(self, phrase: Phrase, pool: Sequence[Piece]) -> list[Named]:
        standing = (it for it in pool if it.state is not UnitState.DESTROYED)
        owned = [it.unit.id for it in standing if self._is_owned(it, phrase.owner)]
        if not owned:
            raise self._no_such(phrase)
        if not phrase.owner:
            owned = [unit for unit in owned if unit in self._here] or owned
        fitting = [unit for unit in owned if unit in self._fitting]
        if phrase.says_all and fitting and (len(fitting) == 2 or "оба" not in phrase.first.after):
            return [Named(tuple(fitting))]
        if len(owned) == 1:
            return [Named((owned[0],))]
        return [Named((unit,), sure=False) for unit in fitting or owned]

    def _numbered(
        self, phrase: Phrase, number: Token, pool: Sequence[Piece], *, in_range: bool
    ) -> list[Named]:
        """A number is a piece's, or the one in a unit's name; the wording says which is likely."""
        by_id = [it for it in pool if it.unit.id.lstrip("0") == str(number.value)]
        by_name = [it for it in pool if _name_number(it.unit.name)[0] == number.value]
        kinds = [it for it in phrase.traits if not it.is_a("unit.gipf")]
        is_a_name = False
        if kinds and not number.is_a("nickname"):
            is_a_name = kinds[-1] in phrase.trailing  # «2-я батарея», and not «батарея 2».
            likely, others = (by_name or by_id, by_id) if is_a_name else (by_id or by_name, by_name)
        else:
            # «Седьмая» is a piece, or a company, or a battery.
            bare = number.is_a("ordinal") and not (phrase.leading or phrase.trailing or in_range)
            feminine = [
                it
                for it in by_name
                if bare and number.may_be("femn") and _name_number(it.unit.name)[1]
            ]
            likely, others = by_id, [] if set(by_id) & set(feminine) else feminine
        candidates = list(dict.fromkeys(likely + others))
        if not candidates:
            raise self._no_such(phrase, number)
        owned = [it for it in candidates if self._is_owned(it, phrase.owner)]
        if not owned:
            raise self._not_his(candidates[0], phrase)
        fitting = [it for it in owned if it.unit.id in self._fitting]
        for best in ([it for it in owned if is_a_name and it in likely], owned, fitting):
            if len(best) == 1 and best[0] in likely:
                return [Named((best[0].unit.id,))]
        return [Named((it.unit.id,), sure=False) for it in owned]

    def _has(self, piece: Piece, trait: Token, phrase: Phrase) -> bool:
        if trait.is_a("unit.gipf"):
            leader = self._state.leader(piece.unit.id)
            return leader is not None and (phrase.owner is None or leader.id == phrase.owner.value)
        named = not name_words(piece.unit.name).isdisjoint(trait.lemmas)
        return named or trait.is_a(f"type.{piece.unit.type}")

    def _is_owned(self, piece: Piece, owner: Token | None) -> bool:
        if owner is None or owner.value == piece.officer:
            return True
        return self._state.officers[owner.value].leads == piece.unit.id

    def _not_his(self, piece: Piece, phrase: Phrase) -> Unclear:
        assert phrase.owner is not None
        owner, named = map(self._state.name, (piece.officer, phrase.owner.value))
        return Unclear(
            _.later(
                "{unit} is with {owner}, not with {named}",
                unit=piece.unit,
                owner=owner,
                named=named,
            )
        )

    def _no_such(self, phrase: Phrase, *number: Token) -> Unclear:
        words = " ".join([*(str(it.value) for it in number), *(it.text for it in phrase.traits)])
        if phrase.owner:
            name = self._state.name(phrase.owner.value)
            return Unclear(_.later("{name} has no unit «{words}»", name=name, words=words))
        return Unclear(_.later("There is no unit «{words}»", words=words))


def _agreeing(first: list[Named], second: list[Named], phrase: Phrase) -> list[Named]:
    both = [one for one in first for other in second if one.units == other.units]
    if not both:
        word = phrase.first.text
        raise Unclear(_.later("«{word}» and the words before it name different units", word=word))
    return [one._replace(sure=len(both) == 1) for one in both]


@lru_cache(maxsize=4096)
def _name_number(name: str) -> tuple[int | None, bool]:
    """The number in a unit's name, and whether it is feminine."""
    found = _NAME_NUMBER.search(name)
    return (int(found[1]), bool(found[2])) if found else (None, False)


def _joined(parts: Sequence[Named]) -> Named:
    units = tuple(dict.fromkeys(unit for part in parts for unit in part.units))
    return Named(units, sum(part.more for part in parts), all(part.sure for part in parts))
