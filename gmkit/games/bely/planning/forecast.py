"""The first night of shortage, and the letter that would put it off (§3.3). The master's secret.

Each coming day is taken to need as much as the average day so far, and to lose as much supply.
Needs are reckoned at the price with fuel, however they were paid; spare shells and medicine then
stand in for fuel as double norms do. Units are taken to be divisible, so this is an estimate.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import WHOLE, Goods, Shares, share_parts
from gmkit.games.bely.state.nouns import UnitState
from gmkit.games.bely.state.scenario import Unit

_ = Translator(__name__)

NIGHTS_AHEAD = 8
_COARSE = 5  # Shares are tried in steps of so many percent, and then one by one round the best.

Percents = tuple[float, ...]


class Need(NamedTuple):
    """What restoring some units with fuel takes."""

    shells: int
    medicine: int
    refit_fuel: int
    treat_fuel: int
    tank_fuel: int  # §3.4: nothing stands in for it.
    tank_shells: int

    @classmethod
    def of(cls, wounded: Iterable[Unit], exhausted: Iterable[Unit]) -> Need:
        rows = [(0, unit.medicine, 0, unit.fuel, 0, 0) for unit in wounded]
        rows += (
            (0, 0, 0, 0, u.fuel, u.shells) if u.is_tank else (u.shells, 0, u.fuel, 0, 0, 0)
            for u in exhausted
        )
        return cls(*map(sum, zip([0] * len(cls._fields), *rows, strict=True)))


class Outlook(NamedTuple):
    """All that a forecast depends on."""

    night: int
    stock: Goods  # With tonight's delivery.
    waiting: Need
    so_far: Need
    supply: int
    supply_lost: int  # So far.
    prices: Goods
    shares: tuple[Shares, ...]  # Those in force for each night ahead.
    delay: int  # The nights ahead that a letter written now is too late for.


class Shortage(NamedTuple):
    """Of two, the greater is the better. A night past the horizon means that there is none."""

    night: int
    balance: int  # In kopecks, below zero.


class Forecast(NamedTuple):
    night: int | None  # The first on which not all can be restored; None if none is in sight.
    letter: Shares | None  # Whole percents that do better, if any do.
    night_with_letter: int | None


def forecast(state: Division) -> Forecast:
    """To be asked at night."""
    return _forecast(outlook(state))


def letters(state: Division) -> Iterator[Todo]:
    night, letter, later = forecast(state)
    horizon = state.day + NIGHTS_AHEAD
    if night is None:
        text = _("Forecast: no shortage by night {night}", night=horizon)
    elif night == state.day:
        text = _("Forecast: short already tonight")
    else:
        text = _("Forecast: short on night {night}", night=night)
    if letter is None:
        yield Todo(Urgency.STEP, text, detail="" if night is None else _("no letter puts it off"))
        return
    shares = "/".join(letter)
    if later is None:
        detail = _("{shares} would last through night {night}", shares=shares, night=horizon)
    elif night is not None and later > max(night, state.day + 1):
        detail = _("{shares} would put it off to night {night}", shares=shares, night=later)
    else:
        detail = _("{shares} would only ease it", shares=shares)
    yield Todo(Urgency.STEP, text, line("letter", *letter), detail)


def outlook(state: Division) -> Outlook:
    wounded, exhausted = state.units(UnitState.WOUNDED), state.units(UnitState.EXHAUSTED)
    treated, refitted = state.paid_for("treat"), state.paid_for("refit")
    tonight = state.nights[state.day]
    untreated = [piece.unit for piece in state.pieces.values() if piece.untreated]
    return Outlook(
        night=state.day,
        stock=state.stock.plus(tonight.due) if tonight.posted is None else state.stock,
        waiting=Need.of(wounded, exhausted),
        so_far=Need.of(treated + wounded + untreated, refitted + exhausted),
        supply=state.supply,
        supply_lost=max(state.nights[0].supply - state.supply, 0),
        prices=state.settings.prices,
        shares=tuple(state.shares(state.day + ahead) for ahead in range(1, NIGHTS_AHEAD + 1)),
        delay=state.settings.supply_letter_delay,
    )


def shortage(outlook: Outlook, plan: Iterable[Percents]) -> Shortage:
    """The first after tonight, given each coming night's shares."""
    stock = [float(count) for count in outlook.stock]
    for ahead, percents in enumerate(plan, 1):
        # A day's wounded cannot wait for that night's delivery.
        by_day = _balance(outlook, stock, ahead, ahead - 1)
        money = max(outlook.supply - outlook.supply_lost * ahead / outlook.night, 0) / 100
        goods = zip(stock, percents, outlook.prices, strict=True)
        stock = [count + money * percent / price for count, percent, price in goods]
        if balance := by_day + _balance(outlook, stock, ahead, ahead):
            return Shortage(outlook.night + ahead, balance)
    return Shortage(outlook.night + NIGHTS_AHEAD + 1, 0)


@lru_cache(maxsize=8)
def _forecast(outlook: Outlook) -> Forecast:
    standing = [tuple(100 * share_parts(s) / WHOLE for s in shares) for shares in outlook.shares]

    def merit(percents: Percents) -> tuple[Shortage, float]:
        plan = (old if n < outlook.delay else percents for n, old in enumerate(standing))
        change = sum(abs(new - old) for new, old in zip(percents, standing[-1], strict=True))
        return shortage(outlook, plan), -change

    def in_sight(found: Shortage) -> int | None:
        return found.night if found.balance else None

    expected = shortage(outlook, standing)
    short_tonight = _balance(outlook, outlook.stock, 0, 0) < 0
    night = outlook.night if short_tonight else in_sight(expected)
    if expected.balance:
        steps = range(0, 101, _COARSE)
        rough = max(_splits(steps, steps), key=merit)
        near = [range(max(n - _COARSE, 0), n + _COARSE + 1) for n in rough[:2]]
        best = max(_splits(*near), key=merit)
        if (improved := merit(best)[0]) > expected:
            return Forecast(night, tuple(map(str, best)), in_sight(improved))
    return Forecast(night, None, night)


def _splits(shells: range, medicine: range) -> Iterator[tuple[int, int, int]]:
    return ((s, m, 100 - s - m) for s in shells for m in medicine if s + m <= 100)


def _balance(outlook: Outlook, stock: Iterable[float], days: int, nights: int) -> int:
    """Zero, or what is lacking in kopecks, after so many more days' wounds and nights' refits."""
    waiting, so_far, prices = outlook.waiting, outlook.so_far, outlook.prices
    treats, refits = days / outlook.night, nights / outlook.night
    shells, medicine, fuel = stock
    shell_norms = waiting.shells + so_far.shells * refits
    medicine_norms = waiting.medicine + so_far.medicine * treats
    shells -= shell_norms + waiting.tank_shells + so_far.tank_shells * refits
    medicine -= medicine_norms
    fuel -= waiting.tank_fuel + so_far.tank_fuel * refits
    fuel -= (waiting.refit_fuel + so_far.refit_fuel * refits) * _undoubled(shells, shell_norms)
    fuel -= (waiting.treat_fuel + so_far.treat_fuel * treats) * _undoubled(medicine, medicine_norms)
    lacking = min(shells, 0) * prices.shells + min(medicine, 0) * prices.medicine
    return round(lacking + min(fuel, 0) * prices.fuel)


def _undoubled(spare: float, norms: float) -> float:
    """The share of units for which `spare` does not buy a second norm."""
    return 1 - min(max(spare, 0) / norms, 1) if norms else 0
