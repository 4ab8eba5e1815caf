"""The to-do list, most urgent first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from textual.events import Click
from textual.message import Message
from textual.strip import Strip

from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Todo, Tone
from gmkit.render import terminal
from gmkit.tui.panes.pane import Pane

_ = Translator(__name__)

_MARK_WIDTH = 2


class TodoPane(Pane[Sequence[Todo]]):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"pane--chosen"}

    @dataclass
    class Clicked(Message):
        item: Todo

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.border_title = _("To do")
        self._chosen: int | None = None
        self._rows: list[Todo] = []  # The item on each line that is showing.
        self._wrapped = lru_cache(maxsize=64)(self._wrap)

    def choose(self, index: int | None) -> None:
        if index != self._chosen:
            self._chosen = index
            self.redraw()

    def rows_wanted(self, width: int) -> int:
        return max(sum(len(self._wrapped(item, width)) for item in self.shown or ()), 1)

    def draw(self, shown: Sequence[Todo]) -> list[Strip]:
        width, height = self.size
        lines: list[Strip] = []
        self._rows, end_of_chosen = [], 0
        crowded = self.rows_wanted(width) > height
        for index, item in enumerate(shown):
            wrapped = self._wrapped(item, width)
            # When all will not fit, more items matter more than their details.
            if crowded and len(wrapped) > 1 and index != self._chosen:
                wrapped = self._wrapped(item._replace(detail=""), width)
            if index == self._chosen:
                style = self.get_component_rich_style("pane--chosen", partial=True)
                wrapped = [line.apply_style(style) for line in wrapped]
                end_of_chosen = len(lines) + len(wrapped)
            lines += wrapped
            self._rows += [item] * len(wrapped)
        top = max(end_of_chosen - height + 1, 0) if len(lines) > height else 0
        lines, self._rows = lines[top:], self._rows[top:]
        if len(lines) > height:
            more = f"▼ +{len(set(self._rows[height - 1 :]))}"
            self._rows = self._rows[: height - 1]
            return [*lines[: height - 1], *self.strips(terminal.text(Span(more, Tone.WARN)))]
        return lines or self.strips(terminal.text(Span(_("Nothing is waiting"), Tone.FAINT)))

    def on_click(self, event: Click) -> None:
        offset = event.get_content_offset(self)
        if offset and offset.y < len(self._rows):
            self.post_message(self.Clicked(self._rows[offset.y]))

    def _wrap(self, item: Todo, width: int) -> list[Strip]:
        line = terminal.todo_line(item)
        return self.hanging(line[:_MARK_WIDTH], line[_MARK_WIDTH:], width)
