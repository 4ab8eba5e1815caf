"""Where an unexpected exception goes, so that the game can go on."""

from __future__ import annotations

import os
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def scratch_folder() -> Path:
    """`tempfile` finds its folder by writing to it, and so finds none on a full disk."""
    named = filter(None, map(os.environ.get, ("TMPDIR", "TEMP", "TMP")))
    return Path(next(filter(os.path.isdir, named), "/tmp"))


class CrashLog:
    def __init__(self, game: Path) -> None:
        name = f"{game.stem}-errors.log"
        self._places = game.parent / name, scratch_folder() / f"gmkit-{name}"
        self._written: set[str] = set()
        self.file: Path | None = None  # Set by the first fault.

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.record(error)

    def record(self, error: BaseException) -> None:
        """Each place that fails is written once: a fault may come back with every tick."""
        where = "".join(traceback.format_tb(error.__traceback__))
        if where in self._written:
            return
        report = time.strftime("%Y-%m-%d %H:%M:%S\n") + "".join(traceback.format_exception(error))
        for place in self._places:
            with suppress(OSError):
                with place.open("a", encoding="utf-8", errors="replace") as log:
                    print(report, file=log)
                self._written.add(where)
                self.file = place
                return
        self.file = self.file or self._places[0]
