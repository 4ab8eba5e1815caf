"""From a radio link into the journal. It appends messages and notices, and fires nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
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

# The bell that asks a radio to ring, and the full stop that a phone's keyboard adds.
_TRIMMINGS = re.compile(r"[\a🔔]|(?<!\.)[.!](?=[\s\a🔔]*$)")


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
            batch: list[tuple[float, Fact[Any]]] = []

            def read(timeline: Timeline[Any]) -> list[tuple[float, Fact[Any]]]:
                batch.extend((e.at, f) for e in events for f in _facts(timeline, e, settings.port))
                return batch

            try:
                session.record(read)
            except Exception as error:
                if not isinstance(error, GmkitError):
                    on_fault(error)
                raise
            on_saved(session.timeline, session.timeline.entries[-len(batch) :])

        with Link(settings, deliver) as link:
            yield link


def _facts(timeline: Timeline[Any], event: Message | Notice, port: str) -> list[Fact[Any]]:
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
    if not heard.proposal and (bare := _TRIMMINGS.sub("", event.text)) != event.text:
        # The text that proposes is the one stored, so that an exported script proposes it too.
        trimmed = interpret(timeline, replace(heard, text=bare), aliases)
        heard = trimmed if trimmed.proposal else heard
    if event.cut and heard.proposal:
        # An exported script keeps the mark `routine`, so a rebuilt game proposes nothing either.
        return [replace(heard, proposal=None, routine=True), Notice("cut", port, event.text)]
    return [heard]
