"""The files of a scenario, by their names, ready to be written into a folder."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from gmkit.core.bundle import DATA
from gmkit.core.i18n import speaking
from gmkit.games.bely.generation.units import dealt
from gmkit.games.bely.state.goods import TITLES, roubles
from gmkit.games.bely.state.nouns import HQ, TYPE_NAMES
from gmkit.games.bely.state.scenario import Role, Unit
from gmkit.tables import read_text

SCENARIO, ROSTER = "scenario.toml", "roster.csv"
_BUNDLED = DATA / "bely" / SCENARIO
_OFFICERS = re.compile(r"^(?:\[\[officers\]\]\n(?:\w.*\n)+\n)+", re.MULTILINE)
_FORMULA = re.compile(r"^(?=[=+@-])")


def new_division(officers: Sequence[Role]) -> dict[str, bytes]:
    """The bundled scenario, with its comments, orders and cards, for these officers."""
    units = dealt([officer.id for officer in officers])
    sections = []
    for officer in officers:
        section = {"name": officer.name, "title": officer.title}
        if officer.post != HQ:
            leads = next(unit.id for unit in units if unit.officer == officer.id)
            section |= {"post": officer.post, "leads": leads}
        sections.append(section)
    before, after = _OFFICERS.split(_BUNDLED.read_text("utf-8"))
    text = f"{before}{tomlkit.dumps({'officers': sections})}\n{after}"
    return {SCENARIO: text.encode(), ROSTER: _roster(units, officers)}


def changed_copy(
    scenario: Path | None,
    settings: Mapping[str, Any],
    units: Sequence[Unit],
    officers: Sequence[Role],
    sounds: Mapping[str, Path],
) -> dict[str, bytes]:
    """The master's comments stay, and so do his sounds, in the folder where they are."""
    document: Any = tomlkit.parse(read_text(scenario or _BUNDLED).replace("\r\n", "\n"))
    document["roster"] = ROSTER
    for key, value in settings.items():
        table, name = key.split(".")
        document.setdefault(table, {})[name] = value
    for cue, file in sounds.items():
        document["sounds"][cue] = file.absolute().as_posix()
    return {SCENARIO: tomlkit.dumps(document).encode(), ROSTER: _roster(units, officers)}


def _roster(units: Sequence[Unit], officers: Sequence[Role]) -> bytes:
    """For a Russian Excel: a byte order mark, semicolons and decimal commas."""
    names, text = {officer.id: officer.name for officer in officers}, io.StringIO()
    table = csv.writer(text, delimiter=";")
    with speaking("ru"):
        table.writerow(["№", "Подразделение", "Тип", "Командир", "Снабжение", *TITLES])
        for unit in units:
            words = unit.name, str(TYPE_NAMES.get(unit.type, unit.type)), names[unit.officer]
            # A spreadsheet takes no cell that starts with a space for a formula.
            cells = (_FORMULA.sub(" ", word) for word in words)
            norms = unit.shells, unit.medicine, unit.fuel
            table.writerow([unit.id, *cells, roubles(unit.supply), *norms])
    return text.getvalue().encode("utf-8-sig")
