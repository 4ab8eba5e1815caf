"""Actions that any coin pays for, face down. Nothing public ever names that coin."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.war_chest.facts import combat
from gmkit.games.war_chest.facts.action import MANOEUVRES, Action, playable
from gmkit.games.war_chest.facts.base import Illegal
from gmkit.games.war_chest.facts.tactics import check_supply
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Army, Battle, Grant
from gmkit.games.war_chest.state.cards import COINS, UNITS, Card, faction, who

_ = Translator(__name__)


class FaceDown(Action):
    hides_line = True

    coin: str | None  # None if a card grants the action.

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        return (cls(player, coin) for coin in dict.fromkeys(playable(battle)))

    @property
    def cost(self) -> str | None:
        return self.coin

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return (COINS[self.coin],) if self.coin else ()

    def discard(self, army: Army, coin: str) -> None:
        army.face_down.append(coin)


class Pass(FaceDown):
    kind = "pass"
    rule = headings.PASS

    def describe(self, state: Battle) -> str:
        return _("{who} passes", who=who(self.player))


class Initiative(FaceDown):
    kind = "initiative"
    rule = headings.INITIATIVE

    def verify(self, battle: Battle) -> None:
        if faction(battle.initiative) == faction(self.player):
            cause = _.later("{who} has the initiative already", who=who(battle.initiative))
            raise Illegal(cause, self.rule)
        if battle.initiative_taken:
            raise Illegal(_.later("The initiative has changed hands in this round"), self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        battle.initiative, battle.initiative_taken = self.player, True

    def describe(self, state: Battle) -> str:
        return _("{who} takes the initiative", who=who(self.player))


class Recruit(FaceDown):
    kind = "recruit"
    rule = headings.RECRUIT

    unit: str = ""

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        coins = dict.fromkeys(playable(battle)) or [None]
        return (cls(player, coin, unit) for unit in battle.armies[player].cards for coin in coins)

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return UNITS[self.unit], *super().words(battle)

    def verify(self, battle: Battle) -> None:
        check_supply(battle, self.player, self.unit, self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        army = battle.armies[self.player]
        army.supply.remove(self.unit)
        army.face_up.append(self.unit)
        for troop in battle.troops_of(self.unit) if self.unit == "mercenary" else ():
            combat.offer(battle, troop, *MANOEUVRES)

    def describe(self, state: Battle) -> str:
        return _("{who} recruits: {unit}", who=who(self.player), unit=UNITS[self.unit])
