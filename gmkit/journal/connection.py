"""The connection to a game's file, and its transactions.

The rollback journal with full syncing keeps a game in one file that can be copied, and loses
nothing in a power cut.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Self
from weakref import WeakSet

from gmkit.core.errors import FileBusy, NotSaved
from gmkit.core.i18n import Translator
from gmkit.journal import faults
from gmkit.journal.store import Store

_ = Translator(__name__)

PATIENCE = 20.0  # Seconds to wait for another process to finish writing.
_BRIEF_PATIENCE = 0.5

_opening = RLock()
_open: WeakSet[Connection] = WeakSet()


class Connection:
    """For one thread at a time. A transaction that is begun within another is a part of it."""

    def __init__(self, path: Path, patience: float = PATIENCE) -> None:
        """For a file that is known to be a game; `open` checks that."""
        self.path = path
        self._patience = patience
        try:
            with _opening:
                self._identity: object = _identity(path)
                self._store = Store(self._connect(), path)
                _open.add(self)
        except faults.FAILURES as error:
            raise faults.unreadable(path, error) from None

    @classmethod
    def open(cls, path: Path, patience: float = PATIENCE) -> Self:
        # Closing any handle on a file drops the whole process's POSIX locks on it, and another
        # thread's transaction would go on unguarded. So look only while nobody here has it open.
        with _opening:
            if not any(_is_same(path, other.path) for other in _open):
                faults.check_header(path)
        with ExitStack() as on_failure:
            opened = on_failure.enter_context(closing(cls(path, patience)))
            with opened.reading() as store:
                # SQLite notices a missing page, but pads a last one that is cut.
                if path.stat().st_size != store.size():
                    raise faults.damaged(path)
            on_failure.pop_all()
        return opened

    def close(self) -> None:
        with _opening:
            self._connection.close()
            _open.discard(self)

    def stay_responsive(self) -> None:
        """For a screen, which must not freeze on a lock, nor on the first write's import."""
        self._patience = _BRIEF_PATIENCE
        self._store.db.execute(f"PRAGMA busy_timeout = {int(_BRIEF_PATIENCE * 1000)}")

    @contextmanager
    def reading(self) -> Iterator[Store]:
        """All that is read within it belongs to one state of the file."""
        if self._connection.in_transaction:
            yield self._store
            return
        try:
            with self._transaction("BEGIN"):
                yield self._store
        except faults.FAILURES as error:
            raise faults.unreadable(self.path, error) from None

    @contextmanager
    def writing(self) -> Iterator[Store]:
        """No other process writes within it, and all of it is kept or none."""
        import sqlite_utils  # noqa: F401  Slow, so not while the others wait for the lock.

        if self._connection.in_transaction:
            yield self._store
            return
        try:
            with self._transaction("BEGIN IMMEDIATE"):
                yield self._store
        except faults.FAILURES as error:
            self._identity = None  # A stick that is plugged in again needs a new connection.
            if faults.is_damage(error):
                raise faults.damaged(self.path) from None
            raise (FileBusy if faults.is_busy(error) else NotSaved)(
                _("NOT SAVED: {cause} ({file})", cause=faults.cause(error), file=self.path)
            ) from None

    def image(self) -> bytes:
        """The file's bytes, at a moment when nobody is writing."""
        with self.reading():
            self._connection.execute("PRAGMA shrink_memory")  # From the disk, not from the cache.
            return self._connection.serialize()

    def remains(self) -> bytes:
        """Whatever can be had of a file that is damaged, or deleted and still open."""
        with suppress(*faults.FAILURES):
            # Newer versions of SQLite would write a first page into a file that is empty.
            (pages,) = self._connection.execute("PRAGMA page_count").fetchone()
            return self._connection.serialize() if pages else b""
        with suppress(OSError):  # SQLite cannot use it, so there are no locks to drop.
            return self.path.read_bytes()
        return b""

    @property
    def _connection(self) -> sqlite3.Connection:
        return self._store.connection

    def _connect(self) -> sqlite3.Connection:
        # "rw" never makes a file, and falls back on reading one that is write-protected.
        location = self.path.absolute().as_uri().replace("file://", "file:////", self._on_share)
        connection = sqlite3.connect(
            f"{location}?mode=rw",
            uri=True,
            timeout=self._patience,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            # Under FULL, a power cut just after a commit can still take that commit back.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")
        except faults.FAILURES:
            connection.close()
            raise
        return connection

    @property
    def _on_share(self) -> bool:
        """SQLite takes no host in a URI, so a Windows share's goes into the path."""
        return self.path.absolute().drive.startswith("\\\\")

    def _follow_name(self) -> None:
        """A connection keeps to the file that it opened, even when that has lost its name."""
        try:
            if (identity := _identity(self.path)) != self._identity:
                stale = self._connection
                self._store, self._identity = Store(self._connect(), self.path), identity
                stale.close()
        except (FileNotFoundError, NotADirectoryError):
            self._identity = None
            raise faults.displaced(self.path) from None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self._follow_name()
        self._connection.execute(begin)
        try:
            self._store.refresh()
            yield
            self._connection.execute("COMMIT")
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False


def _identity(path: Path) -> tuple[int, int, bool]:
    """A connection that began read-only stays so after the file is made writable."""
    status = path.stat()
    return status.st_dev, status.st_ino, os.access(path, os.W_OK)
