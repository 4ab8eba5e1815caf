"""The to-do list, most urgent first."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual.geometry import Offset
from textual.strip import Strip

from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Todo, Tone
from gmkit.render import terminal
from gmkit.tui.panes.pane import Pane

_ = Translator(__name__)

_MARK_WIDTH = 2
_SHORTEST_TEXT = 18  # An item is not cut below this for the sake of its detail.


class TodoPane(Pane[Sequence[Todo]]):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"pane--chosen"}

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.border_title = _("To do")
        self._chosen: int | None = None
        self._rows: list[int] = []  # The item on each line that is showing.
        self._wrapped = lru_cache(maxsize=128)(self._wrap)

    def choose(self, index: int | None) -> None:
        if index != self._chosen:
            self._chosen = index
            self.redraw()

    def index_at(self, point: Offset) -> int | None:
        row = self.row_at(point)
        return self._rows[row] if row is not None and row < len(self._rows) else None

    def draw(self, shown: Sequence[Todo]) -> list[Strip]:
        height = self.size.height
        lines: list[Strip] = []
        rows: list[int] = []
        for index, wrapped in enumerate(self._fitted(shown)):
            if index == self._chosen:
                style = self.get_component_rich_style("pane--chosen", partial=True)
                wrapped = [line.apply_style(style) for line in wrapped]
            lines += wrapped
            rows += [index] * len(wrapped)
        chosen = [row for row, index in enumerate(rows) if index == self._chosen]
        top = min(max(chosen[-1] + 1 - height, 0), chosen[0]) if chosen else 0
        self._rows = rows[top : top + height]
        more = len(set(rows[top + height :]) - set(self._rows))
        if (subtitle := f"▼ +{more} Tab" if more else "") != (self.border_subtitle or ""):
            self.border_subtitle = subtitle
        nothing = Span(_("Nothing is waiting"), Tone.FAINT)
        return lines[top : top + height] or self.strips(terminal.text(nothing))

    def _fitted(self, items: Sequence[Todo]) -> list[list[Strip]]:
        """Each open item has one row, and the rows to spare go to the most urgent.

        The chosen item is whole in any case, and so is the first to transmit, if it is short.
        """
        width, height = self.size
        fitted = [self._wrapped(item, width) for item in items]
        saying = [index for index, item in enumerate(items) if item.say][:1]
        kept = {index for index in saying if len(fitted[index]) <= (height + 1) // 2}
        kept.update(index for index in range(len(items)) if index == self._chosen)
        open_items = sum(not item.ticked for item in items)
        spare = height - open_items - sum(len(fitted[index]) - 1 for index in kept)
        for index, item in enumerate(items):
            if index not in kept and (extra := len(fitted[index]) - 1):
                if extra <= spare:
                    spare -= extra
                else:
                    fitted[index] = self._wrapped(_shortened(item, width), width)
        return fitted

    def _wrap(self, item: Todo, width: int) -> list[Strip]:
        line = terminal.todo_line(item)
        return self.hanging(line[:_MARK_WIDTH], line[_MARK_WIDTH:], width)


def _shortened(item: Todo, width: int) -> Todo:
    """For one row. A detail of figures, such as a price, is kept at the cost of the text."""
    room = width - _MARK_WIDTH
    beside = room - cell_len(f" · {item.detail}")
    shortest = _SHORTEST_TEXT if item.detail[:1].isdigit() else width
    detail = item.detail if beside >= min(shortest, cell_len(item.text)) else ""
    room = beside if detail else room
    text = item.text
    if cell_len(text) > room:
        text = set_cell_size(text, max(room - 1, 0)) + "…"
    return item._replace(text=text, detail=detail, say="")
