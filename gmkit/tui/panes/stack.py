"""Framed panels, one under another, that scroll together."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from gmkit.core.text import printable
from gmkit.core.view import Panel, Slot, Span, Tone
from gmkit.render import terminal
from gmkit.tui.panes.pane import Pane

FRAME_WIDTH = 2
_WHEEL_LINES = 3


def framed_width(panel: Panel) -> int:
    """With nothing wrapped, and the whole legend in the frame's lower edge."""
    return max(terminal.width(panel), len(panel.legend) + 4) + FRAME_WIDTH


class Stack(Pane[Sequence[Panel]]):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"stack--frame", "stack--secret", "stack--title"}

    def __init__(self, key: str, *, id: str | None = None) -> None:
        """`key` is the one that shows what does not fit."""
        super().__init__(id=id)
        self._key = key
        self._top = 0
        self._drawn: list[tuple[Panel, int, list[Strip]]] = []

    def draw(self, shown: Sequence[Panel]) -> list[Strip]:
        width, height = self.size
        lines: list[Strip] = []
        known, self._drawn = self._drawn, []
        for panel in shown:
            if len(lines) > self._top + height:
                break
            same = (old for was, wide, old in known if (was, wide) == (panel, width))
            framed = next(same, None) or self._framed(panel)
            self._drawn.append((panel, width, framed))
            lines += framed
        self._top = max(min(self._top, len(lines) - height), 0)
        # One hidden line is only the bottom of a frame.
        if len(lines) <= self._top + height + 1 or self._is_frame_edge(self._top + height):
            return lines[self._top :]
        more = terminal.text(Span(f"  ▼ {self._key}", Tone.FAINT))
        return [*lines[self._top : self._top + height - 1], *self.strips(more)]

    def turn(self, pages: int) -> None:
        self._scroll(pages * max(self.size.height - 2, 1))

    def rewind(self) -> None:
        self._scroll(-self._top)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(_WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-_WHEEL_LINES)

    def _scroll(self, lines: int) -> None:
        self._top = max(self._top + lines, 0)
        self.redraw()

    def _is_frame_edge(self, line: int) -> bool:
        return line in accumulate(len(framed) for _panel, _width, framed in self._drawn)

    def _framed(self, panel: Panel) -> list[Strip]:
        colour = self._colour("stack--secret" if panel.slot is Slot.SECRET else "stack--frame")
        words, inside = self._colour("stack--title"), max(self.size.width - FRAME_WIDTH, 1)

        def edge(corners: str, title: str, legend: str) -> Strip:
            line = Strip([Segment("─" * inside, colour)])
            labels = (title, Style(bold=True)), (legend, Style(dim=True))
            text = Strip([Segment(f" {printable(it)} ", words + how) for it, how in labels if it])
            text = text.crop(0, max(inside - 2, 0))
            middle = Strip.join([line.crop(0, 1), text, line.crop(1 + text.cell_length)])
            return Strip([Segment(corners[0], colour), *middle, Segment(corners[1], colour)])

        side, rows = Segment("│", colour), terminal.table_lines(self.app.console, panel, inside)
        return [
            edge("┌┐", panel.title, panel.more_legend),
            *(Strip([side, *Segment.adjust_line_length(row, inside), side]) for row in rows),
            edge("└┘", "", panel.legend),
        ]

    def _colour(self, part: str) -> Style:
        return Style(color=self.get_component_rich_style(part).color)
