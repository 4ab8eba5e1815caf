"""What is worth keeping of one rehearsed event."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from gmkit.core.history.facts import Fact
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough
from gmkit.games.bely.facts.debts import Empty
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import GOODS, NOTHING, Goods
from gmkit.games.bely.state.nouns import UnitState


class Cause(StrEnum):
    """Of a death, or of a field's fall."""

    NO_PIECE = "no_piece"
    CAPTURE = "capture"
    BARRAGE = "barrage"
    TANKS = "tanks"


class Fall(NamedTuple):
    field: str
    day: int
    cause: Cause


class Shortage(NamedTuple):
    night: int
    good: str


class Morning(NamedTuple):
    """What a day and its night have left."""

    stock: Goods
    ready: int


@dataclass
class Record:
    falls: list[Fall] = field(default_factory=list)
    deaths: list[Cause] = field(default_factory=list)
    mornings: list[Morning] = field(default_factory=list)
    shortage: Shortage | None = None  # The first.
    needed: Goods = NOTHING  # To restore with fuel every unit that was wounded or exhausted.
    defeat: bool = False

    @property
    def held_both(self) -> bool:
        return not (self.falls or self.defeat)

    def observe(self, fact: Fact[Division], before: Division, after: Division) -> None:
        self.defeat = after.outcome == "defeat"
        if after.news is before.news:  # Every death and fall is announced.
            return
        dead = sum(o.alive and not after.officers[o.id].alive for o in before.officers.values())
        cause = _cause(fact)
        self.deaths += [cause] * dead
        for place in before.held:
            if place in after.fallen:
                led = any(after.officers[o.id].alive for o in before.commanders(place))
                starved = led and not before.reserves(place)
                self.falls.append(Fall(place, after.day, Cause.NO_PIECE if starved else cause))

    def note_shortage(self, state: Division, stock: Goods, wanted: Goods) -> None:
        """Blames the good of which `stock` covered the least of what was `wanted`."""
        if self.shortage is None:
            cover = [have / need if need else 1 for have, need in zip(stock, wanted, strict=True)]
            self.shortage = Shortage(state.day, GOODS[cover.index(min(cover))].code)

    def note_morning(self, state: Division) -> None:
        self.mornings.append(Morning(state.stock, len(state.in_state(UnitState.READY))))

    def close(self, state: Division) -> None:
        paid = ((m.kind, state.pieces[m.unit].unit) for m in state.movements if m.unit)
        costs = [
            (u.treat_cost if kind == "treat" else u.refit_cost)(double=False) for kind, u in paid
        ]
        costs += (p.unit.treat_cost(double=False) for p in state.pieces.values() if p.untreated)
        self.needed = reduce(Goods.plus, costs, restoring_cost(state, UnitState.EXHAUSTED))


def _cause(fact: Fact[Division]) -> Cause:
    match fact:
        case Barrage() | Empty(officer=str()):
            return Cause.BARRAGE
        case Breakthrough() | Empty():
            return Cause.TANKS
    return Cause.CAPTURE


def restoring_cost(state: Division, condition: UnitState) -> Goods:
    """For restoring with fuel all the wounded, or all the exhausted."""
    units = [piece.unit for piece in state.in_state(condition)]
    costs = (
        unit.treat_cost if condition is UnitState.WOUNDED else unit.refit_cost for unit in units
    )
    return reduce(Goods.plus, (cost(double=False) for cost in costs), NOTHING)
