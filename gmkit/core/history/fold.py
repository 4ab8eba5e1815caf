"""The fold: from a journal's entries to the state of the game at any point of it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from operator import attrgetter
from typing import Generic, Self

from gmkit.core.history.entry_index import EntryIndex
from gmkit.core.history.facts import Entry, S, Step
from gmkit.core.history.folded import Folded, StateRules
from gmkit.core.time.calendar import Calendar, Moment

_ORDER = attrgetter("order")
_REVISIONS_KEPT = 3  # `keep` and `drop` try a line more than once.


class Fold(Generic[S]):
    """Entries and their state. Never changed once made, so a line can be tried and thrown away."""

    def __init__(self, rules: StateRules[S], seed: int) -> None:
        self.rules = rules
        self.seed = seed
        self.entries: tuple[Entry, ...] = ()  # In order of entry, void ones too.
        self.index = EntryIndex()
        self._folded = Folded.of_nothing(rules.begin())
        self._revisions: list[tuple[object, Folded[S]]] = []  # Tried on this fold, latest first.

    @property
    def state(self) -> S:
        return self._folded.state

    @property
    def steps(self) -> list[Step]:
        """In order of game time, standing ones only."""
        return self._folded.steps

    @property
    def calendar(self) -> Calendar | None:
        return self.rules.calendar(self.state)

    @property
    def next_number(self) -> int:
        return self.entries[-1].n + 1 if self.entries else 1

    def entry(self, n: int) -> Entry | None:
        place = bisect_left(self.entries, n, key=attrgetter("n"))
        return next((entry for entry in self.entries[place : place + 1] if entry.n == n), None)

    def stands(self, entry: Entry) -> bool:
        return entry.n not in self.index.void

    def step(self, entry: Entry) -> Step | None:
        """What the entry did, unless it is void."""
        place = self._folded.place_of(entry.order)
        return next((s for s in self.steps[place : place + 1] if s.entry.n == entry.n), None)

    def extended(self, entries: Sequence[Entry]) -> Self:
        if not entries:
            return self
        fold = copy(self)
        fold.entries = (*self.entries, *entries)
        fold.index = self.index.extended(entries)
        changed = list(entries)
        if fold.index.void is not self.index.void:
            changed += filter(None, map(self.entry, fold.index.void ^ self.index.void))
        fold._refold(changed)
        return fold

    def without(self, entry: Entry) -> Self:
        """As if `entry` were void."""
        fold = copy(self)
        fold.index = copy(self.index)
        fold.index.void = self.index.void | {entry.n}
        fold._refold([entry])
        return fold

    def first(self, count: int) -> Self:
        """The game as corrected, cut off after `count` steps."""
        if count >= len(self.steps):
            return self
        fold = copy(self)
        fold._folded, fold._revisions = self._folded.first(count), []
        return fold

    def as_after(self, count: int) -> Self:
        """As `first`, and with all that came later forgotten, so that it is still to come."""
        fold = copy(self.first(count))
        fold.index = EntryIndex().extended(step.entry for step in fold.steps)
        return fold

    def count_until(self, at: Moment) -> int:
        return bisect_right(self.steps, at, key=attrgetter("at"))

    def until(self, at: Moment) -> Self:
        """The game as corrected at a moment, that moment's own entries included."""
        return self.first(self.count_until(at))

    def before(self, order: tuple[Moment, int, int]) -> Self:
        return self.first(self._folded.place_of(order))

    def as_known(self, at: Moment) -> Self:
        """The game as the master knew it at a moment, without what was entered later."""
        # An undone `skip` winds the clock back, so the cut is after the last entry made by then.
        count = max((i for i, e in enumerate(self.entries, 1) if e.entered <= at), default=0)
        return type(self)(self.rules, self.seed).extended(self.entries[:count]).until(at)

    def steps_not_in(self, other: Fold[S]) -> list[Step]:
        """Those that are new, or were folded again, since the two parted."""
        mine, theirs = self.steps, other.steps
        common = min(len(mine), len(theirs))
        if mine[:common] == theirs[:common]:  # As after any line that is not back-dated.
            return mine[common:]
        shared = set(theirs)
        return [step for step in mine if step not in shared]

    def _refold(self, changed: list[Entry]) -> None:
        """Takes in entries that are new, void or restored."""
        changed.sort(key=_ORDER)
        split = bisect_right(changed, self.steps[-1].entry.order, key=_ORDER) if self.steps else 0
        folded = self._revised(changed[:split]) if split else self._folded
        self._folded = folded.continued(filter(self.stands, changed[split:]))
        self._revisions = []

    def _revised(self, past: list[Entry]) -> Folded[S]:
        """A line is previewed before it is entered, and its past is folded again only once."""
        change = [
            (e.order, e.facts, e.origin, e.forced, e.at < e.entered, self.stands(e)) for e in past
        ]
        standing = list(filter(self.stands, past))
        for tried, folded in self._revisions:
            if tried == change:
                return folded.rebound(standing)
        folded = self._folded.revised(self.rules, past, standing)
        self._revisions[:] = [(change, folded), *self._revisions[: _REVISIONS_KEPT - 1]]
        return folded
