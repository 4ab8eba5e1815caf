"""Finding files and disks, and naming new files."""

from __future__ import annotations

import glob
import os
import re
import sys
from collections.abc import Collection, Iterable
from itertools import chain, count
from pathlib import Path
from string import ascii_uppercase

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import normalize, printable
from gmkit.journal.faults import unreadable

_ = Translator(__name__)

LONGEST_NAME = 40
_NAME = re.compile(r"\w([\w .()-]*[\w)])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_MOUNTS = ("/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*", "/Volumes/*")


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=changed_at, reverse=True)


def changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def contents(folder: Path, suffixes: Collection[str]) -> tuple[list[Path], list[Path]]:
    """The files of those kinds, the newest first, and the folders, by name."""
    try:
        # Office's locks begin with ~$.
        shown = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError as error:
        raise unreadable(folder, error) from None
    files = filter(os.path.isfile, (path for path in shown if path.suffix.lower() in suffixes))
    folders = filter(os.path.isdir, shown)
    return newest_first(files), sorted(folders, key=lambda path: normalize(path.name))


def disks() -> list[Path]:
    """Where a USB stick may be."""
    if sys.platform == "win32":
        roots = [f"{letter}:\\" for letter in ascii_uppercase[2:]]
        return list(map(Path, filter(os.path.isdir, roots)))
    mounts = sorted(chain.from_iterable(map(glob.glob, _MOUNTS)))
    return list(map(Path, filter(os.path.ismount, mounts)))


def other_disks(folder: Path) -> list[Path]:
    return [disk for disk in disks() if disk.stat().st_dev != folder.stat().st_dev]


def typed_path(text: str, folder: Path) -> Path:
    """A file that is dragged into a terminal, or copied as a path, comes in quotes."""
    bare = text.strip().strip("\"'")
    if not bare or printable(bare) != bare:
        raise BadInput(_("The path is empty, or has signs that no path may have"))
    return Path(os.path.abspath(folder / os.path.expanduser(bare)))  # noqa: PTH100, PTH111


def free_name(folder: Path, stem: str, *endings: str) -> str:
    """`stem`, with a number if the folder has it already with any of the endings."""
    names = chain([stem], (f"{stem}-{n}" for n in count(2)))
    return next(name for name in names if not _is_taken(folder, name, endings))


def free_file(folder: Path, stem: str, suffix: str) -> Path:
    return folder / (free_name(folder, stem, suffix) + suffix)


def checked_name(text: str, folder: Path, *endings: str) -> str:
    """A name that every system takes for a file, and that the folder has with no such ending."""
    name = text.strip()
    if len(name) > LONGEST_NAME or not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise BadInput(
            _(
                "«{name}» will not do for a file. Use up to {n} letters, digits, spaces and dashes",
                name=name,
                n=LONGEST_NAME,
            )
        )
    if _is_taken(folder, name, endings):
        raise BadInput(_("«{name}» exists, and is never overwritten. Type another name", name=name))
    return name


def _is_taken(folder: Path, name: str, endings: Iterable[str]) -> bool:
    return any(os.path.lexists(folder / (name + ending)) for ending in endings)
