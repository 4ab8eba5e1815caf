"""The night's odds for the console, worked out by bots in a process of low priority.

That takes many seconds, and a thread would share the interpreter with the keyboard.
"""

from __future__ import annotations

import json
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator, language
from gmkit.core.rules import Scene
from gmkit.core.view import Todo, Urgency
from gmkit.devices.processes import start_process

_ = Translator(__name__)


class NightOdds:
    """One process at a time. Tonight's last answer stands until the next one comes."""

    def __init__(self, game: Path, on_found: Callable[[], object]) -> None:
        self._game = game
        self._on_found = on_found
        self._process: subprocess.Popen[bytes] | None = None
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
        if self._process:
            self._process.kill()

    def _start(self, night: int, inputs: object) -> None:
        self._asked = inputs
        self._process = start_process("gmkit.app.odds_child", low_priority=True)
        self._working = True
        Thread(target=self._listen, args=(self._process, night, inputs), daemon=True).start()

    def _listen(self, process: subprocess.Popen[bytes], night: int, inputs: object) -> None:
        items: list[Todo] = []
        assert process.stdin
        with suppress(OSError), process:  # It may have been killed already.
            process.stdin.write(json.dumps([str(self._game), language()]).encode())
            process.stdin.close()
            for report in process.stdout or ():
                items = [*items, Todo(Urgency.STEP, *json.loads(report))]
                self._answer = night, inputs, items
                self._on_found()
        if not items:
            failed = Todo(Urgency.STEP, _("No odds; `gmkit rehearse --now` tells why"))
            self._answer = night, inputs, [failed]
        self._working = False
        self._on_found()
