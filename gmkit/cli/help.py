"""Help in the master's language. Typer's own is English only."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import typer

from gmkit.cli.arguments import subcommands
from gmkit.cli.common import show
from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.render import terminal

_ = Translator(__name__)


def show_help(context: typer.Context, order: Iterable[str]) -> None:
    """`order` is that of the top commands."""
    command: Any = context.command
    path = [context.command_path]
    rows: list[list[Cell]] = []
    if commands := subcommands(context):
        path.append(_("COMMAND"))
        names = commands if context.parent else order
        rows += (_row(name, commands[name].help.partition("\n")[0]) for name in names)
    for param in command.params:
        name = param.metavar or param.name.upper()
        if param.param_type_name == "argument":
            path.append(name if param.required else f"[{name}]")
        else:
            name = " ".join([", ".join(param.opts), *([] if param.is_flag else [name])])
        rows.append(_row(name, param.help or ""))
    rows += (
        [],
        _row(_("-f, --file FILE"), _("The game's file; else GMKIT_FILE, else game.db here")),
        _row("--lang ru|en", _("The language; else GMKIT_LANG, else the system's")),
        _row(_("--copies FOLDER"), _("Where each lights-out saves a copy; else GMKIT_COPIES")),
    )
    about = command.help or _("A toolkit for the masters of «Если дорог тебе твой дом»")
    heading = terminal.text(Span(" ".join(path), Tone.STRONG))
    show(heading, terminal.paragraph(f"{about}\n"), terminal.table(Panel("", rows)))


def _row(name: str, meaning: str) -> list[Cell]:
    return [Span(f"  {name} ", Tone.GOOD), meaning]
