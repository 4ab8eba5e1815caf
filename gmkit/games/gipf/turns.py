"""A turn: one push, then the mover's rows, then his opponent's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from gmkit.games.gipf.board import BITS, LANES, Lane, Spots, has_row, names, rows, subsets
from gmkit.games.gipf.position import Position, Side, replaced

T = TypeVar("T")


class Move(NamedTuple):
    lane: Lane
    gipf: bool = False  # Enters a new GIPF piece.


class Departure(NamedTuple):
    """A piece that left the board, from the spot where the push had put it."""

    spot: str
    owner: Side
    remover: Side
    gipf: bool

    @property
    def captured(self) -> bool:
        return self.owner is not self.remover


class Turn(NamedTuple):
    move: Move
    before: Position
    pushed: Position  # With its rows still standing.
    taken: tuple[Spots, Spots]  # By the mover, and then by his opponent.
    after: Position

    @property
    def mover(self) -> Side:
        return self.before.turn

    @property
    def emptied(self) -> Spots:
        return self.taken[0] | self.taken[1]

    def taken_by(self, side: Side) -> Spots:
        return self.taken[side is not self.mover]

    @property
    def entry(self) -> str:
        """The spot that the new piece was pushed onto."""
        return self.move.lane.path[0]

    @property
    def shifts(self) -> list[tuple[str, str]]:
        """From where to where the push moved pieces, the farthest first."""
        lane = self.move.lane
        length = (lane.run(self.before.occupied) or 0).bit_count()
        return list(pairwise(lane.path[: length + 1]))[::-1]

    @property
    def departures(self) -> list[Departure]:
        """The mover's removals first."""
        pushed = self.pushed
        return [
            Departure(
                spot,
                remover if BITS[spot] & pushed.pieces[remover] else remover.other,
                remover,
                bool(BITS[spot] & pushed.gipfs),
            )
            for remover in (self.mover, self.mover.other)
            for spot in names(self.taken_by(remover))
        ]

    def track(
        self, standing: Mapping[str, T], newcomer: T | None = None
    ) -> tuple[dict[str, T], list[tuple[T, Departure]]]:
        """Follows whatever the caller keeps by spot: who stands where now, and who left how."""
        moves = dict(self.shifts)
        now = {moves.get(spot, spot): who for spot, who in standing.items()}
        if newcomer is not None:
            now[self.entry] = newcomer
        gone = [(now.pop(left.spot), left) for left in self.departures if left.spot in now]
        return now, gone


def legal_moves(position: Position) -> list[Move]:
    if position.winner is not None:
        return []
    occupied = position.occupied
    kinds = (False, True) if position.may_enter_gipf else (False,)
    return [Move(lane, gipf) for gipf in kinds for lane in LANES if lane.run(occupied) is not None]


def endings(position: Position, move: Move) -> list[Turn]:
    """Every way in which a legal move can end: just one, unless a remover has a choice."""
    pushed = _pushed(position, move)
    white, black = pushed.pieces
    if not (has_row(white) or has_row(black)):
        return [Turn(move, position, pushed, (0, 0), pushed)]
    mover = position.turn
    return [
        Turn(move, position, pushed, (first, second), after)
        for first, between in _removals(pushed, mover)
        for second, after in _removals(between, mover.other)
    ]


class Choice(NamedTuple):
    """What one side has to decide about its rows."""

    side: Side
    options: dict[Spots, list[Turn]]  # What he may take, and the endings that then remain.


def next_choice(turns: Sequence[Turn]) -> Choice | None:
    """The first open decision among one move's endings; None when only one is left."""
    for side in (turns[0].mover, turns[0].mover.other):
        options: dict[Spots, list[Turn]] = {}
        for turn in turns:
            options.setdefault(turn.taken_by(side), []).append(turn)
        if len(options) > 1:
            return Choice(side, options)
    return None


def _pushed(position: Position, move: Move) -> Position:
    (white, black), gipfs, reserve, side, variant, exhausted, lost, _ = position
    lane = move.lane
    run = lane.run(white | black)
    if run is None:
        raise ValueError(f"{lane} is full")
    white, black, gipfs = lane.shift(white, run), lane.shift(black, run), lane.shift(gipfs, run)
    pieces = (white, black | lane.entry) if side else (white | lane.entry, black)
    if move.gipf:
        gipfs |= lane.entry
    cost = variant.gipf_size[side] if move.gipf else 1
    reserve = replaced(reserve, side, reserve[side] - cost)
    return Position(pieces, gipfs, reserve, side.other, variant, exhausted, lost)


def _removals(position: Position, side: Side) -> list[tuple[Spots, Position]]:
    own = position.pieces[side]
    if not has_row(own):
        return [(0, position)]
    options = _options(own, position.occupied, position.gipfs)
    return [(taken, _without(position, side, taken)) for taken in options]


@lru_cache(maxsize=64)  # The rules see again the rows that a bot has weighed.
def _options(own: Spots, occupied: Spots, gipfs: Spots) -> tuple[Spots, ...]:
    return tuple(sorted(set(_takings(own, occupied, gipfs)), key=_by_size))


def _by_size(some: Spots) -> tuple[int, Spots]:
    return some.bit_count(), some


def _takings(own: Spots, occupied: Spots, gipfs: Spots) -> Iterator[Spots]:
    """What a side may take, row after row: a row that an earlier one has broken stays."""
    standing = rows(own, occupied) if has_row(own) else []
    # A row of nothing but GIPF pieces may stay whole.
    if not any(row & ~gipfs for row in standing):
        yield 0
    for row in standing:
        for chosen in subsets(row & gipfs):
            if taken := row & ~gipfs | chosen:
                for more in _takings(own & ~taken, occupied & ~taken, gipfs):
                    yield taken | more


def _without(position: Position, side: Side, taken: Spots) -> Position:
    (white, black), gipfs, reserve, turn, variant, exhausted, lost, first_out = position
    enemy = side.other
    returned = position.count(side, taken)
    if side is variant.exhausts:
        exhausted = replaced(exhausted, side, exhausted[side] + returned)
    else:
        reserve = replaced(reserve, side, reserve[side] + returned)
    lost = replaced(lost, enemy, lost[enemy] + position.count(enemy, taken))
    pieces, gipfs = (white & ~taken, black & ~taken), gipfs & ~taken
    if first_out is None:
        # One removal that takes both sides' last GIPF piece wins for the remover.
        first_out = enemy if not pieces[enemy] & gipfs else None if pieces[side] & gipfs else side
    return Position(pieces, gipfs, reserve, turn, variant, exhausted, lost, first_out)
