"""Stands in for the master: applies facts to the division, and lets what is due happen."""

from __future__ import annotations

from collections.abc import Callable

from gmkit.core.errors import Refusal
from gmkit.core.history.clock import Reading
from gmkit.core.history.facts import Entry, Fact, Origin, Step
from gmkit.core.rules import Event, RuleSet, Scene, Timeline
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.games.bely.facts.fields import Confirm
from gmkit.games.bely.state.division import Division

Observer = Callable[[Fact[Division], Division, Division], None]


class _Latest(Timeline[Division]):
    """As much of a timeline as the schedule looks at: the seed, the index and the last state."""

    division: Division

    @property
    def state(self) -> Division:
        return self.division


class Master:
    """A transaction without the parsing. `observe` sees each fact, and the states round it.

    Nothing here is late or corrected, so it keeps no history to refold, which is a tenth quicker.
    """

    def __init__(self, rules: RuleSet[Division], seed: int, observe: Observer) -> None:
        self.seed = seed
        self.at = SETUP
        self._origin = Timeline(rules, seed)
        self.state = self._origin.state
        self._entries: list[Entry] = []
        self._observe = observe
        self._latest = _Latest(rules, seed)

    def take_over(self, scene: Scene[Division], state: Division) -> None:
        """Goes on with a live game, from `state` and under dice of its own."""
        self._origin, self.state, self.at = scene.timeline, state, scene.clock.at
        self._latest.index = scene.timeline.index

    @property
    def timeline(self) -> Timeline[Division]:
        return self._origin.extended(self._entries)

    @property
    def scene(self) -> Scene[Division]:
        return Scene(self.timeline, Reading.stopped(self.at))

    def enter(self, fact: Fact[Division]) -> None:
        if problems := self._apply(Origin.TYPED, fact).problems:
            raise Refusal(f"{self.at}: {problems[0]}")
        self._confirm()

    def wait(self, until: Moment, then: Callable[[], None]) -> None:
        """Calls `then` whenever something has happened, as soon as all of that instant has."""
        while event := self._due(until):
            self.at = event.at
            while event:
                self._apply(Origin.AUTO, event.fact)
                event = self._due(self.at)
            self._confirm()
            then()
            if self.state.outcome:
                return
        self.at = max(self.at, until)

    def _due(self, until: Moment) -> Event | None:
        self._latest.division = self.state
        return self._latest.rules.due(Scene(self._latest, Reading.stopped(until)), skipping=False)

    def _confirm(self) -> None:
        """No report is late here, so every death and fall is certain."""
        if alerts := self.state.alerts:
            self._apply(Origin.TYPED, Confirm(tuple(key for key, _message in alerts)))

    def _apply(self, origin: Origin, fact: Fact[Division]) -> Step:
        n = self._origin.next_number + len(self._entries)
        step = Step(Entry(n, self.at, self.at, 0.0, origin, (fact,), n))
        self._entries.append(step.entry)
        if step.entry.key:  # The schedule asks the index only what has fired.
            self._latest.index = self._latest.index.extended([step.entry])
        before, self.state = self.state, self.state.copy()
        fact.apply(self.state, step)
        self._observe(fact, before, self.state)
        return step
