"""Stands in for the master: enters facts in a timeline, and lets what is due happen."""

from __future__ import annotations

from collections.abc import Callable

from gmkit.core.errors import Refusal
from gmkit.core.history.clock import Reading
from gmkit.core.history.facts import Entry, Fact, Origin
from gmkit.core.rules import RuleSet, Scene, Timeline
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.games.bely.facts.fields import Confirm
from gmkit.games.bely.state.division import Division

Observer = Callable[[Fact[Division], Division, Division], None]


class Master:
    """A transaction without the parsing. `observe` sees each fact, and the states round it."""

    def __init__(self, rules: RuleSet[Division], seed: int, observe: Observer) -> None:
        self.timeline = Timeline(rules, seed)
        self.at = SETUP
        self._observe = observe

    @property
    def state(self) -> Division:
        return self.timeline.state

    @property
    def scene(self) -> Scene[Division]:
        return Scene(self.timeline, Reading.stopped(self.at))

    def enter(self, fact: Fact[Division]) -> None:
        self._append(self.at, Origin.TYPED, fact)
        if problems := self.timeline.steps[-1].problems:
            raise Refusal(f"{self.at}: {problems[0]}")
        self._confirm()

    def wait(self, until: Moment, then: Callable[[], None]) -> None:
        """Calls `then` whenever something has happened, as soon as all of that instant has."""
        due = self.timeline.rules.due
        while event := due(Scene(self.timeline, Reading.stopped(until)), skipping=False):
            self.at = event.at
            while event:
                self._append(event.at, Origin.AUTO, event.fact)
                event = due(self.scene, skipping=False)
            self._confirm()
            then()
            if self.state.outcome:
                return
        self.at = until

    def _confirm(self) -> None:
        """No report is late here, so every death and fall is certain."""
        if alerts := self.state.alerts:
            self._append(self.at, Origin.TYPED, Confirm(tuple(key for key, _message in alerts)))

    def _append(self, at: Moment, origin: Origin, fact: Fact[Division]) -> None:
        before, n = self.state, self.timeline.next_number
        self.timeline = self.timeline.extended([Entry(n, at, at, 0.0, origin, (fact,), n)])
        self._observe(fact, before, self.state)
