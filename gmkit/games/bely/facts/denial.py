"""The field says that a death or a fall did not happen, so a report is wrong or missing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NoReturn

from gmkit.core.errors import Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Origin, Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough, Raid
from gmkit.games.bely.facts.fields import Retake, waiting_alerts
from gmkit.games.bely.facts.officers import Lead, Relieve, Send
from gmkit.games.bely.facts.restoring import second_before
from gmkit.games.bely.facts.units import Mark, Report, Transfer
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

MOST_EARLIER_REPORTS = 4
_ATTACKS = (Barrage, Breakthrough, Raid)
_POSTINGS = (Send, Lead, Relieve, Retake)
_OF_RESERVES = (Report, Transfer, Mark)


def deny(context: LineContext[Division], who: str | None) -> NoReturn:
    """Changes nothing: the master has to say which report was wrong."""
    state, steps = context.state, context.timeline.steps
    grounds: dict[int, Step] = {}
    late: list[str] = []
    for key in waiting_alerts(state, who):
        count = next(n for n in reversed(range(len(steps))) if _raised(steps[n], key))
        cause = steps[count]
        earlier = islice(_earlier(steps[:count], cause, key), MOST_EARLIER_REPORTS)
        grounds |= {step.entry.n: step for step in (cause, *earlier)}
        late += _late_reports(state, cause, key)
    raise Refusal(
        "\n".join(
            [
                _("Nothing is changed yet. It rests on these entries:"),
                *(_listed(state, step) for step in grounds.values()),
                _("`amend N LINE` or `void N` corrects one; a missed report is back-dated"),
            ]
        ),
        *dict.fromkeys([*(line for it in grounds.values() for line in _corrections(it)), *late]),
    )


def _raised(step: Step, key: str) -> bool:
    sort, _colon, who = key.partition(":")
    if sort == "raid":
        return bool((raid := step.entry.find(Raid)) and raid.officer == who)
    return (f"field:{who}" if sort == "hq" else key) in _turning_subjects(step)


def _turning_subjects(step: Step) -> set[str]:
    """Whom or what it killed or lost: such an effect names that first."""
    turning = (effect for effect in step.effects if effect.weight is Weight.TURNING)
    return {effect.subjects[0] for effect in turning if effect.subjects}


def _earlier(steps: Sequence[Step], cause: Step, key: str) -> Iterator[Step]:
    """The latest first: who was put there, who was lost there, and what emptied the reserves."""
    sort, _colon, who = key.partition(":")
    concerned = {f"officer:{who}"} if sort in ("officer", "raid") else _turning_subjects(cause)
    by_attack = isinstance(cause.entry.facts[0], _ATTACKS)
    for step in reversed(steps):
        fact = step.entry.facts[0]
        if step.entry.origin is not Origin.TYPED or fact.secret:
            continue
        weighty = {it for effect in step.effects if effect.weight for it in effect.subjects}
        if isinstance(fact, _POSTINGS) or (by_attack and isinstance(fact, _OF_RESERVES)):
            named = {*fact.subjects, *(it for effect in step.effects for it in effect.subjects)}
        else:
            named = weighty if any(it.startswith("officer:") for it in weighty) else set()
            named &= {f"field:{who}"}
        if named & concerned:
            yield step


def _listed(state: Division, step: Step) -> str:
    fact = step.entry.facts[0]
    return f"#{step.entry.n} {step.at} {fact.public_text(state) or fact.describe(state)}"


def _corrections(step: Step) -> Iterator[str]:
    entry = step.entry
    if entry.origin is Origin.TYPED:
        yield f"amend {entry.n} {entry.kind} " if entry.find(Report) else f"amend {entry.n} "
    if not entry.find(Barrage):  # Voiding that would let every officer off.
        yield f"void {entry.n}"


def _late_reports(state: Division, cause: Step, key: str) -> Iterator[str]:
    sort, _colon, who = key.partition(":")
    stamp = f"@{second_before(state, cause.at)}"
    if sort == "raid":
        yield f"@{cause.at} raid"
        return
    if sort == "officer":
        yield f"{stamp} relieve {state.officers[who].word} "
    else:
        yield f"{stamp} {'lead' if sort == 'field' else 'send'} "
    if isinstance(cause.entry.facts[0], _ATTACKS):
        yield from (f"{stamp} {verb} " for verb in ("refit", "transfer"))
