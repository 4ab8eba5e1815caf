"""Where the game's clock stood at a real instant in the past, across pauses and jumps."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.clock import Mode, Reading
from gmkit.core.history.facts import Origin
from gmkit.core.rules import Scene
from gmkit.core.time.instant import Instant


def reading_at(scene: Scene[Any], instant: Instant) -> Reading:
    """Never later than the clock reads now, and never earlier than the start."""
    calendar, clock = scene.timeline.calendar, scene.clock
    if calendar is None:
        return clock
    reading, until = clock, clock.at  # The next anchor, and how far the clock had got by then.
    for entry, anchor in reversed(scene.timeline.index.anchors):
        stopped = anchor.mode is Mode.STOPPED
        # A script moves a stopped clock in no real time, so it has always stood where it was left.
        if stopped and (until > anchor.at or entry.origin is Origin.AUTO):
            reading = anchor.moved(max(until, anchor.at), calendar)
            break
        if instant.since(anchor.instant) >= 0:
            ran_to = anchor.run_until(instant, calendar)
            if anchor.mode is Mode.LAPSED:  # After a crash, `resume elapsed` says that it had run.
                reading = min(ran_to, reading, key=lambda it: it.at)
            else:
                reading = ran_to if anchor.running else anchor
            break
        reading, until = anchor, entry.entered
    return min(reading, clock, key=lambda it: it.at)._replace(instant=instant)


def running_since(scene: Scene[Any], instant: Instant) -> float:
    """Real seconds from `instant` to the scene's reading, without those of any pause."""
    seconds, until = 0.0, scene.clock.instant
    for _entry, anchor in reversed(scene.timeline.index.anchors):
        if anchor.running:
            seconds += max(min(until.since(anchor.instant), until.since(instant)), 0.0)
        if instant.since(anchor.instant) >= 0:
            break
        until = anchor.instant
    return seconds
