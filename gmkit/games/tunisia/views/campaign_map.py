"""The map, drawn in text: territories with their owners and armies, roads and railways."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, groupby, repeat

from gmkit.core.i18n import Translator
from gmkit.core.view import Panel, Span, Tone
from gmkit.games.tunisia.state.campaign import Campaign
from gmkit.games.tunisia.state.nouns import Side
from gmkit.games.tunisia.views.layout import Square, layout, touch

_ = Translator(__name__)

SIDE_TONES = {Side.ALLIES: Tone.GOOD, Side.AXIS: Tone.WARN}
_OWNERS = {Side.ALLIES: "○", Side.AXIS: "●"}
_ARMIES = {Side.ALLIES: "□", Side.AXIS: "■"}
# A road, and a railway.
_ACROSS, _DOWN, _RISING, _FALLING = ("─", "═"), ("│", "║"), ("/", "//"), ("\\", "\\\\")
_NO_ROAD = "×"
_GOAL = "♦"
_ROOM = 49  # What a console of 80 columns leaves for the map.
_NARROWEST_COLUMN = 12


def campaign_map(state: Campaign) -> Panel:
    lines = _Drawing(state).lines()
    legend = _("○□ Allies ●■ Axis ─ road ═ both × rail only")
    return Panel(_("Map"), [[line] for line in lines], legend=legend)


class _Drawing:
    """A line is a character for each place across it, so that names are written over links."""

    def __init__(self, state: Campaign) -> None:
        self._state = state
        places = state.scenario.territories
        self._links = {
            code: tuple(dict.fromkeys(it.roads + it.rails)) for code, it in places.items()
        }
        self._squares = layout(tuple(self._links.items()), state.scenario.map)
        self._at = {square: code for code, square in self._squares.items()}
        self._rows, self._columns = (range(max(axis) + 1) for axis in zip(*self._at, strict=True))
        self._pitch = max(_ROOM // len(self._columns), _NARROWEST_COLUMN)

    def lines(self) -> Iterator[list[Span]]:
        for row in self._rows:
            yield from map(_joined, (self._names(row), *self._under_names(row)))
        yield from self._far_links()

    def _blank(self) -> list[Span]:
        return [Span(" ")] * (self._pitch * len(self._columns))

    def _middle(self, column: int) -> int:
        return self._pitch * column + (self._pitch - 1) // 2

    def _border(self, column: int) -> int:
        """The place between it and the next column."""
        return self._pitch * (column + 1) - 1

    def _names(self, row: int) -> list[Span]:
        line = self._blank()
        for column in self._columns:
            if link := self._link((row, column), (row, column + 1), _ACROSS):
                _write(line, Span(link[0] * self._pitch), self._middle(column))
                _write(line, Span(link[-1]), self._border(column))
        for column in self._columns:
            # A long name spreads into an empty square on its left.
            spreads = column > 0 and (row, column - 1) not in self._at
            name = _fitted(self._name((row, column)), self._pitch * (1 + spreads) - 1)
            centred = self._middle(column) - len(name.text) // 2
            _write(line, name, min(centred, self._border(column) - len(name.text)))
        return line

    def _under_names(self, row: int) -> list[list[Span]]:
        """The armies, and then a line for the links to the next row."""
        armies = [self._armies((row, column)) for column in self._columns]
        height = max(map(len, armies)) + (row + 1 in self._rows)
        lines = [self._blank() for _level in range(height)]
        for column, own in enumerate(armies):
            down = Span(self._link((row, column), (row + 1, column), _DOWN))
            room = self._pitch - (column == self._columns[-1])
            for line, span in zip(lines, chain(own, repeat(down)), strict=False):
                _centre(line, _fitted(span, room), self._middle(column))
            if row + 1 in self._rows:
                _centre(lines[-1], self._diagonals(row, column), self._border(column))
        return lines

    def _diagonals(self, row: int, column: int) -> Span:
        falling = self._link((row, column), (row + 1, column + 1), _FALLING)
        rising = self._link((row + 1, column), (row, column + 1), _RISING)
        return Span(f"{falling} {rising}".strip())

    def _far_links(self) -> Iterator[list[Span]]:
        """Those that the grid cannot show are written out."""
        for code, square in self._squares.items():
            for other in map(self._squares.__getitem__, self._links[code]):
                if square < other and not touch(square, other):
                    link = self._link(square, other, _ACROSS)
                    yield [self._name(square), Span(link.center(3, link[0])), self._name(other)]

    def _name(self, square: Square) -> Span:
        if (code := self._at.get(square)) is None:
            return Span("")
        owner, goal = self._state.owners[code], _GOAL * (code == self._state.scenario.goal)
        return Span(f"{_OWNERS[owner]}{self._state.place(code)}{goal}", SIDE_TONES[owner])

    def _armies(self, square: Square) -> list[Span]:
        return [
            Span(f"{_ARMIES[side]}{self._state.armies[army].name}", SIDE_TONES[side])
            for side in Side
            for army in self._state.at(self._at.get(square, ""), side)
        ]

    def _link(self, one: Square, other: Square, signs: tuple[str, str]) -> str:
        start, end = self._at.get(one), self._at.get(other)
        if start is None or end not in self._links[start]:
            return ""
        territory = self._state.scenario.territories[start]
        return signs[end in territory.rails] + _NO_ROAD * (end not in territory.roads)


def _fitted(span: Span, width: int) -> Span:
    return span if len(span.text) <= width else span._replace(text=span.text[: width - 1] + "…")


def _write(line: list[Span], span: Span, start: int) -> None:
    line[start : start + len(span.text)] = [Span(sign, span.tone) for sign in span.text]


def _centre(line: list[Span], span: Span, middle: int) -> None:
    _write(line, span, middle - (len(span.text) - 1) // 2)


def _joined(line: list[Span]) -> list[Span]:
    """Without the last place, which is the border after the last column."""
    runs = groupby(line[:-1], key=lambda it: it.tone)
    return [Span("".join(it.text for it in run), tone) for tone, run in runs]
