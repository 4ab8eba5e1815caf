"""`scenario`: a copy of the bundled scenario and its tables, to edit."""

import csv
import io
import os
from pathlib import Path
from typing import Annotated

import typer

from gmkit.cli.common import complain
from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator, language
from gmkit.games import DEFAULT_GAME, GAMES, rule_set
from gmkit.journal.faults import cause

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Copy the bundled scenario out for editing. It never overwrites a file."))
def scenario(
    folder: Annotated[
        Path, typer.Argument(help=_("Where to put it; else here"), metavar=_("FOLDER"))
    ] = Path(),
    game: Annotated[str, typer.Option(help=", ".join(GAMES), metavar=_("GAME"))] = DEFAULT_GAME,
) -> None:
    bundled, folder = DATA / rule_set(game).game, folder.expanduser()
    main = folder / "scenario.toml"
    files = {main: (bundled / main.name).read_bytes()}
    files |= {folder / path.name: _for_spreadsheets(path) for path in sorted(bundled.glob("*.csv"))}
    if taken := next(filter(os.path.lexists, files), None):
        raise BadInput(
            _("{file} exists, and is never overwritten. Name another folder", file=taken)
        )
    _write_all(folder, files)
    as_typed = f'"{main}"' if " " in str(main) else main
    complain(
        _(
            "Made {files}.\n"
            "1. Edit the scenario in a text editor, and any table in a spreadsheet.\n"
            "2. Check them: gmkit doctor --scenario {scenario}\n"
            "3. Make the game: gmkit new --scenario {scenario}",
            files=", ".join(map(str, files)),
            scenario=as_typed,
        )
    )


def _for_spreadsheets(table: Path) -> bytes:
    """Excel needs a byte order mark to read Cyrillic, and in Russian it splits at semicolons."""
    text = io.StringIO()
    with table.open(encoding="utf-8-sig", newline="") as file:
        csv.writer(text, delimiter=";" if language() == "ru" else ",").writerows(csv.reader(file))
    return text.getvalue().encode("utf-8-sig")


def _write_all(folder: Path, files: dict[Path, bytes]) -> None:
    """Or none, since half a copy would stand in the way of the next attempt."""
    made = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except OSError as error:
        for path in made:
            path.unlink()
        why = _("it is a file") if folder.is_file() else cause(error)
        raise NotSaved(_("Cannot write into {folder}: {cause}", folder=folder, cause=why)) from None
