"""Between wars: ceding land, spending victory points, and defecting."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.name import Name
from gmkit.games.afro_arub.facts import doubts
from gmkit.games.afro_arub.facts.base import IN_PEACE, CampaignFact, are_enemies, take
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import BuiltImprovement, Campaign
from gmkit.games.afro_arub.state.nouns import OFFICES, POINTS, Phase
from gmkit.games.afro_arub.state.scenario import named
from gmkit.games.afro_arub.state.score import land_owed

_ = Translator(__name__)


class Cession(CampaignFact):
    kind = "cede"
    phases = IN_PEACE

    hex: str
    player: str

    def perform(self, state: Campaign, step: Step) -> None:
        if state.phase is not Phase.PEACE:
            return
        letter, gainer = state.land.get(self.hex), state.players[self.player]
        if letter is None:
            step.problem(_.later("{hex} is in no province", hex=self.hex), headings.STRATEGIC_PHASE)
            return
        if self.hex in state.scenario.sites:
            step.problem(_.later("Settlements, ports and airports are not ceded"), headings.MAP)
            return
        loser = state.ruler(letter).name
        if letter not in land_owed(state):
            step.problem(_.later("{player} owes no land", player=loser), headings.STRATEGIC_PHASE)
        elif state.treaty and gainer.state != state.treaty.winner:
            step.problem(
                _.later("{player} did not win the war", player=gainer.name),
                headings.STRATEGIC_PHASE,
            )
        doubts.doubt_border(state, step, self.hex, gainer.state)
        state.land[self.hex] = gainer.province.letter
        state.ceded.setdefault(self.hex, letter)
        state.send_everybody_home()
        left = land_owed(state).get(letter, 0)
        step.tell(
            _.later("{player} owes hexes: {n}", player=loser, n=left), headings.STRATEGIC_PHASE
        )

    def describe(self, state: Campaign) -> str:
        return _("{hex} is ceded to {player}", hex=self.hex, player=state.name(self.player))


class Improving(CampaignFact):
    kind = "improve"
    phases = IN_PEACE

    player: str
    improvement: str
    hex: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        player, wanted = state.players[self.player], state.scenario.improvements[self.improvement]
        if wanted.office not in ("", player.province.office):
            step.problem(
                _.later("That is only for a {office}", office=OFFICES[wanted.office]),
                headings.VICTORY_POINTS,
            )
        if self.hex and state.land_owner(self.hex) != player.id:
            step.problem(_.later("Points improve a player's own province"), headings.VICTORY_POINTS)
        take(step, player, POINTS, wanted.points, headings.VICTORY_POINTS)
        state.works += (BuiltImprovement(player.province.letter, wanted.id, self.hex),)
        step.tell(
            _.later("Victory points left: {n}", n=player.assets[POINTS]), headings.VICTORY_POINTS
        )

    def describe(self, state: Campaign) -> str:
        work = f"{named(state.scenario.improvements[self.improvement])} {self.hex or ''}".strip()
        return _("{player} spends points on {work}", player=state.name(self.player), work=work)


class Defection(CampaignFact):
    """«Participants»: each takes the other's place, with its province, office and issued units."""

    kind = "defect"
    phases = IN_PEACE

    player: str
    other: str

    def perform(self, state: Campaign, step: Step) -> None:
        hostile = are_enemies(state, step, self.player, self.other, headings.PARTICIPANTS)
        if not hostile or state.phase is not Phase.PEACE:
            return
        one, other = state.players[self.player], state.players[self.other]
        one.province, other.province = other.province, one.province
        swapped = {one.id: other.id, other.id: one.id}
        for unit in state.units.values():
            if unit.kind.issued:
                unit.player = swapped.get(unit.player, unit.player)
        state.send_everybody_home()
        doubts.doubt_tribes(state, step, (one.state, other.state))
        for player in (one, other):
            message = _.later(
                "{player} is now a {office} of {state}, in province {letter}",
                player=player.name,
                office=OFFICES[player.province.office],
                state=state.state_name(player.state),
                letter=player.province.letter,
            )
            step.tell(message, headings.PARTICIPANTS, f"player:{player.id}")

    def describe(self, state: Campaign) -> str:
        one, other = state.name(self.player), state.name(self.other)
        return _("{one} and {other} change places", one=one, other=other)


def cedable(state: Campaign) -> dict[str, Name]:
    """The hexes that may be ceded now, each with its owner; those on the border come first."""
    owed, winner = land_owed(state), state.treaty.winner if state.treaty else ""
    places = sorted(
        (
            it
            for it, letter in state.land.items()
            if letter in owed and it not in state.scenario.sites
        ),
        key=lambda place: (not state.borders(place, winner), place),
    )
    return {place: state.ruler(state.land[place]).name for place in places}
