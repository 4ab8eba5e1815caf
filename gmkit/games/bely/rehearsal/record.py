"""What is worth keeping of one rehearsed event."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.history.facts import Fact
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough
from gmkit.games.bely.facts.debts import Empty
from gmkit.games.bely.facts.restoring import Refit, Restoring, Treat
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import GOODS, NOTHING, Goods, total
from gmkit.games.bely.state.nouns import UnitState
from gmkit.games.bely.state.scenario import Unit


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
class EventRecord:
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
                empty = led and not before.reserves(place)
                self.falls.append(Fall(place, after.day, Cause.NO_PIECE if empty else cause))

    def note_shortage(self, state: Division, kind: type[Restoring]) -> None:
        """Blames the good of which the stock covered the least of what was wanted."""
        if self.shortage is None:
            stock, wanted = state.stock, _cost_with_fuel(kind, state.units(kind.cures))
            cover = [have / need if need else 1 for have, need in zip(stock, wanted, strict=True)]
            self.shortage = Shortage(state.day, GOODS[cover.index(min(cover))].code)

    def note_morning(self, state: Division) -> None:
        self.mornings.append(Morning(state.stock, len(state.in_state(UnitState.READY))))

    def close(self, state: Division) -> None:
        untreated = [piece.unit for piece in state.pieces.values() if piece.untreated]
        treats = _cost_with_fuel(Treat, state.paid_for(Treat.kind) + untreated)
        refits = _cost_with_fuel(Refit, state.paid_for(Refit.kind) + state.units(Refit.cures))
        self.needed = treats.plus(refits)


def _cause(fact: Fact[Division]) -> Cause:
    match fact:
        case Barrage() | Empty(officer=str()):
            return Cause.BARRAGE
        case Breakthrough() | Empty():
            return Cause.TANKS
    return Cause.CAPTURE


def _cost_with_fuel(kind: type[Restoring], units: list[Unit]) -> Goods:
    return total(kind.cost(unit, double=False) for unit in units)
