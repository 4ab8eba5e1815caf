"""Doubts about amounts far beyond the usual. None quotes the stock, which may be secret."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.games.bely.facts.doubts import doubt
from gmkit.games.bely.facts.lookalikes import differ_by_a_digit
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import GOODS, WHOLE, Goods, Shares, amount, buy, share_parts
from gmkit.games.bely.state.settings import Settings
from gmkit.games.bely.state.values import highest_roll

_ = Translator(__name__)

FAR = 5  # Times as much, or as little: nearer to a wrong count of digits than to a right one.
USUAL_TANKS = 7
USUAL_EXTENSION = 10 * 60
USUAL_SHARE_CHANGE = WHOLE * 3 // 10


def is_far(one: int, other: int) -> bool:
    low, high = sorted((abs(one), abs(other)))
    return high > 0 and high >= FAR * low


def doubt_adjustment(state: Division, step: Step, goods: Goods) -> None:
    if state.counts and state.counts[-1].difference == goods:
        return  # It accepts the players' count, which had doubts of its own.
    for good, (n, usual) in enumerate(zip(goods, _usual_delivery(state), strict=True)):
        if abs(n) > usual:
            message = _.later("{amount} is more than a night's delivery", amount=amount(good, n))
            doubt(step, message, GOODS[good].code)


def doubt_count(state: Division, step: Step, figures: Sequence[int | None]) -> None:
    """A missed entry can put a small stock far out, so that alone is no doubt."""
    for good, (theirs, ours) in enumerate(zip(figures, state.stock, strict=True)):
        if theirs is None or not is_far(theirs, ours):
            continue
        mistyped = max(theirs, ours) >= 100 and differ_by_a_digit(str(theirs), str(ours))
        if mistyped or abs(theirs - ours) > _usual_delivery(state)[good] // 2:
            _doubt_digits(step, good, theirs)


def doubt_delivery(step: Step, goods: Goods, due: Goods) -> None:
    for good, (given, wanted) in enumerate(zip(goods, due, strict=True)):
        if is_far(given, wanted):
            _doubt_digits(step, good, given)


def doubt_letter(step: Step, shares: Shares, standing: Shares) -> None:
    def change(new: Shares) -> int:
        return max(abs(share_parts(a) - share_parts(b)) for a, b in zip(new, standing, strict=True))

    if change(shares) > USUAL_SHARE_CHANGE:
        message = _.later(
            "That is far from {shares}. The order is shells, medicine, fuel",
            shares="/".join(standing),
        )
        nearest = min(permutations(shares), key=change)
        reordered = [" ".join(["letter", *nearest])] * (change(nearest) <= USUAL_SHARE_CHANGE)
        doubt(step, message, "", *reordered)


def doubt_tanks(state: Division, step: Step, field: str, tanks: int) -> None:
    if tanks > USUAL_TANKS and tanks > highest_roll(state.settings.breakthroughs_tanks):
        message = _.later("Tanks: {n}, far more than usual", n=tanks)
        doubt(step, message, "", *[f"tanks {field} {tanks // 10}"] * (tanks >= 10))


def doubt_extension(step: Step, seconds: int) -> None:
    if seconds > USUAL_EXTENSION:
        message = _.later("That is {n} min, far longer than usual", n=seconds // 60)
        # `extend 30` may mean 0:30, and `extend 130` 1:30.
        whole, rest = divmod(seconds // 60, 100)
        meant = [f"extend {minutes(whole * 60 + rest)}"] * (seconds % 60 == 0)
        doubt(step, message, "", *meant)


def doubt_prices(step: Step, old: Goods, new: Goods) -> None:
    if any(map(is_far, old, new)):
        doubt(step, _.later("That is far from the old price. Prices are in roubles, as in 2.27"))


def _doubt_digits(step: Step, good: int, n: int) -> None:
    message = _.later(
        "{amount} is far from the ledger. A digit too many or too few?", amount=amount(good, n)
    )
    doubt(step, message, GOODS[good].code)


def _usual_delivery(state: Division) -> Goods:
    """At the shares of §3.3, since a letter may have cut a good to nothing."""
    return buy(state.scenario.supply, Settings().supply_shares, state.settings.prices)
