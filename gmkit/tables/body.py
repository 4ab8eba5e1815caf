"""Which rows under the header are data, and which are totals, remarks or the header again."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.tables import numerals
from gmkit.tables.header import Header, plain
from gmkit.tables.sheet import Cell, SheetRow

_TOTAL = re.compile(r"\b(?:итог[ои]?|подытог|всего|сумма|(?:sub|grand )?totals?|sum)\b")
_LETTER = re.compile(r"[^\W\d_]")
# Words, as opposed to a row of data that was typed with another separator.
_PROSE = re.compile(r"(?![0-9])(?!(?:[^,;|]*[,;|]){3})|#")


def data_lines(header: Header, lines: Sequence[SheetRow]) -> list[SheetRow]:
    places = list(header.places.values())
    body = [
        line
        for line in lines
        if line.number > header.line.number
        and not all(_is_blank(line[place]) for place in places)
        and not _repeats_header(line, header, places)
        and not _is_total(line, places)
    ]
    remarks = _remarks(body, min(places)) if len(places) > 1 else set()
    return [line for line in body if line.number not in remarks]


def _is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and numerals.is_nothing(cell)


def _is_words(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_LETTER.search(cell)) and not numerals.parse(cell)


def _repeats_header(line: SheetRow, header: Header, places: Sequence[int]) -> bool:
    return any(
        all(plain(line[place]) == plain(tier[place]) for place in places) for tier in header.tiers
    )


def _is_total(line: SheetRow, places: Sequence[int]) -> bool:
    """A unit called «Всего понемногу», or a note that says "total", leaves its row data."""
    label = next((index for index in line.filled if _is_words(line[index])), None)
    if label is None or not (total := _TOTAL.search(plain(line[label]))):
        return False
    other_words = sum(_is_words(line[place]) for place in places if place != label)
    # One more word may say whose total it is.
    return other_words <= (1 if label in places and total.start() == 0 else 0)


def _remarks(body: Sequence[SheetRow], first: int) -> set[int]:
    """Rows of one phrase: a # comment, a caption in a column of numbers, a note set apart below."""
    phrases = {
        line.number: line
        for line in body
        if line.filled == [first] and _is_words(line[first]) and _PROSE.match(str(line[first]))
    }
    data = [line for line in body if line.number not in phrases]
    if not data:
        return set()
    if not any(_is_words(line[first]) for line in data):
        return set(phrases)
    gap = data[-1].number + 1
    while gap in phrases:
        gap += 1
    return {n for n, line in phrases.items() if n > gap or str(line[first]).startswith("#")}
