"""Reading a roster: a table with a row for each unit (§3.1)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.faults.collecting import Faults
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
_TYPES = {
    "tank": "tank|танк",
    "machine-gun": "machine|пулем|mg$",
    "artillery": r"artil|артил|батар|арт\.?$",
    "rifle": "rifle|infantry|стрел|пехот",
}
_LONGEST_TYPE = 60
_ID = re.compile(r"\w[\w./-]{0,11}")


def read_roster(path: Path, officers: Sequence[Role], faults: Faults) -> list[Unit]:
    """A cell that cannot be read is noted in `faults`, and left blank in its unit."""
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
    owners: dict[str, str] = {}  # By the cell's text, so that a misspelt name is told of once.
    word, units = "", []
    for row in rows:
        number = faults.tried(_id, row, seen) or ""
        name, kind = faults.tried(row.text, "name") or "", faults.tried(_type, row) or ""
        word = faults.tried(row.text, "officer") or word  # A blank repeats the row above.
        if word not in owners:
            owners[word] = faults.tried(_officer, row, word, officers) or ""
        supply = faults.tried(_supply, row) or 0
        norms = [faults.tried(_norm, row, column.key) or 0 for column in GOODS_COLUMNS]
        units.append(Unit(number, name, kind, owners[word], supply, *norms))
    return units


def _id(row: Row, seen: dict[str, Row]) -> str:
    number = row.identifier("id")
    if not _ID.fullmatch(number):
        raise row.fault("id", _("a unit needs a short id with no spaces or commas, such as 12"))
    if (first := seen.setdefault(normalize(number), row)) is not row:
        raise row.fault("id", _("unit {id} is in row {row} too", id=number, row=first.number))
    return number


def _type(row: Row) -> str:
    """«Стрелковая рота», «танки» and the like are told by their stems. Any other word is kept."""
    text = row.text("type")
    if not 0 < len(text) <= _LONGEST_TYPE:
        cause = _("write a word of up to {n} letters, such as rifle or tank", n=_LONGEST_TYPE)
        raise row.fault("type", cause)
    return next((code for code, stem in _TYPES.items() if re.match(stem, normalize(text))), text)


def _officer(row: Row, word: str, officers: Sequence[Role]) -> str:
    if not word:
        raise row.fault("officer", _("name an officer; lower down, a blank repeats the row above"))
    for officer in officers:
        spellings = (officer.id, officer.name, f"{officer.title} {officer.name}")
        if normalize(word) in map(normalize, spellings):
            return officer.id
    complaint = _.later("the scenario has no officer «{word}»", word=word)
    names = [name for officer in officers for name in (officer.id, officer.name)]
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
