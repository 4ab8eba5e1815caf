"""Orders to a unit on the board, for its own coin face up or by another card's grant."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Self

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator, Words
from gmkit.games.war_chest.facts import combat
from gmkit.games.war_chest.facts.action import (
    Action,
    grant_comes_first,
    not_in_hand,
    not_just_drawn,
    takes_coin,
)
from gmkit.games.war_chest.facts.base import Illegal, SecretlyIllegal
from gmkit.games.war_chest.facts.tactics import TACTICS
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle, Grant, Troop
from gmkit.games.war_chest.state.cards import COINS, PILES, ROYAL, UNITS, WITH, Card, who
from gmkit.games.war_chest.state.prompts import PRIEST

_ = Translator(__name__)


def named(battle: Battle, hex: int) -> Card | int:
    """What a line calls a hex: its unit, if that is the only one of its type."""
    troop = battle.troops.get(hex)
    return UNITS[troop.unit] if troop and len(battle.troops_of(troop.unit)) == 1 else hex


def commanded(battle: Battle, player: int) -> list[Troop]:
    if takes_coin(battle):
        return [troop for troop in battle.troops.values() if troop.owner == player]
    return list(filter(None, map(battle.find, battle.grants[-1].troops)))


def wrong_coin(rule: Words) -> Illegal:
    return Illegal(_.later("That coin cannot pay for that action"), rule)


def _is_sacrifice(grant: Grant | None) -> bool:
    return grant is not None and grant.cause == "sacrifice"


class Order(Action):
    unit: str
    at: int
    hexes: tuple[int, ...] = ()  # Where to, or at whom.

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        for troop in commanded(battle, player):
            for hexes in cls.aims(battle, troop):
                yield cls(player, troop.unit, troop.hex, hexes)

    @classmethod
    def aims(cls, battle: Battle, troop: Troop) -> Iterable[tuple[int, ...]]:
        return [()]

    @property
    def cost(self) -> str:
        return self.unit

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return tuple(named(battle, hex) for hex in (self.at, *self.hexes))

    def verify(self, battle: Battle) -> None:
        troop, unit = battle.troops.get(self.at), UNITS[self.unit]
        if troop is None or troop.unit != self.unit:
            raise Illegal(_.later("{unit}: not on hex {hex}", unit=unit, hex=self.at), self.rule)
        if takes_coin(battle):
            if troop.owner != self.player:
                cause = _.later("{unit}: {who} has no such card", unit=unit, who=who(self.player))
                raise Illegal(cause, headings.ACTIONS)
        elif troop.serial not in battle.grants[-1].troops:
            raise grant_comes_first(battle)
        elif battle.cause == "berserker":
            if troop.height == 1:
                raise Illegal(
                    _.later("The Berserker cannot spend its last coin"), headings.ATTRIBUTES
                )
            troop = troop._replace(height=troop.height - 1)
        self.verify_for(battle, troop)

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        pass

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        troop = battle.troops[self.at]
        if grant and grant.cause == "berserker":
            troop = battle.restack(troop, -1)
            battle.armies[troop.owner].face_up.append(troop.unit)
            step.tell(_.later("The Berserker discards a coin from its stack"), headings.ATTRIBUTES)
        elif grant and grant.cause == "footman":
            battle.allow(grant._replace(troops=tuple(set(grant.troops) - {troop.serial})))
        self.carry_out(battle, troop, grant, step)

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        raise NotImplementedError

    def summary(self) -> str:
        raise NotImplementedError

    def describe(self, state: Battle) -> str:
        return f"{who(self.player)}: {UNITS[self.unit]} {self.at} {self.summary()}"


class Move(Order):
    kind = "move"
    rule = headings.MOVE

    @classmethod
    def aims(cls, battle: Battle, troop: Troop) -> Iterable[tuple[int, ...]]:
        return zip(battle.empty_beside(troop.hex))

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        combat.check_step(battle, troop.hex, self.hexes[0])

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        combat.march(battle, troop, self.hexes[0])

    def summary(self) -> str:
        return f"→ {self.hexes[0]}"


class Attack(Order):
    kind = "attack"
    rule = headings.ATTACK

    @classmethod
    def aims(cls, battle: Battle, troop: Troop) -> Iterable[tuple[int, ...]]:
        return [(hex,) for hex in battle.board.neighbours[troop.hex] if hex in battle.troops]

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        combat.check_attack(battle, troop, self.hexes[0])

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        combat.strike(battle, troop, self.hexes[0], step, sacrifice=_is_sacrifice(grant))

    def summary(self) -> str:
        return _("attacks {hex}", hex=self.hexes[0])


class Control(Order):
    kind = "control"
    rule = headings.CONTROL

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        combat.check_control(battle, troop)

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        combat.take_control(battle, troop, step)

    def summary(self) -> str:
        return _("takes control")


class UseTactic(Order):
    kind = "tactic"
    rule = headings.TACTICS

    coin: str | None = None  # If the line names one. The text lets any unit's coin pay.

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        any_coin = battle.settings.as_written and takes_coin(battle)
        for tactic in super().candidates(battle, player):
            yield tactic
            for coin in battle.armies[player].cards if any_coin else ():
                if coin != tactic.unit:
                    yield replace(tactic, coin=coin)

    @classmethod
    def aims(cls, battle: Battle, troop: Troop) -> Iterable[tuple[int, ...]]:
        return TACTICS[troop.unit](battle, troop).aims() if troop.unit in TACTICS else ()

    @property
    def cost(self) -> str:
        return self.coin or self._own_coin

    @property
    def _own_coin(self) -> str:
        return ROYAL if self.unit == "royal-guard" else self.unit

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return super().words(battle) + ((WITH, COINS[self.coin]) if self.coin else ())

    def unpaid(self, battle: Battle) -> Illegal:
        if self.coin or self._own_coin == ROYAL:
            return super().unpaid(battle)
        if not battle.settings.as_written:
            rule = headings.PUBLISHED
            return (
                not_just_drawn(rule) if battle.cause == PRIEST else not_in_hand(self.player, rule)
            )
        cause = _.later("The unit's own coin is not in hand. Name another: add `with COIN`")
        return SecretlyIllegal(cause, self.rule)

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        if troop.unit not in TACTICS:
            raise Illegal(
                _.later("{unit}: that card has no tactic", unit=UNITS[self.unit]), headings.TACTICS
            )
        if battle.cause in ("sacrifice", "guard") and not TACTICS[troop.unit].attacks:
            raise grant_comes_first(battle)
        if self.coin:
            self._check_coin(battle)
        TACTICS[troop.unit](battle, troop).check(self.hexes)

    def _check_coin(self, battle: Battle) -> None:
        if not takes_coin(battle):
            raise Illegal(_.later("This tactic costs no coin: leave the coin out"))
        if self.coin != self._own_coin:
            if ROYAL in (self.coin, self._own_coin):
                raise wrong_coin(headings.ROYAL_COIN)
            if not battle.settings.as_written:
                raise wrong_coin(headings.PUBLISHED)

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        tactic = TACTICS[troop.unit](battle, troop, sacrifice=_is_sacrifice(grant))
        tactic.take_effect(step, *self.hexes)

    def summary(self) -> str:
        aims = f": {' → '.join(map(str, self.hexes))}" if self.hexes else ""
        paid = _(" (coin: {coin})", coin=COINS[self.coin]) if self.coin else ""
        return _("uses its tactic") + aims + paid


class Push(Action):
    """The Bannerman's. It is no manoeuvre of the unit that is pushed."""

    kind = "push"
    rule = headings.ATTRIBUTES

    at: int
    to: int

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        for enemy in battle.enemies(player) if commanded(battle, player) else ():
            yield from (cls(player, enemy.hex, to) for to in battle.empty_beside(enemy.hex))

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return named(battle, self.at), self.to

    def verify(self, battle: Battle) -> None:
        (bannerman,) = commanded(battle, self.player)
        combat.enemy_at(battle, bannerman, self.at, self.rule)
        combat.check_adjacent(battle, bannerman.hex, self.at, self.rule)
        combat.check_step(battle, self.at, self.to, self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        battle.shift(battle.troops[self.at], self.to)

    def describe(self, state: Battle) -> str:
        return _(
            "{who} pushes the unit on {at} to {to}", who=who(self.player), at=self.at, to=self.to
        )


class Defend(Action):
    """The Royal Guard's owner chooses which coin an attack takes."""

    kind = "defend"
    rule = headings.ATTRIBUTES

    pile: str

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> list[Self]:
        return [cls(player, pile) for pile in PILES]

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return (PILES[self.pile],)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        (guard,) = battle.troops_of("royal-guard")
        if self.pile == "stack":
            combat.lose_coin(battle, guard, step, headings.ATTACK)
        else:
            army = battle.armies[self.player]
            army.supply.remove(guard.unit)
            army.lost.append(guard.unit)

    def describe(self, state: Battle) -> str:
        return _(
            "{who} gives up a coin from: {pile}", who=who(self.player), pile=PILES[self.pile].term
        )


class Skip(Action):
    kind = "skip"

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> list[Self]:
        return [cls(player)]

    def describe(self, state: Battle) -> str:
        return _("{who} declines", who=who(self.player))
