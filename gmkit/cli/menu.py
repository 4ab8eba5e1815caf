"""`menu`: a start screen. It leaves the terminal to each command, and comes back afterwards."""

import os
import signal
import subprocess
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

import typer

from gmkit.app.menu.commands import Command, Output
from gmkit.cli.common import complain, options, show
from gmkit.cli.console import need_terminal
from gmkit.core.i18n import Translator, language, set_language
from gmkit.core.view import Tone
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Open a start screen, from which a whole evening needs no command line."))
def menu(context: typer.Context) -> None:
    from gmkit.tui.menu import Menu, MenuApp, home

    need_terminal()
    state = Menu(Path(), home)
    file, copies = options(context)
    if "--file" in context.meta or os.environ.get("GMKIT_FILE"):
        state.choose_game(file)
    if copies:
        state.change(copies=str(copies.absolute()))
    if not ("--lang" in context.meta or os.environ.get("GMKIT_LANG")):
        set_language(state.settings.language or language())
    while command := MenuApp(state).run():
        state.finish(carry_out(command))


def carry_out(command: Command) -> bool:
    """Whether it went well. It returns when the master has read what there is to read."""
    went_well = not command.words or _run(command)
    if went_well and command.document:
        _open(command.document.absolute())
    if command.output is Output.REPORT or not went_well:
        _wait_for_enter()
    return went_well


def _run(command: Command) -> bool:
    """In a process of its own, so that the menu outlives whatever happens to it."""
    if command.output is Output.REPORT:
        show(terminal.paragraph("\n" + _("Working. Ctrl+C stops it") + "\n", Tone.FAINT))
    python = [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", "gmkit"]
    # Ctrl+C is for the command. A handler, unlike SIG_IGN, is not inherited.
    usual = signal.signal(signal.SIGINT, lambda *_signal: None)
    try:
        ran = subprocess.run(
            [*python, f"--lang={language()}", *command.words],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "GMKIT_COPIES": ""},
            stderr=subprocess.PIPE if command.output is Output.HIDDEN else None,
            encoding="utf-8",
            check=False,
        )
    finally:
        signal.signal(signal.SIGINT, usual)
    if ran.returncode not in command.good_statuses:
        complain((ran.stderr or "") + _("It ended with a fault, or was stopped"))
    return ran.returncode in command.good_statuses


def _open(document: Path) -> None:
    # Windows takes a path, and would garble the Cyrillic of an address.
    opened = webbrowser.open(str(document) if sys.platform == "win32" else document.as_uri())
    words = _("Opening it. If no window comes up, find it at") if opened else _("Open it yourself:")
    complain(f"{words}\n{document}")


def _wait_for_enter() -> None:
    _drop_typed_keys()
    show(terminal.paragraph("\n" + _("Press Enter to go back to the menu"), Tone.STRONG))
    with suppress(EOFError, KeyboardInterrupt):
        input()


def _drop_typed_keys() -> None:
    """An Enter that was pressed in impatience must not take a message away unread."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
