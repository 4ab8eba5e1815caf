"""What is made of a game: the paper before it, and the debrief and the books after."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from gmkit.app.menu.commands import Output, on_game, writing
from gmkit.app.menu.files import free_file
from gmkit.core.i18n import Translator
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Action, Choice, Page, TextField
from gmkit.tui.menu.pages.browsing import Wanted, browse

_ = Translator(__name__)

_BOOKS = (".xlsx", ".xls", ".ods", ".csv", ".tsv")
_AGREES_OR_DIFFERS = (0, 1)


def paper(menu: Menu, game: Path) -> Page:
    words = ["print", *["--keypad"] * bool(menu.settings.audio)]
    choices = [
        Choice(
            _("All the paper, with the secret orders and cards"),
            _web_page(menu, game, _("paper"), *words, "--secrets"),
            _("Opens in the browser. Press Ctrl+P there to print."),
        ),
        Choice(
            _("The same without secrets"),
            _web_page(menu, game, _("open-paper"), *words),
            _("For when a player does the printing."),
        ),
        Choice(_("Labels of another size"), menu.link(_labels, game, TextField())),
        Choice(
            _("A blank book for Excel"),
            _workbook(menu, game, _("book"), "export", "book"),
            _("For players who keep their book on a computer."),
        ),
        state_sheet(menu, game),
    ]
    return Page(_("Paper to print"), choices)


def state_sheet(menu: Menu, game: Path | None) -> Choice:
    return Choice(
        _("A sheet for playing on without the laptop"),
        _web_page(menu, game, _("state"), "print", "--only=state") if game else None,
        _("The division and its stock as they are now."),
    )


def afterwards(menu: Menu, game: Path) -> Page:
    book = Wanted(_.later("Which file is the players' book?"), _BOOKS, partial(_check, menu, game))
    choices = [
        Choice(
            _("The debrief for the players"),
            _web_page(menu, game, _("debrief"), "export", "html"),
            _("One page that opens in the browser. Send its file to the players."),
        ),
        Choice(
            _("The master's debrief"),
            _web_page(menu, game, _("master-debrief"), "export", "html", "--secrets", "--audio"),
            _("With your notes, the secrets and the radio's recordings."),
        ),
        Choice(
            _("Replay this game"),
            partial(menu.run, on_game(game, "replay", output=Output.SCREEN)),
            _("It changes nothing. Ctrl+Q leads back."),
        ),
        Choice(
            _("Check the players' book"),
            menu.link(browse, book, menu.folder),
            _("Names the slips in their file, and marks them in a copy."),
        ),
        Choice(
            _("The ledger for Excel"),
            _workbook(menu, game, _("ledger"), "export", "xlsx"),
            _("The true figures, entry by entry."),
        ),
        Choice(
            _("Why a field fell, or an officer died"),
            partial(menu.run, on_game(game, "log", "--why")),
        ),
    ]
    return Page(_("Debrief and books"), choices)


def _labels(menu: Menu, game: Path, field: TextField) -> Page:
    def make() -> None:
        size = f"--diameter={field.text.strip()}"
        _web_page(menu, game, _("labels"), "print", "--only=labels", size)()

    lines = [_("How wide is a round label, in millimetres?")]
    return Page(_("Labels of another size"), [Choice(_("Make the labels"), make)], lines, field)


def _web_page(menu: Menu, game: Path, kind: str, *words: str) -> Action:
    """It takes the place of the last of its kind."""
    return partial(menu.run, writing(menu.folder / f"{game.stem}-{kind}.html", game, *words))


def _workbook(menu: Menu, game: Path, kind: str, *words: str) -> Action:
    """Under a new name each time: somebody may have written in the last."""
    document = free_file(menu.folder, f"{game.stem}-{kind}", ".xlsx")
    return partial(menu.run, writing(document, game, *words))


def _check(menu: Menu, game: Path, book: Path) -> None:
    marked = free_file(menu.folder, _("{name}-marked", name=book.stem), ".xlsx")
    command = writing(marked, game, "reconcile", str(book))
    menu.run(command._replace(good_statuses=_AGREES_OR_DIFFERS), menu.go_back)
