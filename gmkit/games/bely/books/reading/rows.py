"""A table's lines as rows: each with its day, its words, its units and its figures."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import LAST_DAY
from gmkit.games.bely.books.reading.book import Figure, Mention, Place, Role
from gmkit.games.bely.books.reading.captions import CAPTION_WORDS, Context, read_caption
from gmkit.games.bely.books.reading.dates import When, when
from gmkit.games.bely.books.reading.figures import amount, spelt_out
from gmkit.games.bely.books.reading.layout import BookField, BookLine, Table, is_number
from gmkit.games.bely.books.reading.meaning import OPERATIONS, FilledRow, is_summary
from gmkit.games.bely.books.reading.titles import Column, Holds
from gmkit.games.bely.books.reading.units import Roster, once
from gmkit.games.bely.books.reading.words import CellWords, Lexicon
from gmkit.tables.numerals import decimal_mark
from gmkit.tables.sheet import Broken, quote

_ = Translator(__name__)

_SPARE = (Holds.DAY, Holds.UNIT, Holds.GOOD, Holds.NUMBER, Holds.UNKNOWN)
_WORD = re.compile(r"[^\W\d]{3,}")


class Rows:
    def __init__(self, lexicon: Lexicon, roster: Roster, table: Table, context: Context) -> None:
        self._lexicon, self._roster, self._table, self._context = lexicon, roster, table, context
        self._figures = table.having(Holds.FIGURE)
        self._mark = decimal_mark(line[n].text for line in table.lines for n in self._figures)
        # «Остаток на 25.11» over a table of entries is no title of its columns.
        fits = context.role in (Role.IN, Role.OUT) or not table.having(Holds.ENTRY, Holds.UNIT)
        self._role = context.role if context.role and fits else Role.MOVE
        self._above: dict[int, BookField] = {}
        self._last: FilledRow | None = None
        self.errors: list[Place] = []  # Totals such as #REF!, on which nothing depends.
        self._goods: set[int] = set()  # Those that the last entry has, over all its rows.

    def read(self, line: BookLine) -> list[tuple[When, FilledRow]]:
        """No rows for a caption or a remark; several, if titles name several days or entries."""
        line = [self._repeated(index, field) for index, field in enumerate(line)]
        if not any(self._has_amount(line[index]) for index in self._figures):
            return list(self._without_figures(line))
        self._read_day(line)
        labels = dict.fromkeys(self._table.columns[index].label for index in self._figures)
        rows = [self._row(line, label) for label in labels]
        return [(day, row) for day, row in rows if row.figures or (row.units and len(rows) == 1)]

    def _has_amount(self, field: BookField) -> bool:
        """A remark may spill into a column of figures, and so may the date of a signature."""
        if is_number(field.cell) or isinstance(field.cell, Broken):
            return True
        spoken = len(_WORD.findall(field.text)) > 1 or when(self._lexicon, field.text)[0]
        return any(map(str.isdecimal, field.text)) and not spoken

    def _repeated(self, index: int, field: BookField) -> BookField:
        if not field.text or is_number(field.cell) or not self._lexicon(field.cell).is_ditto:
            self._above[index] = field if field.text else self._above.get(index, field)
            return field
        return field._replace(cell=self._above.get(index, BookField(field.place, "")).cell)

    def _text(self, line: BookLine, *holds: Holds) -> str:
        return ", ".join(filter(None, (line[index].text for index in self._table.having(*holds))))

    def _read_day(self, line: BookLine) -> None:
        for field in (line[index] for index in self._table.having(Holds.DAY)):
            day, rest = when(self._lexicon, field.text, bare=True)
            lost = not day and any(map(str.isdecimal, field.text)) and not rest.has("clock", "role")
            if lost or isinstance(field.cell, Broken) or not 0 <= (day.number or 0) <= LAST_DAY:
                raise field.place.fault(_("write the game's day: 1, 2, 3 and so on"))
            self._context.when = day.after(self._context.when)

    def _without_figures(self, line: BookLine) -> Iterator[tuple[When, FilledRow]]:
        """A caption, a remark, a balance in words, or an entry whose amounts are left out."""
        context, days = self._context, self._table.having(Holds.DAY)
        place = next((field.place for field in line if field.text), line[0].place)
        for field in (line[index] for index in days):
            day, rest = when(self._lexicon, field.text, bare=True)
            if day and (len(rest.tokens) < 3 or when(self._lexicon, field.text)[0]):
                context.when = day.after(context.when)
        spoken = (it.text for n, it in enumerate(line) if n not in days or not is_number(it.cell))
        text = " ".join(dict.fromkeys(spoken)).strip()
        day, words = when(self._lexicon, text)
        figures, label = spelt_out(self._lexicon, words.text, place)
        if figures and is_summary(label) and label.only(*CAPTION_WORDS, "ours"):
            yield day.after(context.when), FilledRow(place, label, figures, {})
            return
        read_caption(self._lexicon, text, context)
        if self._figures and self._text(line, Holds.UNIT):
            blank = [
                it._replace(cell="") if n in self._figures else it for n, it in enumerate(line)
            ]
            day, row = self._row(blank, "")
            if row.units and row.words.only(*OPERATIONS, "restore"):
                yield day, row
        elif words.only(*OPERATIONS, "restore"):  # «Лечение:», over rows that name only units.
            self._last, self._goods = FilledRow(place, words, [], {}), set()

    def _row(self, line: BookLine, label: str) -> tuple[When, FilledRow]:
        context, table = self._context, self._table
        text = f"{label} {self._label(line)}".strip()
        day, words = when(self._lexicon, text)
        summary = is_summary(words)
        # «День 2. Лечение» starts a day, but «поставка за ночь 1» may be written on the next.
        leads = not text.startswith(words.text[:1]) or not context.when
        if day and leads and not (label or summary or table.having(Holds.DAY)):
            context.when = day.after(context.when)
        figures, cells = self._amounts(line, label, is_total=summary and words.has("role.total"))
        unit_cells = [line[index].place for index in table.having(Holds.UNIT)]
        unit_words = self._lexicon(self._text(line, Holds.UNIT))
        row = FilledRow(
            line[[*table.having(Holds.ENTRY), *table.having(Holds.UNIT), 0][0]].place,
            words,
            figures,
            cells,
            () if summary else self._units(line, words),
            (unit_cells[0], unit_words) if unit_cells else None,
            self._lexicon(self._text(line, Holds.NOTE)).has("kind.void"),
            not figures and any(line[n].merged and line[n].text for n in self._figures),
        )
        has_own_day = label or summary or not words.text
        day = day.after(context.when) if has_own_day else context.when
        return day, row if any(it.label for it in table.columns) else self._continued(row)

    def _label(self, line: BookLine) -> str:
        """The row's words. «Итого» and the like may stand in any column."""
        text, unit = self._text(line, Holds.ENTRY), self._text(line, Holds.UNIT)
        if not self._lexicon(text).has(*OPERATIONS, "adjust.gain"):
            idle = [Holds.OTHER] * (not text) + [Holds.NOTE] * (not text and not unit)
            spare = self._table.having(*_SPARE, *idle)
            for words in (self._lexicon(line[index].text) for index in spare):
                if words.has(*OPERATIONS, "role.in", "role.out") or is_summary(words):
                    text = f"{text} {words.text}".strip()
        return text or ("" if self._roster.mentions(self._lexicon(unit)) else unit)

    def _units(self, line: BookLine, words: CellWords) -> tuple[Mention, ...]:
        fields = [line[index] for index in self._table.having(Holds.UNIT) if line[index].text]
        named = [found for it in fields if (found := self._roster.mentions(self._lexicon(it.cell)))]
        units = once([mention for found in named for mention in found])
        if len(named) > 1 and len(units) > max(map(len, named)):
            raise fields[0].place.fault(_("the number and the name are of different units"))
        if not units and words.text not in (it.text for it in fields):
            units = self._roster.mentions(words)
            if not words.has(*OPERATIONS):  # «Склад у моста» names no unit.
                units = tuple(it for it in units if any(map(str.isdecimal, it.text)))
        if not units and not fields and words.has("treat.says", "refit.says", "role.out"):
            note = self._lexicon(self._text(line, Holds.NOTE))
            units = self._roster.mentions(note) if note.only("number", "unit", "type") else ()
        return units

    def _continued(self, row: FilledRow) -> FilledRow:
        """Blanks repeat the row above, if this adds other goods to it, or is another receipt."""
        written = [it for it in row.figures if it.value and it.role is not Role.BEFORE]
        moves = [it for it in written if it.role is not Role.BALANCE]
        goods, above = {it.good for it in moves or written}, self._last
        if above and not row.units and row.words.text in ("", above.words.text):
            # No unit is paid both shells and medicine at once.
            adds = self._goods.isdisjoint(goods) and not (
                above.units and {0, 1} <= goods | self._goods
            )
            if adds and (moves or self._table.having(Holds.GOOD)):
                row, goods = row._replace(words=above.words, units=above.units), goods | self._goods
            elif moves and goods == self._goods and not (above.units or is_summary(above.words)):
                one_way = len({it.role for it in moves}) == 1 and not above.words.has("role.out")
                row = row._replace(words=above.words) if one_way else row
        self._last, self._goods = row, goods
        return row

    def _amounts(
        self, line: BookLine, label: str, *, is_total: bool
    ) -> tuple[list[Figure], dict[tuple[int, Role], Place]]:
        figures, cells = [], {}
        for index in self._figures:
            column, field = self._table.columns[index], line[index]
            if column.label != label:
                continue
            if is_total and isinstance(field.cell, Broken) and field.cell.code:
                self.errors.append(field.place)
                continue
            value = None if field.merged else amount(self._lexicon, field, self._mark)
            if (good := self._good(line, column)) is None:
                if value:
                    raise field.place.fault(
                        _("it is not clear which good {value} is of", value=quote(field.text))
                    )
                continue
            role = column.role or self._role
            cells[good, role] = field.place
            if value is not None:
                figures.append(Figure(field.place, good, role, value))
        return figures, cells

    def _good(self, line: BookLine, column: Column) -> int | None:
        if column.good is not None:
            return column.good
        for index in self._table.having(Holds.GOOD):
            goods = self._lexicon(self._above[index].cell).goods
            return goods[0] if len(goods) == 1 else None
        return self._context.good
