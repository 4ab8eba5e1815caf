"""The ledger for a spreadsheet. Its first six columns are those of a players' book."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence

from gmkit.core.i18n import Translator, language
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.core.time.calendar import minutes
from gmkit.core.views.logbook import describe
from gmkit.games.bely.books.days import day_columns, days
from gmkit.games.bely.books.entries import ENTRY_NAMES, entry_of
from gmkit.games.bely.state.division import Division, Movement
from gmkit.games.bely.state.goods import GOODS, NOTHING, TITLES
from gmkit.reports.workbooks.writing import put

_ = Translator(__name__)

Row = Sequence[str | int | None]

# Where a cell may begin, also for a spreadsheet that splits the line at the other separator.
_FORMULA = re.compile(r'^(?=\s*[=+@-])|[,;](?="*[=+@-])')
_WIDEST_COLUMN = 60


def csv_bytes(scene: Scene[Division]) -> bytes:
    """Excel knows UTF-8 only by its BOM, and splits at semicolons in Russian, commas in English."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "ru" else ",")
    for row in _ledger(scene):
        writer.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(scene: Scene[Division]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, rows in (_("Ledger"), _ledger(scene)), (_("Days"), _days(scene.state)):
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if cell is not None:
                        put(sheet, number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit(_WIDEST_COLUMN * 7)  # In pixels.
    return file.getvalue()


def _inert(text: str) -> str:
    """An apostrophe keeps a text from being taken for a formula, a number or a date."""
    if re.fullmatch(r"[\d\s.,:/-]+", text):
        return f"'{text}"
    return _FORMULA.sub(lambda found: f"{found[0]}'", text)


def _ledger(scene: Scene[Division]) -> Iterator[Row]:
    yield [
        *(_("day"), _("entry"), _("unit"), *map(str, GOODS)),
        *(_("shells left"), _("medicine left"), _("fuel left")),
        *(_("time"), _("log"), _("name"), _("note")),
    ]
    stock = NOTHING
    for movement in scene.state.movements:
        stock, unit = stock.plus(movement.change), movement.unit
        yield [
            *(movement.at.day, str(ENTRY_NAMES[entry_of(movement)]), unit and _number(unit)),
            *(figure or None for figure in movement.change),
            *stock,
            # A spreadsheet would take 24:10 for hours and minutes.
            minutes(movement.at.second).replace(":", "′") + "″",
            movement.n,
            unit and printable(scene.state.pieces[unit].unit.name),
            printable(_note(scene, movement)),
        ]


def _number(unit: str) -> str | int:
    """№ keeps an id such as 1-2 from becoming a date, and a book is read without it."""
    if unit.isascii() and unit.isdecimal():
        return int(unit)
    return f"№{unit}" if unit[0].isdigit() else unit


def _note(scene: Scene[Division], movement: Movement) -> str:
    entry = scene.timeline.entry(movement.n)
    assert entry is not None
    if movement.kind == "loss":
        return _("Lost when the tanks reached HQ")
    if entry_of(movement) == "adjust":
        return describe(scene.timeline, entry)
    notes = [_("double norm")] * movement.double
    if entry.forced is not None:
        notes.append(_("forced: {reason}", reason=entry.forced))
    return "; ".join(notes)


def _days(state: Division) -> Iterator[Row]:
    yield day_columns()
    for day in days(state):
        sums = day.opening, day.delivered, day.spent, day.adjusted, day.closing
        for good, count in enumerate(day.counts):
            players = (count.figures[good], count.difference[good]) if count else ()
            yield [day.day, str(TITLES[good]), *(figures[good] for figures in sums), *players]
