"""Finding a sheet's tables: one under another, side by side, or lying on their sides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import NamedTuple

from gmkit.games.bely.books.reading.book import Place, Role
from gmkit.games.bely.books.reading.dates import when
from gmkit.games.bely.books.reading.initials import without_initials
from gmkit.games.bely.books.reading.titles import Column, Holds, columns, is_title
from gmkit.games.bely.books.reading.words import Lexicon
from gmkit.tables import numerals
from gmkit.tables.delimited import check_alignment
from gmkit.tables.sheet import Cell, Sheet, SheetRow

_SEPARATORS = set(";\t|")
_MOST_TIERS = 3
_LABELS = (Holds.DAY, Holds.ENTRY, Holds.UNIT, Holds.GOOD, Holds.NAME)


class BookField(NamedTuple):
    place: Place
    cell: Cell
    merged: bool = False  # It only repeats the one above.

    @property
    def text(self) -> str:
        return "" if numerals.is_nothing(str(self.cell)) else str(self.cell)


BookLine = Sequence[BookField]


@dataclass(eq=False)
class Table:
    """With no columns, it is what stands above a sheet's first header."""

    columns: list[Column]
    lines: list[BookLine] = field(default_factory=list)
    header: Place | None = None

    def having(self, *holds: Holds) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.holds in holds]


def is_number(cell: Cell) -> bool:
    return isinstance(cell, Decimal) or bool(numerals.parse(str(cell)))


def count_titles(lexicon: Lexicon, row: SheetRow) -> int:
    """0 for a row that holds a number."""
    if any(is_number(row[index]) for index in row.filled):
        return 0
    texts = [str(row[index]) for index in row.filled]
    # A semicolon shows that «приход, шт;расход, шт» was split at the wrong separator.
    texts = [it for it in texts if _SEPARATORS.isdisjoint(it)]
    # A dash is a blank, unless it stands beside a plus.
    return sum(is_title(lexicon(text)) for text in texts) + texts.count("+")


def tables(lexicon: Lexicon, sheet: Sheet) -> Iterator[Table]:
    rows = without_initials(lexicon, sheet.lines)
    width = max((len(row.cells) for row in rows), default=0)
    head: Sequence[SheetRow] = ()
    body: list[SheetRow] = []
    index = 0
    while index < len(rows):
        grid = _grid(lexicon, rows, index)
        tiers = () if grid else _header(lexicon, rows[index : index + _MOST_TIERS], width)
        if not (grid or tiers):
            body.append(rows[index])
            index += 1
            continue
        yield from _upright(lexicon, sheet, head, body, width)
        if grid:
            yield _turned(lexicon, sheet, grid, width)
        head, body, index = tiers or head, [], index + len(grid or tiers)
    yield from _upright(lexicon, sheet, head, body, width)


def _texts(rows: Sequence[SheetRow], width: int) -> list[list[str]]:
    return [[str(row[index]) for index in range(width)] for row in rows]


def _header(lexicon: Lexicon, rows: Sequence[SheetRow], width: int) -> Sequence[SheetRow]:
    """The rows of the header that starts here, if one does."""
    first = rows[0]
    if any(is_number(first[index]) for index in first.filled):
        return ()
    tiers = [first]
    for row in rows[1:]:
        # A lower row may head but one column, and never stands under a day or an entry alone.
        known = count_titles(lexicon, row)
        if known < 2 or 2 * known <= len(row.filled):
            break
        tiers.append(row)
    if len(tiers) == 1 and count_titles(lexicon, first) < 2:
        return ()
    found = columns(lexicon, _texts(tiers, width))
    figures = [index for index, column in enumerate(found) if column.holds is Holds.FIGURE]
    if len(first.filled) == 1:
        [under] = columns(lexicon, [[str(tiers[1][first.filled[0]])]])
        if under.holds is not Holds.FIGURE:
            return ()  # A caption.
    if len(tiers) > 1 and not count_titles(lexicon, first) and not any(it.label for it in found):
        return ()
    return tiers if figures or count_titles(lexicon, tiers[-1]) > 2 else ()


