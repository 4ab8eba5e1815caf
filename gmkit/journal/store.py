"""Rows in and out of SQLite. None is written without its checksum, or read without a check.

Tables are made and written through sqlite-utils; reading uses the bare connection, so that
`gmkit status` does not wait for that import.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from gmkit.journal import faults
from gmkit.journal.schema import (
    CLIPS,
    ENTRIES,
    FORMAT,
    FORMAT_1_TABLES,
    GAME,
    HEARTBEAT,
    LINKS,
    REPORTS,
    SPARE_GAME,
    TABLES,
    TOTALS,
    Row,
    Rows,
    Table,
    lay_out,
)

if TYPE_CHECKING:
    from sqlite_utils import Database


class Store:
    """Its caller holds the transaction. `path` is the name by which damage is told."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection = connection
        self.path = path
        self.format = FORMAT
        self.totals: dict[str, int] = {}  # Empty in format 1.

    def refresh(self) -> None:
        """Begins a transaction's work: another process may have added rows, or migrated."""
        self.format = self.pragma("user_version")
        has_totals = "SELECT 1 FROM sqlite_master WHERE name = 'totals'"
        if self.format == 1 and not self.connection.execute(has_totals).fetchone():
            self.totals = {}
            return
        if self.format > FORMAT:
            with suppress(faults.Damaged, sqlite3.Error):
                if self._read_totals()["format"] == FORMAT:
                    raise faults.falsely_newer(self.path)
            raise faults.newer(self.path)
        if self.format != FORMAT:
            raise faults.damaged(self.path)
        self.totals = self._read_totals()

    def select(self, table: Table, where: str = "1", *values: object) -> Iterator[Row]:
        if self.format == 1 and table not in FORMAT_1_TABLES:
            return
        columns = [*table.columns, "checksum"]
        if old := self.format == 1:
            columns = ["NULL" if name in ("author", "checksum") else name for name in columns]
        query = f"SELECT {', '.join(columns)} FROM {table.name} WHERE {where} ORDER BY rowid"
        checksum = table.checksum
        try:
            for stored in self.connection.execute(query, values):
                row = stored[:-1]
                if not (table.fits(row) if old else checksum(row) == stored[-1]):
                    raise faults.damaged(self.path, table, row[0])
                yield row
        except sqlite3.OperationalError as error:
            if faults.is_bad_text(error):
                raise faults.damaged(self.path, table) from None
            raise

    def whole(self, table: Table) -> list[Row]:
        rows = list(self.select(table))
        self._check_count(table, len(rows))
        return rows

    def since(self, table: Table, first: int) -> list[Row]:
        """Of a table whose rows are numbered from 1 without gaps."""
        rows, n = [], first
        try:
            for row in self.select(table, "n >= ?", first):
                if row[0] != n:
                    raise faults.damaged(self.path, table, n)
                rows.append(row)
                n += 1
        except faults.Damaged:  # The number in a damaged row is not to be believed.
            raise faults.damaged(self.path, table, n) from None
        if n <= self.totals.get(table.name, 0):
            raise faults.damaged(self.path, table, n)
        if rows:
            self._check_count(table, n - 1)
        return rows

    def check_layout(self) -> None:
        """All that a later write relies on, but for the pages of sounds and clips."""
        if self.format == FORMAT:
            self._check_definitions()
            for table in (TOTALS, HEARTBEAT, ENTRIES, LINKS, REPORTS):
                self._check_pages(f"quick_check({table.name})")
            self.since(LINKS, 1)
            self.since(REPORTS, 1)

    def check_all(self) -> None:
        for table in TABLES:
            if table in (ENTRIES, LINKS, REPORTS):
                self.since(table, 1)
            else:
                self._check_count(table, sum(1 for _row in self.select(table)))
        if self.format == FORMAT:
            self._check_definitions()
        self._check_pages("integrity_check")

    def add(self, table: Table, rows: Sequence[Row]) -> None:
        self._insert(table, rows)
        self._set_total(table, self.totals[table.name] + len(rows))

    def replace(self, table: Table, rows: Sequence[Row]) -> None:
        self.connection.execute(f"DELETE FROM {table.name}")
        self._insert(table, rows)
        self._set_total(table, len(rows))

    def fill(self, rows: Rows) -> None:
        """Makes the tables of the present format, in a database that has none."""
        rows = {**rows, SPARE_GAME: rows[GAME]}
        lay_out(self.db)
        for table in TABLES:
            self._insert(table, rows.get(table, ()))
        totals = (1, FORMAT, self._definitions(), *(len(rows.get(table, ())) for table in TABLES))
        self._insert(TOTALS, [totals])
        self.refresh()

    def migrate(self) -> None:
        self.check_all()
        rows = {table: self.whole(table) for table in FORMAT_1_TABLES}
        for table in FORMAT_1_TABLES:
            self.db.table(table.name).drop()
        self.fill(rows)

    def clip_sizes(self) -> dict[int, int]:
        if self.format == 1:
            return {}
        sizes = dict(self.connection.execute("SELECT entry, length(mp3) FROM clips"))
        self._check_count(CLIPS, len(sizes))
        return sizes

    def size(self) -> int:
        return self.pragma("page_count") * self.pragma("page_size")

    def pragma(self, name: str) -> int:
        return int(self.connection.execute(f"PRAGMA {name}").fetchone()[0])

    @cached_property
    def db(self) -> Database:
        from sqlite_utils import Database

        return Database(self.connection, execute_plugins=False)

    def _read_totals(self) -> dict[str, int]:
        for row in self.select(TOTALS):
            return dict(zip(TOTALS.columns, row, strict=True))
        raise faults.damaged(self.path)

    def _insert(self, table: Table, rows: Iterable[Row]) -> None:
        columns = (*table.columns, "checksum")
        summed = ((*row, table.checksum(row)) for row in map(table.as_stored, rows))
        self.db.table(table.name).insert_all(
            (dict(zip(columns, row, strict=True)) for row in summed), replace=table is TOTALS
        )

    def _set_total(self, table: Table, count: int) -> None:
        if count != self.totals[table.name]:
            self.totals = {**self.totals, table.name: count}
            self._insert(TOTALS, [tuple(self.totals.values())])

    def _check_count(self, table: Table, count: int) -> None:
        if count != self.totals.get(table.name, 1 if table is GAME else count):
            raise faults.damaged(self.path, table)

    def _check_pages(self, check: str) -> None:
        if self.connection.execute(f"PRAGMA {check}").fetchone() != ("ok",):
            raise faults.damaged(self.path)

    def _check_definitions(self) -> None:
        shared = "SELECT 1 FROM sqlite_master WHERE rootpage GROUP BY rootpage HAVING count(*) > 1"
        overlap = self.connection.execute(shared).fetchone()
        if overlap or self._definitions() != self.totals["definitions"]:
            raise faults.damaged(self.path)

    def _definitions(self) -> int:
        query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
        return crc32(ascii(sorted(map(ascii, self.connection.execute(query)))).encode())
