"""A plain report always stands, and a followed board gives way to it."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.state.board import NAMELESS, Board
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import AT_PLACE

_ = Translator(__name__)


def keep_in_step(state: Division, step: Step) -> None:
    """To be called after every fact."""
    for field, board in state.boards.items():
        if field in state.fallen:
            set_board(state, field, None)
            continue
        if board.day < state.day:
            board = _dawned(state, step, field)
        gone = [
            s for s, u in board.ours.items() if u != NAMELESS and state.pieces[u].field != field
        ]
        for spot in gone:
            unit = board.ours[spot]
            message = _.later("{unit} is lifted from {spot}, out of turn", unit=unit, spot=spot)
            step.tell(message, "", f"unit:{unit}", f"field:{field}", weight=Weight.NOTABLE)
        if gone:
            ours = {spot: unit for spot, unit in board.ours.items() if spot not in gone}
            set_board(state, field, board._replace(ours=ours))


def _dawned(state: Division, step: Step, field: str) -> Board:
    old = state.boards[field]
    set_board(state, field, new := old.at_dawn(state.day, state.settings.germans_pieces))
    if new.theirs != old.theirs:
        message = _.later(
            "The Germans {where} have no reserve, and take back all but their GIPF pieces",
            where=AT_PLACE[field],
        )
        step.tell(message, "", f"field:{field}", weight=Weight.NOTABLE)
    return new


def set_board(state: Division, field: str, board: Board | None) -> None:
    """Copies of the state share `boards`, so it is replaced and never changed."""
    boards = {**state.boards, field: board}
    state.boards = {name: kept for name, kept in boards.items() if kept}


def without_spot(state: Division, field: str) -> list[str]:
    """The units that a plain report has put on a followed board."""
    standing = set(state.boards[field].ours.values())
    return [piece.unit.id for piece in state.board(field) if piece.unit.id not in standing]
