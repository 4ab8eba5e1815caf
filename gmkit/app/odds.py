"""The night's odds for the console, worked out by bots in a process of low priority.

That takes many seconds, and a thread would share the interpreter with the keyboard.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Todo, Urgency
from gmkit.devices.worker import Worker, WorkerGone

_ = Translator(__name__)

_JOB = "gmkit.app.odds_child:tell_odds"


class NightOdds:
    """One process at a time. Tonight's last answer stands until the next one comes."""

    def __init__(self, game: Path, on_found: Callable[[], object]) -> None:
        self._game = game
        self._on_found = on_found
        self._worker: Worker | None = None
        self._working = False
        self._asked: object = None
        self._answer: tuple[int, object, list[Todo]] = 0, None, []  # With its night and inputs.

    def todo(self, scene: Scene[Any]) -> list[Todo]:
        state = scene.state
        is_night = scene.rules.game == "bely" and state.night
        if not is_night or state.outcome or scene.clock.mode is Mode.ENDED:
            return []
        inputs = state.day, state.stock, state.pieces, state.officers, state.settings, state.letters
        if inputs != self._asked and not self._working:
            self._start(state.day, inputs)
        night, answered, items = self._answer
        if night != state.day:
            return [Todo(Urgency.STEP, _("The odds of holding: bots are playing…"))]
        if answered != inputs:  # Its change may have been entered already.
            return [
                items[0]._replace(text=_("{odds}, before the last entries", odds=items[0].text))
            ]
        return items

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _start(self, night: int, inputs: object) -> None:
        items: list[Todo] = []

        def take(report: object) -> None:
            if isinstance(report, Todo):
                items.append(report)
                self._answer = night, inputs, [*items]
            elif isinstance(report, WorkerGone):
                failed = Todo(Urgency.STEP, _("No odds; `gmkit rehearse --now` tells why"))
                self._answer, self._working = (night, inputs, items or [failed]), False
            self._on_found()

        self.close()
        self._asked, self._working = inputs, True
        self._worker = Worker(_JOB, self._game, numpy=False, low_priority=True, on_report=take)