def _grid(lexicon: Lexicon, rows: Sequence[SheetRow], start: int) -> Sequence[SheetRow]:
    """A table with its titles down the left, and a day for each column."""
    top = rows[start]
    if start + 1 == len(rows):
        return ()
    left = rows[start + 1].filled[0]
    corner = lexicon(top[left])
    if top.filled[0] < left or corner.goods or (corner.text and not is_title(corner)):
        return ()
    days = [when(lexicon, str(top[index]), bare=True)[0] for index in top.filled if index > left]
    numbers = [day.number for day in days if day.number is not None]
    if not any(days) or any(later - day not in (0, 1) for day, later in pairwise(numbers)):
        return ()

    def is_titled(row: SheetRow) -> bool:
        title = lexicon(row[left])
        # «Операция» may head a row of entries, and not only a header's first column.
        of_entries = title.has("title.entry") and not any(lexicon(it).goods for it in row.cells)
        return is_title(title) and (of_entries or count_titles(lexicon, row) < 2)

    below = list(takewhile(is_titled, (rows[index] for index in range(start + 1, len(rows)))))
    goods = {good for row in below for good in lexicon(row[left]).goods}
    return [top, *below] if len(goods) > 1 and count_titles(lexicon, top) < 2 else ()


def _turned(lexicon: Lexicon, sheet: Sheet, rows: Sequence[SheetRow], width: int) -> Table:
    left = rows[1].filled[0]
    found = [Column(str(rows[0][left]), Holds.DAY)]
    good = None
    for column in columns(lexicon, [[str(row[left]) for row in rows[1:]]]):
        good = good if column.good is None else column.good  # «Снаряды», and «приход» below it.
        found.append(column._replace(good=good))
    lines: list[BookLine] = [
        [
            BookField(Place(sheet.source, row.number, index, column.title), row[index])
            for row, column in zip(rows, found, strict=True)
        ]
        for index in range(left + 1, width)
        if any(row[index] != "" for row in rows[1:])
    ]
    return Table(found, lines, Place(sheet.source, rows[0].number, left))


def _upright(
    lexicon: Lexicon, sheet: Sheet, head: Sequence[SheetRow], body: list[SheetRow], width: int
) -> Iterator[Table]:
    found = columns(lexicon, _texts(head, width)) if head else []
    if body and _numbers_columns(body[0]):
        body = body[1:]
    needed = [n for n, it in enumerate(found) if it.holds in (Holds.FIGURE, *_LABELS)]
    if sheet.is_text and needed:
        titles = [it.title for it in found][: max(len(row.cells) for row in head)]
        data = [row for row in body if any(is_number(row[n]) for n in row.filled[1:])]
        # The columns of balances may be left off altogether.
        reach = max((len(row.cells) for row in data), default=0)
        needed = [n for n in needed if n < reach or found[n].role is not Role.BALANCE] or needed
        check_alignment(titles, needed, data, sheet.source)
    for start, end in pairwise([0, *_cuts(found), width]):
        lines: list[BookLine] = [
            [
                BookField(
                    Place(sheet.source, row.number, index, found[index].title if found else ""),
                    row[index],
                    (row.number, index) in sheet.merged,
                )
                for index in range(start, end)
            ]
            for row in body
            if any(start <= index < end for index in row.filled)
        ]
        header = Place(sheet.source, head[-1].number, start) if head else None
        yield Table(found[start:end], lines, header)


def _numbers_columns(row: SheetRow) -> bool:
    """«1 2 3 4 5 6», as official forms have under their titles."""
    numbers = [str(row[index]) for index in row.filled]
    return len(numbers) > 3 and numbers == [str(n + 1) for n in range(len(numbers))]


def _cuts(found: Sequence[Column]) -> Iterator[int]:
    """Another table begins where labels come between two runs of figures."""
    figures = [index for index, column in enumerate(found) if column.holds is Holds.FIGURE]
    for left, right in pairwise(figures):
        between = range(left + 1, right)
        gaps = [index for index in between if not found[index].title]
        labels = [index for index in between if found[index].holds in _LABELS]
        before = {column.title for column in found[:left]}
        if labels and (gaps or found[labels[0]].title in before):
            yield gaps[0] + 1 if gaps else labels[0]
