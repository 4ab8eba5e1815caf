"""Under which day a book writes a night's entries: the one that ends, or the one that follows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gmkit.core.time.calendar import Calendar, Phase
from gmkit.games.bely.books.checking.matching import Matching
from gmkit.games.bely.books.checking.mismatch import Fault
from gmkit.games.bely.books.reading.book import Book
from gmkit.games.bely.state.division import Movement

# What is put off to the next day: nothing, the whole night, its delivery, or all but that.
_HABITS = (frozenset[bool](), frozenset({True, False}), frozenset({True}), frozenset({False}))


def best_matching(calendar: Calendar, movements: Sequence[Movement], book: Book) -> Matching:
    """The habit that leaves the fewest faults. A night's delivery or payments move as a whole."""
    entries = book.entries
    nights = {it.at.day for it in movements}

    def match(habits: Mapping[int, frozenset[bool]]) -> Matching:
        def day_of(movement: Movement) -> int:
            at, is_delivery = movement.at, movement.kind == "delivery"
            by_night = is_delivery or calendar.phase(at) is Phase.NIGHT
            return max(at.day + (by_night and is_delivery in habits[at.day]), 1)

        return Matching(movements, entries, day_of)

    habits = dict.fromkeys(nights, _HABITS[0])
    best = match(habits)
    for habit in _HABITS[1:] if best.faults else ():
        if (other := match(tried := dict.fromkeys(nights, habit))).faults < best.faults:
            best, habits = other, tried
    # A writer may change his habit, and the last night has no next day.
    written = {entry.day for entry in entries}
    missed = {it.day for it in best.mismatches if it.kind is Fault.MISSED} & written
    for night in sorted(missed & nights):
        for habit in _HABITS:
            if (other := match(tried := habits | {night: habit})).faults < best.faults:
                best, habits = other, tried
    if book.undated and best.faults:
        return min(
            best, Matching(movements, entries, lambda _movement: 1), key=lambda it: it.faults
        )
    return best
