"""The first page, and the way from it to the console."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gmkit.app.doctor import folder_fault
from gmkit.app.menu import equipment
from gmkit.app.menu.commands import MenuCommand, Output, on_game
from gmkit.app.menu.games import Game, current_file, has_console, look_at
from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Span, Tone, dotted
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Choice, Page
from gmkit.tui.menu.pages.documents import afterwards, paper
from gmkit.tui.menu.pages.games import games, standing
from gmkit.tui.menu.pages.mishaps import mishaps, rescue
from gmkit.tui.menu.pages.new_game import new_game
from gmkit.tui.menu.pages.settings import settings, summary

_ = Translator(__name__)

_PLAY, _WALL, _NEW, _DEBRIEF = 0, 1, 2, 6


def home(menu: Menu) -> Page:
    file = current_file(menu.folder, menu.settings.game)
    game = look_at(file) if file else None
    whole = game.file if game and game.scene else None
    in_play = bool(whole and has_console(whole))
    check = ["doctor", *equipment.device_options(menu.settings)]
    check += equipment.copies_options(menu.settings)
    choices = [
        _first_choice(menu, game),
        Choice(
            _("The players' clock"),
            partial(menu.run, on_game(whole, "wall", output=Output.SCREEN)) if whole else None,
            _(
                "Start gmkit a second time, choose this there, and turn that window to the players."
                " Ctrl+Q leads back."
            ),
        ),
        Choice(
            _("New game"),
            menu.link(new_game),
            _("For your players, from your scenario, or just to try. The old games stay."),
        ),
        Choice(_("Another game"), menu.link(games), _("Choose from the games in this folder.")),
        Choice(
            _("Paper to print"),
            menu.link(paper, whole) if whole else None,
            _("Labels for the pieces, officers' cards, blank books and technicians' sheets."),
        ),
        Choice(
            _("Check the sound and the radio"),
            partial(menu.run, on_game(file, *check) if file else MenuCommand(check)),
            _("Plug in the speaker, the radios and the stick first. It plays a short signal."),
        ),
        Choice(
            _("Debrief and books"),
            menu.link(afterwards, whole) if whole else None,
            _("The debrief page, the replay, the ledger, and the check of the players' book."),
        ),
        Choice(
            _("Watch an example game"),
            partial(menu.run, MenuCommand(["replay", "--example"], Output.SCREEN)),
            _("Eight days of a made-up game. Ctrl+Q leads back."),
        ),
        Choice(
            _("Settings: radio, phones, copies"),
            menu.link(settings),
            summary(menu.settings),
        ),
        Choice(
            _("If something breaks"),
            menu.link(mishaps, file),
            _("A damaged file, a second laptop, a dying battery."),
        ),
    ]
    start = _NEW if not game else _WALL if in_play else _DEBRIEF if game.over else _PLAY
    return Page(_("Main menu"), choices, list(_about(menu, game, in_play)), start=start)


def _first_choice(menu: Menu, game: Game | None) -> Choice:
    if game and game.damaged:
        hint = _("Saves all that is sound as a new game. The damaged file is left as it is.")
        return Choice(_("Rescue the game"), menu.link(rescue, game.file), hint)
    if game and game.over:
        label = _("Open the finished game")
        hint = _("Opens the console, to mend an entry or add a late one. Ctrl+Q leads back.")
    elif game and game.scene and game.scene.clock.day:
        label, hint = _("Carry on with the game"), _("Opens the console. Ctrl+Q leads back.")
    else:
        label = _("Open the game")
        hint = _("Opens the console. The clock stands until you type `start`. Ctrl+Q leads back.")
    return Choice(label, partial(_play, menu, game.file) if game and game.scene else None, hint)


def _about(menu: Menu, game: Game | None, in_play: bool) -> Iterator[Cell]:
    if game is None:
        yield _("There is no game here yet.")
    else:
        title = [Span(game.scene.rules.title)] if game.scene else []
        yield dotted([Span(_("Game: {name}", name=game.file.stem), Tone.STRONG), *title])
        yield standing(game) if game.scene or game.damaged else Span(str(game.fault), Tone.BAD)
    yield Span(_("Folder: {folder}", folder=menu.folder.absolute()), Tone.FAINT)
    if in_play:
        yield Span(_("Its console is open in another window."), Tone.WARN)
    elif game and game.scene and game.scene.timeline.calendar and game.scene.clock.running:
        yield Span(_("No signal sounds until the console is opened."), Tone.WARN)
    if (last := menu.settings.game) and not (game and game.file == menu.folder / last):
        yield Span(_("The last game, {file}, is no longer there.", file=last), Tone.WARN)
    yield from (Span(str(trouble), Tone.WARN) for trouble in menu.settings_file.troubles())


def _play(menu: Menu, file: Path) -> None:
    if _warnings(menu, file):
        menu.open(_before_play, file)
    else:
        _open_console(menu, file)


def _warnings(menu: Menu, file: Path) -> list[str]:
    second = _("This game's console is open in another window. Only the first plays sounds.")
    own = [second if has_console(file) else None, folder_fault(file.absolute().parent)]
    return [*filter(None, own), *equipment.absences(menu.settings)]


def _before_play(menu: Menu, file: Path) -> Page:
    def again() -> None:
        menu.go_back()
        _play(menu, file)

    choices = [
        Choice(_("Check again, and open"), again, _("First mend what is named above.")),
        Choice(_("Open all the same"), partial(_open_console, menu, file)),
        Choice(_("Change the settings"), menu.link(settings), summary(menu.settings)),
    ]
    lines = [Span(f"! {warning}", Tone.WARN) for warning in _warnings(menu, file)]
    return Page(_("Before the console opens"), choices, lines or [_("All is in place.")])


def _open_console(menu: Menu, file: Path) -> None:
    menu.choose_game(file)
    # Looked at anew: where the file has gone, `run` would make a new game under its name.
    if scene := look_at(file).scene:
        options = equipment.console_options(menu.settings, scene.rules.game)
        menu.run(on_game(file, "run", *options, output=Output.SCREEN))
