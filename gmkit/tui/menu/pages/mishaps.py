"""When something breaks: a damaged file, a second laptop, a game that went on on paper."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from gmkit.app.backups import copies_folder, saved_copies
from gmkit.app.menu.commands import MenuCommand, on_game
from gmkit.app.menu.files import free_file, newest_first
from gmkit.app.menu.games import SUFFIX, look_at
from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Span, Tone
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Choice, Page
from gmkit.tui.menu.pages.browsing import Wanted, browse
from gmkit.tui.menu.pages.documents import state_sheet

_ = Translator(__name__)

_MOST_COPIES = 5


def mishaps(menu: Menu, game: Path | None) -> Page:
    choices = [
        Choice(
            _("Rescue a damaged game"),
            menu.link(rescue, game) if game else None,
            _("Saves all that is sound as a new game. The damaged file is left as it is."),
        ),
        take_copy(menu),
        state_sheet(menu, game),
        Choice(
            _("Enter lines from a text file"),
            menu.link(_notes, game) if game else None,
            _("What you wrote down on paper, typed as for the console, a report to a line."),
        ),
    ]
    lines = [_("If only the window closed, nothing is lost: go back, and carry on with the game.")]
    return Page(_("If something breaks"), choices, lines)


def take_copy(menu: Menu) -> Choice:
    def take(copy: Path) -> None:
        _rescue_as(menu, copy, copy.stem)  # Which checks every row, as copying would not.

    wanted = Wanted(_.later("Which copy? The newest is first"), [SUFFIX], take)
    start = next(filter(os.path.isdir, _copies_folders(menu)), menu.folder)
    return Choice(
        _("Take a game from a copy or a stick"),
        menu.link(browse, wanted, start),
        _("It is copied into this folder, and you carry on here."),
    )


def rescue(menu: Menu, game: Path) -> Page:
    save = partial(_rescue_as, menu, game, _("{name}-rescued", name=game.stem))
    copies = {copy for folder in _copies_folders(menu) for copy in saved_copies(game, folder)}
    choices = [
        Choice(
            _("Rescue, with the copy {name}", name=copy.name),
            partial(save, f"--copy={copy}"),
            _("What is lost is taken from {file}", file=copy),
        )
        for copy in newest_first(copies)[:_MOST_COPIES]
    ]
    choices.append(Choice(_("Rescue, with no copy"), save))
    lines: list[Cell] = [
        _(
            "All that is sound in {file} becomes a new game. You will see what to enter again.",
            file=game,
        )
    ]
    if look_at(game).scene:
        text = _("This game opens. If you mean another, first choose it under «Another game».")
        lines.append(Span(text, Tone.WARN))
    return Page(_("Rescue the game"), choices, lines)


def _copies_folders(menu: Menu) -> list[Path]:
    """The stick first. Whenever it was absent, the copies went beside the game."""
    chosen = [Path(menu.settings.copies)] * bool(menu.settings.copies)
    return [*chosen, copies_folder(menu.folder / "game", None)]


def _rescue_as(menu: Menu, source: Path, stem: str, *options: str) -> None:
    target = free_file(menu.folder, stem, SUFFIX)
    command = MenuCommand(["rescue", str(source.absolute()), f"--output={target}", *options])
    menu.run(command, partial(menu.choose_game, target))


def _notes(menu: Menu, game: Path) -> Page:
    wanted = Wanted(
        _.later("Which file has the lines?"),
        [".txt"],
        lambda file: menu.open(_confirm_notes, game, file),
    )
    return browse(menu, wanted, menu.folder)


def _confirm_notes(menu: Menu, game: Path, notes: Path) -> Page:
    """A slip of the finger in the list of files must not write into the game."""
    enter = partial(menu.run, on_game(game, "script", str(notes)), menu.go_home)
    choices = [Choice(_("No, go back"), menu.go_back), Choice(_("Yes, enter them"), enter)]
    question = _("Enter every line of {notes} into the game {name}?", notes=notes, name=game.stem)
    return Page(_("Enter lines from a text file"), choices, [question])
