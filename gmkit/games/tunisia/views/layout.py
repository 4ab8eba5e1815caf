"""The territories on a grid: where the scenario's map has them, and the rest by search."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from heapq import nsmallest
from itertools import product
from math import ceil, isqrt

Square = tuple[int, int]  # A row and a column.
Layout = Mapping[str, Square]
Links = tuple[tuple[str, tuple[str, ...]], ...]  # Each territory, with its neighbours.

_FEWEST_COLUMNS = 3
_EFFORT = 1500  # Partial layouts kept, over all the territories.
_UNDRAWN = 100  # The cost of a link that joins no neighbouring squares, against 1 for a diagonal.


@cache
def layout(links: Links, drawn: tuple[tuple[str, ...], ...] = ()) -> Layout:
    """A beam search: each territory in turn is tried in every free square of the best so far."""
    neighbours = dict(links)
    given = {
        code: (row, column)
        for row, codes in enumerate(drawn)
        for column, code in enumerate(codes)
        if code in neighbours
    }
    columns = max(isqrt(len(links)), _FEWEST_COLUMNS, *map(len, drawn))
    rows = max(ceil(len(links) / columns), len(drawn))
    squares = list(product(range(rows), range(columns)))
    best: list[tuple[int, Layout]] = [(0, given)]
    for code in (it for it in _well_linked_first(neighbours) if it not in given):
        tried = (
            (cost + _cost(square, neighbours[code], placed), placed, square)
            for cost, placed in best
            for square in sorted(set(squares).difference(placed.values()))
        )
        kept = nsmallest(ceil(_EFFORT / len(links)), tried, key=lambda it: it[0])
        best = [(cost, {**placed, code: square}) for cost, placed, square in kept]
    return best[0][1]


def touch(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _well_linked_first(neighbours: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    waiting = dict.fromkeys(neighbours, 0)  # With its links to those before it.
    while waiting:
        yield (code := max(waiting, key=waiting.__getitem__))
        del waiting[code]
        for other in waiting.keys() & neighbours[code]:
            waiting[other] += 1


def _cost(square: Square, neighbours: tuple[str, ...], placed: Layout) -> int:
    ends = (placed[other] for other in neighbours if other in placed)
    return sum(
        abs(square[0] - end[0]) + abs(square[1] - end[1]) - 1 + _UNDRAWN * (not touch(square, end))
        for end in ends
    )
