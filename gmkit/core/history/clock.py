"""The clock is anchors, not ticks: its reading is worked out from the last one, and the time."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from gmkit.core.history.facts import CommonFact
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import LAST_DAY, Calendar, Moment
from gmkit.core.time.instant import Instant

_ = Translator(__name__)

HEARTBEAT_LAPSE = 60
# With no console at all a clock runs on, but not through the night after the event.
UNATTENDED_LAPSE = 6 * 60 * 60


class Mode(StrEnum):
    STOPPED = "stopped"
    RUNNING = "running"
    LAPSED = "lapsed"  # Held by the program, until the master says whether play went on.
    ENDED = "ended"


class Reading(NamedTuple):
    """What the clock shows at an instant."""

    day: int
    second: float
    mode: Mode
    instant: Instant
    extra: float = 0.0  # Real seconds for which this phase's last second is still to be held.

    @classmethod
    def stopped(cls, at: Moment) -> Reading:
        return cls(at.day, at.second, Mode.STOPPED, Instant(0))

    @property
    def at(self) -> Moment:
        return Moment(self.day, int(self.second))

    @property
    def running(self) -> bool:
        return self.mode is Mode.RUNNING

    def left(self, calendar: Calendar) -> float:
        """Real seconds to the end of the phase."""
        return calendar.phase_end(self.at) - self.second + self.extra

    def moved(self, to: Moment, calendar: Calendar) -> Reading:
        same_phase = calendar.next_phase(to) == calendar.next_phase(self.at)
        return self._replace(day=to.day, second=to.second, extra=self.extra if same_phase else 0.0)

    def run_until(self, instant: Instant, calendar: Calendar) -> Reading:
        reading, elapsed = self, max(instant.since(self.instant), 0.0)
        while elapsed >= (left := reading.left(calendar)):
            following = calendar.next_phase(reading.at)
            if following.day > LAST_DAY:
                return reading._replace(instant=instant)
            reading, elapsed = reading.moved(following, calendar), elapsed - left
        last_second = calendar.phase_end(reading.at) - 1
        held = min(max(reading.second + elapsed - last_second, 0.0), reading.extra)
        # Rounding must not let a held clock slip back a second.
        second = round(reading.second + elapsed - held, 6)
        second = min(second, last_second + 0.999999)
        return Reading(reading.day, second, self.mode, instant, reading.extra - held)


class Anchor(CommonFact):
    """A reading that the clock was set to. Only the latest counts, whether void or not."""

    kind = "clock"

    day: int
    second: float
    mode: str
    extra: float
    wall: float
    steady: float
    boot: str

    @classmethod
    def of(cls, reading: Reading) -> Anchor:
        return cls(reading.day, reading.second, reading.mode, reading.extra, *reading.instant)

    @property
    def reading(self) -> Reading:
        instant = Instant(self.wall, self.steady, self.boot)
        return Reading(self.day, self.second, Mode(self.mode), instant, self.extra)

    def describe(self, state: Any) -> str:
        if self.mode == Mode.LAPSED:
            return _("The console fell silent; the clock is held at {at}", at=self.reading.at)
        return _("The clock stands at {at}", at=self.reading.at)


def read_clock(
    anchor: Reading, reached: Moment, calendar: Calendar, now: Instant, heartbeat: Instant | None
) -> Reading:
    """The reading now, never behind `reached`, the latest moment that the journal has seen.

    A stopped reading keeps the instant at which it stopped, which tells how long the gap is.
    """
    reading = anchor
    if anchor.running:
        lapse = _lapse(anchor, reached, calendar, now, heartbeat)
        reading = anchor.run_until(lapse or now, calendar)
        if lapse:
            behind = max(calendar.elapsed(reached) - calendar.elapsed(reading.at), 0)
            reading = reading._replace(mode=Mode.LAPSED, instant=lapse.plus(behind))
    return reading.moved(reached, calendar) if reading.at < reached else reading


def is_silent(heartbeat: Instant, now: Instant) -> bool:
    return heartbeat.boot != now.boot or abs(now.since(heartbeat)) > HEARTBEAT_LAPSE


def _lapse(
    anchor: Reading, reached: Moment, calendar: Calendar, now: Instant, heartbeat: Instant | None
) -> Instant | None:
    """The instant at which a running clock must be taken to have stopped, if it must."""
    if heartbeat is not None:
        alive = heartbeat if heartbeat.since(anchor.instant) > 0 else anchor.instant
        return alive if is_silent(alive, now) else None
    # Across a reboot only the wall clock measures the gap, and it may have stepped by hours.
    if anchor.instant.boot != now.boot:
        return anchor.instant
    seen = max(calendar.elapsed(reached) - calendar.elapsed(anchor.at), 0)
    unseen = now.since(anchor.instant) - seen
    return None if -HEARTBEAT_LAPSE < unseen < UNATTENDED_LAPSE else anchor.instant
