"""The lines that the scenario gives for its reward cards. They are offered, and never entered."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator

from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.view import Audience, Todo, Urgency
from gmkit.games.bely.commands.verbs import GRAMMAR, line
from gmkit.games.bely.facts.supply import Adjust
from gmkit.games.bely.facts.ticks import CARD, Tick
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

# The verbs whose fact has another name.
_KINDS = {"deliver": ("delivery",), "succeed": ("join",), "set": ("set", "set-secret")}


def card_todo(timeline: Timeline[Division], audience: Audience) -> Iterator[Todo]:
    state, spent = timeline.state, set[int]()
    for number, given in state.rewards.items():
        offered, tick = state.scenario.reward_lines.get(number), Tick(CARD.code, number)
        if not offered or tick.stands(state):
            continue
        verb, *rest = offered.split(" ", 1)
        kinds = _KINDS.get(verb, (verb,))
        start = bisect_right(timeline.steps, given, key=lambda step: step.entry.order)
        alike = (step.entry for step in timeline.steps[start:] if step.entry.kind in kinds)
        if entered := next(
            (e for e in alike if e.n not in spent and _is_it(state, e, offered)), None
        ):
            spent.add(entered.n)  # Two cards with one line need it twice.
        else:
            text = _("Carry out card {number}", number=number)
            detail = state.scenario.rewards[number - 1] if audience is Audience.MASTER else ""
            yield Todo(Urgency.NOW, text, line(verb, *rest), detail, tick=str(tick))


def _is_it(state: Division, entry: Entry, offered: str) -> bool:
    """The master may word the line in his own way. But the stock is adjusted for many causes."""
    if (adjustment := entry.find(Adjust)) is None:
        return entry.origin is Origin.TYPED
    try:
        figures = GRAMMAR.parse(f"{offered} …", state).arguments[0]
    except BadInput:  # The card leaves the figures to the master.
        return True
    return adjustment.goods == tuple(n or 0 for n in figures)
