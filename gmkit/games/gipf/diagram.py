"""The board as lines of text, with its columns upright as on the printed board."""

from __future__ import annotations

from collections.abc import Mapping

from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Tone
from gmkit.games.gipf.board import BITS, POINTS
from gmkit.games.gipf.position import BLACK, WHITE, Position, Side
from gmkit.games.gipf.wording import side_name

_ = Translator(__name__)

CELL = 5  # Characters to a column.
COLUMNS, ROWS = 9, 17
# The point at each (row, column). Neighbouring columns take alternate rows.
LAYOUT = {(8 + point.x - 2 * point.y, point.x + 4): name for name, point in POINTS.items()}


def piece(side: Side, position: Position, *, gipf: bool = False) -> str:
    """The side's initial, so that pieces differ without colour; a GIPF piece has two rims."""
    initial = str(side_name(side, position))[0]
    return f"(({initial}))" if gipf else f"({initial})"


def owner(point: str, position: Position) -> Side | None:
    return next((side for side in Side if BITS.get(point, 0) & position.pieces[side]), None)


def face(point: str, position: Position) -> str:
    """A dot shows its name."""
    side = owner(point, position)
    if side is None:
        return "·" if point in BITS else point
    return piece(side, position, gipf=bool(BITS[point] & position.gipfs))


def legend(position: Position) -> str:
    return _(
        "{plain} a piece, {gipf} a GIPF piece",
        plain=piece(WHITE, position),
        gipf=piece(WHITE, position, gipf=True),
    )


def lines(position: Position) -> list[list[Span]]:
    tones: Mapping[Side | None, Tone] = {WHITE: Tone.STRONG, BLACK: Tone.WARN, None: Tone.FAINT}

    def cell(point: str | None) -> Span:
        if point is None:
            return Span(" " * CELL)
        return Span(face(point, position).center(CELL), tones[owner(point, position)])

    return [[cell(LAYOUT.get((row, column))) for column in range(COLUMNS)] for row in range(ROWS)]
