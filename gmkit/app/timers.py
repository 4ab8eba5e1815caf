"""The countdowns that a key or a phone restarts, such as a field's two minutes for a move."""

from __future__ import annotations

import math
from typing import Any

from gmkit.app.past_clock import running_since
from gmkit.core.history.clock import Reading
from gmkit.core.rules import Scene
from gmkit.core.view import Span, Tone

_OVER_SHOWN_SECONDS = 30


class Timers:
    """They count the real seconds in which the game's clock runs, so a pause stops them too."""

    def __init__(self) -> None:
        self.restarted: dict[int, Reading] = {}

    def restart(self, index: int, scene: Scene[Any]) -> None:
        last = self.restarted.get(index)
        if last is None or scene.clock.instant.since(last.instant) >= 0:  # A tap may come late.
            self.restarted[index] = scene.clock

    def left(self, index: int, scene: Scene[Any]) -> float | None:
        """Seconds, below zero once the time is up. A move does not outlast its day (§1.2)."""
        began, calendar = self.restarted.get(index), scene.timeline.calendar
        if not (began and calendar and began.day):
            return None
        if calendar.next_phase(began.at) != calendar.next_phase(scene.clock.at):
            return None
        return scene.rules.timers(scene.state)[index].seconds - running_since(scene, began.instant)

    def spans(self, scene: Scene[Any]) -> list[Span]:
        spans = []
        for index, timer in enumerate(scene.rules.timers(scene.state)):
            left = self.left(index, scene)
            if left is None or left <= -_OVER_SHOWN_SECONDS:
                continue
            minutes, seconds = divmod(math.ceil(max(left, 0)), 60)
            words = f"{timer.name} {minutes}:{seconds:02}"
            spans.append(Span(f"{words} ") if left > 0 else Span(f"{words}! ", Tone.BAD))
        return spans
