"""Entries applied one after another, with copies of the state kept along the way."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from copy import copy
from heapq import merge
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol

from gmkit.core.history.facts import Entry, S, Step
from gmkit.core.time.calendar import Calendar, Moment

# A copy of the state is kept this often, so that a late report refolds only what follows it.
_CHECKPOINT_EVERY = 64


class StateRules(Protocol[S]):
    """As much of a rule set as a fold needs."""

    def begin(self) -> S: ...

    def is_same(self, state: S, other: S) -> bool: ...

    def calendar(self, state: S) -> Calendar | None: ...


class _Checkpoint(NamedTuple, Generic[S]):
    steps: int  # How many have led to it.
    state: S


class Folded(NamedTuple, Generic[S]):
    state: S
    steps: list[Step]
    checkpoints: list[_Checkpoint[S]]

    @classmethod
    def of_nothing(cls, state: S) -> Folded[S]:
        return cls(state, [], [_Checkpoint(0, state)])

    def place_of(self, order: tuple[Moment, int, int]) -> int:
        return bisect_left(self.steps, order, key=attrgetter("entry.order"))

    def continued(self, entries: Iterable[Entry]) -> Folded[S]:
        folded = Folded(self.state.copy(), self.steps.copy(), self.checkpoints.copy())
        for entry in entries:
            folded._apply(entry)
        return folded

    def first(self, count: int) -> Folded[S]:
        kept = bisect_right(self.checkpoints, count, key=attrgetter("steps"))
        since, state = self.checkpoints[kept - 1]
        start = Folded(state, self.steps[:since], self.checkpoints[:kept])
        return start.continued(step.entry for step in self.steps[since:count])

    def revised(
        self, rules: StateRules[S], changed: Sequence[Entry], standing: Sequence[Entry]
    ) -> Folded[S]:
        """With only the `standing` ones of the `changed` entries. Both lists are in order.

        It stops as soon as the state is what it was, since all that follows is then the same.
        """
        start, end = self.place_of(changed[0].order), self.place_of(changed[-1].order)
        numbers = {entry.n for entry in changed}
        others = (step.entry for step in self.steps[start:] if step.entry.n not in numbers)
        later = (it for it in self.checkpoints if it.steps > end + 1)
        checkpoint_after = {self.steps[it.steps - 1].entry.n: it for it in later}
        folded = self.first(start)
        for entry in merge(standing, others, key=attrgetter("order")):
            folded._apply(entry)
            if (old := checkpoint_after.get(entry.n)) and rules.is_same(folded.state, old.state):
                shift = len(folded.steps) - old.steps
                rest = (it for it in self.checkpoints if it.steps >= old.steps)
                folded.checkpoints.extend(it._replace(steps=it.steps + shift) for it in rest)
                return Folded(
                    self.state, folded.steps + self.steps[old.steps :], folded.checkpoints
                )
        return folded

    def rebound(self, entries: Iterable[Entry]) -> Folded[S]:
        """The same fold, of `entries` that differ from its own only in when they were typed."""
        steps = self.steps.copy()
        for entry in entries:
            place = self.place_of(entry.order)
            steps[place] = copy(steps[place])
            steps[place].entry = entry
        return self._replace(steps=steps)

    def _apply(self, entry: Entry) -> None:
        state, steps, checkpoints = self
        step = Step(entry)
        for fact in entry.facts:
            fact.apply(state, step)
        steps.append(step)
        if len(steps) - checkpoints[-1].steps >= _CHECKPOINT_EVERY:
            checkpoints.append(_Checkpoint(len(steps), state.copy()))
