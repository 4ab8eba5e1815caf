"""The disks in play: what lies on what, and what each is worth where it lies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.games.disk_wars.state import nouns
from gmkit.games.disk_wars.state.nouns import FLYING, FOREST, MOUNTAINS, NEUTRAL, RUINS, TEMPLES
from gmkit.games.disk_wars.state.scenario import Profile

_ = Translator(__name__)


class Stats(NamedTuple):
    attack: int = 0
    defence: int = 0
    toughness: int = 0

    def __str__(self) -> str:
        return "/".join(map(str, self))


class Bonus(NamedTuple):
    cause: object
    stats: Stats

    def __str__(self) -> str:
        return f"{self.cause} " + "/".join(f"{n:+}" if n else "0" for n in self.stats)


class Modifier(NamedTuple):
    stat: str
    amount: int
    lasting: bool  # Else cleanup takes it off.


@dataclass(eq=False)
class Disk:
    """Every field is immutable, so a shallow copy is a whole one."""

    id: str
    player: str
    profile: Profile
    terrain: tuple[str, ...] = ()
    on: tuple[str, ...] = ()  # The disks that it touches from above («Placing disks»).
    over: tuple[str, ...] = ()  # Those that it only overhangs («Melee»).
    damage: int = 0
    wounds: int = 0
    modifiers: tuple[Modifier, ...] = ()
    berserk: bool = False
    activated: bool = False
    attacked: bool = False
    defended: bool = False

    def has(self, trait: str) -> int:
        return self.profile.traits.get(trait, 0)

    def modifier(self, stat: str) -> int:
        return sum(modifier.amount for modifier in self.modifiers if modifier.stat == stat)

    @property
    def tag(self) -> str:
        """What a line calls it: its number or, in a declared stack, its label."""
        return self.id if self.id.isdecimal() else str(self.profile.name)

    @property
    def printed(self) -> Stats:
        return Stats(self.profile.attack, self.profile.defence, self.profile.toughness)

    @property
    def speed(self) -> int:
        speed = max(self.profile.speed + self.modifier("speed"), 0)
        return min(speed, 1) if FOREST in self.terrain else speed  # «Terrain»

    @property
    def reach(self) -> int:
        """In inches, for a disk that has missiles."""
        inches = nouns.MISSILES[self.profile.missile].inches + self.modifier("range")
        return max(inches + 6 * (RUINS in self.terrain), 0)  # «Terrain»

    def can_attack(self, other: Disk) -> bool:
        is_sheltered = other.has(FLYING) and MOUNTAINS in other.terrain and not self.has(FLYING)
        return self.player != other.player and not is_sheltered  # «Terrain»

    def __str__(self) -> str:
        return f"{self.id} {self.profile.name}" if self.id.isdecimal() else str(self.profile.name)


class Kill(NamedTuple):
    victim: Disk
    killer: Disk | None


class Table:
    def __init__(self, disks: Iterable[Disk] = ()) -> None:
        self.disks = {disk.id: disk for disk in disks}
        self.kills: tuple[Kill, ...] = ()  # By the fact in hand, until they are scored.

    def copy(self) -> Table:
        return Table(map(copy, self))

    def __iter__(self) -> Iterator[Disk]:
        return iter(list(self.disks.values()))

    def __contains__(self, disk: Disk) -> bool:
        return self.disks.get(disk.id) is disk

    def under(self, disk: Disk) -> list[Disk]:
        return [self.disks[lower] for lower in disk.on]

    def upon(self, disk: Disk) -> list[Disk]:
        """Those that pin it, friend or enemy («Activation»)."""
        return [upper for upper in self.disks.values() if disk.id in upper.on]

    def beneath(self, tops: Iterable[str], *, overhung: bool = False) -> set[str]:
        """Everything that `tops` lie on, however far down."""
        found: set[str] = set()
        waiting = list(tops)
        while waiting:
            disk = self.disks[waiting.pop()]
            fresh = {*disk.on, *(disk.over if overhung else ())} - found
            found |= fresh
            waiting += fresh
        return found

    def bonuses(self, disk: Disk) -> Iterator[Bonus]:
        if disk.berserk:  # «Other rules»
            yield Bonus(nouns.TRAITS[nouns.BERSERKER], Stats(2, 2, 2))
        for terrain in disk.terrain:
            if terrain == RUINS:  # «Terrain»
                yield Bonus(nouns.TERRAINS[terrain], Stats(defence=2))
            elif terrain in TEMPLES and disk.profile.alignment != NEUTRAL:  # «Terrain»
                sign = 1 if disk.profile.alignment == TEMPLES[terrain] else -1
                yield Bonus(nouns.TERRAINS[terrain], Stats(sign, sign, sign))
        for other in (*self.under(disk), *self.upon(disk)):  # «Other rules»
            if other.player != disk.player and (drain := other.has(nouns.DRAINS)):
                yield Bonus(other, Stats(toughness=-drain))
        if any(declared := Stats(*map(disk.modifier, Stats._fields))):
            yield Bonus(_.later("modifier"), declared)

    def stats(self, disk: Disk) -> Stats:
        parts = (disk.printed, *(bonus.stats for bonus in self.bonuses(disk)))
        attack, defence, toughness = map(sum, zip(*parts, strict=True))
        return Stats(max(attack, 0), max(defence, 0), max(toughness, 1))

    def lift(self, disks: Iterable[Disk]) -> list[tuple[Disk, Disk]]:
        """Takes `disks` out of their stacks. Returns each that falls, and what it lands on."""
        gone = {disk.id for disk in disks}
        unsettled = [disk for disk in self if disk.over and gone & self.beneath([disk.id])]
        for disk in self:
            kept = () if disk.id in gone else set(self.disks) - gone
            disk.on = tuple(lower for lower in disk.on if lower in kept)
            disk.over = tuple(lower for lower in disk.over if lower in kept)
        falls = []
        for disk in unsettled:  # «Melee»
            covered = self.beneath([*disk.on, *disk.over], overhung=True)
            landed = [lower for lower in disk.over if lower not in covered]
            disk.on += tuple(landed)
            disk.over = tuple(lower for lower in disk.over if lower in covered)
            falls += [(disk, self.disks[lower]) for lower in landed]
        return falls

    def stacks(self) -> list[list[Disk]]:
        """Each heap of two or more, from the top down."""
        links = [(disk.id, lower) for disk in self for lower in (*disk.on, *disk.over)]
        heaps = [[self.disks[id] for id in group] for group in connected(links)]
        return [sorted(heap, key=self._height, reverse=True) for heap in heaps]

    def _height(self, disk: Disk) -> int:
        return len(self.beneath([disk.id], overhung=True))


def connected(links: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups that `links` join, in an order that depends only on theirs."""
    groups: list[list[str]] = []
    for link in links:
        joined = [group for group in groups if link[0] in group or link[1] in group]
        groups = [group for group in groups if group not in joined]
        groups.append(list(dict.fromkeys([*(id for group in joined for id in group), *link])))
    return groups
