"""One fault of a book."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from gmkit.games.bely.books.reading.book import BookRecord, Figure, Place
from gmkit.games.bely.books.slips import Slip
from gmkit.games.bely.state.division import Movement
from gmkit.games.bely.state.goods import Goods


class Fault(StrEnum):
    MISSED = "missed"
    EXTRA = "extra"
    AMOUNT = "amount"


class WrongSum(NamedTuple):
    figure: Figure
    right: int
    carried: bool = False  # The book's last balance still has it.


class Mismatch(NamedTuple):
    kind: Fault
    day: int
    entry: str  # One of a book's entries, or balance, total or day.
    unit: str | None
    effect: Goods  # What it adds to the book's balance, less the ledger's.
    movements: tuple[Movement, ...] = ()
    record: BookRecord | None = None
    places: tuple[Place, ...] = ()  # The cells at fault.
    slip: Slip | None = None  # The likeliest cause of a wrong amount.
    sums: tuple[WrongSum, ...] = ()
    last_day: int | None = None  # Of several that are not written up.
