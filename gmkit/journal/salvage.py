"""The rows that are still sound in a damaged file, and the filling of its gaps from a copy."""

from __future__ import annotations

import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from gmkit.journal import faults
from gmkit.journal.pages import PageRecord, pages
from gmkit.journal.records import GARBLED, header_from
from gmkit.journal.schema import (
    CLIPS,
    ENTRIES,
    FORMAT,
    FORMAT_1_TABLES,
    GAME,
    HEARTBEAT,
    LINKS,
    REPORTS,
    SOUNDS,
    SPARE_GAME,
    TABLES,
    TOTALS,
    Row,
    Rows,
    Table,
)

_WALL, _PLACE, _LINE, _FACTS = map(list(ENTRIES.columns).index, ("wall", "place", "line", "facts"))


class Salvage:
    """Rows by table and by their first value."""

    def __init__(self, rows: Rows, totals: Mapping[str, int]) -> None:
        self.rows: defaultdict[Table, dict[Any, Row]] = defaultdict(dict)
        self.put(rows)
        self.totals = dict(totals)  # Empty if they are lost, as they always are in format 1.
        self.checksummed = True
        self.remains: dict[int, str] = {}  # What a damaged entry's line seems to be, by number.
        self.copied: set[int] = set()  # The entries that came from a copy.

    @classmethod
    def of_file(cls, path: Path) -> Self:
        faults.check_file(path)
        try:
            image = _committed(path)
        except OSError as error:
            raise faults.unreadable(path, error) from None
        found = cls.of_image(image)
        if not (found.rows[GAME] or found.rows[ENTRIES]):
            faults.check_header(path)
        stated = found.totals.get("format", 0 if found.rows[GAME] else int.from_bytes(image[60:64]))
        if stated > FORMAT:
            raise faults.newer(path)
        return found

    @classmethod
    def of_image(cls, image: bytes) -> Self:
        found, leaves = cls({}, {}), list(pages(image))
        for page in leaves:
            found._take_checksummed(page)
        if not (found.totals or any(found.rows.values())):
            found.checksummed = False
            for page in leaves:
                found._take_format_1(page)
        for table in (HEARTBEAT, ENTRIES, LINKS, REPORTS) if found.totals else ():
            # A page that is no longer in use may hold rows that were deleted or never committed.
            rows = found.rows[table].items()
            found.rows[table] = {n: row for n, row in rows if n <= found.totals[table.name]}
        return found

    @property
    def last_entry(self) -> int:
        last = max(self.totals.get(ENTRIES.name, 0), *self.rows[ENTRIES], 0)
        while not self.totals and last + 1 in self.remains:
            last += 1
        return last

    def missing(self, table: Table) -> int:
        """How many rows are known to be."""
        return max(self.totals.get(table.name, 0) - len(self.rows[table]), 0)

    @property
    def links_are_whole(self) -> bool:
        """The row that is missing may be a withdrawal, so then no link can be trusted."""
        return not self.missing(LINKS) and bool(self.totals or not self.rows[LINKS])

    def agrees_with(self, copy: Salvage) -> bool:
        """Whether they hold one game, as it was played once."""
        ours, theirs = self.rows[ENTRIES], copy.rows[ENTRIES]
        common = ours.keys() & theirs.keys()
        differing = [(ours[n], theirs[n]) for n in common if ours[n] != theirs[n]]
        same_header = not self.rows[GAME] or self.rows[GAME] == copy.rows[GAME]
        if self.checksummed and copy.checksummed:
            return same_header and not differing
        # With no checksums, a row that differs a little is a damaged one.
        if any(a[_WALL] != b[_WALL] and a[_FACTS] != b[_FACTS] for a, b in differing):
            return False
        return 2 * len(differing) < len(common) if common else same_header

    def fill_from(self, copy: Salvage) -> None:
        """Where no checksum tells which of two rows is right, the copy is believed."""
        before = self.rows[ENTRIES]
        for table in (GAME, SOUNDS, ENTRIES, CLIPS, LINKS, REPORTS):
            ours, theirs = self.rows[table], copy.rows[table]
            believed, other = (ours, theirs) if self.checksummed else (theirs, ours)
            self.rows[table] = (believed or other) if table is GAME else other | believed
        self.copied |= {n for n, row in self.rows[ENTRIES].items() if before.get(n) != row}

    def put(self, rows: Rows) -> None:
        """In place of all that these tables hold."""
        for table, listed in rows.items():
            self.rows[table] = {row[0]: table.as_stored(row) for row in listed}

    def contents(self) -> Rows:
        """A whole game: it ends at the first gap in the entries."""
        rows = {table: [row for _, row in sorted(self.rows[table].items())] for table in TABLES}
        rows[ENTRIES] = [row for n, row in enumerate(rows[ENTRIES], 1) if row[0] == n]
        last = len(rows[ENTRIES])
        rows[CLIPS] = [row for row in rows[CLIPS] if row[0] <= last]
        rows[LINKS] = rows[LINKS] if self.links_are_whole else []
        reports = (row for row in rows[REPORTS] if (row[-1] or 0) <= last)
        rows[REPORTS] = [(n, *row[1:]) for n, row in enumerate(reports, 1)]
        return rows

    def _take_checksummed(self, page: list[PageRecord]) -> None:
        for rowid, values in page:
            for table in (TOTALS, *TABLES):
                if len(values) != len(table.columns) + 1:
                    continue
                row = _as_row(table, rowid, values[:-1])
                if table.checksum(row) != values[-1]:
                    self._note_remains(table, row)
                elif table is TOTALS:
                    self.totals = dict(zip(TOTALS.columns, row, strict=True))
                else:
                    self.rows[GAME if table is SPARE_GAME else table][row[0]] = row

    def _take_format_1(self, page: list[PageRecord]) -> None:
        rowids = {rowid for rowid, _values in page}
        for rowid, values in page:
            for table in FORMAT_1_TABLES:
                authored = (*values, None) if table is ENTRIES else values
                if len(authored) != len(table.columns):
                    continue
                row = _as_row(table, rowid, authored)
                self._note_remains(table, row)
                if not table.fits(row) or (table is GAME and not _is_header(row)):
                    continue
                # Only its place or its neighbours can vouch for an entry's number.
                if table is not ENTRIES or rowid == row[_PLACE]:
                    self.rows[table][row[0]] = row
                elif rowid > 0 and (len(page) == 1 or {rowid - 1, rowid + 1} & rowids):
                    self.rows[table].setdefault(rowid, row)

    def _note_remains(self, table: Table, row: Row) -> None:
        if table is ENTRIES:
            line = row[_LINE]
            text = line.decode(errors="replace") if isinstance(line, bytes) else line
            self.remains[row[0]] = text if isinstance(text, str) else ""


def _as_row(table: Table, rowid: int, values: Row) -> Row:
    return table.as_stored((rowid, *values[1:]) if table.numbered else values)


def _is_header(row: Row) -> bool:
    with suppress(*GARBLED):
        return bool(header_from(row))
    return False


def _committed(path: Path) -> bytes:
    """The file's bytes, without a write that a crash cut short. The file itself is only read."""
    with TemporaryDirectory() as folder, suppress(FileNotFoundError):
        copy = Path(folder, "game.db")
        shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        shutil.copyfile(path, copy)
        with suppress(*faults.FAILURES), closing(sqlite3.connect(copy)) as database:
            database.execute("PRAGMA user_version")  # The first read rolls it back.
        return copy.read_bytes()
    return path.read_bytes()
