"""Game time: moments, and how long each day and night is."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

LAST_DAY = 999
LONGEST_LEAP = 100  # The days by which one line may move the clock.
_DURATION = re.compile(r"([0-9]{1,3})(?::([0-5][0-9]))?")


def minutes(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds), 60))


def parse_minutes(text: str) -> int | None:
    """The seconds in `5:30` or `5`."""
    found = _DURATION.fullmatch(text)
    return int(found[1]) * 60 + int(found[2] or 0) if found else None


class Moment(NamedTuple):
    """Whole seconds since a day's dawn. Day 0 is the set-up."""

    day: int
    second: int

    def __str__(self) -> str:
        return f"{self.day}/{minutes(self.second)}"


SETUP = Moment(0, 0)
FIRST_DAWN = Moment(1, 0)


class Phase(StrEnum):
    SETUP = "setup"
    DAY = "day"
    NIGHT = "night"


class Lengths(NamedTuple):
    day: int
    night: int

    @property
    def whole(self) -> int:
        return self.day + self.night


class Calendar(NamedTuple):
    """Each day's lengths: those of the latest change made for it or for an earlier day."""

    first: Lengths
    changes: tuple[tuple[int, Lengths], ...] = ()

    def lengths(self, day: int) -> Lengths:
        for since, lengths in reversed(self.changes):
            if since <= day:
                return lengths
        return self.first

    def dusk(self, day: int) -> Moment:
        return Moment(day, self.lengths(day).day)

    def phase(self, at: Moment) -> Phase:
        if at.day == 0:
            return Phase.SETUP
        return Phase.DAY if at.second < self.lengths(at.day).day else Phase.NIGHT

    def phase_end(self, at: Moment) -> int:
        """The second of its day at which the phase of `at` is over."""
        lengths = self.lengths(at.day)
        return lengths.day if at.second < lengths.day else lengths.whole

    def next_phase(self, at: Moment) -> Moment:
        return self.dusk(at.day) if self.phase(at) is Phase.DAY else Moment(at.day + 1, 0)

    def elapsed(self, at: Moment) -> int:
        """Nominal seconds since the first dawn."""
        seconds, until = at.second, max(at.day, 1)
        for since, lengths in reversed(((1, self.first), *self.changes)):
            if since < until:
                seconds, until = seconds + (until - since) * lengths.whole, since
        return seconds

    def moment(self, elapsed: int) -> Moment:
        day, elapsed = 1, max(elapsed, 0)
        while elapsed >= (whole := self.lengths(day).whole):
            day, elapsed = day + 1, elapsed - whole
        return Moment(day, elapsed)

    def changed(self, at: Moment, wanted: Lengths) -> Calendar:
        """New lengths from now on. A phase that is over, or would be, keeps its length."""
        if at.day == 0:
            return Calendar(wanted)
        today = self.lengths(at.day)
        if at.second < min(today.day, wanted.day):
            today = today._replace(day=wanted.day)
        if at.second < today.day + wanted.night:
            today = today._replace(night=wanted.night)
        past = tuple(change for change in self.changes if change[0] < at.day)
        return Calendar(self.first, (*past, (at.day, today), (at.day + 1, wanted)))

    def agrees(self, other: Calendar, until: Moment) -> bool:
        """Whether both put every dawn and lights-out up to `until` in the same place."""
        mine, theirs = self.lengths(until.day), other.lengths(until.day)
        return (
            all(self.lengths(day) == other.lengths(day) for day in range(1, until.day))
            and (mine.day == theirs.day or until.second < min(mine.day, theirs.day))
            and until.second < min(mine.whole, theirs.whole)
        )
