"""Computer players. They count positions and never seconds, so a seed always gives one game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from operator import itemgetter
from random import Random

from gmkit.games.gipf.board import Lane, Spots, has_row, open_lanes, row_gaps, rows, within
from gmkit.games.gipf.position import Position, Side
from gmkit.games.gipf.turns import Move, Turn, endings, legal_moves, next_choice


class Strength(StrEnum):
    RANDOM = "random"  # A yardstick for the others.
    EASY = "easy"  # Sees its own move, and a threat to a GIPF piece.
    MEDIUM = "medium"  # Sees the reply too.
    HARD = "hard"  # Looks as far ahead as its budget lasts.


_DEPTH = {Strength.MEDIUM: 2, Strength.HARD: 6}
_BUDGET = 100_000  # Pushes tried for one answer.
_TURN_COST = 15  # What each ending counts as, when a push is played out in full.

_WIN = 100_000
_PIECE = 100
_EXHAUSTED = 15  # More than on the board, for it will be in reserve tomorrow.
# The last pieces in reserve and the last GIPF piece are the dearest.
_RESERVE = (0, 400, 520, 600, 660, 705, 740, 770)
_MORE_RESERVE = 20
_GIPFS = (0, 0, 250, 350)
_MORE_GIPFS = 60
_KEPT_BACK = 2  # What stays in reserve when a new GIPF piece goes in.
_MIDDLE, _CENTRE = within(2), within(1)
_endings = lru_cache(maxsize=64)(endings)  # A bot weighs a push, checks it and then plays it.


class Bot:
    def __init__(self, strength: Strength = Strength.EASY, seed: int | str = 0) -> None:
        self.strength = Strength(strength)
        # Of Random's methods only this one is promised to stay the same in every Python.
        self._random = Random(seed).random
        self._played: dict[Position, set[Lane]] = {}

    def move(self, position: Position) -> Move:
        """The push for the side whose turn it is, in a game that is not over."""
        if self.strength is Strength.RANDOM:
            moves = legal_moves(position)
            return moves[int(self._random() * len(moves))]
        gipf = _wants_gipf(position)
        scores = {lane: score + self._random() for score, lane, _ in _glance(position, gipf)}
        lanes = sorted(scores, key=scores.__getitem__, reverse=True)
        # GIPF has no draw, so two bots could go round in a circle for ever: never repeat oneself.
        if played := self._played.setdefault(position, set()):
            lanes = [lane for lane in lanes if lane not in played] or lanes
        if self.strength is Strength.EASY:
            best = next((lane for lane in lanes if _is_safe(position, Move(lane, gipf))), lanes[0])
        else:
            best = _Search(position, lanes, gipf).deepen(_DEPTH[self.strength])
        played.add(best)
        return Move(best, gipf)

    def choose(self, side: Side, options: Sequence[list[Turn]]) -> list[Turn]:
        """One of the options of a `Choice`."""
        if self.strength is Strength.RANDOM:
            return options[int(self._random() * len(options))]
        return max(options, key=lambda turns: min(evaluate(t.after, side) for t in turns))


def play_turn(position: Position, bots: Sequence[Bot]) -> Turn:
    """One whole turn between White's bot and Black's: each decides about its own rows."""
    turns = _endings(position, bots[position.turn].move(position))
    while choice := next_choice(turns):
        turns = bots[choice.side].choose(choice.side, list(choice.options.values()))
    return turns[0]


def evaluate(position: Position, side: Side) -> int:
    if (winner := position.winner) is not None:
        return _WIN if winner is side else -_WIN
    enemy, pieces = side.other, position.pieces
    material = _material(position, side) - _material(position, enemy)
    return material + _shape(pieces[side]) - _shape(pieces[enemy])


def _material(position: Position, side: Side) -> int:
    reserve = position.reserve[side]
    return (
        _tapering(reserve, _RESERVE, _MORE_RESERVE)
        + _tapering(position.gipf_count(side), _GIPFS, _MORE_GIPFS)
        + _EXHAUSTED * position.exhausted[side]
        - _PIECE * position.lost[side]
    )


def _tapering(count: int, first: Sequence[int], each_more: int) -> int:
    beyond = count - len(first) + 1
    return first[-1] + each_more * beyond if beyond > 0 else first[count]


def _shape(pieces: Spots) -> int:
    """Pieces near the centre and side by side make rows sooner."""
    neighbours = (
        (pieces & pieces >> 1).bit_count()
        + (pieces & pieces >> 8).bit_count()
        + (pieces & pieces >> 9).bit_count()
    )
    return 2 * neighbours + 3 * ((pieces & _MIDDLE).bit_count() + (pieces & _CENTRE).bit_count())


def _wants_gipf(position: Position) -> bool:
    side = position.turn
    spare = position.reserve[side] - position.variant.gipf_size[side]
    return spare >= _KEPT_BACK and position.may_enter_gipf


def _is_safe(position: Position, move: Move) -> bool:
    """Whether no reply can capture a GIPF piece, which in the event is a commander's life."""
    turns = _endings(position, move)
    after = _settled(turns)[1] if len(turns) > 1 else turns[0].after
    if after.winner is not None:
        return after.winner is position.turn
    enemy, occupied = after.pieces[after.turn], after.occupied
    gaps = row_gaps(enemy)
    for lane, run in open_lanes(occupied, gaps):
        theirs = lane.shift(enemy, run) | lane.entry
        if theirs & gaps and has_row(theirs):
            precious = lane.shift(after.gipfs & ~enemy, run)
            if any(row & precious for row in rows(theirs, lane.shift(occupied, run) | lane.entry)):
                return False
    return True


