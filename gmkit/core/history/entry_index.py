"""What follows from the entries in the order in which they were made, whatever the game."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from gmkit.core.history.clock import Anchor, Reading
from gmkit.core.history.common_facts import (
    Accept,
    Cause,
    Dismiss,
    Heard,
    Restore,
    Void,
    has_clip,
    is_spoken,
)
from gmkit.core.history.facts import CommonFact, Entry, Origin
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.time.calendar import SETUP, Moment


class EntryIndex:
    """Never changed once made: `extended` gives a new one."""

    def __init__(self) -> None:
        self.void: frozenset[int] = frozenset()
        self.anchors: tuple[tuple[Entry, Reading], ...] = ()  # A radio asks for them by each line.
        self.reached: Moment = SETUP  # The latest reading seen since the anchor.
        self.ticked: Moment = SETUP  # What was due has been entered up to here.
        self.rewinds = 0
        self._rewound: frozenset[int] = frozenset()
        self._claims: dict[str, tuple[Entry, ...]] = {}
        self._proposals: dict[int, Entry] = {}
        self._answers: dict[int, Accept | Dismiss] = {}
        self._spoken: dict[int, Entry] = {}
        self._clips: dict[int, Entry] = {}
        self._transcripts: dict[int, tuple[tuple[int, Transcript], ...]] = {}  # By their message.

    def extended(self, entries: Iterable[Entry]) -> EntryIndex:
        index = copy(self)
        # Once, since a radio may bring thousands.
        index._proposals, index._spoken = self._proposals.copy(), self._spoken.copy()
        index._transcripts, index._clips = self._transcripts.copy(), self._clips.copy()
        for entry in entries:
            index._note(entry)
        return index

    @property
    def anchor(self) -> Reading:
        return self.anchors[-1][1] if self.anchors else Reading.stopped(SETUP)

    def claimants(self, key: str) -> list[Entry]:
        """The entries, void ones too, that made `key` happen."""
        return [entry for entry in self._claims.get(key, ()) if entry.n not in self._rewound]

    def has_fired(self, key: str) -> bool:
        """A voided automatic entry does not fire again; a voided typed one never was."""
        return any(e.origin is Origin.AUTO or e.n not in self.void for e in self.claimants(key))

    def proposals(self) -> list[Entry]:
        """The radio messages that wait for the master's answer, as they are `worded`."""
        answered = {
            answer.entry
            for n, answer in self._answers.items()
            # New words ask again what was dismissed.
            if n not in self.void
            and (isinstance(answer, Accept) or n > self._said(answer.entry)[0])
        }
        asked = (e for n, e in self._proposals.items() if n not in answered and n not in self.void)
        return [e for e in map(self.worded, asked) if (it := e.find(Heard)) and it.proposal]

    def acceptance(self, message: int) -> int | None:
        """The number of the entry that stands, and was accepted from this message."""
        accepted = ((n, it) for n, it in self._answers.items() if isinstance(it, Accept))
        return next((n for n, it in accepted if it.entry == message and n not in self.void), None)

    def worded(self, entry: Entry) -> Entry:
        """A voice message with the words that its transcripts give it; any other entry as it is."""
        if entry.n not in self._transcripts or (said := self._said(entry.n)[1]) is None:
            return entry
        heard, *others = entry.facts
        assert isinstance(heard, Heard)
        heard = replace(
            heard, text=said.text, draft=said.draft, speaker=said.speaker, proposal=said.proposal
        )
        return entry._replace(facts=(heard, *others))

    def clips(self) -> list[Entry]:
        """The transmissions that stand, and whose sound is kept."""
        return [entry for n, entry in self._clips.items() if n not in self.void]

    def last_clip(self) -> Entry | None:
        return next((self._clips[n] for n in reversed(self._clips) if n not in self.void), None)

    def untranscribed(self) -> list[Entry]:
        """The clips that have no keypad code, and have never had a transcript."""
        bare = (entry for entry in self.clips() if entry.n not in self._transcripts)
        return [entry for entry in bare if (it := entry.find(Heard)) and not it.text]

    def _said(self, message: int) -> tuple[int, Transcript | None]:
        """The transcript that counts, after its own entry's number."""
        standing = (it for it in self._transcripts.get(message, ()) if it[0] not in self.void)
        return max(standing, key=lambda it: (not it[1].draft, it[0]), default=(0, None))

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
                self.anchors = (*self.anchors, (entry, fact.reading))
                self.reached = self.anchor.at
            case Void(entries, cause):
                self.void = self.void.union(entries)
                if cause == Cause.REWOUND:
                    self._rewound = self._rewound.union(entries)
                    self.rewinds += 1
            case Restore(entries):
                self.void = self.void.difference(entries)
            case Heard():
                if fact.proposal is not None:
                    self._proposals[entry.n] = entry
                if is_spoken(entry):
                    self._spoken[entry.n] = entry
                    if has_clip(entry):
                        self._clips[entry.n] = entry
            case Transcript(message) if message in self._spoken:
                self._transcripts[message] = (*self._transcripts.get(message, ()), (entry.n, fact))
                if fact.proposal is not None:
                    self._proposals[message] = self._spoken[message]
            case Accept() | Dismiss():
                self._answers = {**self._answers, entry.n: fact}
