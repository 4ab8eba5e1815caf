"""«Activation»: each disk moves, uses its ability or casts, once."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.games.disk_wars.combat.harm import Blow, Harm
from gmkit.games.disk_wars.combat.placing import forbidden_attacks, lay, misplacements
from gmkit.games.disk_wars.facts.base import DiskFact, use_disk
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.battle import ACTIVATIONS, Battle
from gmkit.games.disk_wars.state.nouns import (
    CLIMBER,
    FOREST,
    MOUNTAINS,
    ON,
    OVER,
    TERRAINS,
    VALLEY,
    Phase,
)
from gmkit.games.disk_wars.state.table import Disk

_ = Translator(__name__)


def _activate(state: Battle, step: Step, id: str) -> Disk:
    disk = state.table.disks[id]
    if use_disk(state, step, disk, Phase.ACTIVATION, headings.ACTIVATION):
        state.activations += 1
        if state.activations == ACTIVATIONS:
            state.end_turn()
    return disk


class Activate(DiskFact):
    """A marker on a disk that does nothing."""

    kind = "activate"
    phase = Phase.ACTIVATION

    def perform(self, state: Battle, step: Step) -> None:
        _activate(state, step, self.disk)

    def describe(self, state: Battle) -> str:
        return _("{disk} is activated, and stays", disk=state.all_disks[self.disk])


class Place(DiskFact):
    """The referee's word on where a disk lies. It activates nothing."""

    kind = "place"

    on: tuple[str, ...]
    over: tuple[str, ...]
    terrain: tuple[str, ...]

    @property
    def required_disks(self) -> tuple[str, ...]:
        return (self.disk, *self.on, *self.over)

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        table, disk = state.table, state.table.disks[self.disk]
        for code in disk.terrain:
            if code not in self.terrain:
                message = _.later("{disk} is out of: {terrain}", disk=disk, terrain=TERRAINS[code])
                harm.tell(message, headings.PLACING, disk)
        disk.terrain = self.terrain
        step.problems += lay(table, disk, self.on, self.over)
        step.problems += misplacements(table, disk)
        for lower in table.under(disk):
            if disk.can_attack(lower):
                message = _.later("{disk} attacks {lower}", disk=disk, lower=lower)
            else:
                message = _.later("{disk} pins {lower}", disk=disk, lower=lower)
            step.tell(message, headings.ACTIVATION)

    def describe(self, state: Battle) -> str:
        where = self._where(state) or _(": in the open")
        return _("{disk} lies{where}", disk=state.all_disks[self.disk], where=where)

    def _where(self, state: Battle) -> str:
        words = "".join(
            f" {term} {Joined(state.all_disks[id] for id in ids)}"
            for term, ids in ((ON, self.on), (OVER, self.over))
            if ids
        )
        return f"{words}: {Joined(map(TERRAINS.get, self.terrain))}" if self.terrain else words


class Move(Place):
    kind = "move"
    phase = Phase.ACTIVATION

    flips: int | None

    def perform(self, state: Battle, step: Step) -> None:
        disk = _activate(state, step, self.disk)
        if uppers := state.table.upon(disk):
            message = _.later("{disk} is pinned by {uppers}", disk=disk, uppers=Joined(uppers))
            step.problem(message, headings.ACTIVATION, disk.id)
        if (self.flips or 1) > disk.speed:
            message = _.later("{disk} has speed {n} where it lies", disk=disk, n=disk.speed)
            step.problem(
                message,
                headings.TERRAIN if FOREST in disk.terrain else headings.ACTIVATION,
                disk.id,
            )
        if MOUNTAINS in disk.terrain and MOUNTAINS in self.terrain and not disk.has(CLIMBER):
            message = _.later("{disk} may only move out of the mountains", disk=disk)
            step.problem(message, headings.TERRAIN, disk.id)
        Harm(state.table, step.tell).lift([disk])
        super().perform(state, step)
        step.problems += forbidden_attacks(state.table, disk)

    def describe(self, state: Battle) -> str:
        return _("{disk} moves{where}", disk=state.all_disks[self.disk], where=self._where(state))


class Ability(DiskFact):
    """What it does is for the referee to enter, with `modify`, `damage` and the like."""

    kind = "ability"
    phase = Phase.ACTIVATION

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        disk = _activate(state, step, self.disk)
        if disk.profile.ability.text:
            harm.tell(
                _.later("It reads: {text}", text=disk.profile.ability), headings.ACTIVATION, disk
            )
        else:
            step.problem(
                _.later("{disk} has no special ability", disk=disk), headings.ACTIVATION, disk.id
            )

    def describe(self, state: Battle) -> str:
        return _("{disk} uses its ability", disk=state.all_disks[self.disk])


class Cast(DiskFact):
    kind = "cast"
    phase = Phase.ACTIVATION

    spell: str
    targets: tuple[str, ...]

    @property
    def required_disks(self) -> tuple[str, ...]:
        return (self.disk, *self.targets)

    def perform(self, state: Battle, step: Step) -> None:
        harm = Harm(state.table, step.tell)
        caster, spell = _activate(state, step, self.disk), state.scenario.spells[self.spell]
        targets = [state.table.disks[id] for id in self.targets]
        self._spend(state, step, caster)
        for disk in dict.fromkeys((caster, *targets)):
            if VALLEY in disk.terrain:
                message = _.later("{disk} is within 6″ of the cursed valley", disk=disk)
                step.problem(message, headings.TERRAIN, disk.id)
            if spell.unactivated and disk.activated and disk in targets:
                message = _.later("The spell needs an unactivated disk, not {disk}", disk=disk)
                step.problem(message, headings.ACTIVATION, disk.id)
        if spell.effect.text:
            harm.tell(_.later("It reads: {text}", text=spell.effect), headings.ACTIVATION, caster)
        if spell.strength:
            if not targets:
                step.problem(
                    _.later("{spell} needs a target", spell=spell.name), headings.ACTIVATION
                )
            blow = Blow(spell.strength, Joined((spell.name, spell.strength), " "), caster)
            harm.strike({target: [blow] for target in targets}, headings.ACTIVATION)

    def _spend(self, state: Battle, step: Step, caster: Disk) -> None:
        player, spell = state.players[caster.player], state.scenario.spells[self.spell]
        if not caster.profile.caster:
            step.problem(
                _.later("{disk} is no caster", disk=caster), headings.ACTIVATION, caster.id
            )
        elif caster.profile.caster < spell.level:
            message = _.later(
                "{disk} casts at level {own}, and {spell} needs {level}",
                disk=caster,
                own=caster.profile.caster,
                spell=spell.name,
                level=spell.level,
            )
            step.problem(message, headings.ACTIVATION, caster.id)
        if self.spell in player.spells:
            place = player.spells.index(self.spell)
            player.spells = player.spells[:place] + player.spells[place + 1 :]
        else:
            message = _.later(
                "{player}: the stack of spells has no {spell}", player=player.name, spell=spell.name
            )
            step.problem(message, headings.ACTIVATION)

    def describe(self, state: Battle) -> str:
        spell = state.scenario.spells[self.spell].name
        words = _("{disk} casts {spell}", disk=state.all_disks[self.disk], spell=spell)
        targets = Joined(state.all_disks[id] for id in self.targets)
        return f"{words} → {targets}" if self.targets else words
