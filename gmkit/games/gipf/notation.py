"""A turn in words, as in `a2-b2 x b2 c2 d2 e2`, and the three ways in which one can be wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.i18n import Message, Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.text import is_cyrillic, normalize, other_layout
from gmkit.games.gipf.board import DOTS, LANES, POINTS, Lane, lane, names
from gmkit.games.gipf.position import Position
from gmkit.games.gipf.turns import Move, Turn, endings

_ = Translator(__name__)

PUSH = Term("push ход")
GIPF = Term("gipf гипф")
TAKE = Term("x снять х ×")

_DASH = re.compile("[-–—]")
_MOST_LISTED = 32


class MalformedTurn(BadInput):
    """Words that are no turn in any position."""


class RefusedTurn(Refusal):
    def __init__(self, cause: Message, choices: Sequence[Turn] = (), verb: object = PUSH) -> None:
        self.cause = cause
        self.turns = choices
        self.choices = [f"{verb} {write(turn)}" for turn in choices]
        listed = [f"  {choice}" for choice in self.choices[:_MOST_LISTED]]
        if unlisted := len(choices) - len(listed):
            listed.append(_("…and {n} more", n=unlisted))
        super().__init__("\n".join([str(cause), *listed]), *self.choices[:_MOST_LISTED])


class IllegalTurn(RefusedTurn):
    """A turn that the position does not allow."""


class AmbiguousTurn(RefusedTurn):
    """A legal push whose rows can be removed in several ways."""


@contextmanager
def choices_after(verb: str) -> Iterator[None]:
    """Makes a refused turn list its choices as lines that begin with these words."""
    try:
        yield
    except RefusedTurn as refusal:
        raise type(refusal)(refusal.cause, refusal.turns, verb) from None


class TypedTurn(NamedTuple):
    """A turn as it was typed, before it is held against a position."""

    dot: str
    spot: str
    gipf: bool = False
    # No list; one, of every spot emptied; or two, the mover's and his opponent's.
    lists: tuple[frozenset[str], ...] = ()

    def __str__(self) -> str:
        words = [f"{self.dot}-{self.spot}", *[str(GIPF)] * self.gipf]
        for taken in self.lists:
            words += ["x", *sorted(taken)]
        return " ".join(words)


def play(position: Position, text: str) -> Turn:
    """The turn that `text`, without its verb, means in this position."""
    return resolve(position, read(Cursor(text)))


def write(turn: Turn) -> str:
    """The usual one list, or two where one would not say who took a piece."""
    by_side = as_typed(turn)
    plain = by_side._replace(lists=(frozenset(names(turn.emptied)),) if turn.emptied else ())
    return str(plain if _meant(endings(turn.before, turn.move), plain) == turn else by_side)


def as_typed(turn: Turn) -> TypedTurn:
    lists = tuple(frozenset(names(taken)) for taken in turn.taken)
    return TypedTurn(turn.move.lane.dot, turn.entry, turn.move.gipf, lists)


def read(cursor: Cursor) -> TypedTurn:
    """Takes the rest of the line."""
    word = cursor.peek()
    ends = _take_points(cursor, _DASH)
    if len(ends) != 2:
        raise MalformedTurn(
            _("«{word}» is not a push. Write a dot and the spot beside it, as in a2-b2", word=word)
        )
    gipf = bool(cursor.take_term([GIPF]))
    lists: list[list[str]] = []
    while not cursor.done:
        if len(lists) < 2 and cursor.take_term([TAKE]):
            lists.append([])
        elif lists:
            lists[-1] += _take_points(cursor, re.compile(","))
        else:
            raise MalformedTurn(_("Write x before the emptied spots, as in a2-b2 x b2 c2 d2 e2"))
    listed = [spot for taken in lists for spot in taken]
    if lists and not listed:
        raise MalformedTurn(_("After x, list every spot that the turn empties"))
    if twice := next((spot for spot in listed if listed.count(spot) > 1), None):
        raise MalformedTurn(_("{spot} is listed twice", spot=twice))
    return TypedTurn(ends[0], ends[1], gipf, tuple(map(frozenset, lists)))


def _take_points(cursor: Cursor, separator: re.Pattern[str]) -> list[str]:
    word = cursor.peek()
    points = [part for part in separator.split(normalize(word)) if part]
    latin = [other_layout(point) if is_cyrillic(point) else point for point in points]
    for typed, point in zip(points, latin, strict=True):
        if point not in POINTS:
            raise MalformedTurn(
                _(
                    "«{word}» is not on the board. A point is a Latin letter from a to i"
                    " and a number, and a push is two points, as in a2-b2",
                    word=typed,
                )
            )
    if latin == points:
        cursor.take()
    else:
        cursor.take_as(("-" if separator is _DASH else " ").join(latin))
    return latin


def resolve(position: Position, words: TypedTurn) -> Turn:
    return ending(position, legal_move(position, words), words)


def ending(position: Position, move: Move, words: TypedTurn) -> Turn:
    """The one of the move's endings that the words mean."""
    turns = endings(position, move)
    if turn := _meant(turns, words):
        return turn
    push = words._replace(lists=())
    if not words.lists:
        raise AmbiguousTurn(
            _.later("After {push} there is a choice of what to take off. Which?", push=push), turns
        )
    if not any(turn.emptied for turn in turns):
        raise IllegalTurn(_.later("{push} makes no row of four, so nothing comes off", push=push))
    raise IllegalTurn(
        _.later("Those are not the pieces that come off after {push}", push=push), turns
    )


def _meant(turns: Sequence[Turn], words: TypedTurn) -> Turn | None:
    if len(words.lists) == 2:
        return next((turn for turn in turns if as_typed(turn).lists == words.lists), None)
    if not words.lists and len(turns) == 1:
        return turns[0]
    emptied = sorted(words.lists[0]) if words.lists else []
    # A piece that either side could have taken goes to the mover, whose rows come first.
    fitting = (turn for turn in turns if names(turn.emptied) == emptied)
    return max(fitting, key=lambda turn: turn.taken[0].bit_count(), default=None)


def legal_move(position: Position, words: TypedTurn) -> Move:
    if position.winner is not None:
        raise IllegalTurn(_.later("The game is over"))
    way = open_lane(position, words)
    if words.gipf and not position.may_enter_gipf:
        raise IllegalTurn(why_no_gipf(position))
    return Move(way, words.gipf)


def open_lane(position: Position, words: TypedTurn) -> Lane:
    way = _lane(words.dot, words.spot)
    if way.run(position.occupied) is None:
        raise IllegalTurn(
            _.later(
                "The line from {first} to {last} is full, and cannot be pushed",
                first=way.path[0],
                last=way.path[-1],
            )
        )
    return way


def _lane(dot: str, spot: str) -> Lane:
    if way := lane(dot, spot):
        return way
    if dot not in DOTS:
        raise IllegalTurn(
            _.later("A push starts from a dot on the edge, and {spot} is not one", spot=dot)
        )
    ways = ", ".join(str(way) for way in LANES if way.dot == dot)
    raise IllegalTurn(_.later("A piece goes from its dot to the next spot: {ways}", ways=ways))


def why_no_gipf(position: Position) -> Message:
    most = position.variant.most_gipfs[position.turn]
    if not most:
        return _.later("New GIPF pieces are not allowed in this game")
    if position.gipf_count(position.turn) >= most:
        return _.later("A side's limit of GIPF pieces on the board is {most}", most=most)
    return _.later("A GIPF piece takes two pieces from the reserve")
