"""The games in a folder, and what each of them is."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from gmkit.app.game_lock import GameLock
from gmkit.app.menu.files import contents
from gmkit.app.session import Session
from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import Mode
from gmkit.core.rules import Scene
from gmkit.journal.faults import FileLost

SUFFIX = ".db"


class Game(NamedTuple):
    """It has a scene, or else the fault that keeps it from opening."""

    file: Path
    scene: Scene[Any] | None = None
    fault: GmkitError | None = None

    @property
    def damaged(self) -> bool:
        return isinstance(self.fault, FileLost)

    @property
    def over(self) -> bool:
        return self.scene is not None and self.scene.clock.mode is Mode.ENDED


def look_at(file: Path) -> Game:
    try:
        with Session[Any].open(file) as session:
            return Game(file, session.look())
    except GmkitError as error:
        return Game(file, fault=error)


def game_files(folder: Path) -> list[Path]:
    """The last played first."""
    return contents(folder, [SUFFIX])[0]


def current_file(folder: Path, remembered: str) -> Path | None:
    if remembered and os.path.lexists(folder / remembered):
        return folder / remembered
    return next(iter(game_files(folder)), None)


def has_console(file: Path) -> bool:
    """A console holds the speaker's lock, even where there is no speaker."""
    lock = GameLock(file, "speaker")
    if lock.take():
        lock.release()
    return not lock.held
