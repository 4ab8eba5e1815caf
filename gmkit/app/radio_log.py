"""From a radio link into the journal. It appends messages and notices, and fires nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from gmkit.app.session import Session, Stamped
from gmkit.core.entering.proposals import interpret
from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry, Fact
from gmkit.core.rules import Timeline
from gmkit.devices.radio import Link, Notice, PortSettings, RadioMessage

Saved = Callable[[Timeline[Any], Sequence[Entry]], object]


class RadioLog:
    """A session of its own for a device's thread, which then shares nothing with the console's.

    The callbacks are called in that thread, and must not raise.
    """

    def __init__(
        self,
        game: Path,
        on_saved: Saved,
        on_fault: Callable[[Exception], object] = lambda error: None,
    ) -> None:
        self.session = Session[Any].open(game)
        self._on_saved = on_saved
        self._on_fault = on_fault

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.session.close()

    def save(
        self,
        read: Callable[[Timeline[Any]], Sequence[Stamped]],
        attach: Callable[[Sequence[Entry]], object] = lambda entries: None,
    ) -> None:
        try:
            entries = self.session.record(read, attach=attach)
        except Exception as error:
            if not isinstance(error, GmkitError):
                self._on_fault(error)
            raise
        self._on_saved(self.session.timeline, entries)


@contextmanager
def logging_radio(
    game: Path,
    settings: PortSettings,
    on_saved: Saved,
    on_fault: Callable[[Exception], object] = lambda error: None,
) -> Iterator[Link]:
    """Logs a serial port while it is open."""
    with RadioLog(game, on_saved, on_fault) as log:

        def deliver(events: Sequence[RadioMessage | Notice]) -> None:
            log.save(
                lambda timeline: [
                    (event.at, fact)
                    for event in events
                    for fact in _facts(timeline, event, settings.port)
                ]
            )

        with Link(settings, deliver) as link:
            yield link


def _facts(timeline: Timeline[Any], event: RadioMessage | Notice, port: str) -> list[Fact[Any]]:
    if isinstance(event, Notice):
        return [event]
    heard = Heard(
        event.text,
        event.sender,
        event.duplicate,
        raw=event.raw.hex(),
        rssi=event.rssi,
        snr=event.snr,
        routine=event.routine,
    )
    aliases = [event.address] if event.address else []
    heard = interpret(timeline, heard, aliases)
    if event.cut and heard.proposal:
        # An exported script keeps the mark `routine`, so a rebuilt game proposes nothing either.
        return [replace(heard, proposal=None, routine=True), Notice("cut", port, event.text)]
    return [heard]
