"""Keeps listening to a sound card, whatever happens to its cable or to its driver."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import Self

from gmkit.core.history.link_notices import Notice, describe
from gmkit.core.i18n import Words
from gmkit.core.text import normalize
from gmkit.devices.radio.delivery_queue import Deliver, DeliveryQueue
from gmkit.devices.radio.link import LinkState
from gmkit.devices.voice.events import LOUD_FLOOR, Absent, Level, Opened, Transmission
from gmkit.devices.voice.sources import JOBS
from gmkit.devices.worker import Worker, WorkerFailed

_BEAT_SECONDS = 0.25
# Missed beats are counted, not timed, so that a laptop's sleep is not taken for a hang.
_BEATS_TO_HANG = 40
_BEATS_TO_START = 240
_BEATS_TO_CLOSE = 12
_RESTART_SECONDS = 1.0
_STOP = "stop"


class AudioLink:
    """A `Link` for a sound input. `on_level` is called in its thread, five times a second."""

    def __init__(
        self,
        name: str,
        deliver: Deliver[Transmission],
        on_level: Callable[[Level], object] = lambda level: None,
    ) -> None:
        self.name = name
        self.state = LinkState.CLOSED
        self.level: Level | None = None
        self._on_level = on_level
        self._queue = DeliveryQueue(name, deliver)
        self._fault: Notice | None = None
        self._whole_name = False
        self._last_alive: float | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio link", daemon=True)

    @property
    def on_air(self) -> bool:
        return bool(self.level and self.level.on_air)

    @property
    def trouble(self) -> Words | None:
        noisy = self.level and self.level.floor > LOUD_FLOOR and Notice("stuck", self.name)
        notice = self._queue.trouble or self._fault or noisy
        return describe(notice) if notice else None

    @property
    def unsaved(self) -> Words | None:
        return describe(notice) if (notice := self._queue.trouble) else None

    def __enter__(self) -> Self:
        self.state = LinkState.OPENING
        self._queue.start()
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        """Waits until all is delivered, even a transmission that has not ended."""
        self._closing.set()
        self._thread.join()
        self._queue.close()
        self.state = LinkState.CLOSED

    def _run(self) -> None:
        while not self._closing.is_set():
            cause = None
            try:
                with Worker(f"{JOBS}:listen", self.name, self._whole_name) as worker:
                    self._listen(worker)
            except (EOFError, OSError, WorkerFailed) as error:
                cause = str(error)
            if not self._closing.is_set():
                self._go_down("no_sound", cause)
                self._closing.wait(_RESTART_SECONDS)

    def _listen(self, worker: Worker) -> None:
        """Returns only if the worker hangs."""
        beats_left, stopping = _BEATS_TO_START, False
        while beats_left:
            if self._closing.is_set() and not stopping:
                worker.send(_STOP)
                beats_left, stopping = _BEATS_TO_CLOSE, True
            if report := worker.receive(_BEAT_SECONDS):
                self._note(report)
                beats_left = _BEATS_TO_CLOSE if stopping else _BEATS_TO_HANG
            else:
                beats_left -= 1

    def _note(self, report: Opened | Absent | Level | Transmission) -> None:
        match report:
            case Opened(name):
                self._come_up(name)
            case Absent(candidates):
                self._go_down("many_inputs" if candidates else "no_input")
            case Level():
                self.level, self._last_alive = report, time.time()
                self._on_level(report)
            case Transmission():
                self._queue.send([report])

    def _come_up(self, name: str) -> None:
        if self._last_alive is None:
            notice = Notice("recording", name)
        else:
            notice = Notice("back", name, seconds=max(1, round(time.time() - self._last_alive)))
        # While this input is unplugged, another with a longer name must not be taken for it.
        self._whole_name = normalize(name) == normalize(self.name)
        self._last_alive, self._fault, self.state = time.time(), None, LinkState.LISTENING
        self._queue.send([notice])

    def _go_down(self, code: str, cause: str | None = None) -> None:
        # That an unplugged card is missing is no news.
        if self.state is LinkState.LISTENING or (code == "no_input" and self._last_alive):
            code = "lost"
        if self._fault is None or self._fault.code != code:
            self._fault = Notice(code, self.name, cause or None)
            self._queue.send([self._fault])
        self.level, self.state = None, LinkState.DOWN
