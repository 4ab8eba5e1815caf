"""Keeps the console up through a fault that nothing foresaw, and ends it tidily when told to."""

from __future__ import annotations

import signal
import time

from gmkit.app.live_game import LiveGame
from gmkit.tui.console.app import Console

# A screen that falls this many times running, each time so soon, is not going to stay up.
_MOST_FALLS = 5
_BRIEF_SECONDS = 2


class _Screen(Console):
    fault: Exception | None = None

    def _handle_exception(self, error: Exception) -> None:
        """Textual has stopped the widget that raised, and would now print a traceback."""
        self.live.crash_log.record(error)
        self.fault = error
        self.panic()


class Supervisor:
    """The live game outlives its screens, so the clock, the sound and the radio never notice."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._screen = _Screen(live)
        self.terminated = False

    def run(self) -> None:
        usual = signal.signal(signal.SIGTERM, self._terminate)
        try:
            self._keep_open()
        finally:
            signal.signal(signal.SIGTERM, usual)

    def _keep_open(self) -> None:
        falls = 0
        while not self.terminated:
            fallen, opened = self._screen, time.monotonic()
            fallen.run()
            if fallen.fault is None:
                return
            falls = falls + 1 if time.monotonic() - opened < _BRIEF_SECONDS else 1
            if falls == _MOST_FALLS:
                raise fallen.fault
            self._screen = _Screen(self._live, fallen.prompt)

    def _terminate(self, *_signal: object) -> None:
        self.terminated = True
        self._screen.exit()
