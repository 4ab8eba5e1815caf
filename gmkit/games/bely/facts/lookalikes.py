"""Numbers that are taken for one another, by ear on a radio or by finger on a keyboard."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.games.bely.state.scenario import Unit

MOST_GUESSES = 2
# «Тринадцать» and «тридцать», "thirteen" and "thirty"; «девять» and «десять».
_SOUND_ALIKE = [
    *({f"1{digit}", f"{digit}0"} for digit in "23456789"),
    {"9", "10"},
    {"12", "19"},
    {"7", "8"},
    {"17", "18"},
]
_KEY_ROWS = ("1234567890", "147", "258", "369")  # The top row, and a numeric keypad's columns.
_NUMBER = re.compile("[0-9]+")


def lookalikes(heard: str, units: Sequence[Unit]) -> list[str]:
    """The units that `heard` may stand for, by the likeliest slip that gives any."""
    for slip in (_is_swapped, _sounds_alike, _is_in_name, _is_next_key, _is_a_digit_off):
        if found := [unit.id for unit in units if slip(heard, unit)]:
            return found[:MOST_GUESSES]
    return []


def differ_by_a_digit(one: str, other: str) -> bool:
    """Whether one is the other with a digit left out."""
    short, long = sorted((one, other), key=len)
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def _is_swapped(heard: str, unit: Unit) -> bool:
    return sorted(heard) == sorted(unit.id)


def _sounds_alike(heard: str, unit: Unit) -> bool:
    return {heard, unit.id} in _SOUND_ALIKE


def _is_in_name(heard: str, unit: Unit) -> bool:
    """«8-я стрелковая рота» need not be unit 8."""
    return heard in _NUMBER.findall(unit.name)


def _is_next_key(heard: str, unit: Unit) -> bool:
    if len(heard) != len(unit.id):
        return False
    wrong = [typed + meant for typed, meant in zip(heard, unit.id, strict=True) if typed != meant]
    return len(wrong) == 1 and any(wrong[0] in row or wrong[0][::-1] in row for row in _KEY_ROWS)


def _is_a_digit_off(heard: str, unit: Unit) -> bool:
    return differ_by_a_digit(heard, unit.id)
