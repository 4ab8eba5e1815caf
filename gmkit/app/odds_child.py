"""The process behind `NightOdds`: it reads the game, and tells each to-do item."""

from functools import partial
from pathlib import Path
from typing import Any

from gmkit.app.session import Session
from gmkit.devices.worker import Parent
from gmkit.games.bely.rehearsal.odds import GAMES, Odds, live_event
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.workers import workers


def tell_odds(parent: Parent, game: Path) -> None:
    with Session[Any].open(game) as session:
        scene = session.look()
    with workers(partial(live_event, scene, 1), 1, lambda _played, _asked: None) as play:
        for todo in Odds(play, scene, Plan(), GAMES).todo():
            parent.tell(todo)
