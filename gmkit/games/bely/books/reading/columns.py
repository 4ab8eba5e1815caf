"""A table's columns, once their cells have been seen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.reading.book import Place, Skipped
from gmkit.games.bely.books.reading.figures import numbers_in
from gmkit.games.bely.books.reading.layout import Table, is_number
from gmkit.games.bely.books.reading.titles import Holds
from gmkit.games.bely.books.reading.words import Lexicon
from gmkit.tables.header import SCALE
from gmkit.tables.sheet import Cell, letters, quote

_ = Translator(__name__)


def settle(lexicon: Lexicon, table: Table) -> None:
    """Where a title leaves it open what a column holds, its cells tell."""
    for index, column in enumerate(table.columns):
        if column.holds not in (Holds.DAY, Holds.UNIT, Holds.OTHER):
            table.columns[index] = column._replace(holds=_holds(lexicon, table, index))


def _holds(lexicon: Lexicon, table: Table, index: int) -> Holds:
    title, holds, good, *_rest = table.columns[index]
    cells = [line[index].cell for line in table.lines if line[index].text]
    texts = [
        it for it in (lexicon(cell) for cell in cells if not is_number(cell)) if not it.is_ditto
    ]
    entries, units = table.having(Holds.ENTRY), table.having(Holds.UNIT)
    if holds is Holds.FIGURE:
        words = sum(not any(map(str.isdecimal, it.text)) and not it.has("cell") for it in texts)
        senses = [it.sense for it in table.columns]
        if good is not None and 0 < words == len(cells) and senses.count(senses[index]) > 1:
            return Holds.OTHER  # «Медик» signs here.
        return Holds.ENTRY if good is None and 2 * words > len(cells) else holds
    if holds is Holds.UNKNOWN and texts and all(it.only("title.measure") for it in texts):
        return Holds.OTHER
    if holds is Holds.UNKNOWN and title and not table.having(Holds.DAY) and _count_days(cells):
        return Holds.DAY
    goods = sum(bool(it.goods) and it.only("good", "title") for it in texts)
    if holds is not Holds.NOTE and 2 * goods > len(texts):
        return Holds.GOOD
    if holds is Holds.NUMBER:  # Rows are numbered at the left.
        return Holds.UNIT if entries and entries[0] < index and not units else holds
    if 2 * len(texts) > len(cells) and not entries and not (holds is Holds.NOTE and units):
        return Holds.ENTRY
    return Holds.UNIT if holds is Holds.NAME and not units else holds


def _count_days(cells: Sequence[Cell]) -> bool:
    """«1 1 1 2 2», under any title."""
    runs = [day for day, _same in groupby(map(str, cells))]
    return 1 < len(runs) <= len(cells) / 3 and runs == [str(n + 1) for n in range(len(runs))]


def check(table: Table, header: Place) -> None:
    figures = [table.columns[index] for index in table.having(Holds.FIGURE)]
    counts = Counter(column.sense for column in figures)
    for column in figures:
        title = quote(column.title)
        if SCALE.search(column.title):
            cause = _("column {title} is in other units: write the amounts in full", title=title)
            raise header.fault(cause)
        if counts[column.sense] > 1:
            cause = _("two columns both hold {title}: say which is in, out or left", title=title)
            raise header.fault(cause)


def unread(table: Table) -> Iterator[Skipped]:
    """The columns that hold numbers, and are taken for no part of the stock."""
    for index in table.having(Holds.UNKNOWN, Holds.OTHER):
        column = table.columns[index]
        if cells := [line[index] for line in table.lines if is_number(line[index].cell)]:
            place = cells[0].place
            numbers = numbers_in(it.text for it in cells if column.holds is Holds.UNKNOWN)
            what = _.later("column {title}", title=quote(column.title or letters(place.column)))
            yield Skipped(place, numbers, what)
