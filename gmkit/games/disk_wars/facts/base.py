"""What the facts of this game have in common, and the checks that many of them make."""

from __future__ import annotations

from typing import ClassVar

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.history.game_fact import GameFact
from gmkit.core.i18n import Message, Translator, Words
from gmkit.games.disk_wars.combat.harm import Harm
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import DRAW, PHASE_NAMES, RESURRECTING, Phase
from gmkit.games.disk_wars.state.table import Disk, Kill

_ = Translator(__name__)


class BattleFact(GameFact[Battle]):
    phase: ClassVar[Phase | None] = None  # The only one in which it is allowed.

    @property
    def required_disks(self) -> tuple[str, ...]:
        """The disks without which it cannot be performed."""
        return ()

    @property
    def subjects(self) -> tuple[str, ...]:
        return tuple(f"unit:{id}" for id in self.required_disks)

    def may_perform(self, state: Battle, step: Step) -> bool:
        if state.outcome is not None:
            step.problem(_.later("The game is over"), headings.GAME)
        elif self.phase not in (None, state.phase):
            message = _.later(
                "That is for another phase, {wanted}. The phase now is {phase}",
                wanted=PHASE_NAMES[self.phase or state.phase],
                phase=PHASE_NAMES[state.phase],
            )
            step.problem(message, headings.GAME)
        absent = [state.all_disks[id] for id in self.required_disks if id not in state.table.disks]
        for disk in absent:
            if disk.id in state.players[disk.player].stack:
                message = _.later("{disk} is still among the reinforcements", disk=disk)
                step.problem(message, headings.SETUP, disk.id)
            else:
                step.problem(
                    _.later("{disk} has been killed", disk=disk), headings.SHOOTING, disk.id
                )
        return not absent

    def settle(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        harm.settle()
        kills, state.table.kills = state.table.kills, ()
        for kill in kills:
            _score_kill(state, harm, kill)
        if kills and state.outcome is None and (outcome := state.decided_outcome()):
            conclude(state, step, outcome)


class DiskFact(BattleFact):
    disk: str

    @property
    def required_disks(self) -> tuple[str, ...]:
        return (self.disk,)


def _score_kill(state: Battle, harm: Harm, kill: Kill) -> None:
    victim, killer = kill
    if killer and killer.player != victim.player:
        state.players[killer.player].points += victim.profile.cost
    if victim.has(RESURRECTING):
        state.players[victim.player].stack += (victim.id,)
        message = _.later("{disk} goes to the bottom of the reinforcements", disk=victim)
        harm.tell(message, headings.OTHER_RULES, victim)


def conclude(state: Battle, step: Step, outcome: str) -> None:
    state.outcome = outcome
    step.tell(verdict(state, outcome), headings.GAME, weight=Weight.TURNING)


def verdict(state: Battle, outcome: str) -> Message:
    if outcome == DRAW.code:
        return _.later("A draw")
    return _.later("Victory: {player}", player=state.players[outcome].name)


def use_disk(state: Battle, step: Step, disk: Disk, phase: Phase, rule: Words) -> bool:
    """Marks the disk as activated. Returns whether that counts towards its player's turn."""
    turn, was_activated = state.turn, disk.activated
    disk.activated = True
    if was_activated:
        step.problem(_.later("{disk} has been activated this round", disk=disk), rule, disk.id)
    if was_activated or state.phase is not phase or state.outcome:
        return False
    if disk.player not in state.queue:
        player = state.players[disk.player].name
        step.problem(_.later("This phase is over for {player}", player=player), rule)
    elif turn and state.queue.index(turn.id) < state.queue.index(disk.player):
        message = _.later("Out of turn: {player} must act or `pass`", player=turn.name)
        step.problem(message, rule, remedies=["pass"])
    else:
        state.give_turn(disk.player)
        return True
    return False
