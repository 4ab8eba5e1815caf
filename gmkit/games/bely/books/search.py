"""The smallest sets of slips that add up to a difference, the likeliest first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import prod
from operator import attrgetter
from typing import NamedTuple

from gmkit.games.bely.books.entries import total
from gmkit.games.bely.books.slips import Kind, Slip
from gmkit.games.bely.state.goods import NOTHING, Goods

_PLAIN = (Kind.MISSED, Kind.TWICE, Kind.METHOD)
# Threes are sought among so many of the latest plain slips, which bounds the time.
_MOST_FOR_THREES = 90
_EFFECTS_IN_A_DAY = 2000  # Of the bundled scenario, roughly.
_CHANCE = attrgetter("chance")


class Explanation(NamedTuple):
    slips: tuple[Slip, ...]
    chance: float
    size: int  # How many times the bookkeeper erred: a whole line missed is once.

    @property
    def rank(self) -> tuple[int, float]:
        return self.size, -self.chance


def visible(goods: Goods, counted: Sequence[bool]) -> Goods:
    return goods if all(counted) else Goods(*(n * c for n, c in zip(goods, counted, strict=True)))


class Suspects:
    """Slips by their effect on the goods that were counted, so that a pair is one look-up."""

    def __init__(self, slips: Iterable[Slip], counted: Sequence[bool]) -> None:
        self._counted = counted
        self._groups: dict[Goods, dict[Kind, list[Slip]]] = {}
        self._plain: list[Slip] = []
        for slip in slips:
            if (effect := visible(slip.effect, counted)) != NOTHING:
                self._groups.setdefault(effect, {}).setdefault(slip.kind, []).append(slip)
                if slip.kind in _PLAIN:
                    self._plain.append(slip)

    def explain(self, difference: Goods, *, threes: bool) -> list[Explanation]:
        if difference == NOTHING:
            return [Explanation((), 1, 0)]
        found = [*self._sets([difference]), *self._whole_lines(difference)]
        # Enough slips add up to anything, so several must be likelier than an unknown cause.
        # Chance pairs grow as the square of the suspects, and so does the bar.
        crowding = max(len(self._groups) / _EFFECTS_IN_A_DAY, 1) ** 2
        least = _chance_of_unknown(difference, self._counted) * crowding
        found += (pair for pair in self._pairs(difference) if pair.chance > least)
        if threes and not found:
            found += (three for three in self._threes(difference) if three.chance > least)
        distinct: dict[frozenset[object], Explanation] = {}
        for explanation in sorted(found, key=attrgetter("rank")):
            faults = frozenset((s.kind, s.effect, s.movement) for s in explanation.slips)
            distinct.setdefault(faults, explanation)
        return list(distinct.values())

    def _pairs(self, difference: Goods) -> Iterator[Explanation]:
        for effect in self._groups:
            rest = difference.minus(effect)
            if effect <= rest and rest in self._groups:
                yield from self._sets([effect, rest])

    def _threes(self, difference: Goods) -> Iterator[Explanation]:
        latest = self._plain[-_MOST_FOR_THREES:]
        effects = sorted(visible(slip.effect, self._counted) for slip in latest)
        known = set(effects)
        for first, second in dict.fromkeys(combinations(effects, 2)):
            rest = difference.minus(first).minus(second)
            if rest >= second and rest in known:
                yield from self._sets([first, second, rest])

    def _whole_lines(self, difference: Goods) -> Iterator[Explanation]:
        """`refit 3 7 9` is one report to the bookkeeper, who may miss all of it."""
        lines: dict[tuple[Kind, int], list[Slip]] = defaultdict(list)
        for slip in self._plain:
            if slip.movement:
                lines[slip.kind, slip.movement.n].append(slip)
        for slips in lines.values():
            effect = visible(total(slip.effect for slip in slips), self._counted)
            if len(slips) > 1 and effect == difference:
                yield Explanation(tuple(slips), slips[0].chance / len(slips), 1)

    def _sets(self, effects: Sequence[Goods], chosen: Sequence[Slip] = ()) -> Iterator[Explanation]:
        """A slip for each effect, of each kind that has it, no two of them in one movement."""
        if not effects:
            slips = tuple(sorted(_apart(chosen), key=_CHANCE, reverse=True))
            chance = prod(slip.chance + sum(map(_CHANCE, slip.also)) for slip in slips)
            yield Explanation(slips, chance, len(slips))
            return
        taken = [slip.movement or slip.effect for slip in chosen]
        for group in self._groups.get(effects[0], {}).values():
            free = (slip for slip in group if (slip.movement or slip.effect) not in taken)
            if ranked := sorted(free, key=_CHANCE, reverse=True):
                likeliest = ranked[0]._replace(also=tuple(ranked[1:]))
                yield from self._sets(effects[1:], [*chosen, likeliest])


def _apart(slips: Sequence[Slip]) -> Iterator[Slip]:
    """A movement that one slip of a set accounts for is no alternative to another."""
    taken = {slip.movement for slip in slips if slip.movement}
    for slip in slips:
        yield slip._replace(also=tuple(twin for twin in slip.also if twin.movement not in taken))


def _chance_of_unknown(difference: Goods, counted: Sequence[bool]) -> float:
    """That a cause which is not in the list gives just this difference. Small ones are commoner."""
    figures = (n for n, known in zip(difference, counted, strict=True) if known)
    return 0.1 * prod(0.06 / (abs(n) + 5) if n else 0.3 for n in figures)
