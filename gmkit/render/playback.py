"""A game as a recording that can be played, stepped and sought. It writes and rolls nothing."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple

from gmkit.core.history.clock import Reading
from gmkit.core.history.common_facts import Bookmark
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Entry, S, Step
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.core.view import Audience
from gmkit.render.search import has_words

# A game without a clock is played as if its entries were this many seconds apart.
SECONDS_AN_ENTRY = 10
_CHECKPOINT_EVERY = 32


class Track(NamedTuple, Generic[S]):
    """One order in which to go through a game. A position is a count of its entries."""

    entries: Sequence[Entry]
    moments: Sequence[Moment]  # When each entry is reached. They never run backwards.
    turning_points: Sequence[int]
    after: Callable[[int], Timeline[S]]


def as_corrected(timeline: Timeline[S]) -> Track[S]:
    """The entries that stand, in order of game time."""
    steps = timeline.steps
    turning = [count for count, step in enumerate(steps, 1) if is_turning_point(step)]
    entries = [step.entry for step in steps]
    return Track(entries, [entry.at for entry in entries], turning, timeline.as_after)


def as_known(timeline: Timeline[S]) -> Track[S]:
    """Every entry, mistakes and their corrections too, in order of entry."""
    entries, known = timeline.entries, Timeline(timeline.rules, timeline.seed)
    checkpoints, turning = [known], []
    for count, entry in enumerate(entries, 1):
        known = known.extended([entry])
        if (step := known.step(entry)) and is_turning_point(step):
            turning.append(count)
        if count % _CHECKPOINT_EVERY == 0:
            checkpoints.append(known)

    def after(count: int) -> Timeline[S]:
        index = count // _CHECKPOINT_EVERY
        return checkpoints[index].extended(entries[index * _CHECKPOINT_EVERY : count])

    # What an undone `skip` brought is reached at the moment that the clock went back to.
    moments = list(accumulate((entry.entered for entry in reversed(entries)), min))[::-1]
    return Track(entries, moments, turning, after)


def is_turning_point(step: Step) -> bool:
    weights = (effect.weight for effect in step.effects)
    return Weight.TURNING in weights or step.entry.find(Bookmark) is not None


class Playback(Generic[S]):
    """A place in a game: so many entries of a track, and a time at or after the last of them."""

    def __init__(self, game: Scene[S]) -> None:
        self.game = game
        self._calendar = game.timeline.calendar
        self._tracks = as_corrected(game.timeline), as_known(game.timeline)
        self.as_known = False
        self.position = 0
        self.second = 0.0
        self.go_to(0)

    @property
    def track(self) -> Track[S]:
        return self._tracks[self.as_known]

    @property
    def at(self) -> Moment:
        if self._calendar is None or self.second < 0:
            return SETUP
        return self._calendar.moment(int(self.second))

    @property
    def scene(self) -> Scene[S]:
        return Scene(self.track.after(self.position), Reading.stopped(self.at))

    @property
    def passed(self) -> Sequence[Entry]:
        return self.track.entries[: self.position]

    @property
    def length(self) -> int:
        """In seconds."""
        last = self.second_of(len(self.track.entries))
        return max(last, self.second_at(self.game.clock.at))

    @property
    def is_over(self) -> bool:
        return self.position == len(self.track.entries) and self.second >= self.length

    def second_at(self, at: Moment) -> int:
        """The set-up takes one second, just before the first dawn."""
        return self._calendar.elapsed(at) if self._calendar and at != SETUP else -1

    def second_of(self, position: int) -> int:
        if self._calendar is None:
            return position * SECONDS_AN_ENTRY
        return self.second_at(self.track.moments[position - 1] if position else SETUP)

    def go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.track.entries))
        self.second = self.second_of(self.position)

    def seek(self, second: float) -> None:
        """That second's own entries are included."""
        self.second = min(max(second, self.second_of(0)), self.length)
        positions = range(1, len(self.track.entries) + 1)
        self.position = bisect_right(positions, self.second, key=self.second_of)

    def play(
        self, seconds: float, until: Callable[[Entry], bool] = lambda entry: False
    ) -> Sequence[Entry]:
        """Moves on by so much game time, or `until` an entry, and returns those that went by."""
        start = self.position
        self.seek(self.second + seconds)
        for position in range(start + 1, self.position + 1):
            if until(self.track.entries[position - 1]):
                self.go_to(position)
                break
        return self.track.entries[start : self.position]

    def jump_day(self, *, back: bool = False) -> None:
        """To the next dawn, or back to the last. Without a clock, by ten entries."""
        day, second = self.at
        if self._calendar is None:
            self.go_to(self.position + (-10 if back else 10))
        else:
            wanted = day - (second == 0) if back else day + 1
            self.seek(self.second_at(Moment(wanted, 0) if wanted > 0 else SETUP))

    def jump_turning_point(self, *, back: bool = False) -> bool:
        """False if there is none that way."""
        points = set(self.track.turning_points)
        return self._jump(points.__contains__, back=back)

    def jump_hit(
        self, words: str, audience: Audience = Audience.ROOM, *, back: bool = False
    ) -> bool:
        """To the nearest entry with these words, going round past the end if need be."""

        def is_hit(position: int) -> bool:
            return has_words(self.game.timeline, self.track.entries[position - 1], words, audience)

        return self._jump(is_hit, back=back, wrap=True)

    def jump_entry(self, n: int) -> bool:
        """False if this track has no entry of that number."""
        return self._jump(lambda position: self.track.entries[position - 1].n == n, wrap=True)

    def switch(self) -> None:
        """Between the game as corrected and as it was known, at the same time."""
        latest = max((entry.n for entry in self.passed), default=0)
        self.as_known = not self.as_known
        if self._calendar is None:
            self.go_to(sum(entry.n <= latest for entry in self.track.entries))
        else:
            self.seek(self.second)

    def _jump(self, fits: Callable[[int], bool], *, back: bool = False, wrap: bool = False) -> bool:
        here, positions = self.position, range(1, len(self.track.entries) + 1)
        order = positions[::-1] if back else positions
        ahead = [p for p in order if (p < here if back else p > here)]
        behind = order[: len(order) - len(ahead)] if wrap else ()
        found = next(filter(fits, [*ahead, *behind]), None)
        if found is not None:
            self.go_to(found)
        return found is not None
