"""GIPF's command language."""

from __future__ import annotations

from collections.abc import Iterable

from gmkit.core.entering.verbs import COMMON
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.params import OneOf, Param
from gmkit.core.language.words import Cursor, Offer, Term
from gmkit.core.rules import LineContext
from gmkit.games.gipf import notation
from gmkit.games.gipf.bots import Strength
from gmkit.games.gipf.match import Computer, Match, Push, Rematch
from gmkit.games.gipf.turns import legal_moves

_ = Translator(__name__)

_VARIANT = OneOf(Term("standard стандарт"), Term("event полигон"))
_SEAT = OneOf(Term("white белые"), Term("black чёрные"), Term("off нет"))
STRENGTH_TERMS = Term("easy слабый"), Term("medium средний"), Term("hard сильный")
_STRENGTH = OneOf(*STRENGTH_TERMS)


class TurnWords(Param):
    label = _.later("DOT-SPOT [gipf] [x SPOTS]")

    def take(self, cursor: Cursor, state: Match) -> notation.TypedTurn:
        return notation.read(cursor)

    def offers(self, state: Match) -> Iterable[Offer]:
        return (Offer(str(move.lane)) for move in legal_moves(state.position) if not move.gipf)


def _push(context: LineContext[Match], words: notation.TypedTurn) -> Push:
    return Push.of(notation.resolve(context.state.position, words))


def _rematch(context: LineContext[Match], variant: str | None) -> Rematch:
    return Rematch(variant or context.state.variant)


def _computer(context: LineContext[Match], seat: str, strength: str | None) -> Computer:
    opponent = context.state.opponent
    strength = strength or (opponent.strength if opponent else Strength.EASY).value
    return Computer(None if seat == "off" else seat, strength)


GRAMMAR = Grammar(
    {
        _.later("The game"): (
            Verb(
                notation.PUSH,
                (TurnWords(),),
                _push,
                _.later("Play a turn; after x, every spot that it empties, if there is a choice"),
                _.later("push a2-b3"),
            ),
            Verb(
                Term("rematch заново"),
                (_VARIANT.maybe,),
                _rematch,
                _.later("Set the pieces up again, for the standard rules or the event's variant"),
                _.later("rematch event"),
                by_radio=False,
            ),
            Verb(
                Term("computer компьютер"),
                (_SEAT, _STRENGTH.maybe),
                _computer,
                _.later("Choose the side that the computer plays on the practice screen"),
                _.later("computer black hard"),
                by_radio=False,
            ),
        ),
        **COMMON,
    }
)