def _glance(position: Position, gipf: bool) -> Iterator[tuple[int, Lane, int]]:
    """Each different push: its worth to the mover before any reply, and the cost of finding out.

    Nearly all of a bot's time goes here, so a push that makes no row builds no position:
    those pushes differ only in the shape that they leave.
    """
    side = position.turn
    own, enemy = position.pieces[side], position.pieces[side.other]
    occupied, entered = own | enemy, 0
    enemy_shape, own_gaps, enemy_gaps = _shape(enemy), row_gaps(own), row_gaps(enemy)
    base = None
    for lane, run in open_lanes(occupied):
        if lane.entry & entered:
            continue
        if run:
            mine = lane.shift(own, run) | lane.entry
        else:
            mine = own | lane.entry
            entered |= lane.entry
        theirs = lane.shift(enemy, run) if run & enemy else enemy
        if (mine & own_gaps and has_row(mine)) or (theirs & enemy_gaps and has_row(theirs)):
            turns = _endings(position, Move(lane, gipf))
            yield _settled(turns)[0], lane, _TURN_COST * len(turns)
            continue
        shape = _shape(mine) - (_shape(theirs) if run & enemy else enemy_shape)
        if base is None:
            base = _settled(endings(position, Move(lane, gipf)))[0] - shape
        yield base + shape, lane, 1


def _settled(turns: Sequence[Turn]) -> tuple[int, Position]:
    """The ending that both sides would choose at a glance, and its worth to the mover."""
    mover = turns[0].mover
    if len(turns) == 1:
        return evaluate(turns[0].after, mover), turns[0].after
    worst: dict[Spots, tuple[int, Position]] = {}
    for turn in turns:
        worth, taken = evaluate(turn.after, mover), turn.taken[0]
        if taken not in worst or worth < worst[taken][0]:
            worst[taken] = worth, turn.after
    return max(worst.values(), key=itemgetter(0))


class _OutOfBudget(Exception):
    pass


class _Search:
    """Alpha-beta, one move deeper each time, the most promising moves first."""

    def __init__(self, position: Position, lanes: list[Lane], gipf: bool) -> None:
        self._position = position
        self._lanes = lanes  # The best so far comes first.
        self._gipf = gipf
        self._left = _BUDGET

    def deepen(self, deepest: int) -> Lane:
        with suppress(_OutOfBudget):
            for depth in range(2, deepest + 1):
                self._rank(depth)
        return self._lanes[0]

    def _rank(self, depth: int) -> None:
        alpha = -2 * _WIN
        for lane in list(self._lanes):
            worth = self._worth(self._position, Move(lane, self._gipf), depth, alpha, 2 * _WIN)
            if worth > alpha:
                alpha = worth
                self._lanes.remove(lane)
                self._lanes.insert(0, lane)

    def _worth(self, position: Position, move: Move, depth: int, alpha: int, beta: int) -> int:
        turns = endings(position, move)
        self._spend(_TURN_COST * len(turns))
        worth, after = _settled(turns)
        if after.winner is not None:
            return worth + 1000 * (depth if worth > 0 else -depth)  # Win soon, lose late.
        return -self._best_worth(after, depth - 1, -beta, -alpha)

    def _best_worth(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        gipf = _wants_gipf(position)
        scored = []
        for worth, lane, cost in _glance(position, gipf):
            self._spend(cost)
            if depth == 1 and worth >= beta:
                return worth
            scored.append((worth, lane))
        scored.sort(key=itemgetter(0), reverse=True)
        if depth == 1:
            return scored[0][0]
        for _, lane in scored:
            alpha = max(alpha, self._worth(position, Move(lane, gipf), depth, alpha, beta))
            if alpha >= beta:
                break
        return alpha

    def _spend(self, cost: int) -> None:
        self._left -= cost
        if self._left < 0:
            raise _OutOfBudget
