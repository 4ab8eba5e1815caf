"""Keeps listening to a port, whatever happens to its cable."""

from __future__ import annotations

import threading
import time
from contextlib import suppress
from enum import StrEnum
from typing import Self

from gmkit.core.history.link_notices import Notice, describe
from gmkit.core.i18n import Words
from gmkit.devices.radio.delivery_queue import Deliver, DeliveryQueue
from gmkit.devices.radio.encoding import message_text
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.ports import Port, Unavailable
from gmkit.devices.radio.receiver import Receiver
from gmkit.devices.radio.settings import PortSettings

# Looking for an absent port touches nothing, but opening one may pulse its RTS and DTR.
LOOK_AGAIN_SECONDS = 0.25
OPEN_AGAIN_SECONDS = 2.0
# A read that took this long spanned a sleep, after which a port may look alive and stay deaf.
SLEEP_SECONDS = 10.0
# How long a port that never falls silent may put off its closing.
DRAIN_SECONDS = 2.0


class LinkState(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    DOWN = "down"
    CLOSED = "closed"


class Link:
    """Calls `deliver` with batches of events, always from the same thread of its own.

    `deliver` may be slow. It must take a batch whole or raise: a refused batch is offered again.
    """

    def __init__(self, settings: PortSettings, deliver: Deliver[RadioMessage]) -> None:
        self.settings = settings
        self.state = LinkState.CLOSED
        # The `time.monotonic()` of the last byte, whether or not it made a message.
        self.last_heard: float | None = None
        self._receiver = Receiver(settings)
        self._queue = DeliveryQueue(settings.port, deliver)
        self._fault: Notice | None = None
        self._faults_noticed: set[str] = set()
        # By the wall clock, since the monotonic one may stand still while the computer sleeps.
        self._last_alive: float | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="radio link", daemon=True)

    @property
    def trouble(self) -> Words | None:
        notice = self._queue.trouble or self._fault or self._receiver.trouble
        return describe(notice) if notice else None

    @property
    def unsaved(self) -> Words | None:
        """Why what is heard is not being delivered. No notice of that can be delivered either."""
        return describe(notice) if (notice := self._queue.trouble) else None

    def start(self) -> None:
        self.state = LinkState.OPENING
        self._queue.start()
        self._thread.start()

    def close(self) -> None:
        """Frees the port and waits until all that was heard is delivered. A link runs once."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self._queue.close()
        self.state = LinkState.CLOSED

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _run(self) -> None:
        # chardet takes 60 ms to load its tables, for which the first message should not wait.
        message_text(b"test", self.settings.encoding)
        while not self._closing.is_set():
            fault = self._connect()
            self._queue.send(self._receiver.disconnect(time.monotonic()))
            if fault:
                harmless = self.state is LinkState.LISTENING or fault.code == "missing"
                self._go_down(fault)
                self._closing.wait(LOOK_AGAIN_SECONDS if harmless else OPEN_AGAIN_SECONDS)
        self._queue.send(self._receiver.finish())

    def _connect(self) -> Notice | None:
        try:
            with Port(self.settings) as port:
                return self._listen(port)
        except Unavailable as failure:
            return failure.notice
        except Exception as error:  # Drivers fail in many ways, and none may end the listening.
            return Notice("lost", self.settings.port, str(error))

    def _listen(self, port: Port) -> Notice | None:
        awake_at = time.time()
        while not self._closing.is_set():
            if request := self._receiver.outgoing(time.monotonic()):
                port.write(request)
            data = port.read()
            # Only now, since a dying adapter may open well and fail at every read.
            if self.state is not LinkState.LISTENING:
                self._come_up()
            self._hear(data)
            now = time.time()
            if now - awake_at > SLEEP_SECONDS:
                self._drain(port)
                return Notice("slept", self.settings.port)
            self._last_alive = awake_at = now
        self._drain(port)
        return None

    def _drain(self, port: Port) -> None:
        """Closing a port throws away what waits in it."""
        deadline = time.monotonic() + DRAIN_SECONDS
        with suppress(OSError):
            while time.monotonic() < deadline and (data := port.read()):
                self._hear(data)

    def _hear(self, data: bytes) -> None:
        now = time.monotonic()
        if data:
            self.last_heard = now
        self._queue.send(self._receiver.hear(data, now, time.time()))

    def _come_up(self) -> None:
        if self._last_alive is None:
            notice = Notice("opened", self.settings.port, self.settings.summary)
        else:
            gap = max(1, round(time.time() - self._last_alive))
            notice = Notice("back", self.settings.port, seconds=gap)
        self._last_alive = time.time()
        self._faults_noticed.clear()
        self._fault, self.state = None, LinkState.LISTENING
        self._queue.send([notice])

    def _go_down(self, fault: Notice) -> None:
        # That an unplugged port is missing is no news.
        if fault.code == "missing" and "lost" in self._faults_noticed:
            fault = Notice("lost", fault.port)
        self._fault, self.state = fault, LinkState.DOWN
        if fault.code not in self._faults_noticed:
            self._faults_noticed.add(fault.code)
            self._queue.send([fault])
