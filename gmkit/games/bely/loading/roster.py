"""Reading a roster: a table with a row for each unit (§3.1)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown
from gmkit.core.text import normalize
from gmkit.games.bely.books.columns import GOODS_COLUMNS
from gmkit.games.bely.state.scenario import Role, Unit
from gmkit.tables import Column, Row, read_table

_ = Translator(__name__)

MOST_UNITS = 1000

_COLUMNS = (
    Column("id", ("id", "№", "номер", "no", "number", "#", "№ п/п")),
    Column("name", ("name", "Название", "подразделение", "наименование", "unit"), required=False),
    Column("type", ("type", "Тип", "род войск", "kind")),
    Column("officer", ("officer", "Командир", "офицер", "commander")),
    Column("supply", ("supply", "Снабжение")),
    *GOODS_COLUMNS,
)
_TYPE_STEMS = {
    "tank": ("tank", "танк"),
    "machine-gun": ("machine", "пулем"),
    "artillery": ("artil", "артил", "батар"),
    "rifle": ("rifle", "infantry", "стрел", "пехот"),
}
_TYPES = {
    "rifle": ("стрелковое",),
    "machine-gun": ("пулемётное", "mg"),
    "artillery": ("артиллерия", "арт"),
    "tank": ("танк",),
}
_ID = re.compile(r"\w[\w./-]{0,11}")


def read_roster(path: Path, officers: Sequence[Role]) -> list[Unit]:
    rows = read_table(path, _COLUMNS)
    if not 0 < len(rows) <= MOST_UNITS:
        raise BadInput(
            _(
                "{file} lists {count} units; a roster holds from 1 to {most}",
                file=path,
                count=len(rows),
                most=MOST_UNITS,
            )
        )
    seen: dict[str, Row] = {}
    units = []
    for row in rows:
        units.append(unit := _unit(row, officers))
        first = seen.setdefault(normalize(unit.id), row)
        if first is not row:
            raise row.fault("id", _("unit {id} is in row {row} too", id=unit.id, row=first.number))
    return units


def _unit(row: Row, officers: Sequence[Role]) -> Unit:
    number = row.identifier("id")
    if not _ID.fullmatch(number):
        raise row.fault("id", _("a unit needs a short id with no spaces or commas, such as 12"))
    goods = [_norm(row, column.key) for column in GOODS_COLUMNS]
    return Unit(number, row.text("name"), _type(row), _officer(row, officers), _supply(row), *goods)


def _type(row: Row) -> str:
    """«Стрелковая рота», «танки» and the like are told by their stems."""
    text = normalize(row.text("type"))
    stemmed = (code for code, stems in _TYPE_STEMS.items() if text.startswith(stems))
    return next(stemmed, None) or row.choice("type", _TYPES)


def _officer(row: Row, officers: Sequence[Role]) -> str:
    word = row.text("officer")
    for officer in officers:
        spellings = (officer.id, officer.name, f"{officer.title} {officer.name}")
        if word and normalize(word) in map(normalize, spellings):
            return officer.id
    complaint = _.later("the scenario has no officer «{word}»", word=word)
    names = [name for officer in officers for name in (officer.name, officer.id)]
    raise row.fault("officer", str(unknown(complaint, word, names)))


def _supply(row: Row) -> int:
    kopecks = (row.decimal("supply") or 0) * 100
    if kopecks != int(kopecks):
        raise row.fault("supply", _("money is whole kopecks"))
    return _not_negative(row, "supply", int(kopecks))


def _norm(row: Row, key: str) -> int:
    return _not_negative(row, key, row.integer(key) or 0)


def _not_negative(row: Row, key: str, figure: int) -> int:
    if figure < 0:
        raise row.fault(key, _("it cannot be negative"))
    return figure
