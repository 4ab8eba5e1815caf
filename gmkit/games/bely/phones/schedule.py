"""The phases and cues to come, from which a page runs on by itself when the network drops."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gmkit.core.history.clock import Reading
from gmkit.core.time.calendar import Calendar, Moment, Phase
from gmkit.games.bely.facts.attacks import Barrage
from gmkit.games.bely.facts.days import Dusk
from gmkit.games.bely.views.reminders import WARNING_CUE, warning_seconds

# Those that both fields hear with the staff room (§1.2). An attack's sound would give it away.
CUES = (Barrage.cue, WARNING_CUE, Dusk.cue)
_PHASES_AHEAD = 6


class Coming(NamedTuple):
    """A phase. Its times are in real seconds from the clock's reading."""

    start: Moment
    night: bool
    ends: float
    cues: dict[str, float]


def phases(clock: Reading, calendar: Calendar) -> Iterator[Coming]:
    dusk = calendar.dusk(clock.day)
    start = dusk if clock.at >= dusk else Moment(clock.day, 0)
    begins, ends = start.second - clock.second, clock.left(calendar)
    for _count in range(_PHASES_AHEAD):
        night = calendar.phase(start) is Phase.NIGHT
        warning = ends - warning_seconds(calendar.phase_end(start) - start.second)
        opening = Dusk.cue if night else Barrage.cue
        yield Coming(start, night, ends, {opening: begins, WARNING_CUE: warning})
        start = calendar.next_phase(start)
        begins, ends = ends, ends + calendar.phase_end(start) - start.second
