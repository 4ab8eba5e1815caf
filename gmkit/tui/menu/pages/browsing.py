"""Finding a file: by walking the folders, or by its typed path."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gmkit.app.menu import files
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, Words
from gmkit.core.view import Span, Tone
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Choice, Page, TextField

_ = Translator(__name__)

MOST_LISTED = 200


class Wanted(NamedTuple):
    title: Words
    suffixes: Collection[str]
    take: Callable[[Path], object]


def browse(menu: Menu, wanted: Wanted, folder: Path) -> Page:
    folder = folder.absolute()
    found, folders = files.contents(folder, wanted.suffixes)

    def way(label: str, place: Path) -> Choice:
        return Choice(label, partial(_enter, menu, wanted, place), str(place))

    inside = [
        *(Choice(file.name, partial(wanted.take, file), str(file)) for file in found),
        *(way(place.name + os.sep, place) for place in folders),
    ]
    choices = [
        *inside[:MOST_LISTED],
        *[way(_("Up one folder"), folder.parent)] * (folder.parent != folder),
        *(way(_("Disk {disk}", disk=disk), disk) for disk in files.disks()),
        Choice(_("Type or paste a path"), menu.link(_by_path, wanted, folder, TextField())),
    ]
    lines = [Span(_("Folder: {folder}", folder=folder))]
    if not found:
        kinds = ", ".join(wanted.suffixes)
        lines.append(Span(_("It has no file of the kind {kinds}", kinds=kinds), Tone.FAINT))
    if len(inside) > MOST_LISTED:
        lines.append(Span(_("Only the first {n} are listed", n=MOST_LISTED), Tone.WARN))
    return Page(str(wanted.title), choices, lines)


def _enter(menu: Menu, wanted: Wanted, folder: Path) -> None:
    """In place of the last folder, so that one Esc leaves the search."""
    files.contents(folder, ())  # A folder that cannot be read is refused while the last is up.
    menu.go_back()
    menu.open(browse, wanted, folder)


def _by_path(menu: Menu, wanted: Wanted, folder: Path, field: TextField) -> Page:
    def take() -> None:
        path = files.typed_path(field.text, folder)
        if not os.path.lexists(path):
            raise BadInput(_("There is no file {file}", file=path))
        menu.go_back()
        if os.path.isdir(path):  # noqa: PTH112  Never raises.
            _enter(menu, wanted, path)
        else:
            wanted.take(path)

    lines = [_("The path of a file or a folder. You can drag it into this window.")]
    return Page(str(wanted.title), [Choice(_("Next"), take)], lines, field)
