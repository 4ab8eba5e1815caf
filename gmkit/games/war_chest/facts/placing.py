"""Actions that put the coin itself on the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Self

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.war_chest.facts import combat
from gmkit.games.war_chest.facts.action import Action
from gmkit.games.war_chest.facts.base import Illegal
from gmkit.games.war_chest.facts.manoeuvres import Order, named
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Army, Battle, Grant, Troop
from gmkit.games.war_chest.state.cards import SIDES, UNITS, Card, faction, who

_ = Translator(__name__)


def entrances(battle: Battle, player: int, unit: str, lifted: int = 0) -> list[int]:
    """Where a unit may be deployed, occupied hexes included («Deploy», «Attributes»)."""
    hexes = set(battle.held(faction(player)))
    if unit == "scout":
        friends = (troop for troop in battle.friends(player) if troop.hex != lifted)
        hexes.update(*(battle.board.neighbours[troop.hex] for troop in friends))
    return sorted(hexes)


def _check_entrance(battle: Battle, player: int, unit: str, hex: int, lifted: int = 0) -> None:
    if hex != lifted:
        combat.check_empty(battle, hex, headings.DEPLOY)
    if hex in entrances(battle, player, unit, lifted):
        return
    side = SIDES[faction(player)]
    if unit == "scout":
        cause = _.later(
            "{side} neither controls {hex} nor has a unit next to it", side=side, hex=hex
        )
        raise Illegal(cause, headings.ATTRIBUTES)
    raise Illegal(_.later("{side} does not control {hex}", side=side, hex=hex), headings.DEPLOY)


def _arrive(battle: Battle, troop: Troop) -> None:
    battle.troops[troop.hex] = troop
    if troop.unit == "earl":
        combat.offer(battle, troop, "move")


class Deploy(Action):
    kind = "deploy"
    rule = headings.DEPLOY

    unit: str
    hex: int

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        for unit in battle.armies[player].cards:
            yield from (cls(player, unit, hex) for hex in entrances(battle, player, unit))

    @property
    def cost(self) -> str:
        return self.unit

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return UNITS[self.unit], self.hex

    def verify(self, battle: Battle) -> None:
        unit, footman = UNITS[self.unit], self.unit == "footman"
        if self.unit not in battle.armies[self.player].cards:
            cause = _.later("{unit}: {who} has no such card", unit=unit, who=who(self.player))
            raise Illegal(cause, self.rule)
        if len(battle.troops_of(self.unit)) > footman:
            cause = _.later("{unit}: no more such units may be on the board", unit=unit)
            raise Illegal(cause, headings.ATTRIBUTES if footman else self.rule)
        _check_entrance(battle, self.player, self.unit, self.hex)

    def discard(self, army: Army, coin: str) -> None:
        """The coin goes to the board."""

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        battle.deployed += 1
        _arrive(battle, Troop(battle.deployed, self.unit, self.player, self.hex))

    def describe(self, state: Battle) -> str:
        unit = UNITS[self.unit]
        return _("{who} deploys: {unit} {hex}", who=who(self.player), unit=unit, hex=self.hex)


class Bolster(Order):
    kind = "bolster"
    rule = headings.BOLSTER

    def discard(self, army: Army, coin: str) -> None:
        """The coin goes to the board."""

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        battle.restack(troop, +1)

    def summary(self) -> str:
        return _("is bolstered")


class Redeploy(Order):
    """By decree. The stack stays whole, and the hex that it leaves counts as empty."""

    kind = "redeploy"
    rule = headings.DECREES

    @classmethod
    def aims(cls, battle: Battle, troop: Troop) -> Iterable[tuple[int, ...]]:
        return zip(entrances(battle, troop.owner, troop.unit, troop.hex))

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return named(battle, self.at), *self.hexes

    def verify_for(self, battle: Battle, troop: Troop) -> None:
        _check_entrance(battle, troop.owner, troop.unit, self.hexes[0], troop.hex)

    def carry_out(self, battle: Battle, troop: Troop, grant: Grant | None, step: Step) -> None:
        _arrive(battle, battle.shift(troop, self.hexes[0]))

    def summary(self) -> str:
        return _("is redeployed to {hex}", hex=self.hexes[0])
