"""The referee's entries for what a spell or an ability did. A disk's text beats a rule (L159)."""

from __future__ import annotations

from dataclasses import dataclass

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.disk_wars.battle import Battle
from gmkit.games.disk_wars.deed import DiskDeed
from gmkit.games.disk_wars.harm import Blow, Harm, Kill
from gmkit.games.disk_wars.nouns import STATS
from gmkit.games.disk_wars.table import Modifier

_ = Translator(__name__)


@dataclass(frozen=True)
class Modify(DiskDeed):
    kind = "modify"

    disk: str
    stat: str
    amount: int
    lasting: bool

    def happen(self, state: Battle, step: Step, harm: Harm) -> None:
        disk = state.table.disks[self.disk]
        disk.modifiers += (Modifier(self.stat, self.amount, self.lasting),)
        stats = state.table.stats(disk)
        message = _.later("{disk}: {stats}, speed {n}", disk=disk, stats=stats, n=disk.speed)
        step.tell(message, "L163")

    def describe(self, state: Battle) -> str:
        term = _("while it lives") if self.lasting else _("until cleanup")
        return f"{state.boxed[self.disk]}: {STATS[self.stat]} {self.amount:+} {term}"


@dataclass(frozen=True)
class Credited(DiskDeed):
    disk: str
    source: str | None  # The disk that did it, which takes any kill.

    @property
    def named(self) -> tuple[str, ...]:
        return (self.disk, self.source) if self.source else (self.disk,)


@dataclass(frozen=True)
class Damage(Credited):
    kind = "damage"

    amount: int

    def happen(self, state: Battle, step: Step, harm: Harm) -> None:
        disks = state.table.disks
        blow = Blow(self.amount, _.later("damage {n}", n=self.amount), disks.get(self.source or ""))
        harm.strike({disks[self.disk]: [blow]}, "L159")

    def describe(self, state: Battle) -> str:
        return _("{disk} takes damage: {n}", disk=state.boxed[self.disk], n=self.amount)


@dataclass(frozen=True)
class Destroy(Credited):
    kind = "destroy"

    def happen(self, state: Battle, step: Step, harm: Harm) -> None:
        disks = state.table.disks
        harm.remove([Kill(disks[self.disk], disks.get(self.source or ""))])

    def describe(self, state: Battle) -> str:
        return _("{disk} is destroyed", disk=state.boxed[self.disk])


@dataclass(frozen=True)
class Heal(DiskDeed):
    kind = "heal"

    disk: str

    def happen(self, state: Battle, step: Step, harm: Harm) -> None:
        disk = state.table.disks[self.disk]
        if disk.wounds:
            disk.wounds -= 1
        else:
            step.problem(_.later("{disk} has no wound marker", disk=disk), "L114", disk.id)

    def describe(self, state: Battle) -> str:
        return _("{disk} is healed of a wound", disk=state.boxed[self.disk])
