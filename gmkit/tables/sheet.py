"""What every format is read into: numbered lines of cells, and where they came from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.tables.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS

_ = Translator(__name__)

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_ERROR = re.compile(r"#(?:[A-ZА-Я/0]{3,}[!?]|N/A|Н/Д|##+)|(?:Err|Ошибка):\d{3}")
_QUOTED_LENGTH = 40


@dataclass(frozen=True)
class Broken:
    """A cell that shows an error such as #REF!, or, with no code, a formula never worked out."""

    code: str = ""

    def __str__(self) -> str:
        return self.code


# A Decimal is a number that a workbook stored as one, so its point is never in doubt.
Cell = str | Decimal | Broken


@dataclass(frozen=True)
class SheetRow:
    number: int
    cells: Sequence[Cell]

    def __getitem__(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if cell != ""]


@dataclass(frozen=True)
class Source:
    file: str
    sheet: str | None = None

    def fault(self, cause: str, row: int | None = None, column: str | None = None) -> BadInput:
        place = [self.file]
        if self.sheet is not None:
            place.append(_("sheet {name}", name=quote(self.sheet)))
        if row is not None:
            place.append(_("row {number}", number=row))
        if column is not None:
            place.append(_("column {title}", title=quote(column)))
        return BadInput(printable(f"{', '.join(place)}: {cause}"))

    def check_extent(self, row: int, column: int) -> None:
        """Refuses a filled cell that lies past the limits. Both count from 1."""
        if row > MAX_ROWS:
            raise self.fault(_("too many rows: the limit is {limit}", limit=MAX_ROWS), row)
        if column > MAX_COLUMNS:
            raise self.fault(_("too many columns: the limit is {limit}", limit=MAX_COLUMNS), row)

    def check_length(self, row: int, length: int) -> None:
        if length > MAX_CELL_LENGTH:
            cause = _("a cell is too long: the limit is {limit} characters", limit=MAX_CELL_LENGTH)
            raise self.fault(cause, row)


@dataclass(frozen=True)
class Sheet:
    source: Source
    lines: Sequence[SheetRow]  # Without the blank ones.
    # The row and index of each cell that only repeats the top of its merged range.
    merged: frozenset[tuple[int, int]] = frozenset()

    @property
    def is_text(self) -> bool:
        return self.source.sheet is None


def text_cell(text: str) -> Cell:
    """A cell's text as it looks: one line, single spaces, nothing invisible."""
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return Broken(text) if _ERROR.fullmatch(text) else text


def letters(index: int) -> str:
    """A column as a spreadsheet names it: A, B, … AA."""
    before, last = divmod(index, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def quote(value: object) -> str:
    text = str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    return _("“{text}”", text=text)
