"""Spare copies of a game: one at each lights-out, and one if its file is lost in mid-game."""

from __future__ import annotations

import time
from contextlib import closing
from pathlib import Path
from typing import Any

from gmkit.app.session import Session
from gmkit.core.history.facts import Entry
from gmkit.journal import Journal
from gmkit.journal.records import game_rows


def copies_folder(game: Path, chosen: Path | None) -> Path:
    return chosen or game.parent / "copies"


def save_copy(game: Path, folder: Path | None, lights_out: Entry) -> Path:
    """It has a connection of its own, so any thread may call it. Raises GmkitError."""
    target = _named(game, folder, lights_out.wall, f"night{lights_out.at.day}")
    with closing(Journal(game)) as journal:
        journal.copy_to(target)
    return target


def rescue(session: Session[Any], folder: Path | None) -> Path:
    """Writes out what an open game holds in memory. Raises GmkitError."""
    target = _named(session.journal.path, folder, session.now().wall, "rescued")
    Journal.rebuild(target, game_rows(session.header, session.sounds(), session.timeline.entries))
    return target


def _named(game: Path, folder: Path | None, wall: float, occasion: str) -> Path:
    # With the time in its name, a rehearsal's copy never stands in the way of the real game's.
    written = time.strftime("%Y%m%d-%H%M%S", time.localtime(wall))
    return copies_folder(game, folder) / f"{game.stem}-{written}-{occasion}.db"
