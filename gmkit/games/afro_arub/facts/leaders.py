"""The leaders' fates and attributes («Presidents, chiefs»)."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.facts import doubts
from gmkit.games.afro_arub.facts.base import (
    FIGHTING,
    CampaignFact,
    are_enemies,
    credited,
    in_enemy_hands,
    is_fielded,
    takes_orders,
    unit_label,
)
from gmkit.games.afro_arub.facts.battlefield import destroy
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Fate, Leader, Player
from gmkit.games.afro_arub.state.nouns import LEADER_POINTS, MORALE_LOSS, PRESIDENT
from gmkit.games.afro_arub.state.scenario import named
from gmkit.games.afro_arub.state.score import Cause, credit

_ = Translator(__name__)

FATES = {
    Fate.FREE: _.later("at liberty"),
    Fate.DEAD: _.later("dead"),
    Fate.CAPTIVE: _.later("a captive"),
    Fate.LOST: _.later("past rescue"),
}


def _has_fate(step: Step, player: Player, fate: Fate) -> bool:
    if player.leader.fate is not fate:
        message = _.later(
            "The leader of {player} is {fate}", player=player.name, fate=FATES[player.leader.fate]
        )
        step.problem(message, headings.LEADERS, player.id)
    return player.leader.fate is fate


class Killing(CampaignFact):
    kind = "kill"
    phases = FIGHTING

    player: str
    other: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        if player.province.office == PRESIDENT:
            step.problem(_.later("A president cannot be killed, only captured"), headings.LEADERS)
        elif _has_fate(step, player, Fate.FREE):
            doubts.doubt_killer(state, step, player, self.other)
            player.leader = player.leader._replace(fate=Fate.DEAD)
            if self.other and are_enemies(state, step, self.other, self.player, headings.SCORING):
                credit(state, step, self.other, Cause.CHIEFS)

    def describe(self, state: Campaign) -> str:
        text = _("The chief of {player} is killed", player=state.name(self.player))
        return credited(state, text, self.other)


class Capture(CampaignFact):
    """The unit has destroyed the president's headquarters, or taken him over from another."""

    kind = "capture"
    phases = FIGHTING

    player: str
    unit: int

    def perform(self, state: Campaign, step: Step) -> None:
        player, captor = state.players[self.player], state.units[self.unit]
        if player.province.office != PRESIDENT:
            step.problem(_.later("Only a president is taken captive"), headings.LEADERS)
            return
        if not is_fielded(step, captor):
            return
        if not are_enemies(state, step, captor.player, player.id, headings.LEADERS):
            return
        if player.leader.fate is not Fate.CAPTIVE and not _has_fate(step, player, Fate.FREE):
            return
        doubts.doubt_captor(state, step, player, captor)
        player.leader = player.leader._replace(fate=Fate.CAPTIVE, captor=captor.id)
        for unit in state.headquarters(player.id):
            if unit.hex:
                destroy(state, step, unit, captor.player)
        if player.state not in state.leaderless:
            state.leaderless |= {player.state}
            army = state.state_name(player.state)
            message = _.later("{state}: morale falls by {n}", state=army, n=MORALE_LOSS)
            step.tell(message, headings.LEADERS, weight=Weight.TURNING)

    def describe(self, state: Campaign) -> str:
        unit, player = unit_label(state, self.unit), state.name(self.player)
        return _("{unit} captures the president of {player}", unit=unit, player=player)


class Rescue(CampaignFact):
    kind = "rescue"
    phases = FIGHTING

    player: str

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        if _has_fate(step, player, Fate.CAPTIVE):
            doubts.doubt_rescuers(state, step, player)
            for unit in state.headquarters(player.id):
                unit.fell_at = None  # From now on the journal does not know where he is.
            player.leader = player.leader._replace(fate=Fate.FREE, captor=None)
            state.leaderless -= {player.state}
            message = _.later("{state}: morale is restored", state=state.state_name(player.state))
            step.tell(message, headings.LEADERS, weight=Weight.TURNING)

    def describe(self, state: Campaign) -> str:
        return _("The president of {player} is rescued", player=state.name(self.player))


class CaptiveDelivery(CampaignFact):
    """His captors have reached the capital of their state."""

    kind = "deliver"
    phases = FIGHTING

    player: str

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        if not _has_fate(step, player, Fate.CAPTIVE) or player.leader.captor is None:
            return
        captor = state.units[player.leader.captor]
        if not takes_orders(step, captor):
            return
        capital = state.scenario.seats_of_government[state.state_of(captor.player)].capital
        doubts.doubt_escort(step, captor, capital)
        captor.hex = capital
        if captor.hex in state.occupied:
            step.problem(in_enemy_hands(captor.hex), headings.SCORING)
        player.leader = player.leader._replace(fate=Fate.LOST, captor=None)
        step.tell(
            _.later("{unit} is now at {hex}", unit=captor.label, hex=captor.hex), headings.SCORING
        )
        credit(state, step, captor.player, Cause.PRESIDENTS)

    def describe(self, state: Campaign) -> str:
        player = state.name(self.player)
        return _("The president of {player} is brought to his captors' capital", player=player)


class Succession(CampaignFact):
    kind = "heir"

    player: str
    name: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        if not player.leader.needs_heir:
            step.problem(
                _.later("An heir follows only a dead chief or a lost president"), headings.LEADERS
            )
        player.leader = Leader(self.name or "")
        step.tell(
            _.later("He starts afresh, with {n} attribute points", n=LEADER_POINTS),
            headings.LEADERS,
        )

    def describe(self, state: Campaign) -> str:
        text = _("{player} has an heir", player=state.name(self.player))
        return f"{text}: {self.name}" if self.name else text


class Training(CampaignFact):
    kind = "train"

    player: str
    attribute: str
    points: int

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        leader = player.leader
        if not _has_fate(step, player, Fate.FREE):
            return
        if self.points > leader.points:
            step.problem(_.later("Attribute points left: {n}", n=leader.points), headings.LEADERS)
        value = leader.attributes.get(self.attribute, 0) + self.points
        attributes = {**leader.attributes, self.attribute: value}
        player.leader = leader._replace(points=leader.points - self.points, attributes=attributes)

    def describe(self, state: Campaign) -> str:
        attribute = named(state.scenario.attributes[self.attribute])
        return f"{state.name(self.player)}: {attribute} +{self.points}"
