"""From transmissions into the journal, each with its clip."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gmkit.app.radio_log import RadioLog
from gmkit.app.session import Stamped
from gmkit.core.entering.proposals import interpret
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from gmkit.core.history.link_notices import Notice
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import Moment
from gmkit.devices.radio.repeats import UNNUMBERED_WINDOW_SECONDS
from gmkit.devices.voice.events import Transmission
from gmkit.journal import Clip

MOST_AUDIO_MEGABYTES = 250  # Ten hours of talk.


class ClipLog:
    """`stamp` turns a transmission's beginning into a wall time or a game time."""

    def __init__(
        self, log: RadioLog, source: str, stamp: Callable[[float], float | Moment]
    ) -> None:
        self.full: Notice | None = None
        self._log = log
        self._source = source
        self._stamp = stamp
        self._keyed_at: dict[tuple[str | None, str], float] = {}

    def deliver(self, events: Sequence[Transmission | Notice]) -> None:
        """Saves them all or none, so that they can be offered again."""
        journal, clips = self._log.session.journal, dict[int, Transmission]()
        full = self.full

        def read(timeline: Timeline[Any]) -> list[Stamped]:
            nonlocal full
            room = MOST_AUDIO_MEGABYTES * 10**6 - sum(journal.clip_sizes().values())
            batch: list[Stamped] = []
            for event in events:
                if isinstance(event, Notice):
                    batch.append((event.at, event))
                    continue
                room -= len(event.mp3)
                if kept := room >= 0 and not full:
                    clips[len(batch)] = event
                batch += self._facts(timeline, event, kept=kept)
                if not (kept or full):
                    full = Notice("audio_full", self._source, str(MOST_AUDIO_MEGABYTES))
                    batch.append((full.at, full))
            return batch

        def attach(entries: Sequence[Entry]) -> None:
            for place, event in clips.items():
                journal.add_clip(Clip(entries[place].n, event.seconds, event.mp3))

        self._log.save(read, attach)
        self.full = full

    def _facts(
        self, timeline: Timeline[Any], event: Transmission, *, kept: bool
    ) -> Iterator[Stamped]:
        repeat, when = self._is_repeat(event), self._stamp(event.began)
        heard = Heard(event.code, event.sender, repeat, seconds=event.seconds, clip=kept)
        yield when, interpret(timeline, heard)
        if event.cut:
            yield when, Notice(event.cut.value, self._source)

    def _is_repeat(self, event: Transmission) -> bool:
        """Unlike `Repeats`, it takes no transmission that is offered again for its own repeat."""
        identity = event.sender, event.code
        since = event.began - self._keyed_at.get(identity, event.began)
        if event.code and 0 < since < UNNUMBERED_WINDOW_SECONDS:
            return True
        self._keyed_at[identity] = event.began
        return False
