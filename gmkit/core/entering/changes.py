"""What a line changes, in its own entry and, through the fold, in others."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.effects import Effect, Weight
from gmkit.core.history.facts import Entry, Step
from gmkit.core.rules import Timeline


def changes(
    before: Timeline[Any], after: Timeline[Any], entry: Entry
) -> tuple[list[Effect], list[Effect]]:
    """The effects that it brings, the weightiest first, and those that it takes away."""
    old = _effects(before.steps_not_in(after), entry)
    new = _effects(after.steps_not_in(before), entry)
    gained = [effect for key, effect in new.items() if key not in old]
    lost = [effect for key, effect in old.items() if key not in new]
    return sorted(gained, key=lambda effect: -effect.weight), lost


def _effects(steps: list[Step], own: Entry) -> dict[tuple[object, ...], Effect]:
    return {
        (effect.message.template, effect.subjects, index if step.entry is own else None): effect
        for step in steps
        if step.entry is own or not step.entry.facts[0].secret
        for index, effect in enumerate(step.effects)
        if step.entry is own or effect.weight >= Weight.NOTABLE
    }
