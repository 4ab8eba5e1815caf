"""Reading a players' book: a table with a row for each entry (§3.3)."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from gmkit.core.i18n import Translator
from gmkit.core.text import normalize, printable
from gmkit.games.bely.books.columns import GOODS_COLUMNS
from gmkit.games.bely.books.comparison import Written
from gmkit.games.bely.books.entries import unsigned
from gmkit.games.bely.state.goods import NOTHING, Goods
from gmkit.games.bely.state.scenario import Unit
from gmkit.tables import Column, Row, read_table

_ = Translator(__name__)

_COLUMNS = (
    Column("day", ("day", "День", "сутки")),
    Column("entry", ("entry", "Операция", "запись", "действие", "operation")),
    Column("unit", ("unit", "Подразделение", "№ подразделения", "часть")),
    *GOODS_COLUMNS,
)
_ENTRIES = {
    "opening": (
        *("остаток", "начало", "на начало", "остаток на начало", "начальный остаток"),
        *("начальный запас", "начальные запасы", "входящий остаток", "запас", "открытие", "старт"),
        *("opening stock", "opening balance", "start"),
    ),
    "delivery": ("поставка", "подвоз", "привоз", "приход", "завоз", "deliver"),
    "treat": ("лечение", "лечить", "медпомощь", "treatment"),
    "refit": ("пополнение", "пополнить", "восстановление"),
    "adjust": ("поправка", "корректировка", "исправление", "adjustment"),
}
_DAY = re.compile(r"(?:(?:день|ночь|сутки|day|night) )?([0-9]{1,3})(?:-?[йяе])?(?: день| ночь)?")


def read_book(path: Path, units: Collection[Unit]) -> list[Written]:
    book: list[Written] = []
    for row in read_table(path, _COLUMNS):
        entry = row.choice("entry", _ENTRIES)
        day = _day(row, book[-1].day if book else 1)
        unit = _unit(row, units) if entry in ("treat", "refit") else None
        book.append(Written(row.number, day, entry, unit, _change(row, entry, day)))
    return book


def _day(row: Row, above: int) -> int:
    """People write a day once, beside its first row. The opening stock may stand as day 0."""
    text = row.text("day")
    if found := _DAY.fullmatch(normalize(text)):
        return max(int(found[1]), 1)
    day = row.integer("day")
    if day is not None and not 0 <= day <= 999:
        raise row.fault("day", _("write the game's day: 1, 2, 3 and so on"))
    return above if day is None else max(day, 1)


def _unit(row: Row, units: Collection[Unit]) -> str:
    """By id or by name. One that the division lacks is the book's fault, not the file's."""
    word = row.identifier("unit")
    if not word:
        raise row.fault("unit", _("a treatment or a refit needs its unit"))
    typed = normalize(word)
    found = [unit for unit in units if normalize(unit.id) == typed]
    found = found or [
        unit for unit in units if typed in (normalize(unit.name), normalize(str(unit)))
    ]
    if len(found) > 1:
        ids = ", ".join(unit.id for unit in found)
        raise row.fault("unit", _("units {ids} share this name: write the number", ids=ids))
    return found[0].id if found else printable(word)


def _change(row: Row, entry: str, day: int) -> Goods:
    goods = Goods(*(row.integer(column.key) or 0 for column in GOODS_COLUMNS))
    # A balance that is brought forward may truly be below zero.
    if entry == "adjust" or (entry == "opening" and day > 1):
        return goods
    return NOTHING.minus(unsigned(goods)) if entry in ("treat", "refit") else unsigned(goods)
