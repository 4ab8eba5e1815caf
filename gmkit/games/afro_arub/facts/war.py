"""A war's course: its start, its twenty turns, and the peace («Strategic phase»)."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.facts import deposits, doubts, troops
from gmkit.games.afro_arub.facts.base import FIGHTING, IN_PEACE, IN_WAR, CampaignFact
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Fate, Treaty
from gmkit.games.afro_arub.state.nouns import POINTS, TURNS, Phase, Price
from gmkit.games.afro_arub.state.score import WarResult, land_owed

_ = Translator(__name__)


class WarStart(CampaignFact):
    kind = "start"
    phases = IN_PEACE

    def perform(self, state: Campaign, step: Step) -> None:
        if state.phase is not Phase.PEACE:
            return
        if land_owed(state):
            message = _.later("The last war's land has not been ceded: `cede HEX`")
            step.problem(message, headings.STRATEGIC_PHASE, remedies=["cede "])
        for player in state.players.values():
            if player.leader.needs_heir:
                message = _.later("{player} needs an heir", player=player.name)
                step.problem(message, headings.LEADERS, player.id)
        doubts.doubt_tribes(state, step, state.scenario.states)
        state.phase = Phase.WAR
        _open_turn(state, 1)
        deposits.claim(state)
        step.tell(
            _.later("War {war}, turn 1", war=state.war),
            headings.STRATEGIC_PHASE,
            weight=Weight.TURNING,
        )

    def describe(self, state: Campaign) -> str:
        return _("War breaks out")


def _open_turn(state: Campaign, turn: int) -> None:
    state.turn, state.just_fallen = turn, ()
    for deposit in state.deposits.values():
        deposit.upgraded = False


class TurnEnd(CampaignFact):
    kind = "end-turn"
    phases = IN_WAR

    turns: int

    def perform(self, state: Campaign, step: Step) -> None:
        if state.phase is not Phase.WAR:
            return
        left = TURNS - state.turns_played
        if self.turns > left:
            step.problem(_.later("Turns left in this war: {n}", n=left), headings.STRATEGIC_PHASE)
        for _each in range(min(self.turns, left)):
            deposits.dig(state, step)
            troops.reinforce(state, step)
            if state.turn == TURNS:
                state.phase = Phase.TALKS
            else:
                _open_turn(state, state.turn + 1)
        if state.phase is Phase.TALKS:
            message = _.later("The UN steps in, and the peace talks begin")
            step.tell(message, headings.STRATEGIC_PHASE, weight=Weight.TURNING)
        else:
            message = _.later("Turn {turn} of {turns}", turn=state.turn, turns=TURNS)
            step.tell(message, "", f"turn:{state.turn}", weight=Weight.NOTABLE)

    def describe(self, state: Campaign) -> str:
        if self.turns == 1:
            return _("The turn ends")
        return _.plural("{n} turn passes", "{n} turns pass", self.turns)


class PeaceSettlement(CampaignFact):
    kind = "settle"
    phases = FIGHTING

    winner: str | None  # The referee's choice between equals.

    def perform(self, state: Campaign, step: Step) -> None:
        if state.phase is Phase.PEACE:
            return
        if state.phase is Phase.WAR:
            left = TURNS - state.turns_played
            step.problem(_.later("Turns left in this war: {n}", n=left), headings.STRATEGIC_PHASE)
        result = WarResult(state)
        leaders = result.leaders
        names = ", ".join(str(state.state_name(code)) for code in leaders)
        if self.winner is None and len(leaders) > 1:
            message = _.later("A tie of {states}: name the winner, `settle STATE`", states=names)
            step.problem(message, headings.STRATEGIC_PHASE, remedies=["settle "])
            return
        if self.winner and self.winner not in leaders:
            step.problem(_.later("Most points: {states}", states=names), headings.STRATEGIC_PHASE)
        treaty = result.treaty(self.winner or leaders[0])
        state.treaties, state.ceded = (*state.treaties, treaty), {}
        message = _.later(
            "The war is won by {state}; points: {n}",
            state=state.state_name(treaty.winner),
            n=treaty.totals[treaty.winner],
        )
        step.tell(message, headings.STRATEGIC_PHASE, treaty.winner, weight=Weight.TURNING)
        _reward(state, step, treaty)
        _stand_down(state, step)
        for letter, hexes in land_owed(state).items():
            loser = state.ruler(letter)
            message = _.later("{player} owes hexes: {n}", player=loser.name, n=hexes)
            step.tell(
                message, headings.STRATEGIC_PHASE, f"player:{loser.id}", weight=Weight.NOTABLE
            )

    def describe(self, state: Campaign) -> str:
        return _("Peace is signed")


def _reward(state: Campaign, step: Step, treaty: Treaty) -> None:
    """«Presidents, chiefs», «Strategic phase»"""
    terms = state.scenario.terms
    bonus = Price(terms.loser_mbubuz, terms.loser_money)
    for score in treaty.scores:
        state.players[score.player].assets[POINTS] += score.points
    for player in state.players.values():
        leader = player.leader
        if leader.fate is Fate.CAPTIVE:
            player.leader = leader._replace(fate=Fate.LOST, captor=None)
        if player.state != treaty.winner:
            player.assets.update(bonus._asdict())
        elif leader.fate is Fate.FREE:
            points = leader.points + terms.leader_points
            player.leader = leader._replace(medals=leader.medals + 1, points=points)
    message = _.later(
        "The winning leaders get a medal; attribute points: {n}", n=terms.leader_points
    )
    step.tell(message, headings.STRATEGIC_PHASE)
    if any(bonus):
        step.tell(_.later("Each loser gets {price}", price=bonus), headings.STRATEGIC_PHASE)


def _stand_down(state: Campaign, step: Step) -> None:
    state.phase, state.occupied = Phase.PEACE, {}
    state.isolated = state.leaderless = frozenset()
    state.scored.clear()
    _open_turn(state, 0)
    for unit in state.units.values():
        unit.due = 0
        if unit.replacements:
            troops.take_in(step, unit, unit.replacements)
        if unit.kind.issued and not unit.strength:  # «Presidents, chiefs»
            unit.strength = unit.kind.strength
    state.send_everybody_home()
    step.tell(_.later("The troops go home, and captured deposits are given up"), headings.RESOURCES)
