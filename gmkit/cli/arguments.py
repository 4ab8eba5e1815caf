"""From words to a call of a command, with usage errors in the master's language.

Typer declares the commands and splits the words. Its own `main` would word its errors in English,
and load Pydantic, a fifth of a `status`, to check even the options that were not given.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import typer

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import nearest

_ = Translator(__name__)


def find_command(root: Any, words: Sequence[str], obj: object) -> tuple[typer.Context, list[str]]:
    """The context of the command that the first words name, and the words after them."""
    context, rest = typer.Context(root, info_name="gmkit", obj=obj), list(words)
    while rest and (command := subcommands(context).get(rest[0])):
        context = typer.Context(command, context, rest.pop(0), **command.context_settings)
    return context, rest


def subcommands(context: typer.Context) -> dict[str, Any]:
    return getattr(context.command, "commands", {})


def call(context: typer.Context, words: list[str]) -> object:
    """Runs the command. What the words leave out has the default of its function."""
    if subcommands(context):
        missing = _("A command is missing")
        complaint = _("There is no command «{word}»", word=words[0]) if words else missing
        raise misuse(complaint, context.command_path)
    try:
        given, left_over, _order = context.command.make_parser(context).parse_args(words)
    except typer.TyperException as error:
        complaint = _option_fault(context, getattr(error, "option_name", ""))
        raise misuse(complaint, context.command_path) from None
    if left_over:
        raise misuse(_("«{name}» is left over", name=" ".join(left_over)), context.command_path)
    for param in context.command.params:
        name = param.name or ""
        if given.get(name) not in (None, ()):
            context.params[name] = _value(context, param, given[name])
        elif param.required:
            raise misuse(_("{name} is missing", name=_name(param)), context.command_path)
    with context:
        return context.command.invoke(context)


def misuse(complaint: str, command: str = "gmkit") -> BadInput:
    return BadInput(f"{complaint}\n" + _("See `{command} --help`", command=command))


def needs_value(option: str) -> str:
    return _("{name} needs a value", name=option)


def _option_fault(context: typer.Context, word: str) -> str:
    known: dict[str, Any] = {name: param for param in context.command.params for name in param.opts}
    if word in known:
        return _("{name} takes no value", name=word) if known[word].is_flag else needs_value(word)
    complaint = _("There is no option {name}", name=word)
    if guess := nearest(word, known):
        return _("{complaint}. Did you mean {guess}?", complaint=complaint, guess=guess)
    return complaint


def _value(context: typer.Context, param: Any, word: object) -> object:
    try:
        return param.process_value(context, word)
    except typer.BadParameter:
        complaint = _("«{word}» does not fit {name}", word=word, name=_name(param))
        if param.min is not None and param.max is not None:
            complaint += _(
                ": it takes a number from {low} to {high}", low=param.min, high=param.max
            )
        raise misuse(complaint, context.command_path) from None


def _name(param: Any) -> str:
    is_option = param.param_type_name == "option"
    return str(param.opts[-1] if is_option else param.metavar or param.name.upper())
