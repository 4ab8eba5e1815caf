"""Panes without a frame: a few lines of text, or one table."""

from __future__ import annotations

from collections.abc import Sequence

from textual.strip import Strip

from gmkit.core.view import Cell, Panel
from gmkit.render import terminal
from gmkit.tui.panes.pane import Pane


class TextPane(Pane[Sequence[Cell]]):
    """A line for each cell, cut short rather than wrapped."""

    def draw(self, shown: Sequence[Cell]) -> list[Strip]:
        lines = [terminal.text(cell) for cell in shown]
        for line in lines:
            line.truncate(self.size.width, overflow="ellipsis")
        return [self.strips(line)[0] for line in lines]


class TablePane(Pane[Sequence[Panel]]):
    def draw(self, shown: Sequence[Panel]) -> list[Strip]:
        console, width = self.app.console, self.size.width
        tables = (terminal.table_lines(console, panel, width, wrap=False) for panel in shown)
        return [Strip(line) for table in tables for line in table]
