"""What the facts of this game have in common, and the checks that many of them make."""

from __future__ import annotations

from typing import ClassVar

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Fact, Step
from gmkit.core.i18n import Message, Translator
from gmkit.games.disk_wars.battle import Battle
from gmkit.games.disk_wars.harm import Harm, Kill
from gmkit.games.disk_wars.nouns import DRAW, PHASE_NAMES, RESURRECTING, Phase
from gmkit.games.disk_wars.table import Disk

_ = Translator(__name__)


class BattleFact(Fact[Battle]):
    pass


class Deed(BattleFact):
    """A deed that has a problem still does all that can be done: it may be forced or kept."""

    phase: ClassVar[Phase | None] = None  # The only one in which it is allowed.

    @property
    def named(self) -> tuple[str, ...]:
        """The disks without which it cannot happen."""
        return ()

    @property
    def subjects(self) -> tuple[str, ...]:
        return tuple(f"unit:{id}" for id in self.named)

    def apply(self, state: Battle, step: Step) -> None:
        if state.outcome is not None:
            step.problem(_.later("The game is over"), "L63")
        elif self.phase not in (None, state.phase):
            message = _.later(
                "That is for another phase, {wanted}. The phase now is {phase}",
                wanted=PHASE_NAMES[self.phase or state.phase],
                phase=PHASE_NAMES[state.phase],
            )
            step.problem(message, "L63")
        absent = [state.boxed[id] for id in self.named if id not in state.table.disks]
        for disk in absent:
            if disk.id in state.players[disk.player].stack:
                message = _.later("{disk} is still among the reinforcements", disk=disk)
                step.problem(message, "L55", disk.id)
            else:
                step.problem(_.later("{disk} has been killed", disk=disk), "L112", disk.id)
        if absent:
            return
        harm = Harm(state.table, step.tell)
        self.happen(state, step, harm)
        harm.settle()
        for kill in harm.kills:
            _bury(state, harm, kill)
        if harm.kills and state.outcome is None and (outcome := state.verdict()):
            conclude(state, step, outcome)

    def happen(self, state: Battle, step: Step, harm: Harm) -> None:
        raise NotImplementedError


class DiskDeed(Deed):
    disk: str

    @property
    def named(self) -> tuple[str, ...]:
        return (self.disk,)


def _bury(state: Battle, harm: Harm, kill: Kill) -> None:
    victim, killer = kill
    if killer and killer.player != victim.player:
        state.players[killer.player].points += victim.profile.cost
    if victim.has(RESURRECTING):
        state.players[victim.player].stack += (victim.id,)
        message = _.later("{disk} goes to the bottom of the reinforcements", disk=victim)
        harm.tell(message, "L165", victim)


def conclude(state: Battle, step: Step, outcome: str) -> None:
    state.outcome = outcome
    step.tell(verdict(state, outcome), "L63", weight=Weight.TURNING)


def verdict(state: Battle, outcome: str) -> Message:
    if outcome == DRAW.code:
        return _.later("A draw")
    return _.later("Victory: {player}", player=state.players[outcome].name)


def use_disk(state: Battle, step: Step, disk: Disk, phase: Phase, rule: str) -> bool:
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
        step.problem(_.later("Out of turn: {player} must act or `pass`", player=turn.name), rule)
    else:
        state.give_turn(disk.player)
        return True
    return False
