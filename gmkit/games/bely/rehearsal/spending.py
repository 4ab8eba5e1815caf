"""How the staff spends the stock (§3.2): the wounded first, then as many refits as it buys."""

from __future__ import annotations

from operator import attrgetter
from statistics import fmean

from gmkit.games.bely.arguments import offers
from gmkit.games.bely.facts.restoring import Refit, Treat
from gmkit.games.bely.planning.advice import best_plan
from gmkit.games.bely.rehearsal.master import Master
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import Goods
from gmkit.games.bely.state.nouns import UnitState
from gmkit.games.bely.state.scenario import Unit

_FEARED = 4  # The wounded of a breakthrough, for whom the staff keeps something back.


def treat(master: Master) -> None:
    """At a double norm while there is medicine to spare, since refits need the fuel."""
    state = master.state
    wounded = state.units(UnitState.WOUNDED)
    kept = _still_expected(state) * _mean_norms(state)[0]
    spare, doubled = state.stock.medicine - kept - sum(unit.medicine for unit in wounded), []
    for unit in sorted(wounded, key=lambda unit: unit.medicine / (unit.fuel or 1)):
        if (spare := spare - unit.medicine) >= 0:
            doubled.append(unit)
    if doubled:
        master.enter(Treat(tuple(unit.id for unit in doubled), double=True))
    if rest := [unit for unit in wounded if unit not in doubled]:
        for fact in best_plan(master.state.stock, rest):
            master.enter(fact)


def refit(master: Master) -> None:
    """The cheapest units first, by rule of thumb: the best plan took a sixth of a rehearsal."""
    state = master.state
    stock = state.stock.minus(Goods(fuel=_fuel_for_the_wounded(state)))
    chosen: list[Unit] = []
    doubled: list[Unit] = []
    for unit in sorted((p.unit for p in offers.refittable(state)), key=attrgetter("shells")):
        if (without_fuel := _doubled([*chosen, unit], stock)) is not None:
            chosen.append(unit)
            doubled = without_fuel
    for double in (False, True):
        if units := tuple(unit.id for unit in chosen if (unit in doubled) == double):
            master.enter(Refit(units, double))


def _doubled(units: list[Unit], stock: Goods) -> list[Unit] | None:
    """Those left when the fuel has gone where it saves most. None if the stock cannot pay."""
    fuel, doubled = max(stock.fuel, 0), []
    for unit in sorted(units, key=lambda u: (not u.is_tank, u.fuel / (u.shells or 1))):
        if unit.fuel <= fuel:
            fuel -= unit.fuel
        elif unit.is_tank:  # §3.4
            return None
        else:
            doubled.append(unit)
    return doubled if sum(u.shells for u in (*units, *doubled)) <= max(stock.shells, 0) else None


def _still_expected(state: Division) -> int:
    """The wounded of a bad day, after its barrage."""
    return state.settings.raids_per_day + _FEARED * (state.settings.breakthroughs_chance > 0)


def _mean_norms(state: Division) -> tuple[float, float]:
    """Of medicine and of fuel. A tank is never treated (§3.4)."""
    units = [piece.unit for piece in state.pieces.values() if not piece.unit.is_tank]
    if not units:
        return 0, 0
    return fmean([unit.medicine for unit in units]), fmean([unit.fuel for unit in units])


def _fuel_for_the_wounded(state: Division) -> int:
    """For those of tomorrow's who cannot have a double norm."""
    medicine, fuel = _mean_norms(state)
    if not medicine:
        return 0
    expected = _still_expected(state) + sum(len(state.posted(field)) for field in state.held)
    norms = state.stock.medicine / medicine
    return round(max(min(norms, 2 * expected - norms), 0) * fuel)
