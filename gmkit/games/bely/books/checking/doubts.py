"""The signs that the faults found are those of our reading, and not of the book."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, chain

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.games.bely.books.checking.matching import Matching, unclear
from gmkit.games.bely.books.checking.mismatch import Fault
from gmkit.games.bely.books.entries import unsigned
from gmkit.games.bely.books.reading.book import Balance, Book, BookEntry, Total
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import Goods

_ = Translator(__name__)

_FEW = 3
_TELLING = 100  # A smaller number may turn up anywhere.


def check_entries(state: Division, book: Book, matching: Matching) -> None:
    """Raises the first doubt."""
    if not state.movements:
        raise BadInput(_("The game has not started, so there is no ledger to compare a book with"))
    for doubt in chain(
        matching.doubts,
        _mostly_wrong(book, matching),
        _misdated(matching),
        _misread(state, book, matching),
    ):
        raise doubt


def _mostly_wrong(book: Book, matching: Matching) -> Iterator[BadInput]:
    entries = book.entries
    if matching.inexact > _FEW and 2 * matching.inexact > len(entries):
        yield entries[0].place.source.fault(
            _(
                "only {n} of its {all} entries are in the ledger. "
                "Is it the book of this game, and is each column under its title?",
                n=len(entries) - matching.inexact,
                all=len(entries),
            )
        )


def _misdated(matching: Matching) -> Iterator[BadInput]:
    missed = [it for it in matching.mismatches if it.kind is Fault.MISSED]
    wanted = {(it.unit, unsigned(it.effect)) for it in missed}
    extra = (it for it in matching.mismatches if it.kind is Fault.EXTRA)
    moved = [it.record for it in extra if it.record and (it.unit, unsigned(it.effect)) in wanted]
    if len(moved) >= _FEW:
        first = min(moved, key=lambda it: it.line)
        yield first.place.fault(
            _(
                "this entry and others are taken for day {day}, but the ledger has them on "
                "another. Write each entry's day",
                day=first.day,
            )
        )


def _misread(state: Division, book: Book, matching: Matching) -> Iterator[BadInput]:
    """What the book seems to lack, or its balances, may stand where they were not recognised."""
    missed = [it for it in matching.mismatches if it.kind is Fault.MISSED]
    lacking = [set(unsigned(it.effect)) - {0} for it in missed]
    changes = [it.change for it in state.movements]
    stocks = {n for stock in accumulate(changes, Goods.plus) for n in stock if n >= _TELLING}
    stocks -= {abs(n) for change in changes for n in change}
    for skipped in (*book.skipped, *book.remarks):
        has_entry = any(it <= skipped.numbers and max(it) >= _TELLING for it in lacking)
        if has_entry or len(stocks & skipped.numbers) > 1:
            cause = _(
                "this seems to hold amounts or balances, but was not understood. "
                "Put each figure in a column titled with its good"
            )
            yield skipped.place.fault(cause)
    for entry in (it.record for it in matching.mismatches):
        if isinstance(entry, BookEntry) and len(stocks.intersection(entry.change)) > 1:
            yield unclear(entry)
    # «Приход на утро» or «Итого поставка» may be the book's own words for the entry that it lacks.
    delivered = any(it.kind == "delivery" for own in matching.matched.values() for it in own)
    for record in book.records[1:]:
        in_doubt = isinstance(record, Balance) or not delivered
        sums = record.figures if in_doubt and isinstance(record, Balance | Total) else ()
        if {abs(it.value) for it in sums} - {0} in lacking:
            yield unclear(record)
