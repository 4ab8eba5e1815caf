"""The fold: from a journal's entries to the state of the game at any point of it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from operator import attrgetter
from typing import Generic, Protocol, Self

from gmkit.core.history.entry_index import EntryIndex
from gmkit.core.history.facts import Entry, S, Step
from gmkit.core.time.calendar import Calendar, Moment

# A copy of the state is kept this often, so that a late report refolds only what follows it.
_CHECKPOINT_EVERY = 64
_STEP_ORDER = attrgetter("entry.order")


class StateRules(Protocol[S]):
    """As much of a rule set as a fold needs."""

    def begin(self) -> S: ...

    def copy(self, state: S) -> S: ...

    def calendar(self, state: S) -> Calendar | None: ...


class Fold(Generic[S]):
    """Entries and their state. Never changed once made, so a line can be tried and thrown away."""

    def __init__(self, rules: StateRules[S], seed: int) -> None:
        self.rules = rules
        self.seed = seed
        self.entries: tuple[Entry, ...] = ()  # In order of entry, void ones too.
        self.steps: list[Step] = []  # In order of game time, standing ones only.
        self.index = EntryIndex()
        self.state = rules.begin()
        self._checkpoints = [self.state]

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
        place = bisect_left(self.steps, entry.order, key=_STEP_ORDER)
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
        fold._fold_from(count, [])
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
        return self.first(bisect_left(self.steps, order, key=_STEP_ORDER))

    def as_known(self, at: Moment) -> Self:
        """The game as the master knew it at a moment, without what was entered later."""
        # An undone `skip` winds the clock back, so the cut is after the last entry made by then.
        count = max((i for i, e in enumerate(self.entries, 1) if e.entered <= at), default=0)
        return type(self)(self.rules, self.seed).extended(self.entries[:count]).until(at)

    def _refold(self, changed: list[Entry]) -> None:
        start = bisect_left(self.steps, min(entry.order for entry in changed), key=_STEP_ORDER)
        later = {step.entry.n: step.entry for step in self.steps[start:]}
        later.update((entry.n, entry) for entry in changed)
        self._fold_from(start, sorted(filter(self.stands, later.values()), key=attrgetter("order")))

    def _fold_from(self, start: int, entries: list[Entry]) -> None:
        state = self.state
        if start < len(self.steps):
            checkpoint = start // _CHECKPOINT_EVERY
            state, since = self._checkpoints[checkpoint], checkpoint * _CHECKPOINT_EVERY
            entries = [step.entry for step in self.steps[since:start]] + entries
            start = since
        state = self.rules.copy(state)
        steps = self.steps[:start]
        checkpoints = self._checkpoints[: start // _CHECKPOINT_EVERY + 1]
        for entry in entries:
            step = Step(entry)
            for fact in entry.facts:
                fact.apply(state, step)
            steps.append(step)
            if len(steps) % _CHECKPOINT_EVERY == 0:
                checkpoints.append(self.rules.copy(state))
        self.state, self.steps, self._checkpoints = state, steps, checkpoints
