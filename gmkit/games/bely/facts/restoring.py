"""Treating the wounded and refitting the exhausted, with fuel or a double norm (§3.2, §3.4)."""

from __future__ import annotations

from typing import ClassVar

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.facts.base import UnitsFact, is_in_state
from gmkit.games.bely.facts.doubts import in_place_of
from gmkit.games.bely.facts.losses import change
from gmkit.games.bely.facts.read_back import units_read_back
from gmkit.games.bely.state.division import Division, Movement, Piece
from gmkit.games.bely.state.goods import GOODS, HIDDEN, NOTHING, Goods, amount, total
from gmkit.games.bely.state.nouns import HQ, Spot, UnitState
from gmkit.games.bely.state.scenario import Unit

_ = Translator(__name__)

DOUBLE = Term("double вдвойне двойная x2 х2")


class Restoring(UnitsFact):
    """It pays whatever the problems, because the players have paid."""

    term: ClassVar[Term]
    cures: ClassVar[UnitState]

    double: bool = False

    @staticmethod
    def cost(unit: Unit, /, *, double: bool) -> Goods:
        raise NotImplementedError

    def check(self, state: Division, step: Step, piece: Piece) -> None:
        raise NotImplementedError

    def result(self, state: Division) -> UnitState:
        return UnitState.READY

    def can_be_doubled(self, state: Division) -> bool:
        return True

    def total(self, state: Division, *, double: bool) -> Goods:
        return total(self.cost(state.pieces[unit].unit, double=double) for unit in self.units)

    def __str__(self) -> str:
        """The line that enters it."""
        return " ".join([str(self.term), *self.units, *[str(DOUBLE)] * self.double])

    def perform(self, state: Division, step: Step) -> None:
        for unit in self.units:
            self.check(state, step, state.pieces[unit])
        cost = self.total(state, double=self.double)
        if not state.stock.covers(cost):
            self._object_to_shortage(state, step, cost)
        step.tell(_.later("Costs {cost}", cost=cost), "§3.2")
        for unit in self.units:
            piece = state.pieces[unit]
            spent = NOTHING.minus(self.cost(piece.unit, double=self.double))
            move_stock(state, Movement(step.entry.n, step.at, self.kind, spent, unit, self.double))
            if piece.state is self.cures:
                change(state, step, piece, self.result(state), "§3.2")

    def read_back(self, state: Division) -> str:
        what = ", ".join(map(str, [self.term, *[DOUBLE] * self.double]))
        return units_read_back(state, self.units, what, lambda piece: HQ)

    def _object_to_shortage(self, state: Division, step: Step, cost: Goods) -> None:
        other = type(self)(self.units, not self.double)
        price = other.total(state, double=other.double)
        allowed = not step.problems and (self.double or self.can_be_doubled(state))
        works = allowed and state.stock.covers(price)
        advice = _.later("; `{line}` costs {cost}", line=other, cost=price) if works else ""
        remedies = [in_place_of(step, str(other))] if works else []
        for good, (need, have) in enumerate(zip(cost, state.stock, strict=True)):
            if need > max(have, 0):
                message = _.later(
                    "Needs {need}, {have} in stock{advice}",
                    need=amount(good, need),
                    have=HIDDEN if state.settings.screens_secret_stock else have,
                    advice=advice,
                )
                step.problem(message, "§3.2", GOODS[good].code, remedies=remedies)


class Treat(Restoring):
    kind = "treat"
    term = Term("treat лечить tr леч")
    cures = UnitState.WOUNDED
    cost = staticmethod(Unit.treat_cost)

    def check(self, state: Division, step: Step, piece: Piece) -> None:
        if piece.untreated:
            before = second_before(state, piece.since)
            message = _.later(
                "{unit} was lost untreated ({at}). If it was treated in time: `@{before} {line}`",
                unit=piece.unit,
                at=piece.since,
                before=before,
                line=self,
            )
            step.problem(message, "§3.2", piece.unit.id, remedies=[f"@{before} {self}"])
        else:
            is_in_state(step, piece, UnitState.WOUNDED)

    def result(self, state: Division) -> UnitState:
        return UnitState(state.settings.wounded_treated)

    def describe(self, state: Division) -> str:
        if self.double:
            return self.plural(
                "Treated at a double norm: unit {units}", "Treated at a double norm: units {units}"
            )
        return self.plural("Treated: unit {units}", "Treated: units {units}")


class Refit(Restoring):
    kind = "refit"
    term = Term("refit пополнить re поп")
    cures = UnitState.EXHAUSTED
    cost = staticmethod(Unit.refit_cost)

    def check(self, state: Division, step: Step, piece: Piece) -> None:
        unit = piece.unit
        if is_in_state(step, piece, UnitState.EXHAUSTED) and piece.spot is Spot.AWAY:
            message = _.later(
                "{unit} reaches HQ at lights-out, {at}, and can be refitted from then on",
                unit=unit,
                at=state.calendar.dusk(state.day),
            )
            step.problem(message, "§3.2", unit.id)
        if self.double and unit.is_tank:
            message = _.later(
                "{unit} is a tank, and needs fuel: `{line}` costs {cost}",
                unit=unit,
                line=Refit((unit.id,)),
                cost=unit.refit_cost(double=False),
            )
            step.problem(message, "§3.4", unit.id, remedies=[in_place_of(step, f"refit {unit.id}")])

    def can_be_doubled(self, state: Division) -> bool:
        return not any(state.pieces[unit].unit.is_tank for unit in self.units)

    def describe(self, state: Division) -> str:
        if self.double:
            return self.plural(
                "Refitted at a double norm: unit {units}",
                "Refitted at a double norm: units {units}",
            )
        return self.plural("Refitted: unit {units}", "Refitted: units {units}")


def tell_shortage(state: Division, step: Step, kind: type[Restoring]) -> None:
    """When the time to restore is up, names the units that the stock could pay for in no way."""

    def is_affordable(unit: str) -> bool:
        restoring = kind((unit,))
        ways = (False, True) if restoring.can_be_doubled(state) else (False,)
        return any(state.stock.covers(restoring.total(state, double=double)) for double in ways)

    waiting = (piece.unit.id for piece in state.in_state(kind.cures))
    if units := [unit for unit in waiting if not is_affordable(unit)]:
        message = _.later_plural(
            "Shortage: the stock cannot restore unit {units}",
            "Shortage: the stock cannot restore units {units}",
            len(units),
            units=", ".join(units),
        )
        step.tell(message, "§3.2", *(f"unit:{unit}" for unit in units), weight=Weight.TURNING)


def move_stock(state: Division, movement: Movement) -> None:
    """The only way in which the stock changes."""
    state.stock = state.stock.plus(movement.change)
    state.movements += (movement,)


def second_before(state: Division, at: Moment) -> Moment:
    return state.calendar.moment(state.calendar.elapsed(at) - 1)
