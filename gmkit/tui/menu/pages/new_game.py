"""A new game: for a list of players, from a scenario, or with the bundled division."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from gmkit.app.menu import files
from gmkit.app.menu.commands import MenuCommand, Output, on_game
from gmkit.app.menu.games import SUFFIX
from gmkit.app.new_game import new_game as make_game
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Tone
from gmkit.games.bely.generation.files import SCENARIO
from gmkit.games.bely.generation.officers import cast, description
from gmkit.games.bely.rehearsal.plan import FASTEST_PACE
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Action, Choice, Page, TextField
from gmkit.tui.menu.pages.browsing import Wanted, browse

_ = Translator(__name__)


def new_game(menu: Menu) -> Page:
    choices = [
        Choice(
            _("For these players"),
            menu.link(_players),
            _("Type or paste their names, and gmkit deals them a balanced division."),
        ),
        Choice(
            _("From a scenario: edit, rehearse, play"),
            menu.link(_scenarios),
            _("A folder with a scenario and a table of units, which you can change."),
        ),
        Choice(
            _("A trial game, with made-up officers"),
            lambda: _create(menu, files.free_file(menu.folder, _("trial"), SUFFIX), None),
            _("To learn the console."),
        ),
    ]
    return Page(_("New game"), choices)


def _players(menu: Menu) -> Page:
    def go_on() -> None:
        names = [" ".join(it.split()) for it in re.split("[,;\n]", menu.players.text) if it.strip()]
        menu.open(_division, names, TextField(files.free_name(menu.folder, _today(), "", SUFFIX)))

    lines = [
        _("The players' surnames, one to a line or with commas. A rank may go first."),
        _("The first in the list go to the fields. Then press Tab and Enter."),
    ]
    return Page(_("For these players"), [Choice(_("Next"), go_on)], lines, menu.players)


def _division(menu: Menu, names: Sequence[str], field: TextField) -> Page:
    def write_scenario(afterwards: Callable[[Path], object]) -> None:
        folder = menu.folder / files.checked_name(field.text, menu.folder, "", SUFFIX)
        words = ["scenario", str(folder), f"--officers={','.join(names)}"]
        menu.run(MenuCommand(words, Output.HIDDEN), partial(afterwards, folder))

    def create(folder: Path) -> None:
        _create(menu, folder.with_name(folder.name + SUFFIX), folder / SCENARIO)

    choices = [
        Choice(_("Make the game"), partial(write_scenario, create)),
        Choice(
            _("Only write the scenario, to edit it first"),
            partial(write_scenario, partial(_show_scenario, menu)),
            _("Edits never reach a game that is already made."),
        ),
    ]
    *posts, _command_line_advice = description(cast(None, names), SCENARIO)
    return Page(_("For these players"), choices, [*posts, "", _("The game's name:")], field)


def _scenarios(menu: Menu) -> Page:
    def write_bundled() -> None:
        folder = menu.folder / files.free_name(menu.folder, _("scenario"), "")
        command = MenuCommand(["scenario", str(folder)], Output.HIDDEN)
        menu.run(command, partial(_show_scenario, menu, folder))

    wanted = Wanted(_.later("Which scenario?"), [".toml"], lambda file: menu.open(_scenario, file))
    choices = [
        *(
            Choice(file.parent.name, menu.link(_scenario, file), str(file.absolute()))
            for file in files.newest_first(menu.folder.glob(f"*/{SCENARIO}"))
        ),
        Choice(_("A scenario in another folder"), menu.link(browse, wanted, menu.folder)),
        Choice(_("Write out the bundled scenario, to edit it"), write_bundled),
    ]
    return Page(_("Which scenario?"), choices)


def _show_scenario(menu: Menu, folder: Path) -> None:
    menu.go_home()
    menu.open(_scenario, folder / SCENARIO)


def _scenario(menu: Menu, file: Path) -> Page:
    folder, option = file.absolute().parent, f"--scenario={file}"
    name = files.free_name(menu.folder, folder.name, SUFFIX)
    fitted = menu.folder / files.free_name(menu.folder, _("{name}-balanced", name=folder.name), "")
    choices = [
        Choice(
            _("Make a game from it"),
            menu.link(_name, file, TextField(name)),
            _("Edits never reach a game that is already made."),
        ),
        Choice(
            _("Open its folder, to edit it"),
            partial(menu.run, MenuCommand((), document=folder)),
            _("The scenario opens in Notepad, and the table of units in Excel."),
        ),
        Choice(
            _("Check it for mistakes"),
            # With a game of its own, `doctor` would say that this scenario is not the game's.
            partial(menu.run, on_game(menu.folder / (name + SUFFIX), "doctor", option, "--mute")),
        ),
        Choice(
            _("Rehearse its balance"),
            menu.link(_pace, _("Rehearse its balance"), ["rehearse", option]),
            _("Bots play the evening many times, and say what to change. It takes some minutes."),
        ),
        Choice(
            _("Write a balanced copy"),
            menu.link(
                _pace,
                _("Write a balanced copy"),
                ["rehearse", option, f"--fit={fitted}"],
                partial(_show_scenario, menu, fitted),
            ),
            _("Bots rehearse it, and mend a copy. It takes some minutes."),
        ),
    ]
    return Page(_("Scenario"), choices, [_("Scenario: {file}", file=file.absolute())])


def _pace(menu: Menu, title: str, words: Sequence[str], afterwards: Action | None = None) -> Page:
    def rehearse() -> None:
        pace = menu.pace.text.strip()
        if pace not in map(str, range(1, FASTEST_PACE + 1)):
            raise BadInput(_("The pace is a whole number from 1 to {most}", most=FASTEST_PACE))
        menu.run(MenuCommand([*words, f"--pace={pace}"]), afterwards)
        menu.go_back()

    lines = [
        _("The balance depends most on the pace. Time your players, if you can."),
        _("How many moves does each side make at one field in a day?"),
    ]
    return Page(title, [Choice(_("Begin the rehearsal"), rehearse)], lines, menu.pace)


def _name(menu: Menu, scenario: Path, field: TextField) -> Page:
    def create() -> None:
        name = files.checked_name(field.text, menu.folder, SUFFIX)
        _create(menu, menu.folder / (name + SUFFIX), scenario)

    return Page(_("New game"), [Choice(_("Make the game"), create)], [_("The game's name:")], field)


def _create(menu: Menu, file: Path, scenario: Path | None) -> None:
    remarks = make_game(file, scenario=scenario)
    menu.choose_game(file)
    if remarks:
        menu.open(_made, file, remarks)


def _made(menu: Menu, file: Path, remarks: Sequence[str]) -> Page:
    lines = [Span(_("Made {file}", file=file), Tone.GOOD)]
    lines += (Span(it, Tone.WARN if it.startswith("!") else Tone.PLAIN) for it in remarks)
    return Page(_("New game"), [Choice(_("To the main menu"), menu.go_home)], lines)


def _today() -> str:
    return _("game-{date}", date=time.strftime("%Y-%m-%d"))
