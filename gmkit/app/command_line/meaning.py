"""What a line would do, in a form that tells whether it would still do the same."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gmkit.core.entering.changes import changes
from gmkit.core.entering.transaction import Receipt
from gmkit.core.history.clock import Anchor
from gmkit.core.history.effects import Problem, Weight
from gmkit.core.history.facts import Fact
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Span, Tone

_ = Translator(__name__)

_TONES = {Weight.DETAIL: Tone.PLAIN, Weight.NOTABLE: Tone.WARN, Weight.TURNING: Tone.BAD}


@dataclass(frozen=True)
class LineMeaning:
    """Two are equal though the clock and the stock have moved, and other entries have come."""

    facts: tuple[Fact[Any], ...]
    consequences: tuple[Span, ...]
    phases: tuple[Moment, ...]  # The end of each that it cuts short or makes longer.
    doubted: tuple[tuple[str, str], ...]
    doubts: tuple[Problem, ...] = field(compare=False)
    receipt: Receipt[Any] = field(compare=False)

    @classmethod
    def of(cls, receipt: Receipt[Any]) -> LineMeaning:
        parts = receipt.parts
        steps = filter(None, (part.after.timeline.step(part.entry) for part in parts))
        doubts = tuple(doubt for step in steps for doubt in step.doubts)
        return cls(
            tuple(f for part in parts for f in part.entry.facts if not isinstance(f, Anchor)),
            tuple(dict.fromkeys(span for part in parts for span in _consequences(part))),
            tuple(filter(None, map(_phase_changed, parts))),
            tuple(doubt.identity for doubt in doubts),
            doubts,
            receipt,
        )


def _consequences(part: Receipt[Any]) -> Iterator[Span]:
    gained, lost = changes(part.before.timeline, part.after.timeline, part.entry)
    yield from (Span(str(effect.message), _TONES[effect.weight]) for effect in gained)
    yield from (Span(_("no longer: {what}", what=effect.message), Tone.WARN) for effect in lost)


def _phase_changed(part: Receipt[Any]) -> Moment | None:
    calendar, before, after = part.before.timeline.calendar, part.before.clock, part.after.clock
    if calendar is None or (before.at, before.extra) == (after.at, after.extra):
        return None
    return calendar.next_phase(before.at)
