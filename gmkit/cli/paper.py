"""`print`: all that the game needs on paper."""

from pathlib import Path
from typing import Annotated

import typer

from gmkit.cli import flags
from gmkit.cli.common import bely_scene
from gmkit.cli.output import hand_over
from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown

_ = Translator(__name__)

app = typer.Typer()

PARTS = ("labels", "cards", "hq", "books", "technicians", "state")
_DIAMETER = 23


@app.command("print", help=_("Make the labels, cards, books and sheets, as one page to print."))
def paper(
    context: typer.Context,
    output: Annotated[Path | None, flags.output(_("The HTML file to write"))] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(help=_("Just one of: {parts}", parts=", ".join(PARTS)), metavar=_("PART")),
    ] = None,
    secrets: Annotated[
        bool, typer.Option("--secrets", help=_("Add orders, reward cards and coming attacks"))
    ] = False,
    diameter: Annotated[
        int,
        typer.Option(
            help=_("Of a round label, in millimetres; else {n}", n=_DIAMETER),
            metavar=_("MM"),
            min=12,
            max=60,
        ),
    ] = _DIAMETER,
    keypad: Annotated[
        bool, typer.Option("--keypad", help=_("Add the keypad codes for the technicians"))
    ] = False,
) -> None:
    from gmkit.reports.paper import page

    for word in only or ():
        if word not in PARTS:
            raise unknown(_.later("There is no part «{word}»", word=word), word, PARTS)
    parts = [part for part in PARTS if part in (only or PARTS)] + ["secrets", "orders"] * secrets
    usual = f"{'-'.join(only or ['paper'])}.html"
    text = page(bely_scene(context), parts, diameter, keypad=keypad)
    hand_over(context, text.encode(), output, usual)
