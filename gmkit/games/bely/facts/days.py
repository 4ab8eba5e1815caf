"""Dawn and lights-out (§1.2), and the settings that may change between them."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.facts.amounts import doubt_prices
from gmkit.games.bely.facts.base import DailyFact, GameFact
from gmkit.games.bely.facts.losses import change
from gmkit.games.bely.facts.restoring import Refit, Treat, tell_shortage
from gmkit.games.bely.facts.supply import work_out_delivery
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import Spot, UnitState
from gmkit.games.bely.state.settings import SECRET_SECTIONS, SETTINGS

_ = Translator(__name__)


class Dawn(DailyFact):
    kind = "dawn"
    permanent = True

    def perform(self, state: Division, step: Step) -> None:
        if not state.nights:
            work_out_delivery(state, step)
        elif state.settings.wounded_deadline == "dawn":
            _lose_the_untreated(state, step)
        tell_shortage(state, step, Refit)
        state.day, state.night = self.day, False

    def describe(self, state: Division) -> str:
        return _("Dawn of day {day}", day=self.day)


class Dusk(DailyFact):
    kind = "dusk"
    cue = "lights-out"
    opens_phase = True
    permanent = True
    closes_day = True

    def perform(self, state: Division, step: Step) -> None:
        state.night = True
        if state.settings.wounded_deadline == "lights-out":
            _lose_the_untreated(state, step)
        for unit, piece in state.pieces.items():
            if piece.spot is Spot.AWAY:
                state.pieces[unit] = piece._replace(spot=Spot.HQ)
            elif piece.spot is Spot.HQ and piece.state is UnitState.READY:
                state.pieces[unit] = piece._replace(spot=Spot.RESERVE)
        state.debts = tuple(debt._replace(overdue=True) for debt in state.debts)
        work_out_delivery(state, step)

    def describe(self, state: Division) -> str:
        return _("Lights-out of day {day}", day=self.day)


class Set(GameFact):
    kind = "set"

    setting: str
    value: Any

    def perform(self, state: Division, step: Step) -> None:
        before, state.settings = state.settings, state.settings.changed({self.setting: self.value})
        doubt_prices(step, before.prices, state.settings.prices)
        if state.settings.lengths != before.lengths:
            state.calendar = state.calendar.changed(step.at, state.settings.lengths)
        if self.setting in ("supply.delivery", "clock.night"):
            state.retimed = step.at
        step.tell(SETTINGS[self.setting].meaning, "")

    def describe(self, state: Division) -> str:
        term, kind, _meaning = SETTINGS[self.setting]
        return _("Setting: {key} = {value}", key=term, value=kind.show(self.value))


class SetSecretly(Set):
    kind = "set-secret"
    secret = True


def set_setting(context: object, change: tuple[str, Any]) -> Set:
    return (SetSecretly if change[0].partition(".")[0] in SECRET_SECTIONS else Set)(*change)


def _lose_the_untreated(state: Division, step: Step) -> None:
    """§3.2"""
    tell_shortage(state, step, Treat)
    for piece in state.in_state(UnitState.WOUNDED):
        unit = piece.unit
        message = _.later("{unit} was not treated in time", unit=unit)
        step.tell(message, "§3.2", f"unit:{unit.id}")
        change(state, step, piece, UnitState.DESTROYED, "§3.2")
        state.pieces[unit.id] = state.pieces[unit.id]._replace(untreated=True)
