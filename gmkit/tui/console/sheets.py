"""What the console lays over its panes: the help, the tables, an entry in full, or a QR code."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from gmkit.app.live_game import LiveGame
from gmkit.core.view import Panel
from gmkit.tui.panes import Dashboard

if TYPE_CHECKING:
    from gmkit.tui.console.code_pane import CodePane


class Sheet(Enum):
    HELP = auto()
    TABLES = auto()
    IN_FULL = auto()


class Sheets:
    def __init__(self, live: LiveGame, dashboard: Dashboard) -> None:
        self._dashboard = dashboard
        self.open: Sheet | None = None
        self.code: CodePane | None = None
        if live.phones:
            from gmkit.tui.console import code_pane  # Only then is any of the phones loaded.

            self.code = code_pane.CodePane(live.phones)

    @property
    def shows_code(self) -> bool:
        return self.code is not None and self.code.display

    def toggle(self, sheet: Sheet, panels: Sequence[Panel] | None = None) -> None:
        """Without `panels`, the sheet has the game's own tables."""
        was_open = self.open is sheet
        self.close()
        if not was_open:
            self.open = sheet
            self._dashboard.open_sheet(panels)

    def turn(self, pages: int) -> None:
        if self.code and self.shows_code:
            self.code.codes.turn(pages)
        else:
            self._dashboard.sheet.turn(pages)

    def close(self) -> None:
        self.open = None
        self._dashboard.close_sheet()
        self.close_code()

    def close_code(self) -> None:
        if self.code:
            self.code.codes.close()
            self.code.display = False
