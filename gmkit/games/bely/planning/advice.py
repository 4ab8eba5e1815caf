"""How to restore the most units with the stock in hand (§3.2, §3.4). It is the master's secret."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gmkit.core.i18n import Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.restoring import Refit, Restoring, Treat
from gmkit.games.bely.planning.knapsack import Item, Way, cheapest, most
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import Goods
from gmkit.games.bely.state.nouns import UnitState
from gmkit.games.bely.state.scenario import Unit

_ = Translator(__name__)

# The `str` of each is the line that enters it. They can be entered in any order.
Restorings = tuple[Restoring, ...]


def best_plan(stock: Goods, wounded: Iterable[Unit], exhausted: Iterable[Unit] = ()) -> Restorings:
    """The most wounded, then the most exhausted, then the fewest shells and the least medicine."""
    return _best_plan(Goods(*(max(n, 0) for n in stock)), tuple(wounded), tuple(exhausted))


def treatments(state: Division) -> Iterator[Todo]:
    """Silent while every wounded unit can be treated with fuel, which takes no thought."""
    wounded = state.units(UnitState.WOUNDED)
    everyone = Treat(tuple(unit.id for unit in wounded))
    if not state.stock.covers(everyone.total(state, double=False)):
        yield from _suggestions(state, best_plan(state.stock, wounded), Urgency.NOW)


def restorations(state: Division) -> Iterator[Todo]:
    """Tonight's plan. It says so if the delivery that is on its way would restore more."""
    wounded = state.units(UnitState.WOUNDED)
    exhausted = [piece.unit for piece in offers.refittable(state)]
    plan, night = best_plan(state.stock, wounded, exhausted), state.nights[state.day]
    if night.posted is None:
        later = _size(best_plan(state.stock.plus(night.due), wounded, exhausted))
        if later > _size(plan):
            text = _("Advice: wait for the delivery")
            gain = _("it restores {later}, against {now} now", later=later, now=_size(plan))
            yield Todo(Urgency.STEP, text, line("deliver"), gain)
            return
    yield from _suggestions(state, plan, Urgency.STEP)


def _suggestions(state: Division, plan: Restorings, urgency: Urgency) -> Iterator[Todo]:
    for restoring in plan:
        waiting = (
            offers.wounded(state) if isinstance(restoring, Treat) else offers.refittable(state)
        )
        detail = _(
            "{cost}; in all {restored} of {waiting}",
            cost=restoring.total(state, double=restoring.double),
            restored=_size(other for other in plan if other.kind == restoring.kind),
            waiting=len(waiting),
        )
        yield Todo(urgency, _("Advice: {line}", line=restoring), str(restoring), detail)


@lru_cache(maxsize=32)
def _best_plan(stock: Goods, wounded: tuple[Unit, ...], exhausted: tuple[Unit, ...]) -> Restorings:
    """The two groups compete only for fuel, so the wounded first say how little of it will do."""
    treats = [_ways(unit.medicine, unit.fuel) for unit in wounded]
    refits = [_ways(unit.shells, unit.fuel, doubles=not unit.is_tank) for unit in exhausted]
    treated = most(treats, stock.medicine, stock.fuel)
    fuel_first = [tuple(Way(load, cost) for cost, load in ways) for ways in treats]
    leanest = cheapest(fuel_first, treated, stock.fuel, stock.medicine)
    assert leanest is not None
    spare = stock.fuel - leanest.cost
    refit = cheapest(refits, most(refits, stock.shells, spare), stock.shells, spare)
    assert refit is not None
    treat = cheapest(treats, treated, stock.medicine, stock.fuel - refit.load)
    assert treat is not None
    return (*_restorings(Treat, wounded, treat.ways), *_restorings(Refit, exhausted, refit.ways))


def _ways(norm: int, fuel: int, *, doubles: bool = True) -> Item:
    """With fuel, and then at a double norm."""
    return (Way(norm, fuel), Way(2 * norm, 0)) if doubles else (Way(norm, fuel),)


def _restorings(
    kind: type[Restoring], units: Sequence[Unit], ways: dict[int, int]
) -> Iterator[Restoring]:
    for double in (False, True):
        if chosen := tuple(units[index].id for index, way in ways.items() if way == double):
            yield kind(chosen, double)


def _size(plan: Iterable[Restoring]) -> int:
    return sum(len(restoring.units) for restoring in plan)
