"""The map, drawn in text: territories with their owners and armies, roads and railways."""

from __future__ import annotations

from collections.abc import Iterator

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
_GAP = 3
_WIDEST = 16


def campaign_map(state: Campaign) -> Panel:
    lines = _Drawing(state).lines()
    legend = _("○□ Allies ●■ Axis ─ road ═ both × rail only")
    return Panel(_("Map"), [[line] for line in lines], legend=legend)


class _Drawing:
    def __init__(self, state: Campaign) -> None:
        self._state = state
        places = state.scenario.territories
        self._links = {
            code: tuple(dict.fromkeys(it.roads + it.rails)) for code, it in places.items()
        }
        self._squares = layout(tuple(self._links.items()))
        self._at = {square: code for code, square in self._squares.items()}
        self._rows, columns = (range(max(axis) + 1) for axis in zip(*self._at, strict=True))
        # Any army fits any column, so that nothing shifts as they move.
        army = max(len(str(army.name)) + 1 for army in state.armies.values())
        self._widths = [
            min(max(army, *(len(self._name((row, column)).text) for row in self._rows)), _WIDEST)
            for column in columns
        ]

    def lines(self) -> Iterator[list[Span]]:
        for row in self._rows:
            yield list(self._names(row))
            yield from self._under_names(row)
        yield from self._far_links()

    def _names(self, row: int) -> Iterator[Span]:
        for column, width in enumerate(self._widths):
            square = row, column
            name = _fitted(self._name(square), width)
            left, right = (self._link(square, (row, column + way), _ACROSS) for way in (-1, 1))
            before, after = (width - len(name.text)) // 2, (width - len(name.text) + 1) // 2
            yield from (Span((left[:1] or " ") * before), name, Span((right[:1] or " ") * after))
            if column + 1 < len(self._widths):
                yield Span(right.center(_GAP, right[:1] or " "))

    def _under_names(self, row: int) -> Iterator[list[Span]]:
        """The armies, and the links to the next row. The last line has the diagonal ones."""
        columns = range(len(self._widths))
        armies = [self._armies((row, column)) for column in columns]
        down = [self._link((row, column), (row + 1, column), _DOWN) for column in columns]
        needed = (len(own) + bool(link) for own, link in zip(armies, down, strict=True))
        height = max(*needed, row + 1 in self._rows)
        for level in range(height):
            line: list[Span] = []
            start = 0
            for column, width in enumerate(self._widths):
                own = armies[column][level:] or [Span(down[column])]
                _centre(line, _fitted(own[0], width), start, width)
                if level + 1 == height:
                    _centre(line, self._diagonals(row, column), start + width, _GAP)
                start += width + _GAP
            yield line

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
                    yield [self._name(square), Span(link.center(_GAP, link[0])), self._name(other)]

    def _name(self, square: Square) -> Span:
        if (code := self._at.get(square)) is None:
            return Span("")
        owner, goal = self._state.owners[code], "★" * (code == self._state.scenario.goal)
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


def _centre(line: list[Span], span: Span, start: int, width: int) -> None:
    """Adds `span` in the middle of those columns, or as near it as the line has room."""
    if span.text:
        taken = sum(len(it.text) for it in line)
        line += [Span(" " * (start + (width - len(span.text)) // 2 - taken)), span]
