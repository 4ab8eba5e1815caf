"""A row of a table, whose cells are asked for by column and by kind."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import nearest
from gmkit.tables import numerals
from gmkit.tables.header import plain
from gmkit.tables.sheet import Broken, Cell, Source, quote

_ = Translator(__name__)

_NUMBERED = re.compile(r"(?:№|#|No?\.?(?= ))? ?0*([0-9]{1,30})(?:[.,]0{0,2})?")
_TOO_LARGE = 10**15  # A spreadsheet keeps fifteen digits.


@dataclass(frozen=True)
class Layout:
    """What the rows of one table share."""

    source: Source
    titles: Mapping[str, str]
    decimal_mark: str | None


@dataclass(frozen=True)
class Row:
    """An optional column that the file lacks reads as blank."""

    number: int  # As the user's program shows it.
    _cells: Mapping[str, Cell]
    _layout: Layout

    def text(self, key: str) -> str:
        """Trimmed, and empty for a blank or a dash."""
        return str(self._cell(key))

    def identifier(self, key: str) -> str:
        """The text, but "12" for 12.0, 12,00, 012 and №12."""
        text = self.text(key)
        numbered = _NUMBERED.fullmatch(text)
        return numbered[1] if numbered else text.removeprefix("№").lstrip()

    def decimal(self, key: str) -> Decimal | None:
        """None for a blank or a dash."""
        cell = self._cell(key)
        if cell == "":
            return None
        value = cell if isinstance(cell, Decimal) else self._parse(key, cell)
        if abs(value) >= _TOO_LARGE:
            raise self.fault(key, _("{value} is too large a number", value=quote(cell)))
        return value

    def integer(self, key: str) -> int | None:
        """None for a blank or a dash."""
        value = self.decimal(key)
        if value is None:
            return None
        if value != int(value):
            raise self.fault(key, _("{value} is not a whole number", value=quote(self.text(key))))
        return int(value)

    def choice(self, key: str, options: Mapping[str, Sequence[str]]) -> str:
        """The code that the cell spells. A code is always a spelling of itself."""
        text = self.text(key)
        codes = {word: code for code, words in options.items() for word in (*words, code)}
        wanted = plain(text)
        for word, code in codes.items():
            if plain(word) == wanted:
                return code
        if text and (guess := nearest(text, codes)):
            cause = _(
                "{value} is not known. Did you mean {guess}?", value=quote(text), guess=quote(guess)
            )
        elif text:
            cause = _(
                "{value} is not known. Write one of: {options}",
                value=quote(text),
                options=_list(options),
            )
        else:
            cause = _("the cell is empty. Write one of: {options}", options=_list(options))
        raise self.fault(key, cause)

    def fault(self, key: str | None, cause: str) -> BadInput:
        """The error to raise about a cell or, with no key, about the whole row."""
        title = None if key is None else self._layout.titles[key]
        return self._layout.source.fault(cause, self.number, title)

    def _cell(self, key: str) -> str | Decimal:
        match self._cells[key]:
            case Broken(""):
                cause = _(
                    "the formula has no stored value. "
                    "Open the file in a spreadsheet, recalculate it and save it"
                )
                raise self.fault(key, cause)
            case Broken(code):
                raise self.fault(key, _("the cell holds the error {code}", code=quote(code)))
            case str(text):
                return "" if numerals.is_nothing(text) else text
            case Decimal() as number:
                return number

    def _parse(self, key: str, text: str) -> Decimal:
        numeral = numerals.parse(text)
        if numeral is None:
            raise self.fault(key, _("{value} is not a number", value=quote(text)))
        value = numeral.value(self._layout.decimal_mark)
        if value is None:
            fraction, whole = sorted(numeral.readings.values(), key=abs)
            cause = _(
                "{value} can be read in two ways. Write {whole} if it is thousands, "
                "or {fraction} if it is a fraction",
                value=quote(text),
                whole=whole,
                fraction=_unmistakable(fraction),
            )
            raise self.fault(key, cause)
        return value


def integer(cell: Cell, source: Source, row: int, title: str, mark: str | None) -> int | None:
    """One cell by itself, as `Row.integer` reads it."""
    return Row(row, {title: cell}, Layout(source, {title: title}, mark)).integer(title)


def _unmistakable(fraction: Decimal) -> str:
    """Any number of decimal places but three."""
    return f"{fraction:.2f}" if fraction == round(fraction, 2) else f"{fraction:.4f}"


def _list(options: Mapping[str, Sequence[str]]) -> str:
    return ", ".join(
        " / ".join(list(dict.fromkeys([code, *words]))[:2]) for code, words in options.items()
    )
