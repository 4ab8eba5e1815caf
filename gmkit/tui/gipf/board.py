"""The board. Every mark on it is a character as well as a colour."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rich.text import Text
from textual.events import Click
from textual.message import Message
from textual.widgets import Static

from gmkit.games.gipf import diagram
from gmkit.games.gipf.board import BITS, POINTS, Lane, Spots, names
from gmkit.games.gipf.position import BLACK, WHITE, Position, Side
from gmkit.games.gipf.turns import Turn

_PIECES = {WHITE: "bold black on #f0f0f0", BLACK: "bold white on #b02020"}
_MARK = "bold #ffd75f"
_ARROWS = {(0, 1): "▲", (1, 1): "►", (1, 0): "►", (0, -1): "▼", (-1, -1): "◄", (-1, 0): "◄"}


@dataclass(frozen=True)
class Mark:
    """What stands on either side of a piece, or in place of an empty spot."""

    sides: str = "  "
    empty: str = ""


def aim_marks(lanes: list[Lane]) -> dict[str, Mark]:
    marks: dict[str, Mark] = {}
    for lane in lanes:
        dot, entry = POINTS[lane.dot], POINTS[lane.path[0]]
        arrow = _ARROWS[entry.x - dot.x, entry.y - dot.y]
        marks |= dict.fromkeys(lane.path, Mark(arrow * 2, arrow)) | {lane.dot: Mark("[]")}
    return marks


def turn_marks(turn: Turn) -> dict[str, Mark]:
    return {turn.move.lane.dot: Mark("**")} | dict.fromkeys(names(turn.emptied), Mark(empty="×"))


def choice_marks(taken: Spots) -> dict[str, Mark]:
    return dict.fromkeys(names(taken), Mark("××"))


def piece(side: Side, position: Position, *, gipf: bool = False) -> Text:
    return Text.assemble((diagram.piece(side, position, gipf=gipf), _PIECES[side]))


class Board(Static):
    CELL = diagram.CELL + 2  # A piece and its marks. Cells of neighbouring columns overlap.
    PITCH = diagram.CELL

    @dataclass
    class Clicked(Message):
        point: str

    def show(self, position: Position, marks: Mapping[str, Mark]) -> None:
        lines = [Text() for _ in range(diagram.ROWS)]
        for (row, column), point in sorted(diagram.LAYOUT.items()):
            lines[row].pad_right(column * self.PITCH - len(lines[row]))
            lines[row] += self._cell(point, position, marks.get(point))
        self.update(Text("\n").join(lines))

    def _cell(self, point: str, position: Position, mark: Mark | None) -> Text:
        side, face = diagram.owner(point, position), diagram.face(point, position)
        if mark and mark.empty and side is None:
            cell = Text.assemble((mark.empty, _MARK))
        else:
            plain = "bold" if point in BITS else _MARK if mark else "#87afd7"
            sides = mark.sides if mark else "  "
            style = plain if side is None else _PIECES[side]
            cell = Text.assemble((sides[0], _MARK), (face, style), (sides[1], _MARK))
        cell.align("center", self.CELL)
        return cell

    def on_click(self, event: Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        # The nearest point, where a row is as tall as two characters are wide.
        distance, point = min(
            (abs(column * self.PITCH + self.CELL // 2 - offset.x) + 2 * abs(row - offset.y), name)
            for (row, column), name in diagram.LAYOUT.items()
        )
        if distance <= self.CELL // 2 + 1:
            self.post_message(self.Clicked(point))
