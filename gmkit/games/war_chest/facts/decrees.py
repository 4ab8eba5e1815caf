"""Nobility's proclamations. A decree grants actions, which the next lines spell out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Self

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.war_chest.facts import combat
from gmkit.games.war_chest.facts.action import DECREED, MANOEUVRES, Action, can_answer, not_in_hand
from gmkit.games.war_chest.facts.base import Illegal
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle, Grant, Troop
from gmkit.games.war_chest.state.cards import (
    COINS,
    DECREES,
    ROYAL,
    SIDES,
    UNITS,
    Card,
    faction,
    who,
)
from gmkit.games.war_chest.state.prompts import prompt

_ = Translator(__name__)

_BY_EARL = "earl proclaims"


def opponents(battle: Battle, player: int) -> list[int]:
    return [other for other in battle.armies if faction(other) != faction(player)]


class Proclaim(Action):
    kind = "proclaim"
    rule = headings.PROCLAIMING

    decree: str
    victim: int = 0  # A spy's.

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        for decree in battle.decrees:
            victims = opponents(battle, player) if decree == "spy" else [0]
            yield from (cls(player, decree, victim) for victim in victims)

    @property
    def cost(self) -> str:
        return ROYAL

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return (DECREES[self.decree], self.victim) if self.victim else (DECREES[self.decree],)

    def verify(self, battle: Battle) -> None:
        decree, side = DECREES[self.decree], faction(self.player)
        if self.decree not in battle.decrees:
            cause = _.later("«{decree}» is not among this game's decrees", decree=decree)
            raise Illegal(cause, headings.NOBILITY)
        if (side, self.decree) in battle.seals and battle.cause != _BY_EARL:
            cause = _.later("{side} has a seal on «{decree}»", side=SIDES[side], decree=decree)
            raise Illegal(cause, self.rule)
        if self.decree == "spy" and self.victim not in opponents(battle, self.player):
            raise Illegal(
                _.later("Name an opponent to spy on: `proclaim spy PLAYER`"),
                headings.DECREES,
                "proclaim spy ",
            )
        grants = self._grants(battle, battle.settings.as_written)
        short = self.decree == "enlist" and len(battle.armies[self.player].supply) < len(grants)
        if short or not can_answer(battle, grants[0]):
            cause = _.later(
                "It cannot be carried out. {prompt}", prompt=prompt(self.decree, battle.settings)
            )
            written = self._grants(battle, as_written=True)[0]
            text_allows = not short and can_answer(battle, written)
            raise Illegal(cause, headings.PUBLISHED if text_allows else self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        if not (grant and grant.cause == _BY_EARL):
            battle.seals += ((faction(self.player), self.decree),)
        for herald in battle.troops_of("herald"):
            if herald.owner == self.player:
                combat.offer(battle, herald, *MANOEUVRES)
        battle.allow(*self._grants(battle, battle.settings.as_written))

    def describe(self, state: Battle) -> str:
        text = _("{who} proclaims «{decree}»", who=who(self.player), decree=DECREES[self.decree])
        return f"{text}: {who(self.victim)}" if self.victim else text

    def _grants(self, battle: Battle, as_written: bool) -> list[Grant]:
        def grant(kind: str, troops: Iterable[Troop] = ()) -> Grant:
            kinds = DECREED.get(self.decree, (kind,)) if as_written else (kind,)
            return Grant(self.decree, self.player, kinds, tuple(t.serial for t in troops))

        friends = battle.friends(self.player)
        match self.decree:
            case "sacrifice":
                return [grant("attack", friends)]
            case "guard":
                return [
                    grant("attack", (t for t in friends if battle.markers.get(t.hex) == t.side))
                ]
            case "march":
                return [grant("move", (troop for troop in friends if troop.height > 1))]
            case "redeploy":
                return [grant("redeploy", friends)]
            case "reinforce":
                return [grant("reinforce")]
            case "enlist":
                return [grant("recruit")] * 2
        return [grant("discard")._replace(optional=True, victim=self.victim)]


class Reinforce(Action):
    kind = "reinforce"
    rule = headings.DECREES

    unit: str

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        return (cls(player, unit) for unit in battle.armies[player].cards)

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return (UNITS[self.unit],)

    def verify(self, battle: Battle) -> None:
        if self.unit not in battle.armies[self.player].lost:
            unit = UNITS[self.unit]
            cause = _.later("{unit}: {who} has lost none", unit=unit, who=who(self.player))
            raise Illegal(cause, self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        army = battle.armies[self.player]
        army.lost.remove(self.unit)
        army.supply.append(self.unit)

    def describe(self, state: Battle) -> str:
        return _("{who} returns to the supply: {unit}", who=who(self.player), unit=UNITS[self.unit])


class Discard(Action):
    """The spy's choice from the hand that he sees. It goes face down."""

    kind = "discard"
    rule = headings.DECREES
    hides_line = True

    coin: str

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterator[Self]:
        return (cls(player, coin) for coin in dict.fromkeys(spied_hand(battle)))

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        return (COINS[self.coin],)

    def verify(self, battle: Battle) -> None:
        if self.coin not in spied_hand(battle):
            raise not_in_hand(battle.grants[-1].victim, self.rule)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        assert grant is not None
        army = battle.armies[grant.victim]
        army.hand.remove(self.coin)
        army.face_down.append(self.coin)
        battle.owed = ((grant.victim, 1),)

    def describe(self, state: Battle) -> str:
        return _("{who} discards an opponent's coin", who=who(self.player))


def spied_hand(battle: Battle) -> list[str]:
    grant = battle.grant
    return battle.armies[grant.victim].hand if grant and grant.victim else []
