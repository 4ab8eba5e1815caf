"""Making a whole file at once: its image is drafted in memory, put on disk, and read back."""

from __future__ import annotations

import errno
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import get_ident

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.journal import faults
from gmkit.journal.schema import Rows
from gmkit.journal.store import Store

_ = Translator(__name__)


def image_of(rows: Rows) -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as draft:
        Store(draft, Path()).fill(rows)
        return draft.serialize()


def check_image(image: bytes, path: Path) -> None:
    """Raises `faults.Damaged`, in the name of `path`."""
    faults.check_signature(image[:100], path)
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(image)
            store = Store(database, path)
            store.refresh()
            store.check_all()
    except faults.FAILURES as error:
        raise faults.unreadable(path, error) from None


@contextmanager
def copying(target: Path) -> Iterator[None]:
    try:
        target.parent.mkdir(exist_ok=True)
        yield
    except OSError as error:
        raise NotSaved(
            _("No copy was saved as {file}: {cause}", file=target, cause=faults.cause(error))
        ) from None


def save_copy(image: bytes, target: Path) -> None:
    """Another process may have saved this very copy, which counts if it is sound."""
    with suppress(FileExistsError):
        publish(image, target)
        return
    if not _is_sound(target):
        target.replace(target.with_suffix(".damaged"))
        publish(image, target)


def publish(image: bytes, path: Path) -> None:
    """The file appears whole or not at all, and replaces nothing."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.{get_ident()}.part")
    try:
        _write(image, draft)
        if not os.path.lexists(path):
            # Left by a crashed game of this name, it would be rolled back into the new file.
            Path(f"{path}-journal").unlink(missing_ok=True)
        try:
            os.link(draft, path)
        except OSError:  # A stick's file system has no links.
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
            draft.rename(path)
        _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write(image: bytes, path: Path) -> None:
    with path.open("wb") as file:
        file.write(image)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "linux":  # So that it is the disk that answers, and not the cache.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if path.read_bytes() != image:
        raise OSError(errno.EIO, _("the disk gave back other bytes than it was given"))


def _is_sound(path: Path) -> bool:
    try:
        check_image(path.read_bytes(), path)
    except BadInput:
        return False
    return True


def _sync_folder(folder: Path) -> None:
    """Or a stick that is pulled out may hold the bytes and not their name. Windows has no way."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
