"""What a rehearsal assumes, beyond the scenario."""

from __future__ import annotations

from typing import Any, NamedTuple

from gmkit.games.bely.state.goods import Shares

Change = tuple[str, Any]  # A setting's key and its value.


class Plan(NamedTuple):
    days: int = 8
    pace: int = 9  # Each side's moves at each field on an average day.
    soviets: str = "easy"
    germans: str = "easy"
    letter: Shares | None = None  # Written on the first day.
    changes: tuple[Change, ...] = ()  # Made to the scenario before the start.
