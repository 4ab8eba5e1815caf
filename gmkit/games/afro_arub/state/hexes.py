"""A hex is four digits, its column and then its row. Even rows lie half a hex to the right."""

from __future__ import annotations

from functools import cache

LONGEST_SIDE = 99


def hex_at(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


@cache
def _axial(place: str) -> tuple[int, int]:
    column, row = int(place[:2]), int(place[2:])
    return column - (row - 1) // 2, row


def distance(one: str, other: str) -> int:
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))
