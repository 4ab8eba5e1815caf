"""The two boards. Hexes are numbered from 1, row by row, so that any keyboard layout types them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

RAVEN, WOLF = FACTIONS = ("raven", "wolf")

Axial = tuple[int, int]

_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
# A board is the same after a half turn, so one half describes it.
_RAVEN_STARTS = ((-1, -2), (2, -3), (-4, 1))
_NEUTRAL = ((2, 0), (1, -1), (3, -2), (5, -3))


class Board:
    """Row q of the axial coordinates (q, r) is drawn across the screen."""

    def __init__(self, half_height: int) -> None:
        rows = range(-half_height, half_height + 1)
        places = [(q, r) for q in rows for r in range(-3, 4) if abs(q + r) <= 3]
        self.places = dict(enumerate(places, 1))
        self.numbers = {place: number for number, place in self.places.items()}
        self.neighbours = {
            number: self._numbered((q + dq, r + dr) for dq, dr in _DIRECTIONS)
            for number, (q, r) in self.places.items()
        }
        self.starts = {
            **dict.fromkeys(self._numbered(_RAVEN_STARTS), RAVEN),
            **dict.fromkeys(self._numbered(_turned(_RAVEN_STARTS)), WOLF),
        }
        self.locations = frozenset([*self.starts, *self._numbered([*_NEUTRAL, *_turned(_NEUTRAL)])])

    def distance(self, start: int, end: int) -> int:
        dq, dr = self._offset(start, end)
        return max(abs(dq), abs(dr), abs(dq + dr))

    def around(self, centre: int, radius: int) -> list[int]:
        return [hex for hex in self.places if 0 < self.distance(centre, hex) <= radius]

    def between(self, start: int, end: int) -> tuple[int, ...] | None:
        """The hexes passed on the way, or None if the two are not in one straight line."""
        (q, r), (dq, dr) = self.places[start], self._offset(start, end)
        if dq and dr and dq + dr:
            return None
        steps = self.distance(start, end)
        return tuple(
            self.numbers[q + dq * n // steps, r + dr * n // steps] for n in range(1, steps)
        )

    def _offset(self, start: int, end: int) -> Axial:
        (q, r), (end_q, end_r) = self.places[start], self.places[end]
        return end_q - q, end_r - r

    def _numbered(self, places: Iterable[Axial]) -> tuple[int, ...]:
        return tuple(sorted(self.numbers[place] for place in places if place in self.numbers))


def _turned(places: Iterable[Axial]) -> list[Axial]:
    return [(-q, -r) for q, r in places]


@cache
def board_for(players: int) -> Board:
    return Board(3 if players == 2 else 5)
