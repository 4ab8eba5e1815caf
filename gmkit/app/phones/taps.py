"""Where the game's clock stood at a real instant in the past, across pauses and jumps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gmkit.app.timers import Timers
from gmkit.core.history.clock import Anchor, Mode, Reading
from gmkit.core.history.facts import Origin
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.instant import Instant


def reading_at(scene: Scene[Any], instant: Instant) -> Reading:
    """Never later than the clock reads now, and never earlier than the start."""
    timeline, clock = scene
    calendar, following = timeline.calendar, clock
    assert calendar is not None
    for anchor, scripted in _anchors(timeline):
        if scripted or instant.since(anchor.instant) >= 0:
            # After a crash, `resume elapsed` says that a held clock had been running after all.
            ran = anchor.running or (anchor.mode is Mode.LAPSED and following.at > anchor.at)
            following = min(
                anchor.run_until(instant, calendar) if ran else anchor,
                following if anchor.mode is Mode.LAPSED else clock,
                key=lambda reading: (reading.day, reading.second),
            )
            break
        following = anchor
    return min(following, clock, key=lambda reading: reading.at)._replace(instant=instant)


def running_since(scene: Scene[Any], instant: Instant) -> float:
    """Real seconds from `instant` to the scene's reading, without those of any pause."""
    seconds, until = 0.0, scene.clock.instant
    for anchor, _scripted in _anchors(scene.timeline):
        if anchor.running:
            seconds += max(min(until.since(anchor.instant), until.since(instant)), 0.0)
        if instant.since(anchor.instant) >= 0:
            break
        until = anchor.instant
    return seconds


def _anchors(timeline: Timeline[Any]) -> Iterator[tuple[Reading, bool]]:
    """The latest first, each with whether a script left the clock there, in no real time."""
    for entry in reversed(timeline.entries):
        if anchor := entry.find(Anchor):
            yield anchor.reading, entry.origin is Origin.AUTO and anchor.mode == Mode.STOPPED


class MoveTimers(Timers):
    """The console's timers, which the pages show and restart too."""

    def __init__(self) -> None:
        super().__init__()
        self.restarted: dict[int, Reading] = {}

    def restart(self, index: int, scene: Scene[Any]) -> None:
        last = self.restarted.get(index)
        if last is None or scene.clock.instant.since(last.instant) >= 0:
            super().restart(index, scene)
            self.restarted[index] = scene.clock

    def left(self, index: int, scene: Scene[Any]) -> float | None:
        """Seconds, below zero once the time is up. A move does not outlast its day (§1.2)."""
        began, calendar = self.restarted.get(index), scene.timeline.calendar
        if not (began and calendar and began.day):
            return None
        if calendar.next_phase(began.at) != calendar.next_phase(scene.clock.at):
            return None
        return scene.rules.timers(scene.state)[index].seconds - running_since(scene, began.instant)
