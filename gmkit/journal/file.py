"""Opening, reading and appending to a journal.

The rollback journal with full syncing keeps a game in one file that can be copied, and loses
nothing in a power cut. Tables are made and written through sqlite-utils; reading uses the bare
connection, so that `gmkit status` does not wait for that import.
"""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING
from weakref import WeakSet

from gmkit.core.errors import BadInput, FileBusy, NotSaved
from gmkit.core.history.facts import Entry
from gmkit.core.history.stored_facts import Kinds, NewerFact
from gmkit.core.i18n import Translator
from gmkit.core.time.instant import Instant
from gmkit.journal import faults
from gmkit.journal.publishing import copying, drafted, publish
from gmkit.journal.schema import ENTRY_COLUMNS, Header, from_row, to_row

if TYPE_CHECKING:
    from sqlite_utils import Database

_ = Translator(__name__)

PATIENCE = 20.0  # Seconds to wait for another process to finish writing.
_BRIEF_PATIENCE = 0.5
_GAME_QUERY = f"SELECT {', '.join(Header._fields)} FROM game"

_opening = RLock()
_open_journals: WeakSet[Journal] = WeakSet()


class Journal:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path, patience: float = PATIENCE) -> None:
        """For a file that is known to be a game; `open` checks that."""
        self.path = path
        self._patience = patience
        self._game: object = None  # The row that `header` read.
        try:
            with _opening:
                self._identity: object = _identity(path)
                self._connection = self._connect()
                _open_journals.add(self)
        except (sqlite3.Error, OSError) as error:
            raise faults.unreadable(path, error) from None

    @classmethod
    def open(cls, path: Path, patience: float = PATIENCE) -> Journal:
        # Closing any handle on a file drops the whole process's POSIX locks on it, and another
        # thread's transaction would go on unguarded. So look only while nobody here has it open.
        with _opening:
            if not any(_is_same(path, journal.path) for journal in _open_journals):
                faults.check_header(path)
        with ExitStack() as on_failure:
            journal = on_failure.enter_context(closing(cls(path, patience)))
            with journal.reading():
                journal._check_size()
            on_failure.pop_all()
        return journal

    @classmethod
    def create(cls, path: Path, header: Header, sounds: Mapping[str, bytes]) -> None:
        if os.path.lexists(path):
            raise _exists(path)
        with drafted(header, sounds, ()) as draft:
            try:
                publish(draft, path)
            except FileExistsError:
                raise _exists(path) from None
            except (sqlite3.Error, OSError) as error:
                raise NotSaved(
                    _("Cannot make {file}: {cause}", file=path, cause=faults.cause(error))
                ) from None

    @staticmethod
    def rebuild(
        target: Path, header: Header, sounds: Mapping[str, bytes], entries: Sequence[Entry]
    ) -> None:
        """A copy of a game, made without its file."""
        with copying(target), drafted(header, sounds, entries) as draft:
            publish(draft, target)

    def close(self) -> None:
        with _opening:
            self._connection.close()
            _open_journals.discard(self)

    def stay_responsive(self) -> None:
        """For a screen, which must not freeze on a lock, nor on the first write's import."""
        self._patience = _BRIEF_PATIENCE
        self._db.execute(f"PRAGMA busy_timeout = {int(_BRIEF_PATIENCE * 1000)}")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All that is read within it belongs to one state of the file."""
        try:
            with self._transaction("BEGIN"):
                yield
        except (sqlite3.Error, OSError) as error:
            raise faults.unreadable(self.path, error) from None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """No other process writes within it, and all of it is kept or none."""
        import sqlite_utils  # noqa: F401  Slow, so not while the others wait for the lock.

        try:
            with self._transaction("BEGIN IMMEDIATE"):
                yield
        except (sqlite3.Error, OSError) as error:
            self._identity = None  # A stick that is plugged in again needs a new connection.
            raise (FileBusy if faults.is_busy(error) else NotSaved)(
                _("NOT SAVED: {cause} ({file})", cause=faults.cause(error), file=self.path)
            ) from None

    def header(self) -> Header:
        self._game = row = self._connection.execute(_GAME_QUERY).fetchone()
        try:
            game, version, seed, scenario = row
            return Header(game, int(version), seed, json.loads(scenario))
        except (TypeError, ValueError):
            raise faults.damaged(self.path) from None

    def check_holds(self, latest: Entry | None) -> None:
        """Another game, or an older copy of this one, may have been put in the file's place."""
        rows = self._connection.execute
        if rows(_GAME_QUERY).fetchone() != self._game:
            raise faults.displaced(self.path)
        query = "SELECT 1 FROM entries WHERE n = ? AND wall = ? AND line IS ?"
        if latest and not rows(query, (latest.n, latest.wall, latest.line)).fetchone():
            raise faults.displaced(self.path)

    def sounds(self) -> dict[str, bytes]:
        return dict(self._connection.execute("SELECT cue, data FROM sounds"))

    def entries(self, kinds: Kinds, first: int = 1) -> list[Entry]:
        query = f"SELECT {', '.join(ENTRY_COLUMNS)} FROM entries WHERE n >= ? ORDER BY n"
        try:
            entries = [from_row(row, kinds) for row in self._connection.execute(query, [first])]
        except NewerFact:
            raise faults.newer(self.path) from None
        except (TypeError, ValueError, KeyError, AttributeError):
            raise faults.damaged(self.path) from None
        if entries and entries[-1].n != first + len(entries) - 1:
            raise faults.damaged(self.path)
        return entries

    def append(self, entries: Sequence[Entry]) -> None:
        if entries and entries[-1].n > faults.MOST_ENTRIES:
            raise NotSaved(faults.too_large(self.path))
        self._db.table("entries").insert_all(map(to_row, entries))
        if self._pragma("page_count") * self._pragma("page_size") > faults.MOST_MEGABYTES * 10**6:
            raise NotSaved(faults.too_large(self.path))

    def heartbeat(self) -> Instant | None:
        """When a console was last known to be watching the clock."""
        row = self._connection.execute("SELECT wall, steady, boot FROM heartbeat").fetchone()
        return Instant(*row) if row else None

    def set_heartbeat(self, beat: Instant | None) -> None:
        if beat:
            self._db.table("heartbeat").insert({"id": 1, **beat._asdict()}, replace=True)
        else:
            self._db.table("heartbeat").delete_where()

    def copy_to(self, target: Path) -> None:
        """A consistent copy, even while others write."""
        with copying(target), closing(sqlite3.connect(":memory:")) as snapshot:
            # By way of memory, so that a slow stick does not hold the game's lock.
            self._connection.backup(snapshot)
            with suppress(FileExistsError):  # Another process has saved this very copy.
                publish(snapshot, target)

    @cached_property
    def _db(self) -> Database:
        from sqlite_utils import Database

        return Database(self._connection, execute_plugins=False)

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
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _pragma(self, name: str) -> int:
        return int(self._connection.execute(f"PRAGMA {name}").fetchone()[0])

    def _check_size(self) -> None:
        (count,) = self._connection.execute("SELECT max(n) FROM entries").fetchone()
        if (count or 0) > faults.MOST_ENTRIES:
            raise BadInput(faults.too_large(self.path))
        # SQLite notices a missing page, but pads a last one that is cut.
        if self.path.stat().st_size % self._pragma("page_size"):
            raise faults.damaged(self.path)

    @property
    def _on_share(self) -> bool:
        """SQLite takes no host in a URI, so a Windows share's goes into the path."""
        return self.path.absolute().drive.startswith("\\\\")

    def _reconnect(self) -> None:
        identity = _identity(self.path)
        stale, self._connection, self._identity = self._connection, self._connect(), identity
        vars(self).pop("_db", None)
        stale.close()

    def _follow_name(self) -> None:
        """A connection keeps to the file that it opened, even when that has lost its name."""
        try:
            if _identity(self.path) != self._identity:
                self._reconnect()
        except (FileNotFoundError, NotADirectoryError):
            self._identity = None
            raise faults.displaced(self.path) from None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self._follow_name()
        self._connection.execute(begin)
        try:
            yield
            self._connection.execute("COMMIT")
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")


def _exists(path: Path) -> BadInput:
    return BadInput(
        _(
            "{file} exists, and is never overwritten. Rename or delete it, or name another with -f",
            file=path,
        )
    )


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False


def _identity(path: Path) -> tuple[int, int, bool]:
    """A connection that began read-only stays so after the file is made writable."""
    status = path.stat()
    return status.st_dev, status.st_ino, os.access(path, os.W_OK)
