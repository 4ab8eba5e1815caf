"""The practice screen: a game of GIPF against the computer."""

from gmkit.app.session import Session
from gmkit.games.gipf.match import Match
from gmkit.tui.gipf.app import PracticeApp


def play(session: Session[Match]) -> None:
    PracticeApp(session).run()
