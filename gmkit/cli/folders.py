"""Writing a scenario's files into a folder: all of them or none, and never over another."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.journal.faults import cause

_ = Translator(__name__)


def check_free(folder: Path, names: Iterable[str]) -> None:
    if os.path.isfile(folder):  # noqa: PTH113  Never raises.
        raise _not_written(folder, _("it is a file"))
    if taken := next(filter(os.path.lexists, map(folder.joinpath, names)), None):
        raise BadInput(
            _("{file} exists, and is never overwritten. Name another folder", file=taken)
        )


def write_all(folder: Path, files: Mapping[str, bytes]) -> str:
    """Returns their list. Half a copy would stand in the way of the next attempt."""
    check_free(folder, files)
    made = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            with (folder / name).open("xb") as file:
                made.append(folder / name)
                file.write(data)
    except OSError as error:
        for path in made:
            path.unlink()
        raise _not_written(folder, cause(error)) from None
    return ", ".join(map(str, made))


def as_typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _not_written(folder: Path, why: str) -> NotSaved:
    return NotSaved(_("Cannot write into {folder}: {cause}", folder=folder, cause=why))
