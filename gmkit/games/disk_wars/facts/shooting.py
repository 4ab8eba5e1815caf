"""The shooting phase. Missiles are dropped by hand, and the referee says where they fell."""

from __future__ import annotations

from collections import Counter

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.games.disk_wars.combat.harm import Blow, Harm
from gmkit.games.disk_wars.facts.base import DiskFact, use_disk
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import FOREST, MISSILES, MOUNTAINS, RUINS, TERRAINS, Phase
from gmkit.games.disk_wars.state.table import Disk

_ = Translator(__name__)


class Shoot(DiskFact):
    kind = "shoot"
    phase = Phase.SHOOTING

    target: str | None
    inches: int | None
    through: tuple[str, ...]
    hits: tuple[str, ...]  # One for each missile that fell on a disk; "3+4" if on two.

    @property
    def required_disks(self) -> tuple[str, ...]:
        struck = (id for hit in self.hits for id in hit.split("+"))
        return tuple(dict.fromkeys(filter(None, (self.disk, self.target, *struck))))

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        shooter = state.table.disks[self.disk]
        if not shooter.profile.missiles:
            step.problem(
                _.later("{disk} has no missiles", disk=shooter), headings.SHOOTING, shooter.id
            )
            return
        use_disk(state, step, shooter, Phase.SHOOTING, headings.SHOOTING)
        self._check_shooter(state, step, shooter)
        self._check_aim(state, step, shooter)
        missile = MISSILES[shooter.profile.missile]
        blows = {}
        for disk, n in self._struck(state).items():
            if FOREST in disk.terrain:
                harm.tell(_.later("The forest shelters {disk}", disk=disk), headings.TERRAIN, disk)
            else:
                words = Joined((missile.term, missile.strength), " ")
                blows[disk] = [Blow(missile.strength, words, shooter)] * n
        harm.strike(blows, headings.SHOOTING)

    def _check_shooter(self, state: Battle, step: Step, shooter: Disk) -> None:
        if uppers := state.table.upon(shooter):
            message = _.later("{disk} is pinned by {uppers}", disk=shooter, uppers=Joined(uppers))
            step.problem(message, headings.SHOOTING, shooter.id)
        if enemies := state.pinned_enemies(shooter):
            message = _.later("{disk} is pinning an enemy: {x}", disk=shooter, x=Joined(enemies))
            step.problem(message, headings.SHOOTING, shooter.id)
        if len(self.hits) > (n := shooter.profile.missiles):
            message = _.later(
                "There are more hits than {disk} has missiles: {n}", disk=shooter, n=n
            )
            step.problem(message, headings.SHOOTING, shooter.id)

    def _check_aim(self, state: Battle, step: Step, shooter: Disk) -> None:
        if self.target and (target := state.table.disks[self.target]).player == shooter.player:
            step.problem(
                _.later("{disk} is not an enemy", disk=target), headings.SHOOTING, target.id
            )
        if (self.inches or 0) > shooter.reach:
            message = _.later("{disk} reaches only {n}″", disk=shooter, n=shooter.reach)
            step.problem(message, headings.SHOOTING, shooter.id)
        for terrain in (MOUNTAINS, RUINS):
            if terrain in self.through:
                message = _.later("Missiles do not cross {x}", x=TERRAINS[terrain])
                step.problem(message, headings.TERRAIN)

    def _struck(self, state: Battle) -> Counter[Disk]:
        """A missile on two disks hurts the upper one, or both if neither is («Shooting»)."""
        struck = Counter[Disk]()
        for hit in self.hits:
            touched = dict.fromkeys(hit.split("+"))
            covered = state.table.beneath(touched)
            struck.update(state.table.disks[id] for id in touched if id not in covered)
        return struck

    def describe(self, state: Battle) -> str:
        words = _("{disk} shoots", disk=state.all_disks[self.disk])
        if self.target:
            words += f" → {state.all_disks[self.target]}"
        return f"{words}; " + (_("hits: {x}", x=Joined(self.hits)) if self.hits else _("no hits"))
