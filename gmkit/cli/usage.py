"""Help and usage errors in the master's language. Typer's own are English only."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

import typer

from gmkit.cli.common import show
from gmkit.core.i18n import Translator
from gmkit.core.text import nearest
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.render import terminal

_ = Translator(__name__)

_FAULTS = (
    (r"No such option: (?P<name>\S+).*", _.later("There is no option {name}", name="{name}")),
    (r"No such command '(?P<name>.*?)'.*", _.later("There is no command «{word}»", word="{name}")),
    (r"Missing command.*", _.later("A command is missing")),
    (r"Missing \w+ '(?P<name>.*?)'.*", _.later("{name} is missing", name="{name}")),
    (r"Option '(?P<name>.*?)' requires.*", _.later("{name} needs a value", name="{name}")),
    (r"Option '(?P<name>.*?)' does not.*", _.later("{name} takes no value", name="{name}")),
    (r"Got unexpected .*?\) \((?P<name>.*)\)", _.later("«{name}» is left over", name="{name}")),
    (
        r"Invalid value for '(?P<name>.*?)'.*?: (?P<cause>.*)",
        _.later("The value of {name} does not fit: {cause}", name="{name}", cause="{cause}"),
    ),
)


def explain(error: typer.TyperException) -> str:
    text = error.format_message()
    for pattern, message in _FAULTS:
        if found := re.fullmatch(pattern, text, re.DOTALL):
            text = str(message).format_map(found.groupdict())
            break
    context = getattr(error, "ctx", None)
    known = [name for param in context.command.params for name in param.opts] if context else []
    if guess := nearest(getattr(error, "option_name", ""), known):
        text = _("{complaint}. Did you mean {guess}?", complaint=text, guess=guess)
    return f"{text}\n" + _(
        "See `{command} --help`", command=context.command_path if context else "gmkit"
    )


def show_help(root: Any, words: Sequence[str], order: Iterable[str]) -> None:
    command, path = root, ["gmkit"]
    for word in words:
        if word in getattr(command, "commands", ()):
            command = command.commands[word]
            path.append(word)
    rows: list[list[Cell]] = []
    if hasattr(command, "commands"):
        path.append(_("COMMAND"))
        names = order if command is root else command.commands
        rows += (_row(name, command.commands[name].help.partition("\n")[0]) for name in names)
    for param in command.params if command is not root else ():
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
