"""What can be read from a journal, and added to it."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from zlib import crc32

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.history.facts import Entry
from gmkit.core.history.stored_facts import Kinds, NewerFact
from gmkit.core.i18n import Translator
from gmkit.core.time.instant import Instant
from gmkit.journal import faults, records
from gmkit.journal.connection import Connection
from gmkit.journal.publishing import check_image, copying, image_of, publish, save_copy
from gmkit.journal.records import Clip, Header, PhoneLink, Report
from gmkit.journal.schema import (
    CLIPS,
    ENTRIES,
    FORMAT,
    GAME,
    HEARTBEAT,
    LINKS,
    REPORTS,
    SOUNDS,
    Row,
    Rows,
    Table,
)
from gmkit.journal.store import Store

_ = Translator(__name__)


class Journal(Connection):
    """Each method is a transaction, or a part of the one that `reading` or `writing` has begun."""

    _game: Row | None = None  # The row that `header` read.
    totals: Mapping[str, int] = {}  # The tables' counts when the file last held the game.

    @staticmethod
    def create(path: Path, header: Header, sounds: Mapping[str, bytes]) -> None:
        Journal.create_from(path, records.game_rows(header, sounds))

    @staticmethod
    def create_from(path: Path, rows: Rows) -> None:
        if os.path.lexists(path):
            raise _exists(path)
        try:
            publish(image_of(rows), path)
        except FileExistsError:
            raise _exists(path) from None
        except OSError as error:
            raise faults.not_made(path, error) from None

    @staticmethod
    def rebuild(target: Path, rows: Rows) -> None:
        """A copy of a game, made without its file."""
        with copying(target):
            publish(image_of(rows), target)

    @property
    def checksummed(self) -> bool:
        """As of the last transaction. A file of format 1 is not, until its first write."""
        return self._store.format > 1

    def header(self) -> Header:
        with self.reading() as store:
            [self._game] = [row] = store.whole(GAME)
        try:
            return records.header_from(row)
        except records.GARBLED:
            raise faults.damaged(self.path, GAME) from None

    def check_holds(self, latest: Entry | None) -> None:
        """Another game, or an older copy of this one, may have been put in the file's place."""
        with self.reading() as store:
            if store.whole(GAME) != [self._game]:
                raise faults.displaced(self.path)
            same = "n = ? AND wall = ? AND line IS ?"
            if latest and not any(store.select(ENTRIES, same, latest.n, latest.wall, latest.line)):
                store.since(ENTRIES, latest.n)
                raise faults.displaced(self.path)
            self.totals = store.totals

    def check_layout(self) -> None:
        """The quick check at opening, of what reading the game does not pass through."""
        with self.reading() as store:
            store.check_layout()

    def check(self) -> None:
        """Reads every row and page, sounds and clips too. Raises `faults.Damaged`."""
        check_image(self.image(), self.path)

    def copy_to(self, target: Path) -> None:
        """Checked, and by way of memory, so that a slow stick does not hold the game's lock."""
        check_image(image := self.image(), self.path)
        with copying(target):
            save_copy(image, target)

    def sounds(self) -> dict[str, bytes]:
        with self.reading() as store:
            return dict(store.whole(SOUNDS))

    def entry_rows(self, first: int) -> list[Row]:
        with self.reading() as store:
            if store.totals.get(ENTRIES.name, 0) > faults.MOST_ENTRIES:
                raise BadInput(faults.too_large(self.path))
            return store.since(ENTRIES, first)

    def decoded(self, rows: Sequence[Row], kinds: Kinds) -> list[Entry]:
        """The entries of `entry_rows`. It takes no lock."""
        entries = []
        try:
            for row in rows:
                entries.append(records.entry_from(row, kinds))
        except (NewerFact, *records.GARBLED) as error:
            if isinstance(error, NewerFact) and self.checksummed:
                raise faults.newer(self.path) from None
            raise faults.damaged(self.path, ENTRIES, row[0]) from None
        return entries

    def append(self, entries: Sequence[Entry]) -> None:
        if entries and entries[-1].n > faults.MOST_ENTRIES:
            raise NotSaved(faults.too_large(self.path))
        if entries:
            with self._changing() as store:
                store.add(ENTRIES, list(map(records.entry_row, entries)))

    def heartbeat(self) -> Instant | None:
        """When a console was last known to be watching the clock."""
        with self.reading() as store:
            return next((Instant(*row[1:]) for row in store.whole(HEARTBEAT)), None)

    def set_heartbeat(self, beat: Instant | None) -> None:
        with self.writing():
            if beat != self.heartbeat():
                with self._changing() as store:
                    store.replace(HEARTBEAT, records.heartbeat_rows(beat))

    def add_clip(self, clip: Clip) -> None:
        """An entry has at most one."""
        with self._changing() as store:
            store.add(CLIPS, [clip])

    def clip(self, entry: int) -> Clip | None:
        """Raises `faults.Damaged` for a damaged one, which need not stop the game."""
        with self.reading() as store:
            return next(map(Clip._make, store.select(CLIPS, "entry = ?", entry)), None)

    def clip_sizes(self) -> dict[int, int]:
        """In bytes, by entry. It loads no sound."""
        with self.reading() as store:
            return store.clip_sizes()

    def add_link(self, link: PhoneLink) -> None:
        self._add_numbered(LINKS, *link, 0)

    def withdraw_link(self, link: PhoneLink) -> None:
        self._add_numbered(LINKS, *link, 1)

    def links(self) -> list[PhoneLink]:
        """Those that are not withdrawn, the oldest first."""
        with self.reading() as store:
            rows = store.since(LINKS, 1)
        withdrawn = {token for _n, token, *_rest, withdrawal in rows if withdrawal}
        return [PhoneLink(*row[1:-1]) for row in rows if row[1] not in withdrawn]

    def add_report(self, report: Report) -> None:
        """In the transaction of its entry, once `report` has shown that it is new."""
        self._add_numbered(REPORTS, *report[:2], records.compact(report.answer), report.entry)

    def report(self, token: str, report_id: str) -> Report | None:
        return next(iter(self._reports("token = ? AND id = ?", token, report_id)), None)

    def reports(self, token: str) -> list[Report]:
        """One link's, the oldest first."""
        return self._reports("token = ?", token)

    def _reports(self, where: str, *values: str) -> list[Report]:
        with self.reading() as store:
            return [
                Report(token, report_id, json.loads(answer), entry)
                for _n, token, report_id, answer, entry in store.select(REPORTS, where, *values)
            ]

    def _add_numbered(self, table: Table, *values: object) -> None:
        with self._changing() as store:
            store.add(table, [(store.totals[table.name] + 1, *values)])

    @contextmanager
    def _changing(self) -> Iterator[Store]:
        with self.writing() as store:
            if store.format < FORMAT:
                self._migrate(store)
            yield store
            if store.size() > faults.MOST_MEGABYTES * 10**6:
                raise NotSaved(faults.too_large(self.path))

    def _migrate(self, store: Store) -> None:
        """The copy is saved before the change is committed, and not for one that fails early."""
        image, old = self.image(), store.format
        store.migrate()
        # Beside the game, where SQLite must write too, and named so that a retry finds it.
        name = f"{self.path.stem}-format{old}-{crc32(image):08x}.db"
        save_copy(image, self.path.with_name(name))


def _exists(path: Path) -> BadInput:
    return BadInput(
        _(
            "{file} exists, and is never overwritten. Rename or delete it, or name another with -f",
            file=path,
        )
    )
