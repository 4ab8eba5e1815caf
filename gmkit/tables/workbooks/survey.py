"""What must be known of a workbook before its values are read.

calamine sets memory aside for the whole rectangle of a sheet, however few cells are filled, and
reports an uncomputed formula as a blank, which would pass for "nothing spent".
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from python_calamine import CellError

from gmkit.core.i18n import Translator
from gmkit.tables.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE
from gmkit.tables.sheet import Broken, Cell, Sheet, SheetRow, Source, text_cell

_ = Translator(__name__)


class Survey:
    """The sheets of one workbook, which share its limits."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._sheets: dict[str, SheetSurvey] = {}
        self._cells = self._characters = 0

    def sheet(self, name: str) -> SheetSurvey:
        return self._sheets.setdefault(name, SheetSurvey(Source(self.source.file, name), self))

    def spend(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        check_unpacked(self._characters, self.source)
        if self._cells > MAX_CELLS:
            raise self.source.fault(_("too many cells: the limit is {limit}", limit=MAX_CELLS))


class SheetSurvey:
    """Rows and columns count from 1."""

    def __init__(self, source: Source, workbook: Survey) -> None:
        self._source = source
        self._workbook = workbook
        self._height = self._width = 0
        self._unread: dict[tuple[int, int], Cell] = {}
        self._merged: list[tuple[int, int, int]] = []

    def add_cell(self, row: int, column: int, length: int, unread: Cell | None = None) -> None:
        """`unread` is what the cell holds, if calamine will not say so."""
        self._source.check_extent(row, column)
        self._source.check_length(row, length)
        area = self._height * self._width
        self._height, self._width = max(self._height, row), max(self._width, column)
        self._workbook.spend(self._height * self._width - area, length)
        if unread:
            self._unread[row, column] = unread

    def add_merge(self, top: int, bottom: int, column: int) -> None:
        self._merged.append((top, bottom, column))

    def fill(self, values: Iterable[Sequence[object]]) -> Sheet:
        rows = {
            number: [_cell(value) for value in row[: self._width]]
            for number, row in enumerate(values, 1)
            if any(value != "" for value in row)
        }
        for (number, column), cell in self._unread.items():
            self._row(rows, number)[column - 1] = cell
        rows = {number: row for number, row in rows.items() if any(cell != "" for cell in row)}
        # A day or an officer merged down several rows belongs to each of them.
        merged = set()
        for top, bottom, column in self._merged:
            if top in rows and column <= self._width:
                for number in range(top + 1, min(bottom, self._height) + 1):
                    if number in rows:
                        self._row(rows, number)[column - 1] = self._row(rows, top)[column - 1]
                        merged.add((number, column - 1))
        return Sheet(self._source, [SheetRow(n, rows[n]) for n in sorted(rows)], frozenset(merged))

    def _row(self, rows: dict[int, list[Cell]], number: int) -> list[Cell]:
        row = rows.setdefault(number, [])
        row += [""] * (self._width - len(row))
        return row


def check_unpacked(size: int, source: Source) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MEGABYTE
        raise source.fault(_("the workbook unpacks to more than {limit} MB", limit=limit))


def elements(xml: IO[bytes], name: str) -> Iterator[Element]:
    """Each element so named, once it is complete. Tags lose their namespaces."""
    for _event, element in iterparse(xml):
        element.tag = element.tag.rpartition("}")[2]
        if element.tag == name:
            yield element
            element.clear()


def attribute(element: Element, name: str, default: str = "") -> str:
    """By its local name. Of two, the later wins: LibreOffice's own follows the standard's."""
    values = [value for key, value in element.items() if key.rpartition("}")[2] == name]
    return values[-1] if values else default


def _cell(value: object) -> Cell:
    match value:
        case CellError():
            return Broken(value.value)
        case bool():
            return str(value).upper()
        case int() | float() if math.isfinite(value):
            # Fifteen digits are what a spreadsheet shows; the rest is binary noise.
            return Decimal(format(Decimal(f"{value:.15g}"), "f"))
        case datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return text_cell(str(value))
