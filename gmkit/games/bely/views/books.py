"""The books' part of the night: steps for the checklist, and a panel."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Audience, Panel, Todo, Urgency
from gmkit.games.bely.books.days import days_panel
from gmkit.games.bely.books.entries import signed
from gmkit.games.bely.books.findings import Finding, latest_finding
from gmkit.games.bely.books.tally import TALLY
from gmkit.games.bely.books.wording import differences, explanation, verdict
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

_LATEST_DAYS = 10  # `gmkit reconcile` has them all.


def steps(state: Division, audience: Audience) -> Iterator[Todo]:
    dusk, count = state.calendar.dusk(state.day), line("count", "")
    finding = latest_finding(state) if state.counts and state.counts[-1].at >= dusk else None
    if finding is None:
        yield Todo(Urgency.STEP, _("The players' count"), count)
    elif finding.agrees:
        text = _("The players' figure is accepted") if finding.settled_by else verdict(finding)
        yield Todo(Urgency.STEP, text, count, ticked=True)
    elif _is_secret(state, audience):
        yield Todo(Urgency.STEP, _("The books differ"), count, _("the cause is with the secrets"))
    else:
        # What an earlier count of this same night found is still tonight's business.
        recounted = len(state.counts) > 1 and state.counts[-2].at >= dusk
        yield Todo(Urgency.STEP, verdict(finding), count, explanation(finding.standing) * recounted)
        text = _("Tell the players, or accept their figure")
        yield Todo(Urgency.STEP, text, accepting_line(finding), differences(finding.difference))
    if state.tallies and (tally := state.tallies[-1]).at >= dusk:
        text = _("The pieces differ from the ledger") if tally.notes else _("The pieces agree")
        detail = _("in doubt: {units}", units=" ".join(tally.doubted)) if tally.doubted else ""
        yield Todo(Urgency.STEP, text, f"{TALLY.term} ", detail, ticked=not tally.notes)


def night_panels(state: Division, audience: Audience) -> Iterator[Panel]:
    """Deliveries and spending add up to the stock, so a secret stock hides them all."""
    if state.night and not _is_secret(state, audience):
        yield days_panel(state, latest=_LATEST_DAYS)


def accepting_line(finding: Finding) -> str:
    reason = _("the players' count of {at} is accepted", at=finding.counted.at)
    return line("adjust", *map(signed, finding.difference), reason)


def _is_secret(state: Division, audience: Audience) -> bool:
    return state.settings.screens_secret_stock and audience is not Audience.MASTER
