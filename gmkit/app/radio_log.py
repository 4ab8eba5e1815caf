"""From a radio link into the journal. It appends messages and notices, and fires nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gmkit.app.session import Session
from gmkit.core.entering.proposals import interpret
from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry, Fact
from gmkit.core.rules import Timeline
from gmkit.devices.radio import Link, Message, Notice, PortSettings
from gmkit.journal import Journal

Saved = Callable[[Timeline[Any], Sequence[Entry]], object]


@contextmanager
def logging_radio(
    game: Path,
    settings: PortSettings,
    on_saved: Saved,
    on_fault: Callable[[Exception], object] = lambda error: None,
) -> Iterator[Link]:
    """Logs while it is open. The callbacks are called in the link's thread, and must not raise."""
    # A session of its own, so that the link's thread shares nothing with the console's.
    with Session[Any](Journal(game)) as session:

        def deliver(events: Sequence[Message | Notice]) -> None:
            try:
                session.record(lambda timeline: [(e.at, _fact(timeline, e)) for e in events])
            except Exception as error:
                if not isinstance(error, GmkitError):
                    on_fault(error)
                raise
            on_saved(session.timeline, session.timeline.entries[-len(events) :])

        with Link(settings, deliver) as link:
            yield link


def _fact(timeline: Timeline[Any], event: Message | Notice) -> Fact[Any]:
    if isinstance(event, Notice):
        return event
    heard = Heard(
        event.text,
        event.sender,
        event.duplicate,
        raw=event.raw.hex(),
        rssi=event.rssi,
        snr=event.snr,
        routine=event.routine,
    )
    return interpret(timeline, heard, [event.address] if event.address else [])
