"""What a line changes, in its own entry and, through the fold, in others."""

from __future__ import annotations

from typing import Any

from gmkit.core.entering.corrections import parting
from gmkit.core.history.effects import Effect, Weight
from gmkit.core.history.facts import Entry
from gmkit.core.rules import Timeline


def changes(
    before: Timeline[Any], after: Timeline[Any], entry: Entry
) -> tuple[list[Effect], list[Effect]]:
    """The effects that it brings, the weightiest first, and those that it takes away."""
    common = parting(before, after)
    old, new = (_effects(timeline, common, entry) for timeline in (before, after))
    gained = [effect for key, effect in new.items() if key not in old]
    lost = [effect for key, effect in old.items() if key not in new]
    return sorted(gained, key=lambda effect: -effect.weight), lost


def _effects(timeline: Timeline[Any], start: int, own: Entry) -> dict[tuple[object, ...], Effect]:
    return {
        (effect.message.template, effect.subjects, index if step.entry is own else None): effect
        for step in timeline.steps[start:]
        if step.entry is own or not step.entry.facts[0].secret
        for index, effect in enumerate(step.effects)
        if step.entry is own or effect.weight >= Weight.NOTABLE
    }
