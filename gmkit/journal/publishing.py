"""Making a whole file at once: a new game or a copy is drafted in memory, and then put on disk."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gmkit.core.errors import NotSaved
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.journal import faults
from gmkit.journal.schema import Header, lay_out, to_row

_ = Translator(__name__)


@contextmanager
def drafted(
    header: Header, sounds: Mapping[str, bytes], entries: Sequence[Entry]
) -> Iterator[sqlite3.Connection]:
    from sqlite_utils import Database

    with closing(sqlite3.connect(":memory:", isolation_level=None)) as draft:
        db = Database(draft, execute_plugins=False)
        lay_out(db, header, sounds)
        db.table("entries").insert_all(map(to_row, entries))
        yield draft


@contextmanager
def copying(target: Path) -> Iterator[None]:
    try:
        target.parent.mkdir(exist_ok=True)
        yield
    except (sqlite3.Error, OSError) as error:
        raise NotSaved(
            _("No copy was saved as {file}: {cause}", file=target, cause=faults.cause(error))
        ) from None


def publish(source: sqlite3.Connection, path: Path) -> None:
    """The file appears whole or not at all, and replaces nothing."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(source.serialize())
            file.flush()
            os.fsync(file.fileno())
        if not os.path.lexists(path):
            # Left by a crashed game of this name, it would be rolled back into the new file.
            Path(f"{path}-journal").unlink(missing_ok=True)
        try:
            os.link(draft, path)
        except FileExistsError:
            raise
        except OSError:  # A stick's file system has no links.
            path.touch(exist_ok=False)
            draft.replace(path)
        _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Or a stick that is pulled out may hold the bytes and not their name. Windows has no way."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
