"""What can be wrong with a game's file, in the master's words."""

from __future__ import annotations

import errno
import sqlite3
from pathlib import Path

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.journal.schema import (
    APPLICATION_ID,
    CLIPS,
    ENTRIES,
    GAME,
    LINKS,
    REPORTS,
    SOUNDS,
    SPARE_GAME,
    Table,
)

_ = Translator(__name__)

MOST_ENTRIES = 100_000
MOST_MEGABYTES = 1000
_MAGIC = b"SQLite format 3\0"
_SIGNATURE = int.from_bytes(_MAGIC + APPLICATION_ID.to_bytes(4))
_MOST_STRAY_BITS = 8  # A signature that is as near as this is ours, and damaged.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
)

# SQLite's complaint of a damaged table may quote bytes that are no text.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


class FileLost(BadInput):
    """The file no longer holds the game, and waiting will not help."""


class Damaged(FileLost):
    """Some of the file is not what was written. `gmkit rescue` saves the rest."""


def check_file(path: Path) -> bytes:
    """That it is a file which can be read, and not too large. Returns its first 100 bytes."""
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
    if size > MOST_MEGABYTES * 1_000_000:
        raise BadInput(too_large(path))
    return header


def check_header(path: Path) -> None:
    """Looks before SQLite does, which might recover or checkpoint a file that is not ours."""
    check_signature(check_file(path), path)


def check_signature(header: bytes, path: Path) -> None:
    if len(header) < 100 and _MAGIC.startswith(header[: len(_MAGIC)]):
        raise damaged(path)
    stray_bits = (int.from_bytes(header[:16] + header[68:72]) ^ _SIGNATURE).bit_count()
    if stray_bits > _MOST_STRAY_BITS:
        raise foreign(path)
    # SQLite would obey these: never to write, or to write its own maps over our pages.
    if stray_bits or header[18] > 2 or any(header[52:56]):
        raise damaged(path)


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


def not_made(path: Path, error: OSError) -> NotSaved:
    return NotSaved(_("Cannot make {file}: {cause}", file=path, cause=cause(error)))


def too_large(path: Path) -> str:
    return _(
        "{file} is too large: a game holds at most {entries} entries and {megabytes} MB",
        file=path,
        entries=MOST_ENTRIES,
        megabytes=MOST_MEGABYTES,
    )


def newer(path: Path) -> BadInput:
    return BadInput(_("{file} was written by a newer gmkit. Update gmkit to open it", file=path))


def falsely_newer(path: Path) -> FileLost:
    fault = _("{file} is damaged: it only claims to come from a newer gmkit", file=path)
    return FileLost(_with_remedy(fault, path))


def damaged(path: Path, table: Table | None = None, key: object = None) -> Damaged:
    """`key` is the first value of the row at fault, if that is known."""
    parts = {
        GAME: _("the scenario"),
        SPARE_GAME: _("the scenario"),
        ENTRIES: _("entry #{n}", n=key) if key else _("the entries"),
        SOUNDS: _("the sound «{cue}»", cue=key) if key else _("your own sounds"),
        CLIPS: _("the recording of entry #{n}", n=key) if key else _("the radio's recordings"),
        LINKS: _("the phones' links"),
        REPORTS: _("the phones' reports"),
    }
    if table in parts:
        fault = _("{file} is damaged: {part} cannot be read", file=path, part=parts[table])
    else:
        fault = _("{file} is cut short or damaged", file=path)
    return Damaged(_with_remedy(fault, path))


def _with_remedy(fault: str, path: Path) -> str:
    old, new = (f'"{f}"' if " " in str(f) else f for f in (path, path.with_name("rescued.db")))
    command = f"gmkit rescue {old} -o {new}"
    return _("{fault}. `{command}` saves all that is sound", fault=fault, command=command)


def unreadable(path: Path, error: Exception) -> BadInput:
    if is_damage(error):
        return damaged(path)
    return BadInput(_("Cannot read {file}: {cause}", file=path, cause=cause(error)))


def cause(error: Exception) -> str:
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


def is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE or is_bad_text(error)


def is_bad_text(error: Exception) -> bool:
    """The module's own complaint of invalid UTF-8 has none of SQLite's codes."""
    uncoded = isinstance(error, sqlite3.OperationalError) and not _code(error)
    return uncoded or isinstance(error, UnicodeDecodeError)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
