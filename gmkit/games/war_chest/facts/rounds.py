"""Draws, which open a round, and the endings that the players choose."""

from __future__ import annotations

from gmkit.core.dice import Dice
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator, Words
from gmkit.games.war_chest.facts.action import pass_turn
from gmkit.games.war_chest.facts.base import (
    BattleFact,
    Illegal,
    SecretlyIllegal,
    check_player,
    check_undecided,
)
from gmkit.games.war_chest.facts.setup import missing_setup
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import TIE, Battle
from gmkit.games.war_chest.state.cards import SIDES, faction, who

_ = Translator(__name__)


class Draw(BattleFact):
    kind = "draw"
    hides_line = True

    players: tuple[int, ...]  # Who drew each of the coins.
    coins: tuple[str, ...]

    @classmethod
    def rolled(cls, battle: Battle, dice: Dice, player: int | None) -> Draw:
        """For one player, or for all who are to draw."""
        cls.check_due(battle, player)
        players, coins = [], []
        for drawer, count in battle.draws_due.items():
            army = battle.armies[drawer].copy()
            for _coin in range(count if player in (None, drawer) else 0):
                bag = army.refilled_bag()
                players.append(drawer)
                coins.append(bag.pop(dice.below(len(bag))))
        return cls(tuple(players), tuple(coins))

    @staticmethod
    def check_due(battle: Battle, player: int | None) -> None:
        check_undecided(battle)
        if illegal := missing_setup(battle):
            raise illegal
        if battle.actor:
            raise Illegal(
                _.later("No draw is due: {who} is to play", who=who(battle.actor)),
                headings.SEQUENCE,
            )
        if player is not None and player not in battle.draws_due:
            check_player(battle, player)
            raise Illegal(_.later("{who} has no draw due", who=who(player)), headings.SEQUENCE)

    def check(self, battle: Battle) -> None:
        for player, coins in self._hands().items():
            self.check_due(battle, player)
            if len(coins) != (due := battle.draws_due[player]):
                raise Illegal(
                    _.later("{who} is to draw {n}", who=who(player), n=due), headings.SEQUENCE
                )
        self._take(battle.copy())

    def perform(self, battle: Battle, step: Step) -> None:
        if not battle.turn and not battle.owed:
            battle.round += 1
            battle.initiative_taken = False
            step.tell(_.later("Round {n}", n=battle.round), "", weight=Weight.NOTABLE)
        battle.owed = tuple(due for due in battle.draws_due.items() if due[0] not in self.players)
        for player, coins in self._hands().items():
            if len(coins) > len(battle.armies[player].bag):
                step.tell(_.later("{who} refills the bag", who=who(player)), headings.SEQUENCE)
        self._take(battle)
        if battle.turn:
            pass_turn(battle)
        elif not battle.owed:
            battle.turn = battle.initiative

    def describe(self, state: Battle) -> str:
        hands = self._hands().items()
        return "; ".join(_("{who} draws {n}", who=who(p), n=len(coins)) for p, coins in hands)

    def _hands(self) -> dict[int, list[str]]:
        hands: dict[int, list[str]] = {}
        for player, coin in zip(self.players, self.coins, strict=True):
            hands.setdefault(player, []).append(coin)
        return hands

    def _take(self, battle: Battle) -> None:
        for player, coins in self._hands().items():
            army, left = battle.armies[player], list(coins)
            while left:
                # Typed in any order, the bag's last coins still come before the refilled ones.
                coin = next((coin for coin in left if coin in army.refilled_bag()), None)
                if coin is None:
                    cause = _.later("{who} cannot have drawn that from the bag", who=who(player))
                    raise SecretlyIllegal(cause, headings.SEQUENCE)
                army.bag.remove(coin)
                left.remove(coin)
            army.hand += coins


def verdict(outcome: str) -> Message:
    if outcome == TIE:
        return _.later("The game is drawn")
    return _.later("{side} wins", side=SIDES[outcome])


def finish(battle: Battle, outcome: str, step: Step, rule: Words = "") -> None:
    battle.outcome, battle.grants, battle.owed = outcome, (), ()
    step.tell(verdict(outcome), rule, weight=Weight.TURNING)


class Resign(BattleFact):
    kind = "resign"

    player: int

    def check(self, battle: Battle) -> None:
        check_undecided(battle)
        check_player(battle, self.player)

    def perform(self, battle: Battle, step: Step) -> None:
        finish(battle, faction(self.player + 1), step)

    def describe(self, state: Battle) -> str:
        return _("{who} resigns", who=who(self.player))


class Tie(BattleFact):
    kind = "tie"

    def check(self, battle: Battle) -> None:
        check_undecided(battle)

    def perform(self, battle: Battle, step: Step) -> None:
        finish(battle, TIE, step)

    def describe(self, state: Battle) -> str:
        return _("The players agree to a draw")
