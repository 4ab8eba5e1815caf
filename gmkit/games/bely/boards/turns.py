"""Playing a turn on a followed board. What it does to the division, the plain reports do."""

from __future__ import annotations

from gmkit.core.errors import Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.boards.following import not_followed
from gmkit.games.bely.facts.base import is_in_state
from gmkit.games.bely.facts.board_sync import set_board, without_spot
from gmkit.games.bely.facts.losses import fall
from gmkit.games.bely.facts.officers import Lead
from gmkit.games.bely.facts.units import Capture, Exhaust, check_reserve_at, put_on_board
from gmkit.games.bely.state.board import NAMELESS, Board
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import AT_PLACE, PLACE_NAMES, UnitState
from gmkit.games.gipf import notation
from gmkit.games.gipf.board import BITS, names, spots
from gmkit.games.gipf.notation import RefusedTurn, TypedTurn
from gmkit.games.gipf.position import EVENT, GERMANS, SOVIETS, Position, Side
from gmkit.games.gipf.turns import Move, Turn

_ = Translator(__name__)


def position(state: Division, field: str, side: Side, our_reserve: int = 1) -> Position:
    """The board as the engine sees it. Whether a side has a piece to enter is judged here."""
    board, led = state.boards[field], {officer.leads for officer in state.officers.values()}
    gipfs = [spot for spot, unit in board.ours.items() if unit in led]
    gipfs += (spot for spot, gipf in board.theirs.items() if gipf)
    pieces, reserve = (spots(board.theirs), spots(board.ours)), (board.their_reserve, our_reserve)
    return Position(pieces, spots(gipfs), reserve, side, EVENT)


def resolve(state: Division, field: str, side: Side, words: TypedTurn) -> Turn:
    if field not in state.boards:
        raise Refusal(str(not_followed(field)), f"follow {field}")
    before = position(state, field, side)
    return notation.ending(before, Move(notation.open_lane(before, words), words.gipf), words)


def stored(turn: Turn) -> tuple[str, str, tuple[str, ...], tuple[str, ...]]:
    """Its dot and spot, and the spots that the mover and his opponent empty."""
    first, second = turn.taken
    return turn.move.lane.dot, turn.entry, tuple(names(first)), tuple(names(second))


def play(
    state: Division,
    step: Step,
    field: str,
    words: TypedTurn,
    unit: str | None = None,
    officer: str | None = None,
) -> None:
    """Our turn, in which `unit` enters, or the Germans' if there is none."""
    board, side = state.boards[field], SOVIETS if unit else GERMANS
    _check_time(state, step, field, side)
    try:
        turn = resolve(state, field, side, words)
    except RefusedTurn as refusal:
        step.problem(refusal.cause, "§2.1", field)
        return
    newcomer = None
    if unit:
        newcomer = _enter(state, step, field, state.pieces[unit], officer)
    else:
        _check_german_piece(state, step, board, turn)
    ours, gone = turn.track(board.ours, newcomer)
    set_board(state, field, board := _after(state, board._replace(ours=ours), turn))
    for taken, departure in gone:
        if taken != NAMELESS:
            (Capture if departure.captured else Exhaust)((taken,)).perform(state, step)
    _tell_of_germans(step, field, board, turn)
    if board.our_turn and not board.quiet and _has_nothing_to_move(state, field):
        how = _.later("{field} falls: no piece to move", field=PLACE_NAMES[field])
        fall(state, step, field, how)


def _check_time(state: Division, step: Step, field: str, side: Side) -> None:
    """§1.2: after lights-out the Soviet side finishes its turn, and no other is played."""
    board, where = state.boards[field], AT_PLACE[field]
    if not state.day:
        message = _.later("No turn is played before `start`")
        step.problem(message, "§1.2", field, remedies=["start"])
        return
    if board.quiet:
        message = _.later("The Germans {where} are beaten until dawn", where=where)
    elif board.our_turn and side is GERMANS:
        message = _.later("It is our turn {where}", where=where)
    elif not board.our_turn and side is SOVIETS:
        message = _.later("It is the Germans' turn {where}", where=where)
    elif state.night and side is GERMANS:
        message = _.later("The Germans do not move at night")
    else:
        return
    step.problem(message, "§1.2", field)


def _enter(state: Division, step: Step, field: str, piece: Piece, leader: str | None) -> str:
    """A unit that cannot be there enters nameless, so that the later turns still fit."""
    unit, where = piece.unit, AT_PLACE[field]
    officer = state.officers[leader] if leader else None
    if not is_in_state(step, piece, UnitState.READY):
        return NAMELESS
    if piece.field is None or unit.id not in without_spot(state, field):
        check_reserve_at(state, step, piece, field)
        if piece.field:
            return NAMELESS
    if officer and officer.post != field:
        message = _.later("{name} is not {where}", name=officer.name, where=where)
        step.problem(message, "§2.3", officer.id)
    elif officer and officer.leads != unit.id:
        Lead(officer.id, (unit.id,)).perform(state, step)
    if state.pieces[unit.id].field is None:
        put_on_board(state, step, piece, field)
    return unit.id


def _check_german_piece(state: Division, step: Step, board: Board, turn: Turn) -> None:
    most = state.settings.germans_gipf_pieces
    if turn.pushed.reserve[GERMANS] < 0:
        step.problem(_.later("The Germans have too few pieces in reserve"), "§2.1")
    if turn.move.gipf and board.their_gipfs >= most:
        step.problem(_.later("The Germans' limit of GIPF pieces is {most}", most=most), "")


def _after(state: Division, board: Board, turn: Turn) -> Board:
    after, our_turn = turn.after, turn.mover is GERMANS
    theirs = {spot: bool(BITS[spot] & after.gipfs) for spot in names(after.pieces[GERMANS])}
    take_back = state.settings.germans_removed == UnitState.READY
    reserve = max((after if take_back else turn.pushed).reserve[GERMANS], 0)
    beaten = not any(theirs.values()) or not (reserve or our_turn)
    return Board(board.ours, theirs, reserve, board.day, our_turn, beaten)


def _tell_of_germans(step: Step, field: str, board: Board, turn: Turn) -> None:
    subject = f"field:{field}"
    for left in turn.departures if turn.emptied else ():
        if left.owner is GERMANS and left.captured and left.gipf:
            message = _.later("A German GIPF piece is taken: `reward` gives its card")
            step.tell(message, "§2.2", subject, weight=Weight.NOTABLE)
    if board.quiet:
        message = _.later("The Germans {where} are beaten until dawn", where=AT_PLACE[field])
        step.tell(message, "§2.1", subject, weight=Weight.TURNING)


def _has_nothing_to_move(state: Division, field: str) -> bool:
    """§2.2. A field without a commander falls for that reason instead."""
    movable = state.reserves(field) or without_spot(state, field)
    return not movable and bool(state.commanders(field))
