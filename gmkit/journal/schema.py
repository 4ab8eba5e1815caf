"""The tables of a journal, and the checksum of a row."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any
from zlib import crc32

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"GMKT")
FORMAT = 2

Row = tuple[Any, ...]  # In the order of its table's columns, without the checksum.


class Table:
    """A first column of whole numbers is the row's id, and a last one may hold bytes."""

    def __init__(self, name: str, /, optional: Iterable[str] = (), **columns: type) -> None:
        self.name = name
        self.columns = columns
        self.optional = frozenset(optional)
        first, *_, last = columns.values()
        self.numbered = first is int
        self.bulky = last is bytes
        self._template = name + "\x1f%s" * len(columns)

    def checksum(self, row: Row) -> int:
        if self.bulky:
            row = (*row[:-1], crc32(row[-1]) if type(row[-1]) is bytes else None)
        return crc32((self._template % row).encode())

    def as_stored(self, row: Row) -> Row:
        """A whole number in a column of floats is read back as a float."""
        return tuple(
            float(value) if kind is float and type(value) is int else value
            for kind, value in zip(self.columns.values(), row, strict=True)
        )

    def fits(self, row: Row) -> bool:
        """Whether its values have the right types, which is all that format 1 lets one check."""
        return tuple(map(type, row)) in self._shapes

    @cached_property
    def _shapes(self) -> set[tuple[type, ...]]:
        shapes: set[tuple[type, ...]] = {()}
        for name, kind in self.columns.items():
            kinds = (kind, type(None)) if name in self.optional else (kind,)
            shapes = {(*shape, each) for shape in shapes for each in kinds}
        return shapes


GAME = Table("game", game=str, rules_version=int, seed=int, scenario=str)
# No entry means anything without the header, so it is kept twice.
SPARE_GAME = Table("spare_game", (), **GAME.columns)
HEARTBEAT = Table("heartbeat", id=int, wall=float, steady=float, boot=str)
SOUNDS = Table("sounds", cue=str, data=bytes)
ENTRIES = Table(
    "entries",
    optional=("line", "forced", "key", "author"),
    n=int,
    day=int,
    second=int,
    entered_day=int,
    entered_second=int,
    wall=float,
    origin=str,
    place=int,
    take=int,
    line=str,
    forced=str,
    facts=str,
    key=str,
    author=str,
)
CLIPS = Table("clips", entry=int, seconds=float, mp3=bytes)
LINKS = Table("links", n=int, token=str, scope=str, name=str, withdrawn=int)
REPORTS = Table("reports", optional=("entry",), n=int, token=str, id=str, answer=str, entry=int)

TABLES = (GAME, SPARE_GAME, HEARTBEAT, SOUNDS, ENTRIES, CLIPS, LINKS, REPORTS)
FORMAT_1_TABLES = (GAME, HEARTBEAT, SOUNDS, ENTRIES)  # With no checksums and no authors.

# One row: the checksum of the tables' definitions, and how many rows each of them holds.
TOTALS = Table(
    "totals", (), id=int, format=int, definitions=int, **{table.name: int for table in TABLES}
)

Rows = dict[Table, list[Row]]

_UNIQUE = {ENTRIES: ("key", "take"), REPORTS: ("token", "id")}


def lay_out(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    for table in (TOTALS, *TABLES):
        columns = {**table.columns, "checksum": int}
        first = next(iter(columns))
        db.table(table.name).create(columns, pk=first, not_null=set(columns) - table.optional)
        taken = f"{first} = NEW.{first}"
        if unique := _UNIQUE.get(table):
            db.table(table.name).create_index(unique, unique=True)
            taken += f" OR ({' AND '.join(f'{name} = NEW.{name}' for name in unique)})"
        if table not in (TOTALS, HEARTBEAT):
            _forbid(db, table, "update")
            _forbid(db, table, "delete")
            # INSERT OR REPLACE deletes a row without firing the triggers above.
            where = "" if table in (GAME, SPARE_GAME) else f" WHERE {taken}"
            _forbid(db, table, "insert", f" WHEN EXISTS (SELECT 1 FROM {table.name}{where})")


def _forbid(db: Database, table: Table, change: str, when: str = "") -> None:
    db.execute(
        f"CREATE TRIGGER no_{table.name}_{change} BEFORE {change} ON {table.name}{when}"
        " BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END"
    )
