"""What the campaign's facts have in common, and the consequences that several of them share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.history.game_fact import GameFact
from gmkit.core.i18n import Translator
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Army, Campaign, Phase, Spending
from gmkit.games.tunisia.state.nouns import SIDE_NAMES, STRENGTH_NAMES, Side, Strength

_ = Translator(__name__)


class CampaignFact(GameFact[Campaign]):
    about: ClassVar = {"army": "army", "enemy": "army", "armies": "army", "territory": "territory"}
    outlasts_the_end: ClassVar[bool] = False

    def may_perform(self, state: Campaign, step: Step) -> bool:
        if state.outcome and not self.outlasts_the_end:
            winner = SIDE_NAMES[state.outcome]
            step.problem(
                _.later("The campaign is over. Victory: {side}", side=winner), headings.GOAL
            )
            return False
        return True

    def settle(self, state: Campaign, step: Step) -> None:
        entered = {army.territory for army in state.armies.values()}
        for territory, owner in state.owners.items():
            if territory in entered and not state.holds(territory):
                state.owners[territory] = taker = owner.enemy
                message = _.later(
                    "{place} is taken: {side}", place=state.place(territory), side=SIDE_NAMES[taker]
                )
                step.tell(
                    message, headings.HOLDING, f"territory:{territory}", weight=Weight.TURNING
                )
        if state.outcome is None and state.owners[state.scenario.goal] is Side.ALLIES:
            state.outcome = Side.ALLIES
            step.tell(_.later("The Allies win the campaign"), headings.GOAL, weight=Weight.TURNING)


def begin_fighting(state: Campaign, step: Step) -> None:
    if state.this_turn.phase is Phase.REPAIRS:
        message = _.later("Repairs have begun, and they come after all moves and battles")
        step.problem(message, headings.REPAIRS)
    else:
        state.this_turn.phase = Phase.FIGHTING


def begin_repairs(state: Campaign, step: Step) -> None:
    for army in list(state.armies.values()):
        if army.between_battles.units:
            message = _.later(
                "{army}: repaired between battles, but no battle followed."
                " Enter the battle, or void that repair",
                army=army.name,
            )
            step.problem(message, headings.TERRITORIES, army.id)
            state.put(army._replace(between_battles=Spending()))
    state.this_turn.phase = Phase.REPAIRS


def territory_of(step: Step, army: Army) -> str | None:
    """Its territory; if it has none, that is a problem."""
    if army.territory is None:
        step.problem(
            _.later("{army}: the army is annihilated", army=army.name),
            headings.ANNIHILATION,
            army.id,
        )
    return army.territory


def relocate(state: Campaign, army: Army, territory: str | None) -> None:
    """Frees any army that was tied to this one."""
    state.put(army._replace(territory=territory, moved=True, beaten=False))
    pins = state.this_turn.pins.items()
    state.this_turn.pins = {by: held for by, held in pins if army.id not in (by, held)}


def reduce_units(state: Campaign, step: Step, army: Army, left: Mapping[str, Strength]) -> None:
    state.put(army := army._replace(units={**army.units, **left}))
    if all(strength is Strength.DESTROYED for strength in army.units.values()):
        relocate(state, army._replace(lost_in=state.turn, between_battles=Spending()), None)
        message = _.later(
            "{army}: annihilated; may return at the end of turn {turn}",
            army=army.name,
            turn=state.turn + 1,
        )
        step.tell(message, headings.ANNIHILATION, f"army:{army.id}", weight=Weight.TURNING)


def unit_list(army: Army, units: tuple[str, ...], strengths: tuple[str, ...]) -> str:
    return ", ".join(
        f"{army.starting.units[unit].name} → {STRENGTH_NAMES[Strength(strength)]}"
        for unit, strength in zip(units, strengths, strict=True)
    )
