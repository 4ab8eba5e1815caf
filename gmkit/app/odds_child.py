"""The process behind `NightOdds`: it reads the game, and prints each to-do item as JSON."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

from gmkit.app.session import Session
from gmkit.core.i18n import set_language
from gmkit.games.bely.rehearsal.odds import GAMES, Odds, live_event
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.workers import workers


def main() -> None:
    game, spoken = json.load(sys.stdin)
    set_language(spoken)
    with Session[Any].open(Path(game)) as session:
        scene = session.look()
    with workers(partial(live_event, scene, 1), 1, lambda _played, _asked: None) as play:
        for todo in Odds(play, scene, Plan(), GAMES).todo():
            print(json.dumps([todo.text, todo.line, todo.detail]), flush=True)
