"""A copy of the players' book, with each faulty cell coloured and explained beside its row."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from math import ceil
from typing import Any, NamedTuple

from xlsxwriter import Workbook

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.checking.comparison import Comparison
from gmkit.games.bely.books.checking.mismatch import Mismatch
from gmkit.games.bely.books.checking.sentences import described, reading, where
from gmkit.games.bely.books.reading.book import MARK, Book, Place
from gmkit.reports.workbooks.writing import fit_to_paper, put
from gmkit.tables.sheet import Cell, Sheet

_ = Translator(__name__)

_NOTE_WIDTH, _WIDEST_COLUMN, _LINE_HEIGHT, _LONGEST_NAME = 60, 36, 15, 31
_WHOLE_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})")
_RED = {"bg_color": "#FFC7CE", "font_color": "#9C0006", "bold": True}


class _Mark(NamedTuple):
    row: Place
    cells: Sequence[Place]
    text: str


def marked_book(comparison: Comparison) -> bytes:
    """Each cell keeps its address and its value; formulas and formatting are not copied."""
    book, file = comparison.book, io.BytesIO()
    marks = list(_marks(comparison))
    with Workbook(file, {"in_memory": True}) as workbook:
        taken: set[str] = set()
        for sheet in (it for it in book.sheets if it.lines):
            page = workbook.add_worksheet(_free_name(sheet.source.sheet or _("Book"), taken))
            _copy(workbook, page, sheet, [it for it in marks if it.row.source == sheet.source])
        name = _free_name(MARK + " " + _("Check"), taken)
        _summary(workbook, workbook.add_worksheet(name), comparison)
    return file.getvalue()


def _marks(comparison: Comparison) -> Iterator[_Mark]:
    for mismatch in comparison.mismatches:
        text = _sentence(mismatch)
        rows = {(it.source, it.row): it for it in mismatch.places}
        for place in rows.values():
            yield _Mark(place, [it for it in mismatch.places if it[:2] == place[:2]], text)
        if not rows and (beside := _end_of_day(comparison.book, mismatch)):
            yield _Mark(
                beside, (), _("Day {day}: {fault}", day=mismatch.day, fault=described(mismatch))
            )


def _end_of_day(book: Book, mismatch: Mismatch) -> Place | None:
    """What is missing has no cell, so it is noted where its day's entries end."""
    goods = [good for good, n in enumerate(mismatch.effect) if n]
    fitting = [it for it in book.entries if not goods or goods[0] in it.cells]
    earlier = [it for it in fitting if it.day <= mismatch.day] or fitting[:1]
    return earlier[-1].place if earlier else None


def _sentence(mismatch: Mismatch) -> str:
    text = described(mismatch)
    return text[:1].upper() + text[1:]


def _copy(workbook: Any, page: Any, sheet: Sheet, marks: Sequence[_Mark]) -> None:
    plain = workbook.add_format({"border": 1, "border_color": "#A6A6A6", "valign": "top"})
    faulty = workbook.add_format({**_RED, "border": 1, "valign": "top"})
    note = workbook.add_format({"font_color": "#9C0006", "text_wrap": True, "valign": "top"})
    width = max(row.filled[-1] for row in sheet.lines) + 1
    cells = {(place.row, place.column): mark.text for mark in marks for place in mark.cells}
    notes = defaultdict(list)
    for mark in marks:
        notes[mark.row.row].append(mark.text)
    for row in sheet.lines:
        is_caption = len(row.filled) == 1
        for column in row.filled if is_caption and row.number not in notes else range(width):
            text = cells.get((row.number, column))
            value = "" if (row.number, column) in sheet.merged else _value(row[column])
            put(
                page,
                row.number - 1,
                column,
                value,
                faulty if text else None if is_caption else plain,
            )
            if text:
                page.write_comment(row.number - 1, column, text, {"x_scale": 2.5})
        if texts := notes.get(row.number):
            put(page, row.number - 1, width, f"{MARK} " + ". ".join(texts), note)
            page.set_row(row.number - 1, _height(". ".join(texts)))
    for column in range(width):
        lengths = (len(str(row[column])) for row in sheet.lines if len(row.filled) > 1)
        page.set_column(column, column, min(max(lengths, default=0) + 3, _WIDEST_COLUMN))
    page.set_column(width, width, _NOTE_WIDTH)
    if marks:
        page.set_tab_color(_RED["font_color"])
    page.set_landscape()
    fit_to_paper(page)


def _summary(workbook: Any, page: Any, comparison: Comparison) -> None:
    bold = workbook.add_format({"bold": True})
    wrapped = workbook.add_format({"text_wrap": True, "valign": "top", "align": "left"})
    faults = comparison.mismatches
    put(
        page,
        0,
        0,
        _("The book differs from the ledger") if faults else _("The book is right"),
        bold,
    )
    for column, head in enumerate((_("Day"), _("Cell"), _("Fault")) if faults else ()):
        put(page, 2, column, head, bold)
    for row, fault in enumerate(faults, 3):
        for column, value in enumerate(
            (fault.day, where(comparison.book, fault.places), _sentence(fault))
        ):
            put(page, row, column, value, wrapped)
        page.set_row(row, _height(described(fault)))
    for row, line in enumerate(reading(comparison), len(faults) + 4):
        page.merge_range(row, 0, row, 2, "", wrapped)
        put(page, row, 0, line, wrapped)
        page.set_row(row, _height(line))
    for column, width in enumerate((6, 22, _NOTE_WIDTH)):
        page.set_column(column, column, width)
    fit_to_paper(page)


def _value(cell: Cell) -> object:
    return int(cell) if isinstance(cell, str) and _WHOLE_NUMBER.fullmatch(cell) else cell


def _height(text: str) -> int:
    return _LINE_HEIGHT * ceil(1.15 * len(text) / _NOTE_WIDTH)


def _free_name(wanted: str, taken: set[str]) -> str:
    """One that Excel allows, which is stricter than LibreOffice."""
    stem = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", wanted)[:_LONGEST_NAME]
    names = chain([stem], (f"{stem[: _LONGEST_NAME - 6]} ({n})" for n in count(2)))
    name = next(it for it in names if it.lower() not in taken)
    taken.add(name.lower())
    return name
