"""The speaker's hold on its player process."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread

from gmkit.devices.processes import start_process
from gmkit.devices.sound.protocol import Order, Report, line


class PlayerProcess:
    """Hands each report to `on_report` from a thread of its own; the last is always GONE."""

    def __init__(self, own: Mapping[str, bytes], on_report: Callable[[list[str]], None]) -> None:
        self._process = start_process("gmkit.devices.sound.child")
        assert self._process.stdin
        assert self._process.stdout
        self._orders, self._reports = self._process.stdin, self._process.stdout
        Thread(target=self._converse, args=(own, on_report), daemon=True).start()

    def send(self, order: Order, *details: object) -> None:
        self._write(line(order, *details))

    def kill(self) -> None:
        self._process.kill()

    def release(self) -> None:
        """For a process that is GONE."""
        with suppress(OSError):
            self._orders.close()

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # It has died, and GONE is on its way.
            self._orders.write(data)
            self._orders.flush()

    def _converse(self, own: Mapping[str, bytes], on_report: Callable[[list[str]], None]) -> None:
        for cue, data in own.items():
            self.send(Order.OWN, cue, len(data))
            self._write(data)
        self.send(Order.LOAD)
        with self._reports:
            for report in self._reports:
                on_report(report.decode(errors="replace").split())
        self.kill()
        self._process.wait()
        on_report([Report.GONE])
