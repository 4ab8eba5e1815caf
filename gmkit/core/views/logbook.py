"""An entry in words, as every log shows it. What its reader may not know is withheld here."""

from __future__ import annotations

from typing import Any, NamedTuple

from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Cause, Heard, Restore, Void, phone_of
from gmkit.core.history.effects import Effect, Problem, Weight
from gmkit.core.history.facts import Entry, Step
from gmkit.core.history.voice.transcript import DRAFT_DOUBT
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.view import Audience

_ = Translator(__name__)

HIDDEN = "· · ·"


class Record(NamedTuple):
    entry: Entry
    text: str
    line: str | None
    void: bool
    secret: bool
    withheld: bool  # All of it if it is a secret, or else a part.
    effects: list[Effect]
    problems: list[Problem]  # Why the rules would not allow it: it was forced, or kept.
    doubts: list[Problem]

    @property
    def hidden(self) -> bool:
        return self.secret and self.withheld

    @property
    def notable(self) -> list[Effect]:
        return [effect for effect in self.effects if effect.weight >= Weight.NOTABLE]


def record(timeline: Timeline[Any], entry: Entry, audience: Audience = Audience.MASTER) -> Record:
    step, entry = timeline.step(entry), timeline.index.worded(entry)
    void, step, secret = step is None, step or Step(entry), _is_secret(entry)
    if (public := _public_text(timeline, entry, audience)) is not None:
        return Record(
            entry, public, None, void, secret, True, [] if secret else step.effects, [], []
        )
    text, line = describe(timeline, entry, audience), entry.open_line
    doubts = step.doubts
    if isinstance(message := entry.facts[0], Heard) and message.draft and message.proposal:
        doubts = [*doubts, Problem(DRAFT_DOUBT)]
    return Record(entry, text, line, void, secret, False, step.effects, step.problems, doubts)


def describe(timeline: Timeline[Any], entry: Entry, audience: Audience = Audience.MASTER) -> str:
    first, *others = timeline.index.worded(entry).facts
    text = first.describe(timeline.state)
    if name := caller(timeline, entry):
        text = f"{name}: {text}" if isinstance(first, Heard) else f"{name} · {text}"
    if isinstance(first, Restore) or (isinstance(first, Void) and first.cause == Cause.VOIDED):
        target = timeline.entry(first.entries[0])
        if target and not _is_secret(target):
            public = _public_text(timeline, target, audience)
            text += f": {public or target.facts[0].describe(timeline.state)}"
    asides = [fact.describe(timeline.state) for fact in others if not isinstance(fact, Anchor)]
    if entry.forced is not None:
        asides.append(_("forced: {reason}", reason=entry.forced))
    return f"{text} ({'; '.join(asides)})" if asides else text


def caller(timeline: Timeline[Any], entry: Entry) -> str:
    """Whom the scenario knows a message's sender as, or else his callsign or his phone."""
    first = timeline.index.worded(entry).facts[0]
    speaker, callsign = (first.speaker, first.sender) if isinstance(first, Heard) else (None, None)
    if known := speaker or (None if callsign else phone_of(entry)):
        return timeline.rules.speaker_name(timeline.state, known)
    return callsign or ""


def _is_secret(entry: Entry) -> bool:
    return any(fact.secret for fact in entry.facts)


def _public_text(timeline: Timeline[Any], entry: Entry, audience: Audience) -> str | None:
    """None if the audience may know all of the entry."""
    if audience is Audience.MASTER:
        return None
    return HIDDEN if _is_secret(entry) else entry.facts[0].public_text(timeline.state)
