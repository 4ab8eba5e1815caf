"""The old Excel format, by xlrd: calamine cannot tell its error cells from blank ones."""

from __future__ import annotations

from bisect import bisect
from io import StringIO
from typing import Any, Literal

import xlrd
from xlrd.biffh import XLRDError
from xlrd.book import unpack_SST_table
from xlrd.compdoc import CompDoc

from gmkit.tables.limits import MAX_CELLS
from gmkit.tables.sheet import Sheet, Source
from gmkit.tables.workbooks.survey import Survey


def stream_names(data: bytes) -> set[str]:
    """What the container holds: Word, and a locked XLSX, use the same one."""
    return {entry.name.lower() for entry in CompDoc(data, logfile=StringIO()).dirlist}


def read(data: bytes, source: Source) -> list[Sheet]:
    """Raises PermissionError if the workbook has a password."""
    xlrd.book.unpack_SST_table = _all_strings  # This process reads nothing else.
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=StringIO(),
            formatting_info=True,  # Without it, no merged cells.
            on_demand=True,
            ragged_rows=True,
        )
    except XLRDError as error:
        if "encrypted" in str(error):
            raise PermissionError from error
        raise
    workbook = Survey(source)
    sheets = map(book.sheet_by_index, range(book.nsheets))
    return [_read_sheet(sheet, book.datemode, workbook) for sheet in sheets if not sheet.visibility]


def _all_strings(datatab: list[bytes], nstrings: int) -> Any:
    """Some programs state a wrong number of strings. Excel ignores it, and xlrd would fail."""

    def is_too_many(count: int) -> bool:
        try:
            unpack_SST_table(datatab, count)
        except Exception:  # It runs off the end in several ways.
            return True
        return False

    return unpack_SST_table(datatab, bisect(range(MAX_CELLS), False, key=is_too_many) - 1)


def _read_sheet(sheet: xlrd.sheet.Sheet, epoch: Literal[0, 1], workbook: Survey) -> Sheet:
    survey = workbook.add_sheet(sheet.name)
    rows = []
    for row in range(sheet.nrows):
        rows.append([_value(cell, epoch) for cell in sheet.row(row)])
        for column, value in enumerate(rows[-1]):
            if value != "":
                survey.add_cell(row + 1, column + 1, len(str(value)))
    for top, bottom, column, _right in sheet.merged_cells:
        survey.add_merge(top + 1, bottom, column + 1)
    return survey.fill(rows)


def _value(cell: xlrd.sheet.Cell, epoch: Literal[0, 1]) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(int(cell.value), "#N/A")
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(float(cell.value), epoch)
        case _:
            return cell.value
