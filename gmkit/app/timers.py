"""The countdowns that a key restarts, such as a field's two minutes for a move."""

from __future__ import annotations

import math
from typing import Any

from gmkit.core.rules import Scene
from gmkit.core.view import Span, Tone

_OVER_SHOWN_SECONDS = 30


class Timers:
    """They count the game clock's seconds, so a pause stops them too."""

    def __init__(self) -> None:
        self._began: dict[int, float] = {}

    def restart(self, index: int, scene: Scene[Any]) -> None:
        self._began[index] = _played(scene)

    def spans(self, scene: Scene[Any]) -> list[Span]:
        spans = []
        for index, (name, seconds) in enumerate(scene.rules.timers(scene.state)):
            began = self._began.get(index, -1.0)
            if began < _phase_began(scene):
                continue
            left = math.ceil(seconds - _played(scene) + began)
            if 0 < left <= seconds:
                spans.append(Span(f"{name} {left // 60}:{left % 60:02} "))
            elif -_OVER_SHOWN_SECONDS < left <= 0:
                spans.append(Span(f"{name} 0:00! ", Tone.BAD))
        return spans


def _played(scene: Scene[Any]) -> float:
    calendar, clock = scene.timeline.calendar, scene.clock
    return calendar.elapsed(clock.at) + clock.second % 1 if calendar else 0.0


def _phase_began(scene: Scene[Any]) -> float:
    """A move does not outlast its day (§1.2)."""
    calendar, at = scene.timeline.calendar, scene.clock.at
    if calendar is None:
        return 0.0
    dusk = calendar.dusk(at.day)
    return calendar.elapsed(dusk if at >= dusk else at._replace(second=0))
