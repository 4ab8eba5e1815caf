"""`export`: the journal as a script, the ledger as a table, the debrief as a page."""

from pathlib import Path
from typing import Annotated

import typer

from gmkit.cli.common import bely_scene, complain, opened
from gmkit.cli.output import hand_over
from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown
from gmkit.render.script import rebuilds, script

_ = Translator(__name__)

app = typer.Typer()

# With each, the end of the name that it is saved under when a terminal could not show it.
_FORMATS = {
    "script": None,
    "csv": "ledger.csv",
    "xlsx": "ledger.xlsx",
    "html": "debrief.html",
    "book": "book.xlsx",
}


@app.command(help=_("Write the game out: its script, its ledger, or the debrief page."))
def export(
    context: typer.Context,
    form: Annotated[
        str,
        typer.Argument(
            help=_(
                "script rebuilds the game; csv and xlsx are the ledger; html is the debrief; "
                "book is a blank book for the players"
            ),
            metavar="|".join(_FORMATS),
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help=_("The file to write"), metavar=_("FILE")),
    ] = None,
    secrets: Annotated[
        bool,
        typer.Option("--secrets", help=_("The master's debrief, with notes and secrets")),
    ] = False,
) -> None:
    if form not in _FORMATS:
        raise unknown(_.later("There is no format «{word}»", word=form), form, _FORMATS)
    data = _script(context) if form == "script" else _document(context, form, secrets=secrets)
    hand_over(context, data, output, _FORMATS[form])


def _script(context: typer.Context) -> bytes:
    with opened(context) as session:
        scene = session.look()
    text = script(scene)
    if not rebuilds(scene, text):
        complain(_("Warning: this script does not rebuild the game exactly. Keep the game's file"))
    return text.encode()


def _document(context: typer.Context, form: str, *, secrets: bool) -> bytes:
    scene = bely_scene(context, form)
    if form == "html":
        from gmkit.reports.debrief import page

        return page(scene, secrets=secrets).encode()
    if form == "book":
        from gmkit.reports.workbooks.blank import blank_book

        return blank_book(scene.state)
    from gmkit.reports.ledger import csv_bytes, xlsx_bytes

    return csv_bytes(scene) if form == "csv" else xlsx_bytes(scene)
