"""The board's geometry. A set of spots is an integer, with one bit a spot.

A column takes eight bits and uses at most seven, so a step along a line is a shift by 1, 8 or 9,
and a step off the board never lands on another spot.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

Spots = int

COLUMNS = "abcdefghi"
STEPS = (1, 8, 9)
_DIRECTIONS = ((0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0))


class Point(NamedTuple):
    """A spot or a dot, on skewed axes with e5 at the origin."""

    x: int
    y: int

    @property
    def ring(self) -> int:
        """The distance from the centre: 4 for a dot."""
        return max(abs(self.x), abs(self.y), abs(self.x - self.y))

    @property
    def name(self) -> str:
        return f"{COLUMNS[self.x + 4]}{self.y + 5 - max(self.x, 0)}"


_GRID = (Point(x, y) for x in range(-4, 5) for y in range(-4, 5))
POINTS = {point.name: point for point in _GRID if point.ring <= 4}
DOTS = tuple(name for name, point in POINTS.items() if point.ring == 4)
BITS = {name: 1 << (8 * (p.x + 3) + p.y + 3) for name, p in POINTS.items() if p.ring < 4}
EVERY_SPOT = sum(BITS.values())
_NAMES = {bit: name for name, bit in BITS.items()}


def spots(names: Iterable[str]) -> Spots:
    return reduce(or_, map(BITS.__getitem__, names), 0)


def each(some: Spots) -> Iterator[Spots]:
    while some:
        yield (lowest := some & -some)
        some ^= lowest


def names(some: Spots) -> list[str]:
    """In alphabetical order."""
    return [_NAMES[bit] for bit in each(some)]


def within(ring: int) -> Spots:
    return spots(name for name in BITS if POINTS[name].ring <= ring)


class Lane:
    """One of the 42 ways in: a line of spots, seen from the dot at one of its ends."""

    __slots__ = ("_down", "_up", "dot", "entry", "line", "path", "runs")

    def __init__(self, dot: str, path: tuple[str, ...]) -> None:
        self.dot = dot
        self.path = path
        self.line = spots(path)
        bits = [BITS[name] for name in path]
        self.entry = bits[0]
        step = bits[1].bit_length() - bits[0].bit_length()
        self._up, self._down = max(step, 0), max(-step, 0)
        runs = list(accumulate(bits, or_, initial=0))[:-1]
        self.runs = {
            occupied: max(run for run in runs if run & occupied == run)
            for occupied in subsets(self.line)
            if occupied != self.line
        }

    def __repr__(self) -> str:
        return f"{self.dot}-{self.path[0]}"

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        """Lanes compare by identity, so a copy or a pickle has to give this very one."""
        return lane, (self.dot, self.path[0])

    def run(self, occupied: Spots) -> Spots | None:
        """The pieces that a push would shift, or None if the line is full."""
        return self.runs.get(occupied & self.line)

    def shift(self, pieces: Spots, run: Spots) -> Spots:
        moved = pieces & run
        return pieces ^ moved | moved << self._up >> self._down


def subsets(some: Spots) -> list[Spots]:
    """The empty one first."""
    found = [0]
    for bit in each(some):
        found += [subset | bit for subset in found]
    return found


def _lanes() -> Iterator[Lane]:
    """Clockwise round the board from a1, as a keyboard steps through them."""
    x, y = POINTS["a1"]
    for side, (along_x, along_y) in enumerate(_DIRECTIONS):
        for _ in range(4):
            for turn in (1, 2):
                dx, dy = _DIRECTIONS[(side + turn) % 6]
                ahead = [Point(x + dx * n, y + dy * n) for n in range(1, 8)]
                if path := tuple(point.name for point in ahead if point.ring < 4):
                    yield Lane(Point(x, y).name, path)
            x, y = x + along_x, y + along_y


LANES = tuple(_lanes())
_BY_ENDS = {(way.dot, way.path[0]): way for way in LANES}


def lane(dot: str, spot: str) -> Lane | None:
    return _BY_ENDS.get((dot, spot))


def open_lanes(occupied: Spots, through: Spots = EVERY_SPOT) -> list[tuple[Lane, Spots]]:
    """Those that are not full and go through one of some spots, each with its `run`."""
    return [
        (way, run)
        for way in LANES
        if way.line & through and (run := way.runs.get(occupied & way.line)) is not None
    ]


def has_row(pieces: Spots) -> bool:
    """Whether four stand in a row. Unrolled, since the bots ask it of every move they try."""
    up, down, across = pieces & pieces >> 1, pieces & pieces >> 8, pieces & pieces >> 9
    return bool(up & up >> 2 or down & down >> 16 or across & across >> 18)


def row_gaps(pieces: Spots) -> Spots:
    """Where one more piece would make four in a row. Every new row covers such a spot.

    If a row stands already, any push leaves one, so that is everywhere.
    """
    gaps = 0
    for step in STEPS:
        before, after = pieces << step, pieces >> step
        two_before, two_after = before & before << step, after & after >> step
        gaps |= two_before & (two_before << step | after) | two_after & (two_after >> step | before)
    return EVERY_SPOT if gaps & pieces else gaps & EVERY_SPOT


def rows(pieces: Spots, occupied: Spots) -> list[Spots]:
    """Each row of four of `pieces`, with every piece that extends it without a gap."""
    found = []
    for step in STEPS:
        pairs = pieces & pieces >> step
        for row in each(pairs & pairs >> 2 * step):
            while (longer := (row | row << step | row >> step) & occupied) != row:
                row = longer
            if row not in found:
                found.append(row)
    return found
