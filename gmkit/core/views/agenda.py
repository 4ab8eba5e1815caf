"""The whole to-do list: a rule set's own items, and those that every game has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any

from gmkit.core.entering.proposals import proposed_line
from gmkit.core.entering.verbs import ACCEPT
from gmkit.core.history.clock import Mode
from gmkit.core.history.common_facts import Heard, phone_of
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.time.instant import Instant
from gmkit.core.view import Audience, Todo, Urgency, worked_out
from gmkit.core.views.logbook import caller

_ = Translator(__name__)

_MOST_PROPOSALS = 20


def agenda(
    scene: Scene[Any],
    audience: Audience,
    now: Instant | None = None,
    more: Iterable[Todo] = (),
    work_out: Callable[[Iterable[Todo]], list[Todo]] = worked_out,
) -> list[Todo]:
    """The most urgent first, and what is done last."""
    items = [*more, *_lapse(scene, now), *_proposals(scene), *scene.rules.todo(scene, audience)]
    return sorted(work_out(items), key=attrgetter("ticked", "urgency"))


def _lapse(scene: Scene[Any], now: Instant | None) -> Iterator[Todo]:
    if scene.clock.mode is Mode.LAPSED and now:
        gap = minutes(max(now.since(scene.clock.instant), 0))
        text = _("The clock has been held for {gap}. Play stopped too?", gap=gap)
        yield Todo(Urgency.ALARM, text, _("resume"))
        yield Todo(Urgency.ALARM, _("Or did play go on meanwhile?"), _("resume elapsed"))


def _proposals(scene: Scene[Any]) -> Iterator[Todo]:
    for entry in scene.timeline.index.proposals()[:_MOST_PROPOSALS]:
        message = entry.find(Heard)
        assert message is not None
        text = _("Radio #{n}: {line}", n=entry.n, line=proposed_line(entry))
        if phone_of(entry):
            text = _("Phone #{n}: {line}", n=entry.n, line=proposed_line(entry))
        if message.draft:
            text = _("Radio #{n}, by a machine's ear: {line}?", n=entry.n, line=message.proposal)
        sender = caller(scene.timeline, entry)
        yield Todo(Urgency.NOW, text, f"{ACCEPT.term} {entry.n}", sender)
