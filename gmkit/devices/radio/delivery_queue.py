"""Hands events over in a thread of its own, so that a slow taker never holds up the port."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gmkit.core.history.link_notices import Notice

MAX_BATCH = 500
MAX_WAITING = 100_000
RETRY_SECONDS = 0.25
# After a delivery. In a flood this makes batches fewer, and leaves the file free for the master.
REST_SECONDS = 0.06
# How often a batch is tried whole, an event is refused while others pass, or a closing queue
# tries again.
ATTEMPTS = 3

E = TypeVar("E")
Deliver = Callable[[list[E | Notice]], None]


@dataclass(eq=False)
class _Parcel(Generic[E]):
    event: E | Notice
    refusals: int = 0


class DeliveryQueue(Generic[E]):
    """While `deliver` refuses everything, as on a full disk, events wait in their order."""

    def __init__(self, port: str, deliver: Deliver[E]) -> None:
        self._port = port
        self._deliver = deliver
        self._changed = threading.Condition()
        self._waiting: list[_Parcel[E]] = []
        self._abandoned = 0
        self._closing = False
        self._error = ""
        self._thread = threading.Thread(target=self._run, name="radio delivery", daemon=True)
        self.trouble: Notice | None = None

    def start(self) -> None:
        self._thread.start()

    def send(self, events: Sequence[E | Notice]) -> None:
        if events:
            with self._changed:
                fitting = events[: max(0, MAX_WAITING - len(self._waiting))]
                self._waiting += map(_Parcel, fitting)
                self._abandoned += len(events) - len(fitting)
                self._changed.notify()

    def close(self) -> None:
        """Returns when all is delivered, or `trouble` says how much could not be."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()

    def _run(self) -> None:
        failures = failures_at_close = 0
        while failures_at_close < ATTEMPTS and (batch := self._next_batch()):
            if self._offer(batch):
                failures, self.trouble = 0, None
                self._own_up()
                self._rest()
                continue
            failures += 1
            if failures >= ATTEMPTS and self._sift(batch):
                self.trouble = None
                self._own_up()
                continue
            failures_at_close += self._closing
            with self._changed:
                self.trouble = self._unsaved(len(self._waiting) + self._abandoned)
            time.sleep(RETRY_SECONDS)

    def _next_batch(self) -> list[_Parcel[E]]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing)
            return self._waiting[:MAX_BATCH]

    def _rest(self) -> None:
        with self._changed:
            self._changed.wait_for(
                lambda: self._closing or len(self._waiting) >= MAX_BATCH, REST_SECONDS
            )

    def _offer(self, parcels: list[_Parcel[E]]) -> bool:
        try:
            self._deliver([parcel.event for parcel in parcels])
        except Exception as error:
            self._error = str(error) or type(error).__name__
            return False
        self._remove(parcels)
        return True

    def _sift(self, batch: list[_Parcel[E]]) -> bool:
        """Offers events one by one, so that one that is always refused cannot block the rest."""
        refused: list[_Parcel[E]] = []
        moved = False
        for parcel in batch:
            if self._offer([parcel]):
                for overtaken in refused:
                    self._blame(overtaken)
                refused, moved = [], True
            else:
                refused.append(parcel)
                if self._closing and len(refused) >= ATTEMPTS:
                    break
        return moved

    def _blame(self, parcel: _Parcel[E]) -> None:
        parcel.refusals += 1
        if parcel.refusals >= ATTEMPTS:
            self._remove([parcel])
            with self._changed:
                self._abandoned += 1

    def _remove(self, parcels: list[_Parcel[E]]) -> None:
        done = set(parcels)
        with self._changed:
            head = self._waiting[:MAX_BATCH]
            self._waiting[:MAX_BATCH] = [parcel for parcel in head if parcel not in done]

    def _own_up(self) -> None:
        with self._changed:
            if self._abandoned:
                self._waiting.append(_Parcel(self._unsaved(self._abandoned)))
                self._abandoned = 0

    def _unsaved(self, count: int) -> Notice:
        return Notice("unsaved", self._port, self._error, dropped=count)
