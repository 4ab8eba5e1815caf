"""The two sides, the rules' variants, and how a game stands between turns."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from gmkit.games.gipf.board import BITS, EVERY_SPOT, Spots, names, spots


class Side(IntEnum):
    """Also the index into every pair of values."""

    WHITE = 0
    BLACK = 1

    @cached_property
    def other(self) -> Side:
        return WHITE if self else BLACK

    @property
    def code(self) -> str:
        return self.name.lower()


WHITE, BLACK = Side
GERMANS, SOVIETS = WHITE, BLACK  # §1.2: the Germans move first.

Pair = tuple[int, int]


def replaced(pair: Pair, side: Side, value: int) -> Pair:
    return (pair[0], value) if side else (value, pair[1])


class Variant(NamedTuple):
    exhausts: Side | None = None  # Whose pieces rest until night when he takes them off.
    gipf_size: Pair = (2, 2)  # How many of a side's pieces make one GIPF piece.
    most_gipfs: Pair = (0, 0)  # A side with fewer on the board may enter a new one.


STANDARD = Variant()
# §2.2, §2.3. A Soviet GIPF piece is one unit under a commander's personal piece.
EVENT = Variant(exhausts=SOVIETS, gipf_size=(2, 1), most_gipfs=(4, 4))

OPENING = {"b5": "W", "e2": "W", "h5": "W", "b2": "B", "e8": "B", "h2": "B"}
_LETTERS = ("wW", "bB")


class Position(NamedTuple):
    pieces: tuple[Spots, Spots]  # GIPF pieces too.
    gipfs: Spots  # Of both sides.
    reserve: Pair
    turn: Side = WHITE
    variant: Variant = STANDARD
    exhausted: Pair = (0, 0)
    lost: Pair = (0, 0)
    first_out: Side | None = None  # Who loses if neither side has a GIPF piece left.

    @classmethod
    def of(
        cls,
        board: Mapping[str, str] = OPENING,
        reserve: Pair = (12, 12),
        turn: Side = WHITE,
        variant: Variant = STANDARD,
    ) -> Position:
        """`board` is like {"b5": "W", "c3": "b"}, where capitals are GIPF pieces."""
        white, black = (spots(s for s in board if board[s] in set(own)) for own in _LETTERS)
        if (white | black).bit_count() != len(board):
            raise ValueError(f"A piece is one of w, W, b and B: {board}")
        gipfs = spots(spot for spot, letter in board.items() if letter.isupper())
        return cls((white, black), gipfs, reserve, turn, variant)

    @property
    def board(self) -> dict[str, str]:
        return {
            spot: _LETTERS[bool(BITS[spot] & self.pieces[BLACK])][bool(BITS[spot] & self.gipfs)]
            for spot in names(self.occupied)
        }

    @property
    def occupied(self) -> Spots:
        return self.pieces[0] | self.pieces[1]

    @property
    def winner(self) -> Side | None:
        white, black = self.pieces
        if white & self.gipfs and black & self.gipfs:
            can_move = self.reserve[self.turn] > 0 and white | black != EVERY_SPOT
            return None if can_move else self.turn.other
        if self.gipfs:
            return WHITE if white & self.gipfs else BLACK
        return (self.turn if self.first_out is None else self.first_out).other

    def gipf_count(self, side: Side) -> int:
        return (self.pieces[side] & self.gipfs).bit_count()

    def count(self, side: Side, among: Spots = EVERY_SPOT) -> int:
        """How many of a side's pieces stand on these spots, counting those inside GIPF pieces."""
        own = self.pieces[side] & among
        return own.bit_count() + (own & self.gipfs).bit_count() * (self.variant.gipf_size[side] - 1)

    @property
    def may_enter_gipf(self) -> bool:
        side, variant = self.turn, self.variant
        has_pieces = self.reserve[side] >= variant.gipf_size[side]
        return has_pieces and self.gipf_count(side) < variant.most_gipfs[side]

    def with_reserve(self, side: Side, pieces: int) -> Position:
        return self._replace(reserve=replaced(self.reserve, side, pieces))

    def after_night(self) -> Position:
        """The exhausted are back in reserve, and the Germans move first (§1.2, §3.2)."""
        white, black = (self.reserve[side] + self.exhausted[side] for side in Side)
        return self._replace(reserve=(white, black), exhausted=(0, 0), turn=GERMANS)
