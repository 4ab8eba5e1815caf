"""A command that the menu leaves the screen for."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Output(Enum):
    """What a command shows if it goes well. A failure always stays on screen until it is read."""

    SCREEN = auto()  # It takes the terminal over, and leaves nothing to read.
    REPORT = auto()  # Its words stay until they are read.
    HIDDEN = auto()  # It only says which command to type next, and the menu does that itself.


class MenuCommand(NamedTuple):
    words: Sequence[str]  # With none, the document is only opened.
    output: Output = Output.REPORT
    document: Path | None = None  # What it writes, to be opened.
    good_statuses: Sequence[int] = (0,)


def on_game(file: Path, *words: str, output: Output = Output.REPORT) -> MenuCommand:
    return MenuCommand([f"--file={file}", *words], output)


def writing(document: Path, file: Path, *words: str) -> MenuCommand:
    return on_game(file, *words, f"--output={document}")._replace(document=document)
