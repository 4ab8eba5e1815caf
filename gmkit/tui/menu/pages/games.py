"""The list of games, with where each of them stands."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from gmkit.app.menu.files import changed_at
from gmkit.app.menu.games import SUFFIX, Game, current_file, game_files, look_at
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Span, Tone, dotted
from gmkit.render import terminal
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Choice, Page
from gmkit.tui.menu.pages.browsing import Wanted, browse
from gmkit.tui.menu.pages.mishaps import take_copy

_ = Translator(__name__)

MOST_GAMES = 20  # Each is read whole.


def games(menu: Menu) -> Page:
    files = game_files(menu.folder)
    shown, current = files[:MOST_GAMES], current_file(menu.folder, menu.settings.game)
    choices = [_choice(menu, look_at(file)) for file in shown]
    if len(files) > MOST_GAMES:
        wanted = Wanted(_.later("Older games"), [SUFFIX], menu.choose_game)
        choices.append(Choice(str(wanted.title), menu.link(browse, wanted, menu.folder)))
    choices.append(take_copy(menu))
    start = shown.index(current) if current in shown else 0
    return Page(_("Another game"), choices, start=start)


def standing(game: Game) -> list[Span]:
    """Its day and time, or why it has none."""
    if game.scene is None:
        return [Span(_("The file is damaged") if game.damaged else _("Does not open"), Tone.BAD)]
    scene = game.scene
    if scene.timeline.calendar is None:
        return [Span(_("Entries: {n}", n=len(scene.timeline.entries)))]
    when = f", {minutes(scene.clock.second)}" if scene.clock.day else ""
    # The page does not tick, so it shows no countdown.
    note = Span(_("the clock runs")) if scene.clock.running else terminal.clock_note(scene)
    return dotted([Span(terminal.phase_name(scene) + when), note])


def _choice(menu: Menu, game: Game) -> Choice:
    about = game.scene.rules.title if game.scene else "" if game.damaged else str(game.fault)
    hint = "\n".join(filter(None, [about, _changed(game.file)]))
    return Choice(game.file.stem, partial(menu.choose_game, game.file), hint, standing(game))


def _changed(file: Path) -> str:
    when = time.strftime("%d.%m.%Y %H:%M", time.localtime(changed_at(file)))
    return _("{file}, last changed {when}", file=file.name, when=when)
