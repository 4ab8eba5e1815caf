"""A whole book against the ledger. Of the ways to understand it, the kindest one is taken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from operator import attrgetter
from typing import NamedTuple

from gmkit.games.bely.books.checking.arithmetic import Arithmetic
from gmkit.games.bely.books.checking.doubts import check_entries
from gmkit.games.bely.books.checking.matching import Matching
from gmkit.games.bely.books.checking.mismatch import Fault, Mismatch
from gmkit.games.bely.books.checking.nights import best_matching
from gmkit.games.bely.books.findings import sources
from gmkit.games.bely.books.reading.book import AsOf, Balance, Book, BookEntry, BookRecord
from gmkit.games.bely.books.slips import in_movement
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import NOTHING, Goods, total


class Comparison(NamedTuple):
    book: Book
    mismatches: list[Mismatch]
    nights_late: bool  # Some night's entries stand under the next day.
    corrected: list[BookEntry]  # Slips, and the book's own entries that put them right.
    by_amounts: list[BookEntry]  # Those that only their amounts made clear.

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


def compare(state: Division, book: Book) -> Comparison:
    """Raises BadInput, and finds no fault, if the book may have been misunderstood."""
    matching, opening = min(_matchings(state, book), key=lambda pair: _cost(pair[0]))
    check_entries(state, book, matching)
    orders = (Arithmetic(order, matching, opening) for order in _orders(book.records))
    arithmetic = min(orders, key=lambda it: len(it.mismatches) + len(it.doubts))
    for doubt in arithmetic.doubts:
        raise doubt
    mismatches = _by_whole_days(book, matching, _joined(matching.mismatches))
    mismatches = [_explained(state, it) for it in mismatches] + arithmetic.mismatches
    pairs = ((entry, it) for entry, matched in matching.matched.items() for it in matched)
    return Comparison(
        book,
        sorted(mismatches, key=lambda it: (it.day, it.record.line if it.record else -1)),
        any(entry.day > movement.day for entry, movement in pairs),
        matching.corrected,
        [it for it in book.entries if it.is_vague and it not in matching.corrected],
    )


def _cost(matching: Matching) -> tuple[int, int]:
    """An opening stock with one wrong figure is likelier than a whole receipt too many."""
    return matching.faults, sum(len(it.places) for it in matching.mismatches)


def _matchings(state: Division, book: Book) -> Iterator[tuple[Matching, Goods]]:
    """Each with the stock that the rows start from.

    The opening stock may be a balance, or the first receipt, or only implied by later balances.
    """
    movements = state.movements
    above = takewhile(lambda it: not isinstance(it, BookEntry), book.records)
    starts = (it for it in book.records if isinstance(it, Balance) and it.as_of is AsOf.START)
    written = any(isinstance(it, Balance) and not it.apart for it in chain(above, starts))
    if any(isinstance(it, Balance) for it in book.records):
        later = [it for it in movements if it.kind != "opening"]
        opening = total(it.change for it in movements if it.kind == "opening")
        yield best_matching(state.calendar, later, book), opening
    if not written or any("opening" in it.kinds for it in book.entries[:1]):
        yield best_matching(state.calendar, movements, book), NOTHING


def _orders(records: Sequence[BookRecord]) -> Iterator[Sequence[BookRecord]]:
    """As written; by days, if receipts and payments are kept apart; and the newest on top."""
    yield records
    by_days = sorted(records, key=attrgetter("day"))
    if by_days != list(records):
        yield by_days
    rows = [it for it in records if not it.apart]
    if rows and (rows[0].day > rows[-1].day or getattr(rows[-1], "as_of", None) is AsOf.START):
        yield sorted(records, key=lambda it: (it.day, -it.line))


def _joined(mismatches: Sequence[Mismatch]) -> list[Mismatch]:
    """One fault for an entry that is written in a row for each good."""
    joined: dict[tuple[object, ...], list[Mismatch]] = defaultdict(list)
    for new in mismatches:
        alike = joined[new.kind, new.day, new.entry, new.unit, new.movements]
        for index, old in enumerate(alike):
            if not any(a and b for a, b in zip(old.effect, new.effect, strict=True)):
                record = old.record
                if (
                    isinstance(record, BookEntry)
                    and isinstance(new.record, BookEntry)
                    and new.record is not record
                ):
                    record = replace(record, change=record.change.plus(new.record.change))
                effect, places = old.effect.plus(new.effect), old.places + new.places
                alike[index] = old._replace(effect=effect, places=places, record=record)
                break
        else:
            alike.append(new)
    return [mismatch for alike in joined.values() for mismatch in alike]


def _by_whole_days(book: Book, matching: Matching, mismatches: list[Mismatch]) -> list[Mismatch]:
    """One remark for a day that is not written up, or for several in a row."""
    written = {entry.day for entry in book.entries}
    kept: list[Mismatch] = []
    blank: dict[int, list[Mismatch]] = defaultdict(list)
    for mismatch in mismatches:
        day = matching.day_of(mismatch.movements[0]) if mismatch.kind is Fault.MISSED else None
        (kept if day is None or day in written else blank[day]).append(mismatch)
    runs: list[Mismatch] = []
    for day, missed in sorted(blank.items()):
        effect = total(it.effect for it in missed)
        if runs and runs[-1].last_day == day - 1:
            runs[-1] = runs[-1]._replace(effect=runs[-1].effect.plus(effect), last_day=day)
        elif len(missed) == 1:
            kept += missed
        else:
            runs.append(Mismatch(Fault.MISSED, day, "day", None, effect, last_day=day))
    return kept + runs


def _explained(state: Division, mismatch: Mismatch) -> Mismatch:
    if mismatch.kind is not Fault.AMOUNT:
        return mismatch
    known = sources(state)
    slips = (slip for it in mismatch.movements for slip in in_movement(it, known))
    fitting = (slip for slip in slips if slip.effect == mismatch.effect)
    slip = max(fitting, key=attrgetter("chance"), default=None)
    return mismatch._replace(slip=slip, unit=slip.unit) if slip else mismatch
