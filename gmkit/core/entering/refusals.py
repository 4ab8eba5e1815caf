"""Refusals that the master can overrule, each with the lines that would do so."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gmkit.core.errors import Refusal
from gmkit.core.history.clock import Anchor
from gmkit.core.history.effects import Problem
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line
from gmkit.core.time.calendar import Moment

_ = Translator(__name__)

_MOST_LISTED = 12


class Forbidden(Refusal):
    """The rules do not allow the line; `force` records it all the same."""

    def __init__(self, problems: Sequence[Problem], line: Line, stamp: Moment | None) -> None:
        self.causes = _abridged(list(dict.fromkeys(map(str, problems))))
        forcing = line._replace(reason="").written(stamp)
        way_out = _("If it did happen: `{line}REASON`", line=forcing)
        remedies = (remedy for problem in problems for remedy in problem.remedies)
        super().__init__("\n".join([*self.causes, way_out]), *remedies, forcing)


class BreaksLines(Refusal):
    """The line changes the past so that later lines are no longer allowed."""

    def __init__(
        self, broken: Sequence[Step], state: Any, line: Line, stamp: Moment | None
    ) -> None:
        keeping = line._replace(keep=True, drop=False).written(stamp)
        dropping = line._replace(keep=False, drop=True).written(stamp)
        heading = _.plural(
            "That breaks {n} later line:", "That breaks {n} later lines:", len(broken)
        )
        lines = [_broken_line(step, state) for step in broken]
        way_out = _(
            "`{dropping}` voids them too; `{keeping}` lets them stand, flagged",
            dropping=dropping,
            keeping=keeping,
        )
        remedies = [dropping, keeping]
        if any(step.entry.find(Anchor) for step in broken):
            remedies = [keeping]
            way_out = _(
                "A clock line cannot be dropped; `{keeping}` lets it stand, flagged",
                keeping=keeping,
            )
        super().__init__("\n".join([heading, *_abridged(lines), way_out]), *remedies)


def _broken_line(step: Step, state: Any) -> str:
    stamp, fact = f" {step.at}" if step.at.day else "", step.entry.facts[0]
    if public := fact.public_text(state):  # The room may be looking at a refusal.
        return f"#{step.entry.n}{stamp} {public}"
    return f"#{step.entry.n}{stamp} `{step.entry.open_line or '…'}`: {step.problems[0]}"


def _abridged(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LISTED:
        return lines
    return [*lines[:_MOST_LISTED], _("…and {n} more", n=len(lines) - _MOST_LISTED)]
