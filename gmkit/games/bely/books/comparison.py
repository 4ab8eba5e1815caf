"""A whole book against the ledger, row by row, whatever the order within a day."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.entries import amounts, entry_of, named, title, total, unsigned
from gmkit.games.bely.books.findings import sources
from gmkit.games.bely.books.slips import Slip, in_movement
from gmkit.games.bely.books.wording import cause
from gmkit.games.bely.state.division import Division, Movement
from gmkit.games.bely.state.goods import NOTHING, Goods

_ = Translator(__name__)


class Written(NamedTuple):
    """A row of the book."""

    row: int
    day: int
    entry: str
    unit: str | None
    change: Goods


class Fault(StrEnum):
    MISSED = "missed"
    EXTRA = "extra"
    AMOUNT = "amount"


class Mismatch(NamedTuple):
    kind: Fault
    day: int
    entry: str
    unit: str | None
    effect: Goods  # What it adds to the book's balance, less the ledger's.
    movement: Movement | None = None
    written: Written | None = None
    slip: Slip | None = None  # The likeliest cause of a wrong amount.


class Comparison(NamedTuple):
    rows: int
    mismatches: list[Mismatch]

    @property
    def difference(self) -> Goods:
        return total(mismatch.effect for mismatch in self.mismatches)

    @property
    def parting_day(self) -> int | None:
        """The first that closes with different balances. Faults within a day may cancel out."""
        by_day: dict[int, Goods] = defaultdict(Goods)
        for mismatch in self.mismatches:
            by_day[mismatch.day] = by_day[mismatch.day].plus(mismatch.effect)
        return min((day for day, off in by_day.items() if off != NOTHING), default=None)


def compare(state: Division, book: Sequence[Written]) -> Comparison:
    rows = [row for row in book if not _is_brought_forward(row)]
    ledger: dict[tuple[int, str, str | None], list[Movement]] = defaultdict(list)
    written: dict[tuple[int, str, str | None], list[Written]] = defaultdict(list)
    for movement in state.movements:
        ledger[max(movement.at.day, 1), entry_of(movement), movement.unit].append(movement)
    settled = {(m.at.day, m.change) for m in state.movements if m.kind == "settle"}
    for row in rows:
        # The rest of a short delivery may be written as a delivery too.
        entry = "adjust" if (row.day, row.change) in settled else row.entry
        written[row.day, entry, row.unit].append(row)
    mismatches = list(_brought_forward(book))
    for key in ledger | written:
        mismatches += _mismatches(state, key, ledger[key], written[key])
    return Comparison(len(book), sorted(mismatches, key=attrgetter("day")))


def _is_brought_forward(row: Written) -> bool:
    return row.entry == "opening" and row.day > 1


def _brought_forward(book: Sequence[Written]) -> Iterator[Mismatch]:
    """A later day's opening row must repeat the book's own balance of the night before."""
    if not any(map(_is_brought_forward, book)):
        return
    balance = NOTHING
    for row in sorted(book, key=lambda row: (row.day, not _is_brought_forward(row))):
        if not _is_brought_forward(row):
            balance = balance.plus(row.change)
        elif row.change != balance:
            yield Mismatch(
                Fault.AMOUNT, row.day, "opening", None, row.change.minus(balance), None, row
            )
            balance = row.change


def _mismatches(
    state: Division, key: tuple[int, str, str | None], ledger: list[Movement], rows: list[Written]
) -> Iterator[Mismatch]:
    """Among entries of one day, kind and unit, the nearest amounts pair off first."""
    while ledger and rows:
        movement, row = min(
            ((movement, row) for movement in ledger for row in rows),
            key=lambda pair: sum(unsigned(pair[0].change.minus(pair[1].change))),
        )
        ledger.remove(movement)
        rows.remove(row)
        if (effect := row.change.minus(movement.change)) != NOTHING:
            slips = (s for s in in_movement(movement, sources(state)) if s.effect == effect)
            slip = max(slips, key=attrgetter("chance"), default=None)
            yield Mismatch(Fault.AMOUNT, *key, effect, movement, row, slip)
    yield from (Mismatch(Fault.MISSED, *key, NOTHING.minus(m.change), m) for m in ledger)
    yield from (Mismatch(Fault.EXTRA, *key, row.change, None, row) for row in rows)


def described(mismatch: Mismatch) -> str:
    movement, row = mismatch.movement, mismatch.written
    if row is None:
        assert movement is not None
        return _("the book misses {entry}", entry=named(movement))
    if movement:
        text = _(
            "{entry} is written as {goods}",
            entry=named(movement),
            goods=amounts(movement, row.change),
        )
        return f"{text} — {cause(mismatch.slip)}" if mismatch.slip else text
    if mismatch.kind is Fault.AMOUNT:
        return _(
            "{goods} is brought forward, but the book's rows add up to {sum}",
            goods=row.change,
            sum=row.change.minus(mismatch.effect),
        )
    return _(
        "{entry} ({goods}) is one more than the ledger has that day",
        entry=title(row.entry, row.unit),
        goods=unsigned(row.change) if row.unit else row.change,
    )
