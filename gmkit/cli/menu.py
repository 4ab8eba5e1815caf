"""`menu`: a start screen. It leaves the terminal to each command, and comes back afterwards."""

import os
import signal
import subprocess
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer
from rich.control import Control
from rich.segment import ControlType

from gmkit.app.menu.commands import MenuCommand, Output
from gmkit.cli.common import complain, options, show
from gmkit.cli.console import need_terminal
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, language, set_language
from gmkit.core.view import Tone
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()

# The usual keyboard, no mouse reports, the main screen, and a cursor.
_PLAIN_TERMINAL = "\x1b[<u\x1b[?1000l\x1b[?1003l\x1b[?1049l\x1b[?25h"


@app.command(help=_("Open a start screen, from which a whole evening needs no command line."))
def menu(context: typer.Context) -> int:
    from gmkit.tui.keys import escape_key_alone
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
    with escape_key_alone():
        while command := (screen := MenuApp(state)).run():
            state.finish(carry_out(command))
    # Textual has printed the fault. A status tells the launcher to keep its window open.
    return BadInput.exit_status if screen.return_code else 0


def carry_out(command: MenuCommand) -> bool:
    """Whether it went well. It returns when the master has read what there is to read."""
    # Ctrl+C is for the command. A handler, unlike SIG_IGN, is not inherited.
    usual = signal.signal(signal.SIGINT, lambda *_signal: None)
    try:
        show(Control.clear(), Control.home())  # The last command's words would pass for its own.
        went_well = not command.words or _run(command)
        if went_well and command.document:
            _open(command.document.absolute())
        if command.output is Output.REPORT or not went_well:
            _wait_for_enter()
    finally:
        signal.signal(signal.SIGINT, usual)
    return went_well


def _run(command: MenuCommand) -> bool:
    """In a process of its own, so that the menu outlives whatever happens to it."""
    if command.output is Output.REPORT:
        show(terminal.paragraph(_("Working. Ctrl+C stops it"), Tone.FAINT), "")
    python = [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", "gmkit"]
    with _terminal_put_back():
        ran = subprocess.run(
            [*python, f"--lang={language()}", *command.words],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "GMKIT_COPIES": ""},
            stderr=subprocess.PIPE if command.output is Output.HIDDEN else None,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    went_well = ran.returncode in command.good_statuses
    if not went_well:
        complain((ran.stderr or "") + "\n" + _("It ended with a fault, or was stopped"))
    return went_well


@contextmanager
def _terminal_put_back() -> Iterator[None]:
    """Drops what was typed meanwhile: an impatient Enter must not take a message away unread.

    A console that is killed also leaves the terminal raw, and its keys and mouse in code.
    """
    if sys.platform == "win32":
        import msvcrt

        yield
        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        modes = termios.tcgetattr(sys.stdin)
        yield
        if termios.tcgetattr(sys.stdin) != modes:
            print(_PLAIN_TERMINAL, end="", flush=True)
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, modes)


def _open(document: Path) -> None:
    # Windows takes a path, and would garble the Cyrillic of an address.
    if webbrowser.open(str(document) if sys.platform == "win32" else document.as_uri()):
        complain(_("Opening it. If no window comes up, open it yourself:"))
    else:
        complain(_("No program here opens it. It is at:"))
    complain(document)


def _wait_for_enter() -> None:
    show("", terminal.paragraph(_("Press Enter to go back to the menu"), Tone.STRONG))
    with suppress(EOFError, KeyboardInterrupt):
        while typer.getchar() not in ("\r", "\n", "\x1b", ""):
            pass
    # Left there, it would show behind the next screen, and after the menu has closed.
    show(Control.move(y=-1), Control((ControlType.ERASE_IN_LINE, 2)))
