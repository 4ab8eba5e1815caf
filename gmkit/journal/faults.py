"""What can be wrong with a game's file, in the master's words."""

from __future__ import annotations

import errno
import sqlite3
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.journal.schema import APPLICATION_ID, FORMAT

_ = Translator(__name__)

MOST_ENTRIES = 100_000
MOST_MEGABYTES = 1000
_MAGIC = b"SQLite format 3\0"


class FileLost(BadInput):
    """The file no longer holds the game, and waiting will not help."""


def check_header(path: Path) -> None:
    """Looks before SQLite does, which might recover or checkpoint a file that is not ours."""
    try:
        if path.is_dir():
            raise BadInput(_("{file} is a folder, not a game file", file=path))
        size = path.stat().st_size
        if not path.is_file():  # Reading a pipe would wait.
            raise foreign(path)
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise BadInput(
            _("There is no game {file}. `gmkit new` makes one; -f names another file", file=path)
        ) from None
    except OSError as error:
        raise unreadable(path, error) from None
    if len(header) < 100 and _MAGIC.startswith(header[: len(_MAGIC)]):
        raise damaged(path)
    if not header.startswith(_MAGIC) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise foreign(path)
    if int.from_bytes(header[60:64]) > FORMAT:
        raise newer(path)
    if size > MOST_MEGABYTES * 1_000_000:
        raise BadInput(too_large(path))


def is_database(path: Path) -> bool:
    """Not for a file that this process has open: closing it again would drop the locks."""
    try:
        if not path.is_file():  # Reading a pipe or a terminal would wait.
            return False
        with path.open("rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC
    except OSError:
        return False


def foreign(path: Path) -> BadInput:
    return BadInput(_("{file} is not a gmkit game", file=path))


def displaced(path: Path) -> FileLost:
    return FileLost(
        _("NOT SAVED: {file} was moved, deleted or replaced. Put it back if you can", file=path)
    )


def too_large(path: Path) -> str:
    return _(
        "{file} is too large: a game holds at most {entries} entries and {megabytes} MB",
        file=path,
        entries=MOST_ENTRIES,
        megabytes=MOST_MEGABYTES,
    )


def newer(path: Path) -> BadInput:
    return BadInput(_("{file} was written by a newer gmkit. Update gmkit to open it", file=path))


def damaged(path: Path) -> FileLost:
    return FileLost(
        _("{file} is cut short or damaged. Carry on from a copy saved at lights-out", file=path)
    )


def unreadable(path: Path, error: sqlite3.Error | OSError) -> BadInput:
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return damaged(path)
    return BadInput(_("Cannot read {file}: {cause}", file=path, cause=cause(error)))


def cause(error: sqlite3.Error | OSError) -> str:
    code, number = _code(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return _("the disk is full")
    if code == sqlite3.SQLITE_IOERR:
        return _("the disk is full, failing or unplugged")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number == errno.EROFS:
        return _("the file or its folder is read-only, or gone")
    if is_busy(error):
        return _("another program is holding the file")
    if isinstance(error, PermissionError):
        return _("permission is denied")
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("there is no such folder")
    return getattr(error, "strerror", None) or str(error)


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
