"""What both workbooks share."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from gmkit.core.text import printable

A4 = 9


def put(sheet: Any, row: int, column: int, value: object, style: Any = None) -> None:
    """A number as a number, and all else as text: nobody's words become a formula or a link."""
    if isinstance(value, int | Decimal):
        sheet.write_number(row, column, value, style)
    elif text := printable(str(value)):
        sheet.write_string(row, column, text, style)
    else:
        sheet.write_blank(row, column, None, style)


def fit_to_paper(sheet: Any) -> None:
    sheet.set_paper(A4)
    sheet.fit_to_pages(1, 0)
