"""Keeps the laptop awake while the clock runs, where the system allows."""

from __future__ import annotations

from contextlib import suppress
from threading import Event, Thread


class KeepAwake:
    def __init__(self) -> None:
        self._over: Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._over is None:
            self._over = Event()
            # Asking the desktop can take seconds, and must be undone from the same thread.
            Thread(target=_hold, args=[self._over], name="keep awake", daemon=True).start()
        elif self._over and not awake:
            self._over.set()
            self._over = None


def _hold(over: Event) -> None:
    # A sleep that cannot be prevented is survived: the clock holds, and the master is asked.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            over.wait()
