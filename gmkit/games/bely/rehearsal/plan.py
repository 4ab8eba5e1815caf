"""What a rehearsal assumes, beyond the scenario."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gmkit.games.bely.state.goods import Shares
from gmkit.games.bely.state.scenario import Unit

Change = tuple[str, Any]  # A setting's key and its value.
AS_WRITTEN = 100
FASTEST_PACE = 99


class Plan(NamedTuple):
    days: int = 8
    pace: int = 9  # Each side's moves at each field on an average day.
    soviets: str = "easy"
    germans: str = "easy"
    letter: Shares | None = None  # Written on the first day.
    changes: tuple[Change, ...] = ()  # To the settings.
    norms: int = AS_WRITTEN  # Every unit's, in percent of the roster's.
    changed_on: int = 0  # The night on which the changes are made; 0 is before all else.


def with_norms(units: Sequence[Unit], percent: int) -> tuple[Unit, ...]:
    """Norms of shells or of medicine that differed still do, so a slip still names its unit."""
    shells = _apart((unit.shells for unit in units), percent)
    medicine = _apart((unit.medicine for unit in units), percent)
    return tuple(
        unit._replace(
            shells=shells[unit.shells],
            medicine=medicine[unit.medicine],
            fuel=unit.fuel and max(round(unit.fuel * percent / 100), 1),
        )
        for unit in units
    )


def _apart(norms: Iterable[int], percent: int) -> dict[int, int]:
    scaled, last = {0: 0}, 0
    for norm in sorted(set(norms) - {0}):
        scaled[norm] = last = max(round(norm * percent / 100), last + 1)
    return scaled
