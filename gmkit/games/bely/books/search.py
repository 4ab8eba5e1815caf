"""The smallest sets of slips that add up to a difference, the likeliest first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, groupby, starmap
from math import prod
from operator import attrgetter
from typing import NamedTuple

from gmkit.games.bely.books.slips import Kind, Slip
from gmkit.games.bely.state.division import Movement
from gmkit.games.bely.state.goods import Goods

_PLAIN = (Kind.MISSED, Kind.TWICE, Kind.METHOD)
# Threes are sought among so many of the latest plain slips, which bounds the time.
_MOST_FOR_THREES = 90
_EFFECTS_IN_A_DAY = 2000  # Of the bundled scenario, roughly.
_BASE = 10**18  # Far above any amount of a good.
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


def _packed(goods: Goods) -> int:
    """One number that adds and sorts as the three do, so that a set can find all pairs at once."""
    return (goods.shells * _BASE + goods.medicine) * _BASE + goods.fuel


class SlipIndex:
    """Slips by their effect on the goods that were counted."""

    def __init__(self, slips: Iterable[Slip], counted: Sequence[bool]) -> None:
        self.by_effect: dict[int, list[Slip]] = {}
        self.plain: list[tuple[int, Slip]] = []
        for slip in slips:
            if effect := _packed(visible(slip.effect, counted)):
                self.by_effect.setdefault(effect, []).append(slip)
                if slip.kind in _PLAIN:
                    self.plain.append((effect, slip))


_Line = tuple[tuple[Movement, SlipIndex], ...]  # The movements of one entry.


class Suspects:
    """All the slips that one count may hold.

    Like movements share an index, so a slip is given its movement only when it explains something.
    """

    def __init__(
        self,
        in_movements: Sequence[tuple[Movement, SlipIndex]],
        others: SlipIndex,
        counted: Sequence[bool],
    ) -> None:
        self._in_movements = in_movements
        self._counted = counted
        self._others = others

    def ones(self, difference: Goods) -> list[Explanation]:
        """One slip, or none if there is nothing to explain."""
        if not (effect := _packed(difference)):
            return [Explanation((), 1, 0)]
        return [*self._sets([effect]), *starmap(_whole_line, self._lines.get(effect, ()))]

    def pairs(self, difference: Goods) -> list[Explanation]:
        if not (whole := _packed(difference)):
            return []
        halves = self._effects.keys() & map(whole.__sub__, self._effects)
        firsts = filter(halves.__contains__, self._effects) if halves else ()
        return self._likely(difference, ([it, whole - it] for it in firsts if 2 * it <= whole))

    def threes(self, difference: Goods) -> list[Explanation]:
        plain = [effect for _movement, index in self._in_movements for effect, _slip in index.plain]
        effects = sorted(plain[-_MOST_FOR_THREES:])
        whole, known = _packed(difference), set(effects)
        threes = (
            (first, second, rest)
            for first, second in combinations(effects, 2)
            if (rest := whole - first - second) >= second and rest in known
        )
        return self._likely(difference, dict.fromkeys(threes))

    def _likely(self, difference: Goods, sums: Iterable[Sequence[int]]) -> list[Explanation]:
        """Enough slips add up to anything, so several must be likelier than an unknown cause."""
        # Chance pairs grow as the square of the suspects, and so does the bar.
        crowding = max(len(self._effects) / _EFFECTS_IN_A_DAY, 1) ** 2
        least = _chance_of_unknown(difference, self._counted) * crowding
        return [found for effects in sums for found in self._sets(effects) if found.chance > least]

    @cached_property
    def _effects(self) -> dict[int, object]:
        """A set that keeps its order, which settles ties."""
        effects: dict[int, object] = {}
        for _movement, index in (*self._in_movements, (None, self._others)):
            effects.update(index.by_effect)
        return effects

    @cached_property
    def _lines(self) -> dict[int, list[tuple[Kind, _Line]]]:
        """`refit 3 7 9` is one report to the bookkeeper, who may miss all of it."""
        lines = defaultdict(list)
        for _n, group in groupby(self._in_movements, lambda pair: pair[0].n):
            if len(line := tuple(group)) > 1:
                for kind, effect in _sums(*(index for _movement, index in line)):
                    lines[effect].append((kind, line))
        return lines

    def _by_kind(self, effect: int) -> list[list[Slip]]:
        """The slips that have an effect, a list for each kind, the likeliest first."""
        if effect not in self._effects:
            return []
        kinds = defaultdict(list)
        for movement, index in self._in_movements:
            if effect in index.by_effect:
                for slip in index.by_effect[effect]:
                    kinds[slip.kind].append(slip._replace(movement=movement))
        for slip in self._others.by_effect.get(effect, ()):
            kinds[slip.kind].append(slip)
        return [sorted(slips, key=_CHANCE, reverse=True) for slips in kinds.values()]

    def _sets(self, effects: Sequence[int], chosen: Sequence[Slip] = ()) -> Iterator[Explanation]:
        """A slip for each effect, of each kind that has it, no two of them in one movement."""
        if not effects:
            slips = tuple(sorted(_apart(chosen), key=_CHANCE, reverse=True))
            chance = prod(slip.chance + sum(map(_CHANCE, slip.also)) for slip in slips)
            yield Explanation(slips, chance, len(slips))
            return
        taken = [slip.movement or slip.effect for slip in chosen]
        for group in self._by_kind(effects[0]):
            if free := [slip for slip in group if (slip.movement or slip.effect) not in taken]:
                likeliest = free[0]._replace(also=tuple(free[1:]))
                yield from self._sets(effects[1:], [*chosen, likeliest])


def ranked(explanations: Iterable[Explanation]) -> list[tuple[Slip, ...]]:
    """The smallest and likeliest first, and each once."""
    distinct: dict[frozenset[object], tuple[Slip, ...]] = {}
    for slips, _chance, _size in sorted(explanations, key=attrgetter("rank")):
        distinct.setdefault(frozenset((s.kind, s.effect, s.movement) for s in slips), slips)
    return [slips for slips in distinct.values() if slips]


@lru_cache(maxsize=4096)
def _sums(*indexes: SlipIndex) -> list[tuple[Kind, int]]:
    """The effect of one kind of plain slip in several of a line's movements."""
    effects = defaultdict(list)
    for index in indexes:
        for effect, slip in index.plain:
            effects[slip.kind].append(effect)
    return [(kind, sum(each)) for kind, each in effects.items() if len(each) > 1]


def _whole_line(kind: Kind, line: _Line) -> Explanation:
    slips = tuple(
        slip._replace(movement=movement)
        for movement, index in line
        for _effect, slip in index.plain
        if slip.kind is kind
    )
    return Explanation(slips, slips[0].chance / len(slips), 1)


def _apart(slips: Sequence[Slip]) -> Iterator[Slip]:
    """A movement that one slip of a set accounts for is no alternative to another."""
    taken = {slip.movement for slip in slips if slip.movement}
    for slip in slips:
        yield slip._replace(also=tuple(twin for twin in slip.also if twin.movement not in taken))


def _chance_of_unknown(difference: Goods, counted: Sequence[bool]) -> float:
    """That a cause which is not in the list gives just this difference. Small ones are commoner."""
    figures = (n for n, known in zip(difference, counted, strict=True) if known)
    return 0.1 * prod(0.06 / (abs(n) + 5) if n else 0.3 for n in figures)
