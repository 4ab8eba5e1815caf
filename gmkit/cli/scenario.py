"""`scenario`: a division for your players, or a copy of the bundled scenario, to edit."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from gmkit.cli.common import complain
from gmkit.cli.folders import as_typed, write_all
from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, language
from gmkit.games import DEFAULT_GAME, GAMES, rule_set
from gmkit.games.bely.generation.files import SCENARIO, new_division
from gmkit.games.bely.generation.officers import cast, description

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Write a scenario for your players, to edit. It never overwrites a file."))
def scenario(
    folder: Annotated[
        Path, typer.Argument(help=_("Where to put it; else here"), metavar=_("FOLDER"))
    ] = Path(),
    game: Annotated[str, typer.Option(help=", ".join(GAMES), metavar=_("GAME"))] = DEFAULT_GAME,
    players: Annotated[
        int | None, typer.Option(help=_("A balanced division for so many officers"), metavar="N")
    ] = None,
    officers: Annotated[
        list[str] | None,
        typer.Option(help=_("Their names; the first go to the fields"), metavar=_("NAME,NAME…")),
    ] = None,
) -> None:
    game, folder = rule_set(game).game, folder.expanduser()
    remarks: Sequence[str] = ()
    if players is None and officers is None:
        files = {SCENARIO: (DATA / game / SCENARIO).read_bytes()}
        files |= {it.name: _for_spreadsheets(it) for it in sorted((DATA / game).glob("*.csv"))}
    elif game == "bely":
        roles = cast(players, re.split("[,;\n]", ",".join(officers or ())))
        files, remarks = new_division(roles), list(description(roles, as_typed(folder / SCENARIO)))
    else:
        raise BadInput(_("--players and --officers are for the game bely"))
    made = _(
        "Made {files}.\n"
        "1. Edit the scenario in a text editor, and any table in a spreadsheet.\n"
        "2. Check them: gmkit doctor --scenario {scenario}\n"
        "3. Make the game: gmkit new --scenario {scenario}",
        files=write_all(folder, files),
        scenario=as_typed(folder / SCENARIO),
    )
    complain("\n".join([*remarks, made]))


def _for_spreadsheets(table: Path) -> bytes:
    """Excel needs a byte order mark to read Cyrillic, and in Russian it splits at semicolons."""
    text = io.StringIO()
    with table.open(encoding="utf-8-sig", newline="") as file:
        csv.writer(text, delimiter=";" if language() == "ru" else ",").writerows(csv.reader(file))
    return text.getvalue().encode("utf-8-sig")
