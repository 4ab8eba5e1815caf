"""Battles and their losses, as reported from the table («Territories», «Air support»)."""

from __future__ import annotations

from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts.base import (
    CampaignFact,
    begin_fighting,
    reduce_units,
    territory_of,
    unit_list,
)
from gmkit.games.tunisia.facts.moving import Retreat
from gmkit.games.tunisia.params import read_units
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Campaign, FoughtBattle, Spending
from gmkit.games.tunisia.state.nouns import (
    AIR_TERMS,
    DRAW,
    SEPARATELY,
    SIDE_NAMES,
    SIZES,
    STRENGTH_NAMES,
    Side,
    Strength,
)

_ = Translator(__name__)


def next_battle(state: Campaign, territory: str) -> list[str]:
    """The armies of the largest battle that can be fought there now."""
    ready = [state.fresh(territory, side) or state.at(territory, side) for side in Side]
    count = min(state.scenario.territories[territory].size.armies, *map(len, ready))
    return [army for armies in ready for army in armies[:count]]


class Battle(CampaignFact):
    kind = "battle"

    territory: str
    armies: tuple[str, ...]
    winner: str | None
    air: int  # Levels of Luftwaffe support.

    def perform(self, state: Campaign, step: Step) -> None:
        begin_fighting(state, step)
        if self._are_present(state, step) and self._are_matched(state, step):
            self._check_turns(state, step)
            self._check_air(state, step)
        this_turn, winner = state.this_turn, Side(self.winner) if self.winner else None
        if missions := this_turn.missions.get(self.territory):
            message = _.later("Mission «{name}»", name=state.scenario.missions[missions[0]])
            step.tell(message, headings.INITIATIVE)
            this_turn.missions = {**this_turn.missions, self.territory: missions[1:]}
        this_turn.fallen -= {self.territory}
        this_turn.battles += (FoughtBattle(self.territory, self.armies, winner, self.air),)
        for army in map(state.armies.__getitem__, self.armies):
            beaten = army.side is not winner
            state.put(army._replace(beaten=beaten, unreported=True, between_battles=Spending()))

    def of_side(self, state: Campaign, side: Side) -> tuple[str, ...]:
        return tuple(army for army in self.armies if state.armies[army].side is side)

    def _are_present(self, state: Campaign, step: Step) -> bool:
        absent = [army for army in self.armies if state.armies[army].territory != self.territory]
        for army in map(state.armies.__getitem__, absent):
            if territory := territory_of(step, army):
                message = _.later(
                    "{army}: the army is at {actual}, not at {place}",
                    army=army.name,
                    actual=state.place(territory),
                    place=state.place(self.territory),
                )
                step.problem(message, headings.TERRITORIES, army.id)
        return not absent

    def _are_matched(self, state: Campaign, step: Step) -> bool:
        territory = state.scenario.territories[self.territory]
        allies, axis = (len(self.of_side(state, side)) for side in Side)
        pairs = min(len(state.fresh(self.territory, side)) for side in Side)
        if allies != axis:
            message = _.later(
                "A battle has as many armies on each side, not {allies} and {axis};"
                " the others fight in turn",
                allies=allies,
                axis=axis,
            )
        elif allies > territory.size.armies:
            message = _.later(
                "{place} is {size}: a battle there is at most {most} on {most}",
                place=territory.name,
                size=territory.size.word,
                most=territory.size.armies,
            )
        elif territory.size is SIZES["medium"] and allies == 1 and pairs and pairs % 2 == 0:
            message = _.later(
                "{place} is medium, and each side has two armies ready: they fight 2 on 2",
                place=territory.name,
            )
        else:
            return True
        step.problem(message, headings.TERRITORIES, self.territory)
        return False

    def _check_turns(self, state: Campaign, step: Step) -> None:
        """Equal numbers fight in parallel; an army fights again only against a surplus."""
        fresh = {side: state.fresh(self.territory, side) for side in Side}
        for side in Side:
            own = self.of_side(state, side)
            again = [army for army in own if army not in fresh[side]]
            idle = [army for army in fresh[side] if army not in own]
            if again and idle:
                message = _.later(
                    "{armies}: fought here already; {others} must fight first",
                    armies=state.names(again),
                    others=state.names(idle),
                )
                step.problem(message, headings.TERRITORIES, side)
            elif again and not set(self.of_side(state, side.enemy)) <= set(fresh[side.enemy]):
                message = _.later("An army fights again only against enemies that have not fought")
                step.problem(message, headings.TERRITORIES)
            elif not again:
                self._check_order(state, step, side)

    def _check_order(self, state: Campaign, step: Step, side: Side) -> None:
        own, order = self.of_side(state, side), state.this_turn.orders.get(self.territory, ())
        # Parallel battles may be reported in any order.
        at_once = max(len(own), len(state.fresh(self.territory, side.enemy)))
        due = [army for army in state.fresh(self.territory, side)[:at_once] if army in order]
        if len({*own, *due}) > at_once:
            first = state.names(army for army in due if army not in own)
            message = _.later("By the order of battles, {armies} must fight first", armies=first)
            step.problem(message, headings.INITIATIVE, side)

    def _check_air(self, state: Campaign, step: Step) -> None:
        territory = state.scenario.territories[self.territory]
        if self.air > territory.size.air:
            message = _.later(
                "{place} is {size}: air support there is at most {level}",
                place=territory.name,
                size=territory.size.word,
                level=AIR_TERMS[territory.size.air - 1],
            )
            step.problem(message, headings.AIR_SUPPORT, self.territory)
        if self.air > state.air_left:
            message = _.later(
                "Luftwaffe levels needed: {needed}; left in this turn: {left}",
                needed=self.air,
                left=state.air_left,
            )
            step.problem(message, headings.AIR_SUPPORT)

    def describe(self, state: Campaign) -> str:
        allies, axis = (state.names(self.of_side(state, side)) for side in Side)
        place = state.place(self.territory)
        parts = [_("{place}: {allies} against {axis}", place=place, allies=allies, axis=axis)]
        if self.air:
            parts.append(_("Luftwaffe: {level}", level=AIR_TERMS[self.air - 1]))
        winner = self.winner and _("Victory: {side}", side=SIDE_NAMES[Side(self.winner)])
        return ". ".join([*parts, winner or _("A draw")])


