"""A fact that is checked in full before it changes anything, and the causes that refuse it."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.history.game_fact import GameFact
from gmkit.core.i18n import Message, Translator, Words
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle

_ = Translator(__name__)


class Illegal(Exception):
    """Its words are put together late, since listing the legal moves raises many."""

    def __init__(self, cause: Message, rule: Words = "", *remedies: str) -> None:
        self.cause = cause
        self.rule = rule
        self.remedies = remedies


class SecretlyIllegal(Illegal):
    """It tells what is, or is not, in a hand or a bag."""


class BattleFact(GameFact[Battle]):
    """One that a correction has spoilt is flagged, and not played."""

    def check(self, battle: Battle) -> None:
        """Raises Illegal."""
        raise NotImplementedError

    def may_perform(self, state: Battle, step: Step) -> bool:
        try:
            self.check(state)
        except Illegal as illegal:
            step.problem(illegal.cause, illegal.rule, remedies=illegal.remedies)
            return False
        return True


def check_undecided(battle: Battle) -> None:
    if battle.outcome:
        raise Illegal(_.later("The game is over"), headings.SEQUENCE)


def check_player(battle: Battle, player: int) -> None:
    if player not in battle.armies:
        raise Illegal(
            _.later("There is no player {n} in this game", n=player), headings.FOUR_PLAYERS
        )


def check_hex(battle: Battle, hex: int) -> None:
    if hex not in battle.board.places:
        raise Illegal(_.later("This board has no hex {hex}", hex=hex))
