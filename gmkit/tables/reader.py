"""From a file to rows: tell the format, find the table, keep its data."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from gmkit.core.i18n import Translator
from gmkit.tables.body import data_lines
from gmkit.tables.delimited import Rating, check_alignment, read_delimited
from gmkit.tables.header import Column, Header, describe, find_header
from gmkit.tables.numerals import decimal_mark
from gmkit.tables.row import Layout, Row
from gmkit.tables.sheet import Sheet, SheetRow, Source, quote
from gmkit.tables.textfile import decode_text, read_bytes
from gmkit.tables.workbooks import is_workbook, read_workbook

_ = Translator(__name__)


def read_table(path: Path, columns: Sequence[Column]) -> list[Row]:
    """The data rows of a CSV, TSV, XLSX, XLS or ODS file. A header alone gives none."""
    sheets = read_sheets(path, lambda top: _fit(top, columns))
    sheet, header, lines = _find_table(sheets, columns, Source(str(path)))
    if sheet.is_text:
        check_alignment(header.titles, header.places.values(), lines, sheet.source)
    return _rows(sheet.source, header, lines, columns)


def read_sheets(path: Path, rate: Rating) -> list[Sheet]:
    """Every visible cell as it stands, for a reader that finds its own tables."""
    data, source = read_bytes(path), Source(str(path))
    if is_workbook(data):
        sheets = read_workbook(data, source)
    else:
        sheets = [read_delimited(decode_text(data, source.file), source, rate)]
    if not any(sheet.lines for sheet in sheets):
        raise source.fault(_("the file is empty"))
    return sheets


def _fit(top: Sequence[SheetRow], columns: Sequence[Column]) -> tuple[int, int]:
    """How many columns the header names, and into how many cells it falls.

    With no header it is the widest row that counts, lest a wrong separator make up a fault.
    """
    header = find_header(top, columns)
    widest = max((len(line.cells) for line in top), default=0)
    return (len(header.found), len(header.titles)) if header else (0, widest)


def _find_table(
    sheets: Sequence[Sheet], columns: Sequence[Column], source: Source
) -> tuple[Sheet, Header, list[SheetRow]]:
    headed = [(sheet, header) for sheet in sheets if (header := find_header(sheet.lines, columns))]
    if not headed:
        titles = ", ".join(describe(column) for column in columns if column.required)
        raise source.fault(_("no header row was found. It must name: {titles}", titles=titles))
    complete = [(sheet, header) for sheet, header in headed if header.is_complete(columns)]
    candidates = complete or [max(headed, key=lambda pair: len(pair[1].found))]
    tables = [(sheet, header, data_lines(header, sheet.lines)) for sheet, header in candidates]
    # An empty form gives way to a filled one.
    tables = [table for table in tables if table[2]] or tables[:1]
    if len(tables) > 1:
        first, second = (quote(sheet.source.sheet) for sheet, _header, _lines in tables[:2])
        cause = _(
            "sheets {first} and {second} both hold such a table. "
            "Join them into one, or hide the one that is not meant",
            first=first,
            second=second,
        )
        raise source.fault(cause)
    sheet, header, lines = tables[0]
    header.check(columns, sheet.source)
    return sheet, header, lines


def _rows(
    source: Source, header: Header, lines: Sequence[SheetRow], columns: Sequence[Column]
) -> list[Row]:
    places = header.places
    titles = {column.key: (*column.titles, column.key)[0] for column in columns}
    titles |= {key: header.titles[place] for key, place in places.items()}
    cells = (line[place] for line in lines for place in places.values())
    layout = Layout(source, titles, decimal_mark(cell for cell in cells if isinstance(cell, str)))
    return [
        Row(
            line.number, {key: line[places[key]] if key in places else "" for key in titles}, layout
        )
        for line in lines
    ]
