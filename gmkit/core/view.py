"""What a rule set shows, in terms that a terminal or a page can draw. All of it is plain text."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Audience(IntEnum):
    PLAYERS = 0  # The wall.
    ROOM = 1  # The console, with players looking over the master's shoulder.
    MASTER = 2


class Tone(StrEnum):
    PLAIN = "plain"
    FAINT = "faint"
    STRONG = "strong"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    GONE = "gone"


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


Cell = str | Span | list[Span]


class Slot(StrEnum):
    """Where the console puts a panel."""

    HEAD = "head"  # Beside the clock.
    STRIP = "strip"  # Under it, across the screen.
    MAIN = "main"
    MORE = "more"  # Wherever there is room left.
    SECRET = "secret"  # Over the rest, while the master has the secrets shown.


class Panel(NamedTuple):
    title: str
    rows: Sequence[Sequence[Cell]]
    columns: Sequence[str] = ()
    slot: Slot = Slot.MAIN
    figures: Sequence[int] = ()  # The columns to align right.
    legend: str = ""


class Urgency(IntEnum):
    ALARM = 0
    NOW = 1
    SOON = 2
    STEP = 3  # Of a checklist.
    LATER = 4
    DONE = 5


class Todo(NamedTuple):
    urgency: Urgency
    text: str
    line: str = ""  # What choosing it puts on the command line.
    detail: str = ""
    ticked: bool = False
    tick: str = ""  # The line that ticks it off, when there is nothing to enter.
    say: str = ""  # What to transmit to the field.


class Timer(NamedTuple):
    """A countdown that the master restarts with a key. It is no part of the journal."""

    name: str
    seconds: int


class Reminder(NamedTuple):
    """Something to say once, when the clock gets there."""

    key: str
    text: str
    cue: str | None = None
