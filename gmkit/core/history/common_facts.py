"""Facts that every game's journal can hold beside its play: notes, radio traffic, corrections."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

from gmkit.core.history.facts import CommonFact, Entry, Origin, Step, phone_author
from gmkit.core.history.voice.transcript import DRAFT_DOUBT, caption
from gmkit.core.i18n import Translator

_ = Translator(__name__)


class Note(CommonFact):
    kind = "note"
    secret = True

    text: str

    def describe(self, state: Any) -> str:
        return self.text


class Bookmark(CommonFact):
    kind = "bookmark"

    text: str | None

    def describe(self, state: Any) -> str:
        return _("Bookmark: {text}", text=self.text) if self.text else _("Bookmark")


class Heard(CommonFact):
    """A radio message, from the port or taken down from speech."""

    kind = "radio"
    version = 2

    text: str
    sender: str | None = None
    duplicate: bool = False
    proposal: str | None = None  # The line that it reads as, which waits for the master.
    speaker: str | None = None  # Whom or what the scenario knows the sender as.
    raw: str | None = None  # In hexadecimal.
    rssi: float | None = None
    snr: float | None = None
    routine: bool = False  # Sent by the radio itself: an acknowledgement, a beacon.
    seconds: float | None = None  # How long a walkie-talkie was on air.
    clip: bool = False  # Whether its sound is kept.
    draft: bool = False  # Whether its words are a machine's. Only `EntryIndex.worded` sets it.

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        return fields

    def describe(self, state: Any) -> str:
        if self.seconds is None:
            return self.text
        return caption(self.text, self.seconds, clip=self.clip, draft=self.draft)


class Accept(CommonFact):
    kind = "accept"
    version = 3

    entry: int
    speaker: str | None = None  # The message's, against which the rules can check the report.
    draft: bool = False  # Whether the words were a machine's.

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        return fields

    def apply(self, state: Any, step: Step) -> None:
        if self.draft:
            step.doubt(DRAFT_DOUBT)

    def describe(self, state: Any) -> str:
        return _("from radio message #{n}", n=self.entry)


class Dismiss(CommonFact):
    kind = "dismiss"

    entry: int

    def describe(self, state: Any) -> str:
        return _("Proposal #{n} dismissed", n=self.entry)


class Cause(StrEnum):
    VOIDED = "voided"
    AMENDED = "amended"
    DROPPED = "dropped"  # Broken by the line that drops it.
    REWOUND = "rewound"  # Automatic, and in the future again now that the clock is wound back.


class Void(CommonFact):
    kind = "void"

    entries: tuple[int, ...]
    cause: str = Cause.VOIDED

    def describe(self, state: Any) -> str:
        if self.cause == Cause.AMENDED:
            return _("in place of {numbers}", numbers=_numbers(self.entries))
        if self.cause == Cause.VOIDED:
            return _("Voided {numbers}", numbers=_numbers(self.entries))
        return _("voids {numbers} too", numbers=_numbers(self.entries))


class Restore(CommonFact):
    kind = "restore"

    entries: tuple[int, ...]

    def describe(self, state: Any) -> str:
        return _("Restored {numbers}", numbers=_numbers(self.entries))


class Keep(CommonFact):
    """The master's choice to let lines stand that this one breaks."""

    kind = "keep"

    entries: tuple[int, ...]

    def describe(self, state: Any) -> str:
        return _("keeps {numbers}, flagged", numbers=_numbers(self.entries))


def has_clip(entry: Entry) -> bool:
    return isinstance(first := entry.facts[0], Heard) and first.clip


def is_spoken(entry: Entry) -> bool:
    """Whether it is a message whose words are somebody's hearing, and not a modem's bytes."""
    first = entry.facts[0]
    return isinstance(first, Heard) and (first.seconds is not None or entry.origin is Origin.TYPED)


def voided_by(entry: Entry, cause: Cause) -> tuple[int, ...]:
    voids = (fact for fact in entry.facts if isinstance(fact, Void) and fact.cause == cause)
    return tuple(n for fact in voids for n in fact.entries)


def is_retraction(entry: Entry) -> bool:
    """Whether the entry says nothing of its own, and only voids or restores another."""
    return isinstance(entry.facts[0], Void | Restore)


def is_correction(entry: Entry) -> bool:
    return is_retraction(entry) or bool(voided_by(entry, Cause.AMENDED))


def phone_of(entry: Entry) -> str | None:
    """Whose phone made the entry, if one did."""
    return (entry.author or "").partition(phone_author(""))[2] or None


def _numbers(entries: tuple[int, ...]) -> str:
    return ", ".join(f"#{n}" for n in entries)
