"""A page of the menu: a few lines, perhaps a field to type in, and a list of choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gmkit.core.view import Cell

Action = Callable[[], object]


class Choice(NamedTuple):
    label: str
    action: Action | None  # With none it is greyed out, and keeps its number.
    hint: str = ""
    value: Cell = ""


@dataclass
class TextField:
    """It outlives its page, so that what was typed is there after a refusal or a step back."""

    text: str = ""
    many_lines: bool = False


class Page(NamedTuple):
    title: str
    choices: Sequence[Choice]
    lines: Sequence[Cell] = ()
    field: TextField | None = None  # Enter in a field of one line takes the first choice.
    start: int = 0  # Where the cursor begins.
