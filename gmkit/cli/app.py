"""Chooses the language and the command, and turns every failure into words and a status."""

from __future__ import annotations

import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import takewhile
from pathlib import Path

import typer

from gmkit.app.crash_log import CrashLog
from gmkit.cli.arguments import call, find_command, misuse, needs_value
from gmkit.cli.common import Options, complain
from gmkit.cli.help import show_help
from gmkit.cli.output import abandon_stdout, is_closed_pipe, not_written
from gmkit.core.errors import BadInput, GmkitError
from gmkit.core.i18n import LANGUAGES, Translator, set_language, system_language
from gmkit.core.language.words import unknown

_ = Translator(__name__)

# Each command, in the order of the help, and the module of this package whose `app` has it.
COMMANDS = {
    "menu": "menu",
    "run": "console",
    "wall": "console",
    "phones": "phones",
    "scenario": "scenario",
    "rehearse": "rehearse",
    "doctor": "doctor",
    "new": "playing",
    "print": "paper",
    "do": "playing",
    "script": "playing",
    "status": "status",
    "log": "log",
    "reconcile": "reconcile",
    "replay": "replay",
    "export": "export",
    "rescue": "rescue",
    "commands": "status",
    "radio": "radio",
}
_GLOBAL = re.compile(r"(-f|--file|--lang|--copies)(?:=(.*))?", re.DOTALL)
_INTERRUPTED = 130
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def main(argv: Sequence[str] | None = None) -> int:
    _speak_utf8()
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        status = _run(arguments)
        print(end="", flush=True)  # A failure is told here, and not by Python on the way out.
        return status
    except GmkitError as error:
        complain(error)
        return error.exit_status
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):  # As in `gmkit log | head`: the reader has all that it wants.
            abandon_stdout()
            return 0
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            abandon_stdout()
            complain(not_written(error.filename, error))
        elif os.environ.get("GMKIT_TRACEBACK"):
            raise
        else:
            _own_up(error, arguments)
        return BadInput.exit_status


def _own_up(error: Exception, arguments: list[str]) -> None:
    game = _split_globals(arguments)[0].get("--file") or os.environ.get("GMKIT_FILE")
    crash_log = CrashLog(Path(os.path.expanduser(game or "game.db")))  # noqa: PTH111  Never raises.
    crash_log.record(error)
    complain(
        _(
            "gmkit hit a fault ({fault}). `gmkit log` shows what is saved. Details: {file}",
            fault=getattr(error, "strerror", None) or type(error).__name__,
            file=crash_log.file,
        )
    )


def _run(arguments: list[str]) -> int:
    options, words = _split_globals(arguments)
    _choose_language(options.get("--lang") or os.environ.get("GMKIT_LANG"))
    for option, value in options.items():
        if not value:
            raise misuse(needs_value(option))
    if words == ["--version"]:
        from importlib.metadata import version  # Slow, and wanted only here.

        print(f"gmkit {version('gmkit')}")
        return 0
    name = words[0] if words and words[0] not in ("--help", "-h") else None
    if name and name not in COMMANDS:
        raise unknown(_.later("There is no command «{word}»", word=name), name, COMMANDS)
    root = typer.main.get_command(_app([name] if name else list(COMMANDS)))
    context, rest = find_command(root, words, _chosen(options))
    context.meta.update(options)  # For the menu, where what is typed beats what is remembered.
    if not name or "-h" in words[:3] or "--help" in takewhile(lambda word: word != "--", rest):
        show_help(context, COMMANDS)
        return 0
    result = call(context, rest)
    return result if isinstance(result, int) else 0


def _app(names: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False)
    for module in dict.fromkeys(COMMANDS[name] for name in names):
        app.add_typer(import_module(f"gmkit.cli.{module}").app)
    return app


def _chosen(options: dict[str, str]) -> Options:
    file = options.get("--file") or os.environ.get("GMKIT_FILE") or "game.db"
    copies = options.get("--copies") or os.environ.get("GMKIT_COPIES")
    return Options(Path(file).expanduser(), Path(copies).expanduser() if copies else None)


def _split_globals(arguments: list[str]) -> tuple[dict[str, str], list[str]]:
    """The options that every command takes may stand anywhere before `--`."""
    options, words, rest = {}, [], iter(arguments)
    for word in rest:
        if found := _GLOBAL.fullmatch(word):
            name = "--file" if found[1] == "-f" else found[1]
            options[name] = next(rest, "") if found[2] is None else found[2]
        else:
            words += [word, *rest] if word == "--" else [word]
    return options, words


def _choose_language(code: str | None) -> None:
    set_language(system_language())
    if code and code.lower()[:2] not in LANGUAGES:
        raise BadInput(_("There is no language «{code}»: choose ru or en", code=code))
    if code:
        set_language(code.lower()[:2])


def _speak_utf8() -> None:
    """Windows pipes and the C locale would otherwise choke on Cyrillic."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
