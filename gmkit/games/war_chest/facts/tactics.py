"""The tactics printed on the unit cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator, Words
from gmkit.games.war_chest.facts import combat
from gmkit.games.war_chest.facts.action import can_answer
from gmkit.games.war_chest.facts.base import Illegal, check_hex
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle, Grant, Troop
from gmkit.games.war_chest.state.cards import SIDES, UNITS, who

_ = Translator(__name__)

Aims = Iterable[tuple[int, ...]]

TO, TARGET, FRIEND = _.later("HEX"), _.later("TARGET"), _.later("FRIEND")


class Tactic:
    """`verify` and `take_effect` take a hex for each word of `usage`."""

    usage: ClassVar[tuple[Message, ...]] = ()
    attacks: ClassVar[bool] = False  # With the unit itself, so a decree's attack may be made by it.
    verify: Callable[..., None]
    take_effect: Callable[..., None]

    def __init__(self, battle: Battle, troop: Troop, *, sacrifice: bool = False) -> None:
        self.battle = battle
        self.troop = troop
        self._sacrifice = sacrifice

    def aims(self) -> Aims:
        return [()]

    def check(self, hexes: tuple[int, ...]) -> None:
        if len(hexes) != len(self.usage):
            unit = UNITS[self.troop.unit].term
            cause = _.later("Write `tactic {words}`", words=" ".join(map(str, (unit, *self.usage))))
            raise Illegal(cause, headings.TACTICS, f"tactic {unit}" + " " * bool(self.usage))
        for hex in hexes:
            check_hex(self.battle, hex)
        self.verify(*hexes)

    def refusal(self, cause: Message) -> Illegal:
        return Illegal(cause, headings.TACTICS)

    def check_range(self, hex: int, least: int, most: int) -> None:
        distance = self.battle.board.distance(self.troop.hex, hex)
        if not least <= distance <= most:
            reach = f"{least}–{most}" if least < most else most
            cause = _.later("Hex {hex} is {n} away, not {reach}", hex=hex, n=distance, reach=reach)
            raise self.refusal(cause)

    def clear_line(self, hex: int) -> tuple[int, ...]:
        line = self.battle.board.between(self.troop.hex, hex)
        if line is None:
            raise self.refusal(_.later("Hex {hex} is not in a straight line", hex=hex))
        for passed in line:
            combat.check_empty(self.battle, passed, headings.TACTICS)
        return line

    def check_way(self, to: int) -> None:
        """Of one or two steps, through empty hexes."""
        combat.check_empty(self.battle, to, headings.TACTICS)
        first = self.battle.empty_beside(self.troop.hex)
        if to not in first and set(first).isdisjoint(self.battle.board.neighbours[to]):
            raise self.refusal(_.later("The way to {hex} is blocked", hex=to))

    def friend(self, hex: int, radius: int) -> Troop:
        friend = combat.troop_at(self.battle, hex, headings.TACTICS)
        if friend.side != self.troop.side:
            raise self.refusal(_.later("The unit on {hex} is an enemy", hex=hex))
        self.check_range(hex, 1, radius)
        return friend

    def strike(self, attacker: Troop, target: int, step: Step) -> None:
        combat.strike(self.battle, attacker, target, step, sacrifice=self._sacrifice)

    def friends(self) -> list[int]:
        return [troop.hex for troop in self.battle.friends(self.troop.owner)]

    def enemies(self) -> list[int]:
        return [troop.hex for troop in self.battle.enemies(self.troop.owner)]


class FarAttack(Tactic):
    attacks = True
    usage = (TARGET,)

    def aims(self) -> Aims:
        return zip(self.enemies())

    def check_target(self, target: int, furthest: int) -> None:
        combat.check_target(self.battle, self.troop, target)
        self.check_range(target, 2, furthest)

    def take_effect(self, step: Step, target: int) -> None:
        self.strike(self.troop, target, step)


class Archer(FarAttack):
    def verify(self, target: int) -> None:
        self.check_target(target, 2)


class Crossbowman(FarAttack):
    def verify(self, target: int) -> None:
        self.check_target(target, 2)
        self.clear_line(target)


class Lancer(FarAttack):
    """The target says where the charge ends: next to it, on the same line."""

    def verify(self, target: int) -> None:
        self.check_target(target, 3)
        self.clear_line(target)

    def take_effect(self, step: Step, target: int) -> None:
        lancer = combat.march(self.battle, self.troop, self.clear_line(target)[-1])
        step.tell(_.later("The charge ends on {hex}", hex=lancer.hex), headings.TACTICS)
        self.strike(lancer, target, step)


class Cavalry(Tactic):
    attacks = True
    usage = (TO, TARGET)

    def aims(self) -> Aims:
        enemies = self.enemies()
        return [(to, at) for to in self.battle.empty_beside(self.troop.hex) for at in enemies]

    def verify(self, to: int, target: int) -> None:
        combat.check_step(self.battle, self.troop.hex, to, headings.TACTICS)
        combat.check_attack(self.battle, self.troop._replace(hex=to), target)

    def take_effect(self, step: Step, to: int, target: int) -> None:
        self.strike(combat.march(self.battle, self.troop, to), target, step)


class FarMove(Tactic):
    usage = (TO,)

    def aims(self) -> Aims:
        return zip(self.battle.board.around(self.troop.hex, 2))

    def take_effect(self, step: Step, to: int) -> None:
        combat.march(self.battle, self.troop, to)


class LightCavalry(FarMove):
    def verify(self, to: int) -> None:
        self.check_range(to, 2, 2)
        self.check_way(to)


class RoyalGuard(FarMove):
    def verify(self, to: int) -> None:
        if self.battle.markers.get(to) != self.troop.side:
            side = SIDES[self.troop.side]
            raise self.refusal(_.later("{side} does not control {hex}", side=side, hex=to))
        self.check_range(to, 1, 2)
        self.check_way(to)


class Marshal(Tactic):
    usage = (FRIEND, TARGET)

    def aims(self) -> Aims:
        enemies = self.enemies()
        return [(friend, target) for friend in self.friends() for target in enemies]

    def verify(self, friend: int, target: int) -> None:
        combat.check_attack(self.battle, self.friend(friend, 2), target)

    def take_effect(self, step: Step, friend: int, target: int) -> None:
        combat.strike(self.battle, self.battle.troops[friend], target, step)


class Ensign(Tactic):
    usage = (FRIEND, TO)

    def aims(self) -> Aims:
        return [(at, to) for at in self.friends() for to in self.battle.empty_beside(at)]

    def verify(self, friend: int, to: int) -> None:
        combat.check_step(self.battle, self.friend(friend, 2).hex, to, headings.TACTICS)
        self.check_range(to, 1, 2)

    def take_effect(self, step: Step, friend: int, to: int) -> None:
        combat.march(self.battle, self.battle.troops[friend], to)


class Herald(Tactic):
    """An ally's unit is bolstered from the ally's supply."""

    usage = (FRIEND,)

    def aims(self) -> Aims:
        return zip(self.friends())

    def verify(self, hex: int) -> None:
        friend = self.friend(hex, 1)
        if friend.height > 1:
            raise self.refusal(_.later("The unit on {hex} is bolstered already", hex=hex))
        check_supply(self.battle, friend.owner, friend.unit, headings.TACTICS)

    def take_effect(self, step: Step, hex: int) -> None:
        friend = self.battle.restack(self.battle.troops[hex], +1)
        self.battle.armies[friend.owner].supply.remove(friend.unit)


class InSteps(Tactic):
    """The lines that follow spell its actions out."""

    def grants(self) -> list[Grant]:
        raise NotImplementedError

    def verify(self) -> None:
        if not all(can_answer(self.battle, grant) for grant in self.grants()):
            raise self.refusal(_.later("That tactic cannot be carried out in full"))

    def take_effect(self, step: Step) -> None:
        self.battle.allow(*self.grants())


class Footman(InSteps):
    def grants(self) -> list[Grant]:
        serials = tuple(troop.serial for troop in self.battle.troops_of("footman"))
        return [Grant("footman", self.troop.owner, ("control", "attack", "move"), serials)]


class Bishop(InSteps):
    def grants(self) -> list[Grant]:
        return [
            Grant("bishop recruits", self.troop.owner, ("recruit",)),
            Grant("bishop", self.troop.owner, ("attack", "move"), (self.troop.serial,)),
        ]


class Earl(Tactic):
    def verify(self) -> None:
        combat.check_control(self.battle, self.troop)

    def take_effect(self, step: Step) -> None:
        self.battle.allow(Grant("earl proclaims", self.troop.owner, ("proclaim",)))
        combat.take_control(self.battle, self.troop, step)


def check_supply(battle: Battle, player: int, unit: str, rule: Words) -> None:
    if unit not in battle.armies[player].supply:
        cause = _.later("{unit}: {who} has none in the supply", unit=UNITS[unit], who=who(player))
        raise Illegal(cause, rule)


TACTICS: dict[str, type[Tactic]] = {
    "archer": Archer,
    "bishop": Bishop,
    "cavalry": Cavalry,
    "crossbowman": Crossbowman,
    "earl": Earl,
    "ensign": Ensign,
    "footman": Footman,
    "herald": Herald,
    "lancer": Lancer,
    "light-cavalry": LightCavalry,
    "marshal": Marshal,
    "royal-guard": RoyalGuard,
}
