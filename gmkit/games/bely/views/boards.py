"""A followed board on the screen, and what it asks of the master."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Slot, Span, Todo, Tone, Urgency
from gmkit.games.bely.boards.verbs import GERMAN, GERMAN_GIPF, position_line
from gmkit.games.bely.facts.board_sync import without_spot
from gmkit.games.bely.state.board import NAMELESS
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_NAMES
from gmkit.games.gipf.board import BITS
from gmkit.games.gipf.diagram import COLUMNS, LAYOUT, ROWS

_ = Translator(__name__)

_CELL = 4


def board_panels(state: Division) -> Iterator[Panel]:
    for field in state.held:
        if field in state.boards:
            rows: list[list[Cell]] = [[_standing(state, field)]]
            rows += ([line] for line in _diagram(state, field))
            title = _("Board: {field}", field=PLACE_NAMES[field])
            legend = _("*commander {plain} German {gipf} GIPF", plain=GERMAN, gipf=GERMAN_GIPF)
            yield Panel(title, rows, slot=Slot.MORE, legend=legend)


def board_todo(state: Division) -> Iterator[Todo]:
    for field, board in state.boards.items():
        name, line = PLACE_NAMES[field], f"{position_line(state, field)} "
        if units := without_spot(state, field):
            text = _("{field}: no spot for {units}", field=name, units=", ".join(units))
            yield Todo(Urgency.NOW, text, line, _("enter the turn, or add SPOT=UNIT"))
        if unknown := [spot for spot, unit in board.ours.items() if unit == NAMELESS]:
            text = _("{field}: which unit is on {spots}?", field=name, spots=", ".join(unknown))
            yield Todo(Urgency.NOW, text, line)


def _standing(state: Division, field: str) -> list[Span]:
    board = state.boards[field]
    if board.quiet:
        turn = _("Quiet until dawn")
    else:
        turn = _("Our turn") if board.our_turn else _("German turn")
    reserve = _("their reserve {n}", n=board.their_reserve)
    return [Span(turn, Tone.STRONG), Span(f" · {reserve}", Tone.FAINT)]


def _diagram(state: Division, field: str) -> Iterator[list[Span]]:
    board = state.boards[field]
    faces = {
        s: Span(str(GERMAN_GIPF if gipf else GERMAN), Tone.BAD) for s, gipf in board.theirs.items()
    }
    for spot, unit in board.ours.items():
        faces[spot] = Span(unit + "*" * bool(state.leader(unit)), Tone.GOOD)
    width = max([_CELL, *(len(face.text) for face in faces.values())])

    def cell(point: str) -> Span:
        text, tone = faces.get(point) or Span("·" if point in BITS else point, Tone.FAINT)
        return Span(text.center(width), tone)

    for row in range(ROWS):
        yield [cell(LAYOUT.get((row, column), "")) for column in range(COLUMNS)]
