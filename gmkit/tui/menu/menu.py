"""Where the master is in the menu. It outlives the screen, which closes for each command."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

from gmkit.app.crash_log import CrashLog
from gmkit.app.menu.commands import MenuCommand
from gmkit.app.menu.settings import Settings, SettingsFile
from gmkit.core.errors import GmkitError
from gmkit.core.i18n import Translator, language, set_language
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.tui.menu.page import Action, Choice, Page, TextField

_ = Translator(__name__)

P = ParamSpec("P")


@dataclass
class Visit:
    make_page: Callable[[], Page]
    cursor: int | None = None


class Menu:
    """A page is a function of the menu. It is called at each showing, so none is ever stale."""

    def __init__(self, folder: Path, home: Callable[[Menu], Page]) -> None:
        self.folder = folder
        self.settings_file = SettingsFile(folder)
        self.trail = [Visit(partial(home, self))]
        self.players = TextField(many_lines=True)  # Too long to type again after a stray Esc.
        self.pace = TextField(str(Plan().pace))  # One rehearsal's holds for the next.
        self.complaint = ""  # Why the last choice came to nothing.
        self.command: MenuCommand | None = None  # What the screen must make way for.
        self._afterwards: Action | None = None

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def change(self, **changes: Any) -> None:
        self.settings_file.change(**changes)

    def choose_game(self, file: Path) -> None:
        self.change(game=str(file))
        self.go_home()

    def switch_language(self) -> None:
        set_language("en" if language() == "ru" else "ru")
        self.change(language=language())

    def open(
        self, page: Callable[Concatenate[Menu, P], Page], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.trail.append(Visit(partial(page, self, *args, **kwargs)))

    def link(
        self, page: Callable[Concatenate[Menu, P], Page], *args: P.args, **kwargs: P.kwargs
    ) -> Action:
        """The action of a choice that opens a page."""
        return lambda: self.open(page, *args, **kwargs)

    def go_back(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()

    def go_home(self) -> None:
        del self.trail[1:]
        self.trail[0].cursor = None

    def run(self, command: MenuCommand, afterwards: Action | None = None) -> None:
        """`afterwards` is done only if the command goes well."""
        self.command, self._afterwards = command, afterwards

    def finish(self, went_well: bool) -> None:
        self.command = None
        if went_well and self._afterwards:
            self.act(self._afterwards)

    def act(self, action: Action) -> None:
        self.complaint = ""
        try:
            action()
        except Exception as error:
            self._complain(error)

    def page(self) -> Page:
        """The last on the trail that can be made."""
        while True:
            try:
                return self.trail[-1].make_page()
            except Exception as error:
                self._complain(error)
            if len(self.trail) == 1:
                return Page("", [Choice(_("Try again"), self.go_home)])
            self.go_back()

    def _complain(self, error: Exception) -> None:
        if isinstance(error, GmkitError):
            self.complaint = str(error)
        else:
            (log := CrashLog(self.folder / "menu")).record(error)
            self.complaint = _(
                "gmkit hit a fault ({fault}). Details: {file}",
                fault=type(error).__name__,
                file=log.file,
            )
