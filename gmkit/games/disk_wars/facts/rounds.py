"""The course of a game: its start, its phases, reinforcements and its end."""

from __future__ import annotations

from itertools import pairwise

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.games.disk_wars.combat.harm import Harm
from gmkit.games.disk_wars.combat.melee import fights
from gmkit.games.disk_wars.facts.base import BattleFact, conclude, verdict
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import BERSERKER, PHASE_NAMES, Phase

_ = Translator(__name__)

FOLLOWING = dict(pairwise([*Phase, Phase.REINFORCEMENT]))


class Start(BattleFact):
    kind = "start"

    first: str

    def perform(self, state: Battle, step: Step) -> None:
        if state.phase is not Phase.SETUP:
            step.problem(_.later("The game has begun already"), headings.SETUP)
            return
        if len(state.players) < 2:
            step.problem(_.later("A game needs two armies, and the list has one"), headings.SETUP)
        _begin_round(state, step, self.first)

    def describe(self, state: Battle) -> str:
        return _("The game begins")


class NextPhase(BattleFact):
    kind = "next"

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        if state.phase is Phase.SETUP:
            message = _.later("The game has not begun: `start` comes first")
            step.problem(message, headings.SETUP, remedies=["start"])
            return
        if state.phase is Phase.CLEANUP:
            _begin_round(state, step, (state.clockwise * 2)[1])  # «Set-up»
            return
        for stack in fights(state.table) if state.phase is Phase.MELEE else ():
            message = _.later("A fight is left: `melee {n}`", n=stack[0].id)
            step.problem(message, headings.MELEE, stack[0].id, remedies=[f"melee {stack[0].id}"])
        state.phase, state.queue, state.activations = FOLLOWING[state.phase], state.clockwise, 0
        harm.tell(_.later("Phase: {phase}", phase=PHASE_NAMES[state.phase]), "")
        if state.phase is Phase.CLEANUP:
            _clean_up(state, harm)

    def describe(self, state: Battle) -> str:
        return _("Next phase")


def _begin_round(state: Battle, step: Step, first: str) -> None:
    state.round, state.phase, state.first = state.round + 1, Phase.REINFORCEMENT, first
    for player in state.players.values():
        player.brought = 0
    name = state.players[first].name
    message = _.later("Round {n}. First player: {player}", n=state.round, player=name)
    step.tell(message, headings.SETUP, weight=Weight.TURNING)


def _clean_up(state: Battle, harm: Harm) -> None:
    for disk in state.table:
        disk.berserk = disk.attacked and bool(disk.has(BERSERKER))
        disk.activated = disk.attacked = disk.defended = False
        disk.damage = 0
        disk.modifiers = tuple(modifier for modifier in disk.modifiers if modifier.lasting)
        if disk.berserk:
            harm.tell(
                _.later("{disk} is berserk next round: +2/+2/+2", disk=disk),
                headings.OTHER_RULES,
                disk,
            )


class Reinforce(BattleFact):
    kind = "reinforce"
    phase = Phase.REINFORCEMENT

    player: str
    count: int

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        player = state.players[self.player]
        if self.count > len(player.stack):
            message = _.later(
                "{player}: disks left in the stack: {n}", player=player.name, n=len(player.stack)
            )
            step.problem(message, headings.SETUP)
        elif self.count > player.may_bring:
            message = _.later(
                "{player}: the scenario allows {all} a round, and {n} have come",
                player=player.name,
                all=player.army.reinforcements,
                n=player.brought,
            )
            step.problem(message, headings.REINFORCEMENT)
        if disks := state.bring(player, self.count):
            player.brought += len(disks)
            harm.tell(
                _.later("Onto the table: {disks}", disks=Joined(disks)),
                headings.REINFORCEMENT,
                *disks,
            )

    def describe(self, state: Battle) -> str:
        return _("Reinforcements: {player}", player=state.players[self.player].name)


class Pass(BattleFact):
    kind = "pass"

    player: str | None  # None if it was nobody's turn.

    def perform(self, state: Battle, step: Step) -> None:
        turn = state.turn if state.phase is not Phase.MELEE else None
        if turn is None or turn.id != self.player:
            message = _.later("There is no such turn to pass; `next` ends the phase")
            step.problem(message, headings.ACTIVATION, remedies=["next"])
            return
        state.give_turn(turn.id)
        state.end_turn(for_good=True)

    def describe(self, state: Battle) -> str:
        name = state.players[self.player].name if self.player else "—"
        return _("{player}: no more in this phase", player=name)


class Win(BattleFact):
    """The referee's word that the scenario's condition is met."""

    kind = "win"

    outcome: str

    def perform(self, state: Battle, step: Step) -> None:
        conclude(state, step, self.outcome)

    def describe(self, state: Battle) -> str:
        return _("The referee's decision: {verdict}", verdict=verdict(state, self.outcome))
