"""The application: it holds the screen with the board, and the dialogs above it."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import BindingType
from textual.screen import Screen

from gmkit.app.session import Session
from gmkit.games.gipf.match import Match
from gmkit.tui.full_screen import FullScreenApp
from gmkit.tui.gipf.practice import Practice
from gmkit.tui.gipf.screen import PracticeScreen
from gmkit.tui.keys import bind


class PracticeApp(FullScreenApp[None]):
    TITLE = "GIPF"
    CSS_PATH = "practice.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [bind("ctrl+q,ctrl+c", "quit")]

    def __init__(self, session: Session[Match], pause: float = 0.7) -> None:
        """The computer waits `pause` seconds, so that a player sees what his own turn did."""
        super().__init__()
        self.table = PracticeScreen(Practice(session), pause)

    def get_default_screen(self) -> Screen[None]:
        return self.table
