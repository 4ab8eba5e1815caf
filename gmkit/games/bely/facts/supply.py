"""Letters, deliveries and their gaps, adjustments, and the players' count (§3.3)."""

from __future__ import annotations

from gmkit.core.errors import Refusal
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.core.time.calendar import FIRST_DAWN, Moment
from gmkit.games.bely.facts.amounts import (
    doubt_adjustment,
    doubt_count,
    doubt_delivery,
    doubt_letter,
)
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.losses import announce
from gmkit.games.bely.facts.restoring import move_stock
from gmkit.games.bely.state.division import Count, Division, Movement, Night
from gmkit.games.bely.state.goods import NOTHING, Goods, Roubles, Shares, amount, buy, shares_fault

_ = Translator(__name__)


class Letter(GameFact):
    kind = "letter"

    shares: Shares

    def perform(self, state: Division, step: Step) -> None:
        if fault := shares_fault(self.shares):
            step.problem(fault, "§3.3")
        night = max(state.day + state.night, 1) + state.settings.supply_letter_delay
        doubt_letter(step, self.shares, state.shares(night))
        state.letters += ((night, self.shares),)
        message = _.later(
            "From night {night}; today's supply would buy {goods}",
            night=night,
            goods=buy(state.supply, self.shares, state.settings.prices),
        )
        step.tell(message, "§3.3")

    def describe(self, state: Division) -> str:
        shells, medicine, fuel = self.shares
        return _(
            "Letter: shells {shells}%, medicine {medicine}%, fuel {fuel}%",
            shells=shells,
            medicine=medicine,
            fuel=fuel,
        )


class Delivery(GameFact):
    """Once posted it is a fact, because the players have copied it and spent it."""

    kind = "delivery"

    night: int
    goods: tuple[int, ...]

    @property
    def key(self) -> str:
        return f"delivery:{self.night}"

    def perform(self, state: Division, step: Step) -> None:
        goods = Goods(*self.goods)
        if self.night < len(state.nights):
            night = state.nights[self.night]
            doubt_delivery(step, goods, night.expected)
            _update(state, self.night, night._replace(posted=goods))
        move_stock(state, Movement(step.entry.n, step.at, self.kind, goods, night=self.night))
        if self.night:
            announce(state, step, _.later("The delivery has come"))

    def describe(self, state: Division) -> str:
        return _("Delivery of night {night}: {goods}", night=self.night, goods=Goods(*self.goods))


class Opening(Delivery):
    kind = "opening"

    def describe(self, state: Division) -> str:
        return _("Opening stock: {goods}", goods=Goods(*self.goods))


class Settle(GameFact):
    """Closes a gap, by posting it or, given a reason, by letting it go."""

    kind = "settle"

    night: int
    goods: tuple[int, ...]
    reason: str | None = None

    def perform(self, state: Division, step: Step) -> None:
        goods = Goods(*self.goods)
        if self.night < len(state.nights):
            night = state.nights[self.night]
            _update(state, self.night, night._replace(closed=night.closed.plus(goods)))
        if self.reason is None:
            _check_overdraft(state, step, goods)
            move_stock(state, Movement(step.entry.n, step.at, self.kind, goods, night=self.night))

    def describe(self, state: Division) -> str:
        night, goods = self.night, Goods(*self.goods)
        if self.reason is None:
            return _("Gap of night {night} settled: {goods}", night=night, goods=goods)
        return _(
            "Gap of night {night} waived: {goods} ({reason})",
            night=night,
            goods=goods,
            reason=self.reason,
        )


class Adjust(GameFact):
    kind = "adjust"

    goods: tuple[int, ...]
    reason: str

    def perform(self, state: Division, step: Step) -> None:
        _check_overdraft(state, step, goods := Goods(*self.goods))
        doubt_adjustment(state, step, goods)
        move_stock(state, Movement(step.entry.n, step.at, self.kind, goods))

    def describe(self, state: Division) -> str:
        return _("Adjustment: {goods} ({reason})", goods=Goods(*self.goods), reason=self.reason)


class Counted(GameFact):
    """What the players' books say. It never changes the stock."""

    kind = "count"

    figures: tuple[int | None, ...]

    def perform(self, state: Division, step: Step) -> None:
        doubt_count(state, step, self.figures)
        unrestored = tuple(unit for unit, piece in state.pieces.items() if piece.unrestored)
        count = Count(
            step.entry.n, step.at, self.figures, state.stock, len(state.movements), unrestored
        )
        state.counts += (count,)
        if count.difference == NOTHING:
            step.tell(_.later("The books agree with the ledger"), "§3.3")
        else:
            step.tell(_.later("The books differ from the ledger"), "§3.3")

    def describe(self, state: Division) -> str:
        given = (amount(good, n) for good, n in enumerate(self.figures) if n is not None)
        return _("The players' count: {goods}", goods=", ".join(map(str, given)))


def work_out_delivery(state: Division, step: Step) -> None:
    """§3.3, from the supply and the shares in force at this instant."""
    number, settings, carried = len(state.nights), state.settings, 0
    if number and settings.supply_remainder == "carried":
        last = state.nights[-1]
        carried = last.money - last.due.worth(last.prices)
    supply, shares = state.supply, state.shares(number)
    due = buy(supply + carried, shares, settings.prices)
    state.nights += (Night(supply, shares, settings.prices, carried, due),)
    message = _.later(
        "Supply of {sum} roub. at {shares} buys {goods}",
        sum=Roubles(supply + carried),
        shares="/".join(shares),
        goods=due,
    )
    step.tell(message, "§3.3")


def delivery_moment(state: Division, night: int) -> Moment:
    if night == 0:
        return FIRST_DAWN
    lengths, delay = state.calendar.lengths(night), state.settings.supply_delivery
    delay = lengths.night * 3 // 10 if delay is None else min(delay, lengths.night - 1)
    moment = Moment(night, lengths.day + delay)
    # A setting holds from now on, so it brings no delivery in the past.
    return max(moment, state.retimed) if state.retimed.day == night else moment


def gaps(state: Division, now: Moment) -> dict[int, Goods]:
    """What was due less what was posted, for each night whose delivery has had its time."""
    return {
        number: gap
        for number, night in enumerate(state.nights)
        if (night.posted is not None or delivery_moment(state, number) <= now)
        and (gap := night.expected.minus(night.posted or NOTHING)) != NOTHING
    }


def deliver(context: LineContext[Division], figures: tuple[int | None, ...] | None) -> Delivery:
    state = context.state
    if not state.night:
        raise Refusal(
            _(
                "Deliveries come at night (§3.3); lights-out is at {at}",
                at=state.calendar.dusk(max(state.day, 1)),
            )
        )
    due = state.nights[state.day].expected
    given = zip(figures or due, due, strict=True)
    return Delivery(state.day, tuple(worked if n is None else n for n, worked in given))


def settle(context: LineContext[Division], night: int, reason: str | None = None) -> Settle:
    gap = gaps(context.state, context.at).get(night)
    if gap is None:
        raise Refusal(_("The delivery of night {night} has no gap (§3.3)", night=night))
    return Settle(night, tuple(gap), reason)


def adjust(context: LineContext[Division], figures: tuple[int | None, ...], reason: str) -> Adjust:
    return Adjust(tuple(n or 0 for n in figures), reason)


def _update(state: Division, number: int, night: Night) -> None:
    state.nights = (*state.nights[:number], night, *state.nights[number + 1 :])


def _check_overdraft(state: Division, step: Step, change: Goods) -> None:
    if not state.stock.covers(NOTHING.minus(change)):
        step.problem(_.later("The stock would go below zero"), "§3.3")
