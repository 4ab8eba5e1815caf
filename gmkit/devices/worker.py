"""A function that runs in a process of its own, and exchanges objects with its parent."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import Empty, Queue, SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NoReturn, Self

from gmkit.core.errors import GmkitError
from gmkit.core.i18n import language, set_language
from gmkit.devices.processes import start_process, take_pipes

_MOST_UNREAD = 64  # A file is cut faster than its clips are saved.


class WorkerFailed(Exception):
    """It crashed, or raised something that has no words for the user."""


class WorkerGone(WorkerFailed):
    """The last report of all: the process has ended."""


class Worker:
    """`job` is `module:function`, which is called with a `Parent` and the arguments.

    With `on_report`, a thread of its own hands over each report, and `receive` gets none.
    """

    def __init__(
        self,
        job: str,
        *arguments: object,
        numpy: bool = True,
        low_priority: bool = False,
        on_report: Callable[[object], None] | None = None,
    ) -> None:
        self._process = start_process(__name__, job, numpy=numpy, low_priority=low_priority)
        self._reports: Queue[object] = Queue(_MOST_UNREAD)
        self._on_report = on_report or self._reports.put
        self._closed = False
        self._briefed = Event()
        brief = job, language(), arguments
        Thread(target=self._converse, args=(brief,), name=job, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def send(self, order: object) -> None:
        self._briefed.wait()
        self._send(order)

    def receive(self, timeout: float) -> Any:
        """None if nothing comes in time. Raises EOFError after the job, or else its failure."""
        try:
            report = self._reports.get(timeout=timeout)
        except Empty:
            return None
        if isinstance(report, Exception):
            raise report
        return report

    def close(self) -> None:
        assert self._process.stdin
        self._closed = True
        self._process.kill()
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(Empty):  # The reader may be waiting for room.
            while True:
                self._reports.get_nowait()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # It has died or is closed, which `receive` will tell.
            _write(message, self._process.stdin)

    def _converse(self, brief: object) -> None:
        assert self._process.stdout
        self._send(brief)
        self._briefed.set()
        with self._process.stdout as reports, suppress(EOFError, pickle.UnpicklingError):
            while not self._closed:
                self._on_report(pickle.load(reports))
        self._on_report(WorkerGone(f"exit status {self._process.wait()}"))


class Parent:
    """What a job sees of the process that started it."""

    def __init__(self, reports: IO[bytes]) -> None:
        self.orders: SimpleQueue[Any] = SimpleQueue()
        self._reports = reports

    def tell(self, report: object) -> None:
        _write(report, self._reports)


def _write(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _listen(pipe: IO[bytes], take: Callable[[object], None]) -> NoReturn:
    try:
        while True:
            take(pickle.load(pipe))
    finally:
        os._exit(0)  # The pipe closes with the parent, however that ends.


def main() -> NoReturn:
    orders, reports = take_pipes()
    parent = Parent(reports)
    try:
        job, code, arguments = pickle.load(orders)
        set_language(code)
        module, _colon, name = job.partition(":")
        Thread(target=_listen, args=(orders, parent.orders.put), daemon=True).start()
        getattr(import_module(module), name)(parent, *arguments)
        parent.tell(EOFError())
    except GmkitError as error:
        parent.tell(error)
    except Exception as error:
        parent.tell(WorkerFailed(f"{type(error).__name__}: {error}"))
    finally:
        os._exit(0)  # An orderly exit would wait on a device that may have failed.
