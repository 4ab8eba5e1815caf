"""CSV and TSV: which separator, where a quote runs away, and which rows have slipped."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.tables.limits import HEADER_DEPTH, MAX_CELL_LENGTH
from gmkit.tables.sheet import Cell, Sheet, SheetRow, Source, text_cell

_ = Translator(__name__)

_SEPARATORS = ";\t,|"
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')

# How much a file's first rows look like the wanted table. The separator that rates best is taken.
Rating = Callable[[Sequence[SheetRow]], tuple[int, int]]


def read_delimited(text: str, source: Source, rate: Rating) -> Sheet:
    if _MARKUP.match(text):
        raise source.fault(_("a web page or XML, not a table. Save it as XLSX, XLS, ODS or CSV"))
    separators = _SEPARATORS
    if declared := _SEP_LINE.match(text):
        # Excel hides this line, and numbers the rows from the next.
        separators, text = declared[1], text[declared.end() :]
    text = _without_blank_tail(text)
    separator = max(separators, key=lambda one: rate(_top(text, one, source)))
    return Sheet(source, list(_lines(text, separator, source)))


def check_alignment(
    titles: Sequence[str], places: Collection[int], lines: Sequence[SheetRow], source: Source
) -> None:
    """Refuses a row whose cells may not stand under their titles. `places` are those needed."""
    width = len(titles)
    titled = max(index for index, title in enumerate(titles) if title) + 1
    needed = max(places) + 1
    even = len({len(line.cells) for line in lines}) == 1
    # Some writers leave off the blank cells that end a row. Then none ends in one.
    trimmed = all(line.cells[-1] != "" for line in lines) and any(
        "" in line.cells[min(places) : needed] for line in lines
    )
    for line in lines:
        count, reach = len(line.cells), line.filled[-1] + 1
        if reach > width or (not even and (count > width or reach > titled)):
            cause = _(
                "more cells than titles ({count} against {titles}), so the columns have shifted. "
                'Remove the extra separator, or put a value with a comma in quotes: "697,00"',
                count=count,
                titles=titled,
            )
            raise source.fault(cause, line.number)
        if count < needed and not trimmed:
            cause = _(
                "fewer cells than titles ({count} against {titles}), so the columns may have "
                "shifted. Keep a separator for every empty cell",
                count=count,
                titles=titled,
            )
            raise source.fault(cause, line.number)


def _without_blank_tail(text: str) -> str:
    """A spreadsheet may save a million empty rows after the last real one."""
    end = text.find("\n", len(text.rstrip(_SEPARATORS + " \n")))
    return (text if end < 0 else text[:end]) + "\n"


def _top(text: str, separator: str, source: Source) -> list[SheetRow]:
    top = []
    # A fault under the wrong separator means nothing; under the right one it comes up again.
    with suppress(BadInput):
        for line in _lines(text, separator, source):
            top.append(line)
            if len(top) == HEADER_DEPTH:
                break
    return top


def _lines(text: str, separator: str, source: Source) -> Iterator[SheetRow]:
    for number, fields in _records(text, separator, source):
        source.check_extent(number, 1)
        if not "".join(fields).strip():
            continue
        source.check_extent(number, len(fields))
        source.check_length(number, max(map(len, fields)))
        line = SheetRow(number, [_cell(field) for field in fields])
        if line.filled:
            yield line


def _records(text: str, separator: str, source: Source) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text)
    records = csv.reader(stream, delimiter=separator, skipinitialspace=separator != " ")
    number = start = 0
    try:
        for number, fields in enumerate(records, 1):
            record, start = text[start : stream.tell()], stream.tell()
            if "\n" in "".join(fields) and not _is_well_quoted(record, separator):
                raise source.fault(_("a quotation mark is opened and not closed"), number)
            yield number, fields
    except csv.Error:
        cause = _(
            "a quotation mark is not closed, or a cell is longer than {limit} characters",
            limit=MAX_CELL_LENGTH,
        )
        raise source.fault(cause, number + 1) from None


def _is_well_quoted(record: str, separator: str) -> bool:
    """Within a line loose quotes do no harm. Across lines they swallow rows."""
    strict = csv.reader(
        io.StringIO(record), delimiter=separator, skipinitialspace=separator != " ", strict=True
    )
    try:
        next(strict)
    except csv.Error:
        return False
    return True


def _cell(field: str) -> Cell:
    kept = _KEPT_AS_TEXT.fullmatch(field)
    return text_cell(kept[1] if kept else field)
