"""The console's spare copies: of each lights-out, whoever saved it, and of a lost file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import Any

from gmkit.app.backups import from_memory, save_copy, save_rescued
from gmkit.app.crash_log import scratch_folder
from gmkit.app.session import Session
from gmkit.core.errors import GmkitError
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.view import Todo, Urgency
from gmkit.journal.faults import Damaged

_ = Translator(__name__)

RETRY_SECONDS = 10
_AFTER_THE_BUGLE = 0.1
_PATIENCE = 30


class BackupKeeper:
    """It copies in a thread, so that a slow stick delays neither the bugle nor the typing."""

    def __init__(self, session: Session[Any], folder: Path | None) -> None:
        self._session = session
        self._folder = folder
        self._seen = len(session.timeline.entries)
        self._wanted: Entry | None = None
        self._copied: Entry | None = None
        self._failure: tuple[GmkitError, float] | None = None
        self._damage: Damaged | None = None  # Found by a copy, in what play does not read again.
        self._thread: Timer | None = None
        self._rescues: dict[int, Path] = {}  # By the count of entries in each.

    def follow(self) -> None:
        entries = self._session.timeline.entries
        closings = [entry for entry in entries[self._seen :] if entry.facts[0].closes_day]
        self._seen = len(entries)
        if closings:
            self._wanted, self._failure = closings[-1], None
        if self._wanted is self._copied or (self._thread and self._thread.is_alive()):
            return
        if self._failure and self._session.now().steady < self._failure[1]:
            return
        if self._failure and self._damage:
            retry = self._damage, self._session.now().steady + RETRY_SECONDS
            self._copied, self._failure = (self._wanted, None) if self.rescue() else (None, retry)
        else:
            self._thread = Timer(_AFTER_THE_BUGLE, self._copy, [self._wanted])
            self._thread.daemon = True
            self._thread.start()

    def rescue(self) -> Path | None:
        count = len(self._session.timeline.entries)
        if count not in self._rescues:
            game = from_memory(self._session, self._folder)
            for folder in (self._folder, None, scratch_folder()):
                with suppress(GmkitError):
                    self._rescues[count] = save_rescued(self._session, game, folder)
                    break
        return self._rescues.get(count)

    def troubles(self) -> Iterator[Todo]:
        if self._damage and self._rescues:
            text = _(
                "{file} is damaged. Play on: the game is saved from memory at each lights-out"
                " and when you quit. Then open the newest of those copies, now {copy}",
                file=self._session.journal.path,
                copy=self._rescues[max(self._rescues)],
            )
            yield Todo(Urgency.SOON, text)
        elif failure := self._failure:
            yield Todo(Urgency.SOON, _("{failure}. gmkit keeps trying", failure=failure[0]))

    def close(self) -> None:
        if self._thread:
            self._thread.join(_PATIENCE)
        # The last moment at which a damaged file costs nothing.
        try:
            self._session.journal.check()
        except Damaged:
            self.rescue()
        except GmkitError:
            pass

    def _copy(self, lights_out: Entry) -> None:
        try:
            save_copy(self._session.journal.path, self._folder, lights_out)
            self._copied, self._failure, self._damage = lights_out, None, None
        except Damaged as error:  # The session is the console's own, so `follow` does the rest.
            self._damage = error
            self._failure = error, self._session.now().steady
        except GmkitError as error:
            self._failure = error, self._session.now().steady + RETRY_SECONDS
