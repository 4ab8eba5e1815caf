"""Spare copies of a game: one at each lights-out, and one if its file is lost in mid-game."""

from __future__ import annotations

import glob
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from gmkit.app.session import Session
from gmkit.core.errors import GmkitError
from gmkit.core.history.facts import Entry
from gmkit.journal import Journal
from gmkit.journal.records import game_rows
from gmkit.journal.salvage import Salvage
from gmkit.journal.schema import CLIPS, LINKS, REPORTS


def copies_folder(game: Path, chosen: Path | None) -> Path:
    return chosen or game.parent / "copies"


def saved_copies(game: Path, folder: Path | None) -> list[Path]:
    """Those under the game's name, the newest first. Some may be of an earlier game."""
    pattern = f"{glob.escape(game.stem)}-{'[0-9]' * 8}-*.db"
    with suppress(OSError):
        return sorted(copies_folder(game, folder).glob(pattern), reverse=True)
    return []


def save_copy(game: Path, folder: Path | None, lights_out: Entry) -> Path:
    """It has a connection of its own, so any thread may call it. Raises GmkitError."""
    target = _named(game, folder, lights_out.wall, f"night{lights_out.at.day}")
    with closing(Journal(game)) as journal:
        journal.copy_to(target)
    return target


def from_memory(session: Session[Any], folder: Path | None) -> Salvage:
    """Clips, links and reports are not in memory: they come from the file, or the last copy."""
    journal = session.journal
    rows = game_rows(session.header, session.sounds(), session.timeline.entries, session.heartbeat)
    game = Salvage(rows, journal.totals)
    if game.agrees_with(remains := Salvage.of_image(journal.remains())):
        game.fill_from(remains)
    if any(map(game.missing, (CLIPS, LINKS, REPORTS))):
        for path in saved_copies(journal.path, folder)[:1]:
            with suppress(GmkitError):
                if game.agrees_with(copy := Salvage.of_file(path)):
                    game.fill_from(copy)
    return game


def save_rescued(session: Session[Any], game: Salvage, folder: Path | None) -> Path:
    """Raises GmkitError."""
    occasion = f"{len(session.timeline.entries)}-rescued"
    target = _named(session.journal.path, folder, session.now().wall, occasion)
    Journal.rebuild(target, game.contents())
    return target


def _named(game: Path, folder: Path | None, wall: float, occasion: str) -> Path:
    # With the time in its name, a rehearsal's copy never stands in the way of the real game's.
    written = time.strftime("%Y%m%d-%H%M%S", time.localtime(wall))
    return copies_folder(game, folder) / f"{game.stem}-{written}-{occasion}.db"
