"""A whole book: its sheets' tables, read in order, with the days numbered as the game's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.columns import GOODS_COLUMNS
from gmkit.games.bely.books.reading import columns
from gmkit.games.bely.books.reading.book import MARK, Book, Place, Skipped, Total
from gmkit.games.bely.books.reading.captions import Context, read_caption
from gmkit.games.bely.books.reading.dates import When
from gmkit.games.bely.books.reading.figures import numbers_in
from gmkit.games.bely.books.reading.layout import Table, count_titles, tables
from gmkit.games.bely.books.reading.records import Dated, records
from gmkit.games.bely.books.reading.rows import Rows
from gmkit.games.bely.books.reading.titles import Holds
from gmkit.games.bely.books.reading.units import Roster
from gmkit.games.bely.books.reading.words import Lexicon
from gmkit.games.bely.state.division import Division
from gmkit.tables.header import describe
from gmkit.tables.reader import read_sheets
from gmkit.tables.sheet import Sheet, SheetRow, Source

_ = Translator(__name__)

MAX_ROWS, MAX_TOTALS = 5000, 500  # A whole evening's book has some 500 rows and 30 totals.


def read_book(path: Path, state: Division) -> Book:
    reader, source = _Reader(state), Source(str(path))
    sheets = list(_unmarked(read_sheets(path, reader.rate)))
    if sum(len(sheet.lines) for sheet in sheets) > MAX_ROWS:
        raise source.fault(_("too many rows: the limit is {limit}", limit=MAX_ROWS))
    for sheet in sheets:
        reader.read(sheet)
    reader.check_goods(source)
    found, dates, undated = records(reader.rows, state.day)
    if sum(isinstance(it, Total) for it in found) > MAX_TOTALS:
        raise source.fault(_("too many totals: the limit is {limit}", limit=MAX_TOTALS))
    return Book(sheets, found, reader.skipped, reader.remarks, dates, undated)


def _unmarked(sheets: Sequence[Sheet]) -> Iterator[Sheet]:
    for sheet in (it for it in sheets if not (it.source.sheet or "").startswith(MARK)):
        rows = (
            SheetRow(row.number, ["" if str(it).startswith(MARK) else it for it in row.cells])
            for row in sheet.lines
        )
        yield replace(sheet, lines=[row for row in rows if row.filled])


class _Reader:
    def __init__(self, state: Division) -> None:
        self._lexicon, self._roster = Lexicon(state), Roster(state)
        units = (piece.unit for piece in state.pieces.values())
        self._norms = {frozenset((it.shells, it.medicine, it.fuel)) for it in units}
        self._context = Context(When())
        self._header: Place | None = None
        self._goods: set[int | None] = set()
        self.rows: list[Dated] = []
        self.skipped: list[Skipped] = []
        self.remarks: list[Skipped] = []

    def rate(self, top: Sequence[SheetRow]) -> tuple[int, int]:
        titles = max((count_titles(self._lexicon, row) for row in top), default=0)
        return titles if titles > 1 else 0, max((len(row.cells) for row in top), default=0)

    def read(self, sheet: Sheet) -> None:
        found = [table for table in tables(self._lexicon, sheet) if table.lines or table.header]
        if found and not any(table.having(Holds.FIGURE) for table in found):
            rows = () if any(map(self._is_roster, found)) else sheet.lines
            numbers = numbers_in(str(cell) for row in rows for cell in row.cells)
            what = _.later("a whole sheet")
            self.skipped.append(
                Skipped(Place(sheet.source, sheet.lines[0].number, 0), numbers, what)
            )
            return
        self._context = Context(self._context.when, section=self._context.section + 1)
        read_caption(self._lexicon, sheet.source.sheet or "", self._context, bare=True)
        for table in found:
            self._read_table(table)

    def check_goods(self, source: Source) -> None:
        if self._header is None:
            titles = ", ".join(map(describe, GOODS_COLUMNS))
            raise source.fault(_("no header row was found. It must name: {titles}", titles=titles))
        for good, column in enumerate(GOODS_COLUMNS):
            if good not in self._goods:
                raise self._header.fault(_("no column {titles}", titles=describe(column)))

    def _read_table(self, table: Table) -> None:
        context = self._context
        if table.header and not self._take_header(table, table.header):
            return
        rows = Rows(self._lexicon, self._roster, table, context)
        if table.header:
            context.role = None  # A caption's holds for one table.
        for line in table.lines:
            if read := rows.read(line):
                self.rows += (Dated(day, row, table, context.section) for day, row in read)
                self._goods.update(good for _day, row in read for good, _role in row.cells)
            elif filled := [field for field in line if field.text]:
                place = filled[0].place._replace(title="")
                self.remarks.append(Skipped(place, numbers_in(it.text for it in filled)))
        for place in rows.errors:
            self.skipped.append(Skipped(place, what=_.later("a formula's error")))

    def _take_header(self, table: Table, header: Place) -> bool:
        """Whether the table is a part of the book."""
        context = self._context
        columns.settle(self._lexicon, table)
        aside = context.aside and not table.having(Holds.DAY, Holds.ENTRY)
        if aside or not table.having(Holds.FIGURE) or self._is_roster(table):
            self.skipped.append(Skipped(header, what=_.later("another table")))
            context.aside = False
            return False
        columns.check(table, header)
        self._header = self._header or header
        self._goods.update(column.good for column in table.columns)
        self.skipped += columns.unread(table)
        for column in table.columns:
            if column.holds is not Holds.FIGURE and column.label:
                read_caption(self._lexicon, column.label, context)
        return True

    def _is_roster(self, table: Table) -> bool:
        """A copy of the units' norms, which a staff keeps at hand."""
        lines = [numbers_in(it.text for it in line) | {0} for line in table.lines]
        copied = sum(any(norm <= numbers for norm in self._norms) for numbers in lines)
        return 2 * copied > len(lines) and not table.having(Holds.DAY)
