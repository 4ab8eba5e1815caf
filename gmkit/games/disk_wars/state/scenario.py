"""What is printed on the disks, who brought which, and the terms of the battle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from gmkit.core.name import Name
from gmkit.core.stored_scenario import Stored, from_stored, to_stored
from gmkit.games.disk_wars.state.nouns import NEUTRAL


class Profile(NamedTuple):
    """A row of the catalogue: all that is printed on one kind of disk («Kinds of disk»)."""

    name: Name
    attack: int
    defence: int
    toughness: int
    speed: int = 0
    cost: int = 0
    alignment: str = NEUTRAL
    race: Name = Name.parse("")
    wounds: int = 1  # How many times it must be killed.
    caster: int = 0  # Its level.
    missile: str = ""
    missiles: int = 0
    limit: int = 0  # Copies in one army; 0 for any number.
    traits: Mapping[str, int] = {}  # With a power's figure, and 1 for the others.
    ability: Name = Name.parse("")


class Spell(NamedTuple):
    name: Name
    level: int
    cost: int
    strength: int
    unactivated: bool  # Its target must not have been activated.
    effect: Name


class Army(NamedTuple):
    player: Name
    disks: tuple[Profile, ...]  # From the top of the stack of reinforcements.
    spells: tuple[Spell, ...]
    budget: int
    starting: int
    reinforcements: int
    home: str  # The terrain on which its disks come in.


class Scenario(NamedTuple):
    title: Name
    profiles: Mapping[str, Profile]
    spells: Mapping[str, Spell]
    armies: Mapping[str, Army]  # Clockwise.
    last_standing: bool
    points: int  # The cost of enemy disks to kill for a win; 0 if that wins nothing.

    def stored(self) -> Stored:
        """An army names its disks and spells, which the catalogues hold."""
        armies = [
            {**army._asdict(), "disks": _codes(army.disks), "spells": _codes(army.spells)}
            for army in self.armies.values()
        ]
        lists = {"profiles": [*self.profiles.values()], "spells": [*self.spells.values()]}
        stored: Stored = to_stored({**self._asdict(), **lists, "armies": armies})
        return stored

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Scenario:
        kinds = (from_stored(Profile, row) for row in stored["profiles"])
        profiles = {profile.name.english: profile for profile in kinds}
        book = (from_stored(Spell, row) for row in stored["spells"])
        spells = {spell.name.english: spell for spell in book}
        armies = {}
        for row in stored["armies"]:
            disks, known = map(profiles.get, row["disks"]), map(spells.get, row["spells"])
            army = from_stored(Army, row, disks=tuple(disks), spells=tuple(known))
            armies[army.player.english] = army
        return from_stored(cls, stored, profiles=profiles, spells=spells, armies=armies)


def _codes(pieces: Iterable[Profile | Spell]) -> list[str]:
    return [piece.name.english for piece in pieces]
