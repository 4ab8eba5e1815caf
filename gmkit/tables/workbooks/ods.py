"""The survey of an ODS workbook, where one element may stand for a million rows.

calamine gives none of this format's merged cells, nor the text of a cell that states no type.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from gmkit.tables.sheet import Broken, Cell, text_cell
from gmkit.tables.workbooks.survey import SheetSurvey, Survey, attribute, elements

_MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"


def recognises(archive: ZipFile) -> bool:
    return "mimetype" in archive.namelist() and archive.read("mimetype").startswith(_MEDIA_TYPE)


def is_locked(archive: ZipFile) -> bool:
    return b"encryption-data" in archive.read("META-INF/manifest.xml")


def survey(archive: ZipFile, workbook: Survey) -> None:
    for table in elements(archive.open("content.xml"), "table"):
        sheet = workbook.sheet(attribute(table, "name"))
        for rows, row in _repeated(table.iter("table-row"), "number-rows-repeated"):
            for columns, cell in _repeated(iter(row), "number-columns-repeated"):
                _survey_cell(cell, rows, columns, sheet)


def _repeated(items: Iterator[Element], counter: str) -> Iterator[tuple[range, Element]]:
    start = 1
    for item in items:
        places = range(start, start + int(attribute(item, counter, "1")))
        yield places, item
        start = places.stop


def _survey_cell(cell: Element, rows: range, columns: range, sheet: SheetSurvey) -> None:
    kind, paragraphs = attribute(cell, "value-type"), cell.findall("p")
    if not (kind or paragraphs or attribute(cell, "formula")):
        return
    text = " ".join("".join(paragraph.itertext()) for paragraph in paragraphs)
    spaces = sum(int(attribute(run, "c", "1")) for run in cell.iter("s"))
    length = len(text) + spaces + len(attribute(cell, "string-value"))
    unread: Cell | None = None
    if kind == "error":  # If it stores a number too, calamine gives that.
        unread = Broken(text)
    elif not kind:
        unread = text_cell(text) if paragraphs else Broken()
    # The far corner first, so that a huge repeat is refused before it is walked.
    sheet.add_cell(rows[-1], columns[-1], 0)
    for row, column in product(rows, columns):
        sheet.add_cell(row, column, length, unread)
    if (span := int(attribute(cell, "number-rows-spanned", "1"))) > 1:
        sheet.add_merge(rows[0], rows[0] + span - 1, columns[0])
