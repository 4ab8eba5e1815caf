"""What the sides are called, and sentences about a turn or a position."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Message, Translator
from gmkit.games.gipf.bots import Strength
from gmkit.games.gipf.position import STANDARD, Position, Side
from gmkit.games.gipf.turns import Turn

_ = Translator(__name__)

COLOURS = _.later("White"), _.later("Black")
ARMIES = _.later("Germans"), _.later("Soviets")
VARIANTS = {"standard": _.later("standard rules"), "event": _.later("the event's variant")}
STRENGTHS = {
    Strength.EASY: _.later("easy"),
    Strength.MEDIUM: _.later("medium"),
    Strength.HARD: _.later("hard"),
}


def side_name(side: Side, position: Position) -> Message:
    return (COLOURS if position.variant == STANDARD else ARMIES)[side]


def removals(turn: Turn) -> Iterator[Message]:
    pushed = turn.pushed
    for side in (turn.mover, turn.mover.other):
        if taken := turn.taken_by(side):
            counts = {
                "side": side_name(side, pushed),
                "own": pushed.count(side, taken),
                "captured": pushed.count(side.other, taken),
            }
            if side is pushed.variant.exhausts:
                yield _.later("{side}: {own} exhausted, {captured} captured", **counts)
            else:
                yield _.later("{side}: {own} back in reserve, {captured} captured", **counts)


def verdict(position: Position) -> Message | None:
    winner = position.winner
    if winner is None:
        return None
    name = side_name(winner, position)
    if position.gipf_count(winner.other):
        return _.later("Victory for {side}: the opponent has no piece to move", side=name)
    return _.later("Victory for {side}: the opponent has no GIPF piece left", side=name)


def standing(position: Position) -> Message:
    return verdict(position) or _.later("{side} to move", side=side_name(position.turn, position))