def battle(
    context: LineContext[Campaign],
    territory: str,
    armies: tuple[str, ...],
    result: str,
    air: str | None,
    refuge: str | None,
) -> list[CampaignFact]:
    levels = next((n for n, term in enumerate(AIR_TERMS, 1) if term.code == air), 0)
    fought = Battle(territory, armies, None if result == DRAW.code else result, levels)
    if refuge is None:
        return [fought]
    if fought.winner is None:
        raise BadInput(_("After a draw, say who leaves with `retreat ARMIES TERRITORY`"))
    return [fought, Retreat(fought.of_side(context.state, Side(fought.winner).enemy), refuge)]


class Loss(CampaignFact):
    kind = "loss"
    version = 2
    outlasts_the_end = True  # The last battle has its losses too.

    army: str
    units: tuple[str, ...]
    strengths: tuple[str, ...]
    simultaneous: bool = True  # With the battle's other losses.

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Each loss counted by itself then, and the game has gone on from that."""
        return {**fields, "simultaneous": False}

    def retyped(self, line: str) -> str:
        is_said = self.simultaneous or _without_mark(line) != line
        return line if is_said else f"{line} {SEPARATELY}"

    def perform(self, state: Campaign, step: Step) -> None:
        army = state.armies[self.army]
        if (territory := territory_of(step, army)) is None:
            return
        if not state.has_fought(army.id):
            message = _.later("{army}: no battle in this turn; enter it first", army=army.name)
            step.problem(message, headings.TERRITORIES, army.id)
        left = dict(zip(self.units, map(Strength, self.strengths), strict=True))
        for unit, strength in left.items():
            if not strength.is_below(army.units[unit]):
                message = _.later(
                    "{unit}: from «{old}» to «{new}» is no loss",
                    unit=army.starting.units[unit].name,
                    old=STRENGTH_NAMES[army.units[unit]],
                    new=STRENGTH_NAMES[strength],
                )
                step.problem(message, headings.REPAIRS, unit)
        reduce_units(state, step, army._replace(unreported=False), left)
        if self.simultaneous:
            _weigh_losses(state, step, territory)

    def describe(self, state: Campaign) -> str:
        army = state.armies[self.army]
        units = unit_list(army, self.units, self.strengths)
        return _("Losses, {army}: {units}", army=army.name, units=units)


def _weigh_losses(state: Campaign, step: Step, territory: str) -> None:
    """A territory that fell by one side's losses is given back if the other's make up for them."""
    this_turn, former = state.this_turn, state.owners[territory].enemy
    if territory not in this_turn.fallen:
        if not state.holds(territory):
            this_turn.fallen |= {territory}
    elif state.holds(territory, former):
        this_turn.fallen -= {territory}
        state.owners[territory] = former
        if territory == state.scenario.goal and state.outcome is Side.ALLIES:
            state.outcome = None
        message = _.later(
            "With both sides' losses counted, {place} is not taken: {side}",
            place=state.place(territory),
            side=SIDE_NAMES[former],
        )
        step.tell(message, headings.HOLDING, f"territory:{territory}", weight=Weight.TURNING)


def _without_mark(line: str) -> str:
    rest, _space, last = line.rpartition(" ")
    return rest if Cursor(last).take_term([SEPARATELY]) else line


def loss(context: LineContext[Campaign], army: str, typed: str) -> Loss:
    """With `separately` at its end, it counts by itself, as an older gmkit's losses did."""
    words = _without_mark(typed)
    left = read_units(words, context.state.armies[army], repairing=False)
    strengths = tuple(strength.value for strength in left.values())
    return Loss(army, tuple(left), strengths, simultaneous=words == typed)
