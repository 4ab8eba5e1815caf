"""The ledger's own audit: each delivery in money (§3.3), and all that departs from the rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.core.views.logbook import describe
from gmkit.games.bely.books.wording import differences
from gmkit.games.bely.facts.debts import debtor_name
from gmkit.games.bely.facts.supply import delivery_moment, gaps
from gmkit.games.bely.state.division import Division, Night, debtor_of
from gmkit.games.bely.state.goods import NOTHING, TITLES, Goods, roubles
from gmkit.games.bely.state.nouns import ATTACK_NAMES

_ = Translator(__name__)

_BY_HAND = ("adjust", "settle", "waive", "mark")


class Purchase(NamedTuple):
    """A posted delivery. Sums are kopecks."""

    number: int
    night: Night
    posted: Goods

    @property
    def cost(self) -> int:
        return self.posted.worth(self.night.prices)


class AuditRemark(NamedTuple):
    kind: str  # gap, forced, kept, adjust, settle, waive, mark, loss, debt or overdrawn
    at: Moment
    n: int | None
    text: str


def purchases(state: Division) -> list[Purchase]:
    nights = enumerate(state.nights)
    return [Purchase(n, night, night.posted) for n, night in nights if night.posted is not None]


def purchases_panel(state: Division) -> Panel:
    columns = [_("Night"), _("Supply"), _("Shares"), *map(str, TITLES), _("Left"), "§3.3"]
    rows = [_row(purchase) for purchase in purchases(state)]
    legend = _("each good: how many, and for how many roubles")
    return Panel(_("Deliveries"), rows, columns, figures=(0, 1, 3, 4, 5, 6), legend=legend)


def _row(purchase: Purchase) -> list[Cell]:
    number, night, posted = purchase
    off = posted.minus(night.due)
    return [
        str(number) if number else _("start"),
        roubles(night.money),
        "/".join(night.shares),
        *(
            [Span(str(count)), Span(f" = {roubles(count * price)}", Tone.FAINT)]
            for count, price in zip(posted, night.prices, strict=True)
        ),
        roubles(night.money - purchase.cost),
        Span(_("right"), Tone.GOOD) if off == NOTHING else Span(differences(off), Tone.BAD),
    ]


def remarks(scene: Scene[Division]) -> list[AuditRemark]:
    found = [*_on_entries(scene), *_losses(scene.state), *_outstanding(scene)]
    return sorted(found, key=lambda remark: remark.at)


def _losses(state: Division) -> Iterator[AuditRemark]:
    for loss in (movement for movement in state.movements if movement.kind == "loss"):
        text = _("Lost when the tanks reached HQ")
        yield AuditRemark(loss.kind, loss.at, loss.n, f"{text}: {NOTHING.minus(loss.change)}")


def _on_entries(scene: Scene[Division]) -> Iterator[AuditRemark]:
    for step in scene.timeline.steps:
        entry = step.entry
        if entry.forced is not None:
            kind = "forced"
        elif step.problems:
            kind = "kept"
        elif entry.kind in _BY_HAND:
            kind = entry.kind
        else:
            continue
        text = describe(scene.timeline, entry)
        if step.problems:
            problems = "; ".join(map(str, step.problems))
            text = _("{entry}. Against the rules: {problems}", entry=text, problems=problems)
        yield AuditRemark(kind, entry.at, entry.n, text)


def _outstanding(scene: Scene[Division]) -> Iterator[AuditRemark]:
    state, now = scene.state, scene.clock.at
    for night, gap in gaps(state, now).items():
        text = _(
            "Open gap in night {night}'s delivery, due less posted: {goods}",
            night=night,
            goods=differences(gap),
        )
        yield AuditRemark("gap", delivery_moment(state, night), None, text)
    for debt in state.debts:
        text = _(
            "Unpaid: {name} owes {n} ({attack})",
            name=debtor_name(state, debtor_of(debt)),
            n=debt.pieces,
            attack=ATTACK_NAMES[debt.cause],
        )
        yield AuditRemark("debt", debt.at, None, text)
    if (short := Goods(*(min(count, 0) for count in state.stock))) != NOTHING:
        text = _("The stock is below zero: {goods}", goods=differences(short))
        yield AuditRemark("overdrawn", now, None, text)
