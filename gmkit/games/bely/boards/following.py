"""Beginning to follow a field, and going back to plain reports."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.games.bely.facts.base import GameFact, is_held
from gmkit.games.bely.facts.board_sync import set_board, without_spot
from gmkit.games.bely.facts.units import find_on_board
from gmkit.games.bely.state.board import NAMELESS, Board
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_NAMES

_ = Translator(__name__)

# The standard opening, and one step further in for a fourth, fifth and sixth commander.
OUR_OPENING = ("b2", "e8", "h2", "c3", "e7", "g3")
THEIR_OPENING = ("b5", "e2", "h5")


class Follow(GameFact):
    """From the opening position."""

    kind = "follow"

    field: str

    def perform(self, state: Division, step: Step) -> None:
        if not is_held(state, step, self.field):
            return
        set_board(state, self.field, self.board(state, step))
        if units := without_spot(state, self.field):
            message = _.later(
                "The ledger has {units} on this board too. Give each piece's spot, as in"
                " `follow bely b2=1 c3=4 b5=GG d4=G`",
                units=", ".join(units),
            )
            step.problem(message, "§2.2", self.field, remedies=[f"follow {self.field} "])

    def board(self, state: Division, step: Step) -> Board:
        if self.field in state.boards:
            message = _.later(
                "{field} is followed already, and this would set its pieces up again",
                field=PLACE_NAMES[self.field],
            )
            step.problem(message, "", self.field)
        led = [officer.leads for officer in state.officers.values() if officer.post == self.field]
        ours = dict(zip(OUR_OPENING, filter(None, led), strict=False))
        theirs = dict.fromkeys(THEIR_OPENING[: state.settings.germans_gipf_pieces], True)
        return Board(ours, theirs, 0, max(state.day, 1)).made_up(state.settings.germans_pieces)

    def describe(self, state: Division) -> str:
        return _("{field} is followed move by move", field=PLACE_NAMES[self.field])


class FollowFrom(Follow):
    """From a position that was typed in."""

    kind = "position"

    units: tuple[str, ...]
    spots: tuple[str, ...]  # One for each unit, and then those of the nameless.
    germans: tuple[str, ...]
    german_gipfs: tuple[str, ...]
    german_reserve: int | None  # If not given, all their pieces that are not on the board.
    our_turn: bool

    def board(self, state: Division, step: Step) -> Board:
        find_on_board(state, step, self.units, self.field)
        ours = dict.fromkeys(self.spots, NAMELESS)
        for spot, unit in zip(self.spots, self.units, strict=False):
            if state.pieces[unit].field == self.field:
                ours[spot] = unit
        theirs = dict.fromkeys(self.germans, False) | dict.fromkeys(self.german_gipfs, True)
        board = Board(ours, theirs, self.german_reserve or 0, max(state.day, 1), self.our_turn)
        if self.german_reserve is None:
            return board.made_up(state.settings.germans_pieces)
        return board

    def describe(self, state: Division) -> str:
        return _("{field} is followed from a given position", field=PLACE_NAMES[self.field])


class Unfollow(GameFact):
    kind = "unfollow"

    field: str

    def perform(self, state: Division, step: Step) -> None:
        is_followed(state, step, self.field)
        set_board(state, self.field, None)

    def describe(self, state: Division) -> str:
        return _("{field} goes back to plain reports", field=PLACE_NAMES[self.field])


def is_followed(state: Division, step: Step, field: str) -> bool:
    if field not in state.boards and is_held(state, step, field):
        step.problem(not_followed(field), "", field, remedies=[f"follow {field}"])
    return field in state.boards


def not_followed(field: str) -> Message:
    return _.later(
        "{field} is on plain reports; `follow FIELD` follows it move by move",
        field=PLACE_NAMES[field],
    )
