"""What a live game's reports leave unsaid, and the bots need: the boards, and the pace."""

from __future__ import annotations

from gmkit.core.dice import Dice
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.boards.moves import SovietTurn
from gmkit.games.bely.facts.units import Capture, Exhaust, NumbersLater, Place
from gmkit.games.bely.state.board import Board
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import Spot
from gmkit.games.gipf.board import BITS, has_row, spots

# The plain pieces that the bots leave on a board at lights-out, on average.
_OURS = _THEIRS = 4
_MOST_OURS = 16  # Any more have left the board unreported.
_FASTEST = 30


def for_bots(live: Division, seed: int) -> Division:
    """With no paperwork pending, and a position at each field that is held."""
    state = live.copy()
    state.alerts, state.debts = (), tuple(debt for debt in state.debts if not debt.overdue)
    state.boards = {field: _board(state, field, Dice(seed, 0, field)) for field in state.held}
    return state


def pace_seen(scene: Scene[Division]) -> int | None:
    """Our moves at a field on each whole day so far. None if no report tells.

    Logging `place` is optional, but every piece that entered has left again or still stands.
    """
    timeline, state = scene.timeline, scene.state
    days = state.day - state.by_day
    entered = left = 0
    for fact in (fact for s in timeline.steps if s.at.day <= days for fact in s.entry.facts):
        match fact:
            case Place(units) | SovietTurn(units=units):
                entered += len(units)
            case Exhaust(units) | Capture(units):
                left += len(units)
            case NumbersLater(verb=Exhaust.kind | Capture.kind):
                left += fact.pieces
    field_days = sum(len(timeline.until(Moment(n + 1, 0)).state.held) for n in range(days))
    if not (field_days and (entered or left)):
        return None
    moves = entered if entered >= left else left + _OURS * len(state.held)
    return min(max(round(moves / field_days), 1), _FASTEST)


def _board(state: Division, field: str, dice: Dice) -> Board:
    """A followed field keeps its position. Other pieces stand anywhere that makes no row."""
    settings, board = state.settings, state.boards.get(field)
    ours, theirs = (dict(board.ours), dict(board.theirs)) if board else ({}, {})
    free = [spot for spot in dice.sample(BITS, len(BITS)) if spot not in ours | theirs]

    def spot_among(own: list[str]) -> str:
        spot = next((spot for spot in free if not has_row(spots([*own, spot]))), free[0])
        free.remove(spot)
        return spot

    if not board:
        _guess_unreported(state, field, dice)
        for n in range(_THEIRS + min(settings.germans_gipf_pieces, 3)):
            if len(theirs) + sum(theirs.values()) < settings.germans_pieces - 1:
                theirs[spot_among([*theirs])] = n < min(settings.germans_gipf_pieces, 3)
    for piece in sorted(state.board(field), key=lambda piece: not state.leader(piece.unit.id)):
        if (unit := piece.unit.id) in ours.values():
            continue
        if free and len(ours) < _MOST_OURS:
            ours[spot_among([*ours])] = unit
        else:
            state.pieces[unit] = piece._replace(spot=Spot.RESERVE, field=None)
    if board:
        return board._replace(ours=ours, our_turn=False)
    return Board(ours, theirs, 0, state.day).made_up(settings.germans_pieces)


def _guess_unreported(state: Division, field: str, dice: Dice) -> None:
    """Without `place`, the ledger has in reserve what really stands on the board."""
    if len(state.board(field)) <= len(state.commanders(field)):
        # Each officer keeps one, for the ledger never kills on a guess.
        spare = [
            piece for officer in state.posted(field) for piece in state.reserve(officer.id)[1:]
        ]
        spare = [piece for piece in spare if not piece.unit.is_tank]
        for piece in dice.sample(spare, min(_OURS, len(spare))):
            state.pieces[piece.unit.id] = piece._replace(spot=Spot.BOARD, field=field)
