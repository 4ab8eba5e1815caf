"""Zipping a folder, within what Windows can unpack."""

from __future__ import annotations

import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.windows.programs import Failure

MOST_MEGABYTES = 80  # Without speech.
LONGEST_PATH = 150  # Of Explorer's 260 characters; the rest are for the master's own folders.


def pack(target: Path, top: Path, files: Iterable[Path], *, compressed: bool = True) -> None:
    method = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
    with zipfile.ZipFile(target, "w", method, strict_timestamps=False) as archive:
        for file in sorted(files):
            archive.write(file, file.relative_to(top))


def publish(folder: Path, target: Path, most_megabytes: float | None) -> None:
    """`target` is written only if the folder is within the limits."""
    files = [file for file in folder.rglob("*") if file.is_file()]
    check_names(file.relative_to(folder.parent).as_posix() for file in files)
    draft = folder.with_suffix(".zip")
    pack(draft, folder.parent, files)
    megabytes = draft.stat().st_size / 1_000_000
    if most_megabytes is not None and megabytes >= most_megabytes:
        raise Failure(f"{draft} takes {megabytes:.1f} MB, and must stay under {most_megabytes}")
    target.parent.mkdir(exist_ok=True)
    draft.replace(target)


def check_names(names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if len(name) > LONGEST_PATH:
            raise Failure(f"{name} is longer than {LONGEST_PATH} characters")
        if (other := seen.setdefault(name.casefold(), name)) != name:
            raise Failure(f"{name} and {other} are one name to Windows")
