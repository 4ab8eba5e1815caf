"""What all actions share: whose turn it is, the coin that pays, and who plays next.

The legal moves are the candidates that pass the same checks as a typed line.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, Self

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator, Words
from gmkit.games.war_chest.facts.base import BattleFact, Illegal, SecretlyIllegal, check_undecided
from gmkit.games.war_chest.facts.setup import missing_setup
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Army, Battle, Grant
from gmkit.games.war_chest.state.cards import Card, who
from gmkit.games.war_chest.state.prompts import PRIEST, heading, prompt

_ = Translator(__name__)

MANOEUVRES = ("control", "attack", "tactic", "move")
COIN_ACTIONS = (*MANOEUVRES, "proclaim", "deploy", "bolster", "recruit", "initiative", "pass")
# What the text lets a decree order. The published game has only an attack, or a move.
DECREED = {"sacrifice": ("attack", "tactic"), "guard": ("attack", "tactic"), "march": MANOEUVRES}

_KINDS: dict[str, type[Action]] = {}


class Action(BattleFact):
    rule: ClassVar[Words]

    player: int

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            _KINDS[cls.kind] = cls

    @classmethod
    def candidates(cls, battle: Battle, player: int) -> Iterable[Self]:
        """Every legal action of this kind, among others."""
        raise NotImplementedError

    @property
    def cost(self) -> str | None:
        """The coin that it takes from the hand, unless a card grants it."""
        return None

    def words(self, battle: Battle) -> tuple[Card | int, ...]:
        """The arguments of its line."""
        return ()

    def verify(self, battle: Battle) -> None:
        """Its own rules, as far as everyone at the table can check them."""

    def unpaid(self, battle: Battle) -> Illegal:
        if battle.cause == PRIEST:
            return not_just_drawn(headings.ATTRIBUTES)
        return not_in_hand(self.player, self.rule)

    def discard(self, army: Army, coin: str) -> None:
        army.face_up.append(coin)

    def take_effect(self, battle: Battle, grant: Grant | None, step: Step) -> None:
        pass

    def check(self, battle: Battle) -> None:
        check_turn(battle, self.kind, self.player)
        self.verify(battle)
        if takes_coin(battle) and self.cost not in playable(battle):
            raise self.unpaid(battle)

    def perform(self, battle: Battle, step: Step) -> None:
        army, grant = battle.armies[self.player], battle.grant
        if takes_coin(battle) and self.cost:
            self.discard(army, army.hand.pop(-1 if grant else army.hand.index(self.cost)))
        battle.grants = battle.grants[:-1]
        self.take_effect(battle, grant, step)

    def settle(self, battle: Battle, step: Step) -> None:
        pass_turn(battle)


def not_in_hand(player: int, rule: Words) -> SecretlyIllegal:
    """The coin goes unnamed, since the log may show this for a face-down one."""
    return SecretlyIllegal(_.later("{who} has no such coin in hand", who=who(player)), rule)


def not_just_drawn(rule: Words) -> SecretlyIllegal:
    return SecretlyIllegal(_.later("That is not the coin that has just been drawn"), rule)


def check_turn(battle: Battle, kind: str, player: int | None = None) -> int:
    """Gives the player whose action it would be."""
    check_undecided(battle)
    actor, grant = battle.actor, battle.grant
    if actor is None:
        raise missing_setup(battle) or Illegal(
            _.later("Coins are to be drawn first: `draw`"), headings.SEQUENCE, "draw"
        )
    if player not in (None, actor):
        raise Illegal(_.later("{who} is to play", who=who(actor)), headings.SEQUENCE)
    if kind in open_kinds(battle):
        return actor
    if grant:
        raise grant_comes_first(battle, kind)
    raise Illegal(
        _.later("No card offers that now; {who} is to play a coin", who=who(actor)),
        headings.ACTIONS,
    )


def grant_comes_first(battle: Battle, refused: str = "") -> Illegal:
    """`refused` is the kind of action that was tried, if that is what the grant does not allow."""
    grant = battle.grants[-1]
    task = prompt(grant.cause, battle.settings)
    if grant.optional:
        task = _.later("{prompt}, or `skip`", prompt=task)
    cause = _.later("First {who}. {prompt}", who=who(grant.player), prompt=task)
    rule = headings.PUBLISHED if refused in DECREED.get(grant.cause, ()) else heading(grant.cause)
    return Illegal(cause, rule, *["skip"] * grant.optional)


def takes_coin(battle: Battle) -> bool:
    return battle.cause in (None, PRIEST)


def playable(battle: Battle) -> list[str]:
    """The coins of which the player to move may spend one."""
    if battle.actor is None or not takes_coin(battle):
        return []
    hand = battle.armies[battle.actor].hand
    return hand[-1:] if battle.grant else hand


def open_kinds(battle: Battle) -> tuple[str, ...]:
    grant = battle.grant
    return grant.kinds + ("skip",) * grant.optional if grant else COIN_ACTIONS


def open_moves(battle: Battle, kinds: Iterable[str] | None = None) -> Iterator[Action]:
    """What the player to move could do, given the coin for it."""
    if (player := battle.actor) is None:
        return
    allowed = open_kinds(battle)
    for kind in allowed if kinds is None else filter(allowed.__contains__, kinds):
        for action in _KINDS[kind].candidates(battle, player):
            try:
                action.verify(battle)
            except Illegal:
                continue
            yield action


def legal_moves(battle: Battle) -> list[Action]:
    free, coins = not takes_coin(battle), playable(battle)
    return [action for action in open_moves(battle) if free or action.cost in coins]


def can_answer(battle: Battle, grant: Grant) -> bool:
    return any(open_moves(replace(battle, grants=(grant,), owed=()), grant.kinds))


def pass_turn(battle: Battle) -> None:
    """Clockwise, to the next who still has a coin («Sequence of play», «Shortage of coins»)."""
    while battle.grant and not battle.owed and not can_answer(battle, battle.grant):
        battle.grants = battle.grants[:-1]
    if not (battle.grants or battle.owed):
        waiting = (p for p in battle.clockwise(battle.turn + 1) if battle.armies[p].hand)
        battle.turn = next(waiting, 0)
