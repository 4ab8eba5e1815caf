"""The two minutes for a move (§2.2), shared by the console and the pages."""

from __future__ import annotations

from typing import Any

from gmkit.app.past_clock import running_since
from gmkit.app.timers import Timers
from gmkit.core.history.clock import Reading
from gmkit.core.rules import Scene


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
