"""An entry in words, as every log shows it."""

from __future__ import annotations

from typing import Any, NamedTuple

from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Cause, Heard, Restore, Void
from gmkit.core.history.effects import Effect, Problem, Weight
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline

_ = Translator(__name__)


class Record(NamedTuple):
    entry: Entry
    text: str
    void: bool
    secret: bool
    effects: list[Effect]
    problems: list[Problem]  # Why the rules would not allow it: it was forced, or kept.

    @property
    def notable(self) -> list[Effect]:
        return [effect for effect in self.effects if effect.weight >= Weight.NOTABLE]


def record(timeline: Timeline[Any], entry: Entry) -> Record:
    step = timeline.step(entry)
    effects, problems = (step.effects, step.problems) if step else ([], [])
    secret = any(fact.secret for fact in entry.facts)
    return Record(entry, describe(timeline, entry), step is None, secret, effects, problems)


def describe(timeline: Timeline[Any], entry: Entry) -> str:
    first, *others = entry.facts
    text = first.describe(timeline.state)
    if isinstance(first, Heard) and (name := caller(timeline, first)):
        text = f"{name}: {text}"
    if isinstance(first, Restore) or (isinstance(first, Void) and first.cause == Cause.VOIDED):
        target = timeline.entry(first.entries[0])
        if target and not any(fact.secret for fact in target.facts):
            text += f": {target.facts[0].describe(timeline.state)}"
    asides = [fact.describe(timeline.state) for fact in others if not isinstance(fact, Anchor)]
    if entry.forced is not None:
        asides.append(_("forced: {reason}", reason=entry.forced))
    return f"{text} ({'; '.join(asides)})" if asides else text


def caller(timeline: Timeline[Any], message: Heard) -> str:
    """Whom the scenario knows the sender as, or else the callsign."""
    if message.speaker:
        return timeline.rules.speaker_name(timeline.state, message.speaker)
    return message.sender or ""
