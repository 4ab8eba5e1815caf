"""What each column holds, by the one, two or three rows of its title."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from gmkit.games.bely.books.reading.abbreviations import TITLE_WORDS
from gmkit.games.bely.books.reading.book import Role
from gmkit.games.bely.books.reading.dates import when
from gmkit.games.bely.books.reading.words import CellWords, Lexicon

_OPERATIONS = (
    "treat.says",
    "refit.says",
    "kind.delivery",
    "kind.refit",
    "adjust.says",
    "kind.adjust",
)
_SIGNS = {"+": Role.IN, "-": Role.OUT, "−": Role.OUT, "–": Role.OUT, "=": Role.BALANCE}
_EITHER = ("+/-", "+/−", "±")
_SIGN = re.compile(r"(?:^|[ (])([-+−–=])\)?$|^([+−]) ")


class Holds(StrEnum):
    DAY = "day"
    ENTRY = "entry"
    UNIT = "unit"
    GOOD = "good"
    NAME = "name"  # Of a good, an entry or a unit: its cells tell which.
    NUMBER = "number"  # Of the row, or of a unit.
    NOTE = "note"
    OTHER = "other"  # Known to decide nothing.
    FIGURE = "figure"
    UNKNOWN = "unknown"


class Column(NamedTuple):
    title: str
    holds: Holds
    good: int | None = None
    role: Role | None = None
    label: str = ""  # A day or an operation, which its title gives to each of its figures.

    @property
    def sense(self) -> tuple[object, ...]:
        return self.holds, self.good, self.role, self.label


def is_title(words: CellWords) -> bool:
    return words.only(*TITLE_WORDS) or words.text in ("+", *_EITHER)


def role_of(words: CellWords) -> Role | None:
    if words.has("role.start", "role.carried"):
        return Role.BEFORE
    if words.has("role.balance", "role.end"):
        return Role.BALANCE
    if words.has("role.in") != words.has("role.out"):
        return Role.IN if words.has("role.in") else Role.OUT
    return Role.MOVE if words.has("role.in") else None


def columns(lexicon: Lexicon, tiers: Sequence[Sequence[str]]) -> list[Column]:
    """A title in an upper row reaches rightwards over blanks, as far as it makes new columns."""
    found: list[Column] = []
    above: list[str] = []
    for own in map(list, zip(*tiers, strict=True)):
        blanks = next((n for n, text in enumerate(own) if text), 0)
        column, spread = _column(lexicon, own), [*above[:blanks], *own[blanks:]]
        if blanks and found and column.holds is Holds.FIGURE:
            wider = _column(lexicon, spread)
            if wider.holds is Holds.OTHER or wider.sense not in (it.sense for it in found):
                column, own = wider, spread
        elif blanks and found and found[-1].holds is not Holds.FIGURE and above[-1]:
            own = spread  # «Приход» may stand over a whole table, with its days and entries.
        found.append(column)
        above = own
    return found


def _column(lexicon: Lexicon, texts: Sequence[str]) -> Column:
    texts = list(dict.fromkeys(filter(None, texts)))
    under_direction = len(texts) > 1 and lexicon(texts[0]).only("role.in", "role.out")
    if under_direction and (lower := _column(lexicon, texts[1:])).holds is not Holds.FIGURE:
        return lower
    title = " ".join(texts)
    words = lexicon(", ".join(texts))
    label = " ".join(it for it in texts if when(lexicon, it)[0] or lexicon(it).has(*_OPERATIONS))
    role = role_of(words) or (Role.OUT if words.has("title.out") else None)
    if sign := _SIGN.search(title):
        role = role or _SIGNS[sign[1] or sign[2]]
    good = words.goods[0] if len(words.goods) == 1 else None
    if words.has("title.aside") or words.only("title.measuring"):
        return Column(title, Holds.OTHER)
    if good is None:
        # «Остаток на конец дня» is no column of days, nor «Кому выдано» one of amounts.
        for holds in (Holds.NOTE, Holds.OTHER, Holds.UNIT, Holds.GOOD, Holds.ENTRY, Holds.NAME):
            if words.has(f"title.{holds}") and (not role or holds in (Holds.UNIT, Holds.NOTE)):
                return Column(title, holds)
        # «Исх. №», «Количество раненых»
        numbers = words.has("title.number") and role in (Role.BEFORE, Role.BALANCE)
        if (numbers and not label) or (words.has("role.move") and words.has("wound", "exhaust")):
            return Column(title, Holds.OTHER)
    if (
        words.has("role.total", "role.stock", "role.store")
        and not role
        and (good is not None or len(texts) == 1)
    ):
        role = Role.BALANCE if not words.has("span.day") else None
    if good is not None or role or words.has("role.move", *_OPERATIONS) or title in _EITHER:
        return Column(title, Holds.FIGURE, good, role, label)
    if words.has("title.day"):
        return Column(title, Holds.DAY, label=label)
    return Column(title, Holds.NUMBER if words.has("title.number") else Holds.UNKNOWN, label=label)
