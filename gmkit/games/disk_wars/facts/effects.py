"""The referee's entries for what a spell or an ability did. A disk's text beats a rule."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.disk_wars.combat.harm import Blow, Harm
from gmkit.games.disk_wars.facts.base import DiskFact
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import STATS
from gmkit.games.disk_wars.state.table import Kill, Modifier

_ = Translator(__name__)


class Modify(DiskFact):
    kind = "modify"

    stat: str
    amount: int
    lasting: bool

    def perform(self, state: Battle, step: Step) -> None:
        disk = state.table.disks[self.disk]
        disk.modifiers += (Modifier(self.stat, self.amount, self.lasting),)
        stats = state.table.stats(disk)
        message = _.later("{disk}: {stats}, speed {n}", disk=disk, stats=stats, n=disk.speed)
        step.tell(message, headings.OTHER_RULES)

    def describe(self, state: Battle) -> str:
        term = _("while it lives") if self.lasting else _("until cleanup")
        return f"{state.all_disks[self.disk]}: {STATS[self.stat]} {self.amount:+} {term}"


class CreditedHarm(DiskFact):
    source: str | None  # The disk that did it, which takes any kill.

    @property
    def required_disks(self) -> tuple[str, ...]:
        return (self.disk, self.source) if self.source else (self.disk,)


class Damage(CreditedHarm):
    kind = "damage"

    amount: int

    def perform(self, state: Battle, step: Step) -> None:
        disks = state.table.disks
        blow = Blow(self.amount, _.later("damage {n}", n=self.amount), disks.get(self.source or ""))
        Harm(state.table, step.tell).strike({disks[self.disk]: [blow]}, headings.OTHER_RULES)

    def describe(self, state: Battle) -> str:
        return _("{disk} takes damage: {n}", disk=state.all_disks[self.disk], n=self.amount)


class Destroy(CreditedHarm):
    kind = "destroy"

    def perform(self, state: Battle, step: Step) -> None:
        disks = state.table.disks
        Harm(state.table, step.tell).remove([Kill(disks[self.disk], disks.get(self.source or ""))])

    def describe(self, state: Battle) -> str:
        return _("{disk} is destroyed", disk=state.all_disks[self.disk])


class Heal(DiskFact):
    kind = "heal"

    def perform(self, state: Battle, step: Step) -> None:
        disk = state.table.disks[self.disk]
        if disk.wounds:
            disk.wounds -= 1
        else:
            step.problem(_.later("{disk} has no wound marker", disk=disk), headings.WOUNDS, disk.id)

    def describe(self, state: Battle) -> str:
        return _("{disk} is healed of a wound", disk=state.all_disks[self.disk])
