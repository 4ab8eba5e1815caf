"""Lets only one process do a job for a game."""

from __future__ import annotations

import os
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock

from gmkit.app.crash_log import scratch_folder


class GameLock:
    """The system frees it when its holder dies, and the next takes over."""

    def __init__(self, game: Path, job: str) -> None:
        name = blake2b(os.fsencode(f"{game.resolve()} {job}"), digest_size=8).hexdigest()
        self._lock = FileLock(scratch_folder() / f"gmkit-{name}.lock", timeout=0)
        self.held = False

    def take(self) -> bool:
        if not self.held:
            try:
                self._lock.acquire()
            except TimeoutError:
                return False
            except OSError:  # With nowhere to keep a lock, twice is better than never.
                pass
            self.held = True
        return True

    def release(self) -> None:
        self._lock.release()
