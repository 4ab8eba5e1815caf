"""The two ways to a melee: a fight in the game, and a ruling on any declared stack."""

from __future__ import annotations

from gmkit.core.errors import BadInput
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Fact, Step
from gmkit.core.i18n import Joined, Translator
from gmkit.games.disk_wars.combat.declared import Declaration
from gmkit.games.disk_wars.combat.harm import Harm
from gmkit.games.disk_wars.combat.melee import Choice, Melee, fights, invalid_choices
from gmkit.games.disk_wars.facts.base import BattleFact
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import Phase
from gmkit.games.disk_wars.state.table import Disk, Table

_ = Translator(__name__)


def _tell_result(step: Step, table: Table, disks: list[Disk]) -> None:
    """It outweighs the blows, so that a screen with little room shows it first."""
    nobody = _.later("none")
    result = _.later(
        "Killed: {dead}. Left: {alive}",
        dead=Joined([kill.victim for kill in table.kills] or [nobody]),
        alive=Joined([disk for disk in disks if disk in table] or [nobody]),
    )
    step.tell(result, "", weight=Weight.TURNING)


class Fight(BattleFact):
    kind = "melee"
    phase = Phase.MELEE

    disk: str | None  # Any in the stack; None if there is only one fight.
    choices: tuple[str, ...]  # "7 defends 3", "3 attacks 7", "3 waits".

    @property
    def required_disks(self) -> tuple[str, ...]:
        return (self.disk,) if self.disk else ()

    def perform(self, state: Battle, step: Step) -> None:
        stacks = fights(state.table)
        if self.disk:
            stacks = [stack for stack in stacks if state.table.disks[self.disk] in stack]
        if not stacks:
            step.problem(
                _.later("No fight is left there: it takes a disk on an enemy"), headings.MELEE
            )
            return
        if len(stacks) > 1:
            tops = Joined(stack[0].id for stack in stacks)
            step.problem(
                _.later("Name a disk of the fight that comes next: {x}", x=tops), headings.MELEE
            )
        choices = [Choice(*words.split()) for words in self.choices]
        step.problems += invalid_choices(stacks[0], choices)
        step.problems += (
            it.problem for it in Melee(Harm(state.table, step.tell), stacks[0], choices).fight()
        )
        _tell_result(step, state.table, stacks[0])
        if state.phase is Phase.MELEE:
            state.end_turn()  # The next player picks the next fight («Melee»).

    def describe(self, state: Battle) -> str:
        return _("Melee: {disk}", disk=state.all_disks[self.disk]) if self.disk else _("Melee")


class Resolve(Fact[Battle]):
    """It stays in the log, and changes nothing in the game."""

    kind = "resolve"

    stack: str

    def apply(self, state: Battle, step: Step) -> None:
        try:
            declared = Declaration(self.stack, state)
        except BadInput:
            step.problem(_.later("The stack can no longer be read"), "")
            return
        table, named = declared.table, list(declared.disks.values())
        stacks = [stack for stack in table.stacks() if any(disk in named for disk in stack)]
        disks = list(dict.fromkeys([*(disk for stack in stacks for disk in stack), *named]))
        step.problems += [*declared.problems, *invalid_choices(disks, declared.choices)]
        if not stacks:
            step.problem(_.later("No disk lies on another: join them with `on`"), headings.MELEE)
            return
        for disk in named:
            if not any(disk in stack for stack in stacks):
                message = _.later(
                    "{disk} touches no disk, so it takes no part. Join disks with `and` or `on`",
                    disk=disk,
                )
                step.doubt(message, disk.id)
        harm = Harm(table, step.tell)
        harm.settle()
        step.problems += (it.problem for it in Melee(harm, disks, declared.choices).fight())
        _tell_result(step, table, disks)

    def describe(self, state: Battle) -> str:
        return _("What if: {stack}", stack=self.stack)
