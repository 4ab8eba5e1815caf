"""The field says that a death or a fall did not happen, so a report is wrong or missing."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nlargest
from typing import NoReturn

from gmkit.core.errors import Refusal
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.core.view import Audience
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough, Raid
from gmkit.games.bely.facts.fields import waiting_alerts
from gmkit.games.bely.facts.restoring import second_before
from gmkit.games.bely.facts.units import Report
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.story.accounts import of_field, of_officer
from gmkit.games.bely.story.past import Change, Grounds, with_grounds

_ = Translator(__name__)

MOST_EARLIER_REPORTS = 4
_ATTACKS = (Barrage, Breakthrough, Raid)


def deny(context: LineContext[Division], who: str | None) -> NoReturn:
    """Changes nothing: the master has to say which report was wrong."""
    state, timeline = context.state, context.timeline
    keys = waiting_alerts(state, who)
    raised = {
        key: (change.entry, _grounds(change, grounds, key))
        for change, grounds in with_grounds(timeline)
        for key in keys
        if change.raised(key)
    }
    listed: dict[int, Entry] = {}
    late: list[str] = []
    for key, (cause, numbers) in raised.items():
        behind = filter(None, map(timeline.entry, numbers))
        reports = (it for it in behind if it.origin is Origin.TYPED and it.n != cause.n)
        public = {it.order: it for it in reports if not it.facts[0].secret}
        latest = (public[order] for order in nlargest(MOST_EARLIER_REPORTS, public))
        listed |= {entry.n: entry for entry in (cause, *latest)}
        late += _late_reports(state, cause, key)
    raise Refusal(
        "\n".join(
            [
                _("Nothing is changed yet. It rests on these entries:"),
                *(_listed(state, entry) for entry in listed.values()),
                _("`amend N LINE` or `void N` corrects one; a missed report is back-dated"),
            ]
        ),
        *dict.fromkeys([*(line for it in listed.values() for line in _corrections(it)), *late]),
    )


def _grounds(change: Change, grounds: Grounds, key: str) -> list[int]:
    """The entries behind an alert: those of its account, or for a raid those behind its victim."""
    sort, _colon, who = key.partition(":")
    if sort == "raid":
        return [entry.n for entry in grounds.of_officer(change.before, who)]
    if sort == "officer":
        account = of_officer(change, grounds, change.before.officers[who], Audience.ROOM)
    else:
        account = of_field(change, grounds, who, Audience.ROOM)
    return [n for sentence in account.sentences for n in sentence.entries]


def _listed(state: Division, entry: Entry) -> str:
    fact = entry.facts[0]
    return f"#{entry.n} {entry.at} {fact.public_text(state) or fact.describe(state)}"


def _corrections(entry: Entry) -> Iterator[str]:
    if entry.origin is Origin.TYPED:
        yield f"amend {entry.n} {entry.kind} " if entry.find(Report) else f"amend {entry.n} "
    if not entry.find(Barrage):  # Voiding that would let every officer off.
        yield f"void {entry.n}"


def _late_reports(state: Division, cause: Entry, key: str) -> Iterator[str]:
    sort, _colon, who = key.partition(":")
    stamp = f"@{second_before(state, cause.at)}"
    if sort == "raid":
        yield f"@{cause.at} raid"
        return
    if sort == "officer":
        yield f"{stamp} relieve {state.officers[who].word} "
    else:
        yield f"{stamp} {'lead' if sort == 'field' else 'send'} "
    if isinstance(cause.facts[0], _ATTACKS):
        yield from (f"{stamp} {verb} " for verb in ("refit", "transfer"))
