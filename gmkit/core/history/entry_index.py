"""What follows from the entries in the order in which they were made, whatever the game."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from gmkit.core.history.clock import Anchor, Reading
from gmkit.core.history.common_facts import Accept, Cause, Dismiss, Heard, Restore, Void
from gmkit.core.history.facts import CommonFact, Entry, Origin
from gmkit.core.time.calendar import SETUP, Moment


class EntryIndex:
    """Never changed once made: `extended` gives a new one."""

    def __init__(self) -> None:
        self.void: frozenset[int] = frozenset()
        self.anchor = Reading.stopped(SETUP)
        self.reached: Moment = SETUP  # The latest reading seen since the anchor.
        self.ticked: Moment = SETUP  # What was due has been entered up to here.
        self.rewinds = 0
        self._rewound: frozenset[int] = frozenset()
        self._claims: dict[str, tuple[Entry, ...]] = {}
        self._proposals: dict[int, Entry] = {}
        self._answers: dict[int, int] = {}

    def extended(self, entries: Iterable[Entry]) -> EntryIndex:
        index = copy(self)
        index._proposals = self._proposals.copy()  # Once, since a radio may bring thousands.
        for entry in entries:
            index._note(entry)
        return index

    def claimants(self, key: str) -> list[Entry]:
        """The entries, void ones too, that made `key` happen."""
        return [entry for entry in self._claims.get(key, ()) if entry.n not in self._rewound]

    def has_fired(self, key: str) -> bool:
        """A voided automatic entry does not fire again; a voided typed one never was."""
        return any(e.origin is Origin.AUTO or e.n not in self.void for e in self.claimants(key))

    def proposals(self) -> list[Entry]:
        """The radio messages that wait for the master's answer."""
        answered = {asked for n, asked in self._answers.items() if n not in self.void}
        return [e for n, e in self._proposals.items() if n not in answered and n not in self.void]

    def _note(self, entry: Entry) -> None:
        self.reached = max(self.reached, entry.entered)
        if entry.origin is not Origin.PORT:
            self.ticked = entry.entered
        if key := entry.key:
            self._claims = {**self._claims, key: (*self._claims.get(key, ()), entry)}
        for fact in entry.facts:
            if isinstance(fact, CommonFact):
                self._note_common(fact, entry)

    def _note_common(self, fact: CommonFact, entry: Entry) -> None:
        match fact:
            case Anchor():
                self.anchor = fact.reading
                self.reached = self.anchor.at
            case Void(entries, cause):
                self.void = self.void.union(entries)
                if cause == Cause.REWOUND:
                    self._rewound = self._rewound.union(entries)
                    self.rewinds += 1
            case Restore(entries):
                self.void = self.void.difference(entries)
            case Heard(proposal=str()):
                self._proposals[entry.n] = entry
            case Accept(asked) | Dismiss(asked):
                self._answers = {**self._answers, entry.n: asked}
