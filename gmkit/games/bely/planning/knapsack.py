"""Choosing so many items, each in one of its ways, to spend the least within a limit.

The search is exact: it keeps every partial choice that no other beats on both cost and load. It is
quick because a price on the load (a Lagrange multiplier) bounds what the rest must cost, and
because it looks just above that bound first.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

_SCALE = 64  # The load's price is a whole number of these parts of a unit of cost.


class Way(NamedTuple):
    cost: int
    load: int


Item = tuple[Way, ...]
# A cost, a load, and a bit set for each item and way taken.
_Partial = tuple[int, int, int]
MOST_WAYS = 2


class Choice(NamedTuple):
    cost: int
    load: int
    ways: dict[int, int]  # From an item's index to that of its way.


def cheapest(items: Sequence[Item], count: int, budget: int, limit: int) -> Choice | None:
    """`count` items at the least cost within `budget`, and then the least load within `limit`."""
    if sum(sorted(min(way.load for way in item) for item in items)[:count]) > limit:
        return None
    price = _price_of_load(items, count, limit)
    floor = (sum(sorted(_weight(item, price) for item in items)[:count]) - price * limit) // _SCALE
    margin = 1
    while floor <= budget:
        ceiling = min(floor + margin, budget)
        if found := _search(items, count, ceiling, limit, price):
            return found
        floor, margin = ceiling + 1, margin * 2
    return None


def most(items: Sequence[Item], budget: int, limit: int) -> int:
    """How many items can be had."""
    counts = range(1, len(items) + 1)
    return bisect_left(counts, True, key=lambda n: cheapest(items, n, budget, limit) is None)


def _weight(item: Item, price: int) -> int:
    return min(_SCALE * cost + price * load for cost, load in item)


def _price_of_load(items: Sequence[Item], count: int, limit: int) -> int:
    """The lowest at which the lightest choice keeps to the limit. Any price would be correct."""

    def fits(price: int) -> bool:
        best = [min([(_SCALE * cost + price * load, load) for cost, load in i]) for i in items]
        return sum(load for _weighed, load in sorted(best)[:count]) <= limit

    if fits(0):
        return 0
    dearest = max(way.cost for item in items for way in item)
    return bisect_left(range(_SCALE * dearest + 1), True, key=fits)


def _search(
    items: Sequence[Item], count: int, budget: int, limit: int, price: int
) -> Choice | None:
    # Lightest first, so that the best of what is left is always what comes next.
    ranked = sorted((_weight(item, price), item, index) for index, item in enumerate(items))
    weights = [0, *accumulate(weight for weight, _item, _index in ranked)]
    past_its_like = {item: seen for seen, (_w, item, _index) in enumerate(ranked, 1)}
    # By how many items they have seen, and by how many they lack.
    partials: list[dict[int, list[_Partial]]] = [defaultdict(list) for _ in weights]
    partials[0][count].append((0, 0, 0))
    for position, (_w, item, index) in enumerate(ranked):
        # To leave an item out is to leave out its equals that follow, which are no better.
        moves = [(past_its_like[item], 0, 0, 0, 0)]
        moves += ((position + 1, 1, *way, _bit(index, n)) for n, way in enumerate(item))
        for lacked, reached in partials[position].items():
            front = list(_unbeaten(reached))
            for seen, taken, more_cost, more_load, bit in moves if front else ():
                if not 0 <= (lacks := lacked - taken) <= len(items) - seen:
                    continue
                cost_left, load_left = budget - more_cost, limit - more_load
                rest = weights[seen + lacks] - weights[seen]
                room = _SCALE * cost_left + price * load_left - rest
                partials[seen][lacks] += [
                    (cost + more_cost, load + more_load, bits | bit)
                    for cost, load, bits in front
                    if cost <= cost_left and load <= load_left
                    if _SCALE * cost + price * load <= room
                ]
    if not partials[-1][0]:
        return None
    cost, load, bits = min(partials[-1][0])
    taken_ways = ((i, n) for i, item in enumerate(items) for n in range(len(item)))
    return Choice(cost, load, {i: n for i, n in taken_ways if bits & _bit(i, n)})


def _bit(index: int, way: int) -> int:
    return 1 << (index * MOST_WAYS + way)


def _unbeaten(front: list[_Partial]) -> Iterator[_Partial]:
    least = None
    for partial in sorted(front):
        if least is None or partial[1] < least:
            least = partial[1]
            yield partial
