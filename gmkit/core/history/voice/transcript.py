"""The words of a transmission, which come after its own entry is saved."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.facts import CommonFact, Entry, Step
from gmkit.core.i18n import Translator

_ = Translator(__name__)

DRAFT_DOUBT = _.later("A machine took this down, and may have misheard. Listen to the recording")


class Transcript(CommonFact):
    """The master's own words outrank a machine's draft, and his later ones his earlier."""

    kind = "transcript"

    entry: int
    text: str
    draft: bool
    speaker: str | None = None  # This and the next are as in `Heard`.
    proposal: str | None = None
    outdates: int | None = None  # The entry that was accepted from other words.

    def apply(self, state: Any, step: Step) -> None:
        if self.outdates:
            message = _.later("#{n} was entered from the old words, and stands", n=self.outdates)
            step.doubt(message)

    def describe(self, state: Any) -> str:
        if self.draft:
            return _("#{n} is transcribed", n=self.entry)
        return _("#{n} says: {text}", n=self.entry, text=self.text)


def is_draft(entry: Entry) -> bool:
    """A log shows it in its transmission's line, and gives it none of its own."""
    return isinstance(first := entry.facts[0], Transcript) and first.draft


def caption(text: str, seconds: float, *, clip: bool, draft: bool) -> str:
    length = max(round(seconds), 1)
    head = _("♪ {n} s", n=length) if clip else _("{n} s on air", n=length)
    if text and draft:
        return _("{length}, machine's draft: {text}", length=head, text=text)
    return f"{head}: {text}" if text else head
