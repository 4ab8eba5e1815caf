"""What a rule set shows, in terms that a terminal or a page can draw. All of it is plain text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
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


def spans_of(cell: Cell) -> list[Span]:
    return [Span(cell)] if isinstance(cell, str) else [cell] if isinstance(cell, Span) else cell


def dotted(spans: Iterable[Span]) -> list[Span]:
    return [part for span in spans for part in (Span(" · ", Tone.FAINT), span)][1:]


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
    more_legend: str = ""  # A frame has it beside the title, since its lower edge is full.


class Statement(NamedTuple):
    text: str
    entries: Sequence[int]  # Those that it rests on, in order of game time.


class Account(NamedTuple):
    """Why a loss came about."""

    n: int  # The entry that brought it.
    subject: str  # Whose it was: `officer:zuev`, `field:bridge`.
    title: str
    sentences: Sequence[Statement]


class Urgency(IntEnum):
    ALARM = 0
    NOW = 1
    SOON = 2
    STEP = 3  # Of a checklist.
    LATER = 4
    DONE = 5


class Search(NamedTuple):
    """To-do items that take too long to work out in a redraw."""

    inputs: object  # All that they depend on. It is only compared, so it need not be hashable.
    run: Callable[[], Sequence[Todo]]  # Any thread may call it.


class Todo(NamedTuple):
    urgency: Urgency
    text: str
    line: str = ""  # What choosing it puts on the command line.
    detail: str = ""
    ticked: bool = False
    tick: str = ""  # The line that ticks it off, when there is nothing to enter.
    say: str = ""  # What to transmit to the field.
    search: Search | None = None  # For the items that this one stands in for meanwhile.


def worked_out(items: Iterable[Todo]) -> list[Todo]:
    """With every search run, for those who can wait."""
    return [found for item in items for found in (item.search.run() if item.search else [item])]


class Timer(NamedTuple):
    """A countdown that the master restarts with a key. It is no part of the journal."""

    name: str
    seconds: int


class Reminder(NamedTuple):
    """Something to say once, when the clock gets there."""

    key: str
    text: str
    cue: str | None = None
