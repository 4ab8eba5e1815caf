"""The end of a turn: annihilated armies return, and initiative is counted."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.games.tunisia.facts.base import CampaignFact, begin_repairs
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Army, Campaign, ThisTurn
from gmkit.games.tunisia.state.nouns import RETURN, Side

_ = Translator(__name__)


def is_due(state: Campaign, army: Army) -> bool:
    return army.lost_in is not None and army.lost_in < state.turn


def return_sites(state: Campaign, side: Side) -> list[str]:
    scenario = state.scenario
    return [
        code
        for code, territory in scenario.territories.items()
        if state.owners[code] is side
        and (territory.port or (side is Side.ALLIES and code == scenario.base))
    ]


class Return(CampaignFact):
    kind = "return"

    army: str
    territory: str

    def perform(self, state: Campaign, step: Step) -> None:
        begin_repairs(state, step)
        army = state.armies[self.army]
        if army.lost_in is None:
            step.problem(
                _.later("{army}: the army is not annihilated", army=army.name),
                headings.ANNIHILATION,
                army.id,
            )
            return
        if not is_due(state, army):
            message = _.later(
                "{army}: annihilated; may return at the end of turn {turn}",
                army=army.name,
                turn=army.lost_in + 1,
            )
            step.problem(message, headings.ANNIHILATION, army.id)
        if self.territory not in (sites := return_sites(state, army.side)):
            message = _.later(
                "{army}: may not return at {place}. Places open to it: {sites}",
                army=army.name,
                place=state.place(self.territory),
                sites=Joined(map(state.place, sites)) if sites else _.later("none"),
            )
            step.problem(message, headings.ANNIHILATION, army.id)
        state.put(Army.raised(army.id, army.starting, self.territory))

    def describe(self, state: Campaign) -> str:
        place = state.place(self.territory)
        return _("Back in the field: {army} → {place}", army=state.names([self.army]), place=place)


class EndTurn(CampaignFact):
    kind = "end-turn"

    def perform(self, state: Campaign, step: Step) -> None:
        begin_repairs(state, step)
        if state.turn == state.scenario.turns:
            state.outcome = Side.AXIS
            message = _.later(
                "The last turn is over and {place} is held: the Axis wins the campaign",
                place=state.place(state.scenario.goal),
            )
            step.tell(message, headings.GOAL, weight=Weight.TURNING)
            return
        for army in list(state.armies.values()):
            if is_due(state, army):
                _bring_back(state, step, army)
        state.initiative = state.wins
        state.armies = {code: army.rested() for code, army in state.armies.items()}
        state.this_turn = ThisTurn()
        state.turn += 1
        message = _.later(
            "Turn {turn}. Initiative: Allies {allies}, Axis {axis}",
            turn=state.turn,
            allies=state.initiative[Side.ALLIES],
            axis=state.initiative[Side.AXIS],
        )
        step.tell(message, headings.INITIATIVE, weight=Weight.TURNING)

    def describe(self, state: Campaign) -> str:
        return _("End of the turn")


def _bring_back(state: Campaign, step: Step, army: Army) -> None:
    """By itself if it has one place to return at; a choice is the player's."""
    match return_sites(state, army.side):
        case []:
            message = _.later("{army}: nowhere to return; the army waits", army=army.name)
            step.tell(message, headings.ANNIHILATION, f"army:{army.id}", weight=Weight.NOTABLE)
        case [site]:
            state.put(Army.raised(army.id, army.starting, site))
            message = _.later(
                "Back in the field: {army} → {place}", army=army.name, place=state.place(site)
            )
            step.tell(message, headings.ANNIHILATION, f"army:{army.id}", weight=Weight.NOTABLE)
        case sites:
            message = _.later(
                "{army}: due to return. Choose the place with `{verb}`: {sites}",
                army=army.name,
                verb=RETURN,
                sites=Joined(map(state.place, sites)),
            )
            lines = [f"{RETURN} {army.id} {site}" for site in sites]
            step.problem(message, headings.ANNIHILATION, army.id, remedies=lines)
