"""The books' part of the night: steps for the checklist, and a panel."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator, language
from gmkit.core.view import Audience, Panel, Search, Todo, Urgency
from gmkit.games.bely.books.days import days_panel
from gmkit.games.bely.books.entries import signed
from gmkit.games.bely.books.findings import Finding, latest_finding, search_inputs
from gmkit.games.bely.books.tally import TALLY
from gmkit.games.bely.books.wording import SEARCHING, differences, explanation, verdict
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.state.division import Division, Tally
from gmkit.games.bely.state.goods import NOTHING

_ = Translator(__name__)

_LATEST_DAYS = 10  # `gmkit reconcile` has them all.


def count_step(state: Division, audience: Audience) -> Todo:
    if not state.counts or (count := state.counts[-1]).at < state.calendar.dusk(state.day):
        return Todo(Urgency.STEP, _("The players' count"), line("count", ""))
    if count.difference == NOTHING:
        text = verdict(Finding(count, NOTHING, (), ()))
        return Todo(Urgency.STEP, text, line("count", ""), ticked=True)
    secret = _is_secret(state, audience)
    inputs = search_inputs(state), state.day, secret, language()
    search = Search(inputs, lambda: list(_found(state, secret=secret)))
    return Todo(Urgency.STEP, str(SEARCHING), line("count", ""), search=search)


def tally_step(tally: Tally) -> Todo:
    text = _("The pieces differ from the ledger") if tally.notes else _("The pieces agree")
    detail = _("in doubt: {units}", units=" ".join(tally.doubted)) if tally.doubted else ""
    return Todo(Urgency.STEP, text, f"{TALLY.term} ", detail, ticked=not tally.notes)


def _found(state: Division, *, secret: bool) -> Iterator[Todo]:
    finding, count = latest_finding(state), line("count", "")
    assert finding is not None
    if finding.agrees:
        yield Todo(Urgency.STEP, _("The players' figure is accepted"), count, ticked=True)
    elif secret:
        yield Todo(Urgency.STEP, _("The books differ"), count, _("the cause is with the secrets"))
    else:
        # What an earlier count of this same night found is still tonight's business.
        recounted = len(state.counts) > 1 and state.counts[-2].at >= state.calendar.dusk(state.day)
        yield Todo(Urgency.STEP, verdict(finding), count, explanation(finding.standing) * recounted)
        text = _("Tell the players, or accept their figure")
        yield Todo(Urgency.STEP, text, accepting_line(finding), differences(finding.difference))


def night_panels(state: Division, audience: Audience) -> Iterator[Panel]:
    """Deliveries and spending add up to the stock, so a secret stock hides them all."""
    if state.night and not _is_secret(state, audience):
        yield days_panel(state, latest=_LATEST_DAYS)


def accepting_line(finding: Finding) -> str:
    reason = _("the players' count of {at} is accepted", at=finding.counted.at)
    return line("adjust", *map(signed, finding.difference), reason)


def _is_secret(state: Division, audience: Audience) -> bool:
    return state.settings.screens_secret_stock and audience is not Audience.MASTER
