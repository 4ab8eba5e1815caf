"""What a book says, whatever its layout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Message
from gmkit.games.bely.state.goods import Goods
from gmkit.tables.sheet import Sheet, Source, letters

PAYMENTS = ("treat", "refit")
# It begins each note and sheet that marking adds, so that a marked copy can be mended and read.
MARK = "←"


class Place(NamedTuple):
    source: Source
    row: int
    column: int  # From 0.
    title: str = ""

    @property
    def cell(self) -> str:
        return f"{letters(self.column)}{self.row}"

    def fault(self, cause: str) -> BadInput:
        return self.source.fault(cause, self.row, self.title or None)


class Role(StrEnum):
    IN = "in"
    OUT = "out"
    MOVE = "move"  # Either, as the row's words or its sign say.
    BEFORE = "before"
    BALANCE = "balance"


class Figure(NamedTuple):
    place: Place
    good: int
    role: Role
    value: int


class Mention(NamedTuple):
    """The words for one unit. With no `likely` one, it is a number that the roster lacks."""

    text: str
    likely: tuple[str, ...]
    possible: tuple[str, ...]  # These too, if the amounts say so.


@dataclass(eq=False)
class BookRecord:
    place: Place
    text: str
    day: int = 1
    line: int = 0  # Counted through the whole book.
    table: int = 0
    section: int = 0  # A caption starts a new one.
    apart: bool = False  # In a table of balances or totals, so that only its day places it.
    dayless: bool = False  # That table has no column of days, and may be of the whole game.


@dataclass(eq=False, kw_only=True)
class BookEntry(BookRecord):
    kinds: tuple[str, ...]  # What it may be, the likeliest first.
    change: Goods
    cells: Mapping[int, Place]  # For each good that the row has room for.
    units: tuple[Mention, ...] = ()
    unit_cell: Place | None = None
    either_sign: bool = False
    understood: bool = True  # If not, only its amounts can tell what it is.
    corrects: bool = False  # It may put right an earlier entry.
    struck_out: bool = False  # Its note says so, perhaps of something else.

    @property
    def is_vague(self) -> bool:
        return not self.understood or any(len(it.likely) > 1 for it in self.units)


class AsOf(StrEnum):
    """The moment of which a balance speaks."""

    ROW = "row"  # In a column of running balances.
    START = "start"
    END = "end"
    CARRIED = "carried"  # From the day before, or to the next.


@dataclass(eq=False, kw_only=True)
class Balance(BookRecord):
    figures: Sequence[Figure]
    as_of: AsOf


@dataclass(eq=False, kw_only=True)
class Total(BookRecord):
    figures: Sequence[Figure]
    kinds: tuple[str, ...] = ()  # If it is of some entries only.
    of_day: bool = False


class Skipped(NamedTuple):
    place: Place
    numbers: frozenset[int] = frozenset()  # Among them may be what the book seems to lack.
    what: Message | None = None  # A remark is known by its place alone.


class Book(NamedTuple):
    sheets: Sequence[Sheet]
    records: Sequence[BookRecord]
    skipped: Sequence[Skipped]
    remarks: Sequence[Skipped]
    dates: Mapping[int, str]  # Each day's, if the book goes by dates.
    undated: bool  # It names no day, or only the date of the evening.

    @property
    def rows(self) -> int:
        return len({record.line for record in self.records})

    @property
    def entries(self) -> list[BookEntry]:
        return [record for record in self.records if isinstance(record, BookEntry)]
