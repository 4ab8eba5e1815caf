"""The players' screen: the time left, to read across the room, and what has been announced."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any, ClassVar

from rich.align import Align
from rich.console import Group
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.strip import Strip

from gmkit.app.session import Session
from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import Mode
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Phase, minutes
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.render import terminal, wall
from gmkit.tui.full_screen import FullScreenApp
from gmkit.tui.keys import bind
from gmkit.tui.panes import Pane
from gmkit.tui.panes.clock import WallClock

_LOOK_SECONDS = 0.25


class Centred(Pane[list[Panel]]):
    def draw(self, shown: list[Panel]) -> list[Strip]:
        return self.strips(Group(*(Align.center(terminal.table(panel)) for panel in shown)))


def _heading(scene: Scene[Any]) -> list[Cell]:
    """Its second row says what the digits count down to, in a pause too."""
    phase, note = Span(terminal.phase_name(scene).upper(), Tone.STRONG), terminal.clock_note(scene)
    if scene.clock.day and scene.clock.mode in (Mode.STOPPED, Mode.LAPSED):
        running = scene._replace(clock=scene.clock._replace(mode=Mode.RUNNING))
        return [[phase, Span(" · "), note], terminal.clock_note(running)]
    return [phase, note]


class WallView(Vertical):
    """Nothing on it is a secret, so the console covers itself with it too."""

    DEFAULT_CSS = """
    WallView { height: 1fr; padding-top: 1; }
    WallView #heading { height: 2; }
    WallView WallClock { height: 1fr; color: $text-warning; }
    WallView.-night WallClock { color: $text-primary; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._clock, self._news = Centred(id="heading"), WallClock(), Centred()

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._clock, self._news)

    def show(self, scene: Scene[Any]) -> None:
        rules, calendar = scene.rules, scene.timeline.calendar
        heading: list[Cell] = [Span(rules.title, Tone.STRONG)]
        self._clock.display = calendar is not None
        if calendar:
            heading = _heading(scene)
            self.set_class(calendar.phase(scene.clock.at) is Phase.NIGHT, "-night")
            left = 0 if scene.clock.mode is Mode.ENDED else scene.clock.left(calendar)
            self._clock.show(minutes(math.ceil(left)))
        self._heading.show([Panel("", [[line]]) for line in heading])
        *panels, news = wall.panels(scene)
        self._news.show([*panels, Panel("", [[""]]), news])
        rows = sum(map(terminal.height, panels))
        self._news.fit_height(rows + wall.ANNOUNCEMENTS + 2)


class Wall(FullScreenApp[None]):
    BINDINGS: ClassVar[list[BindingType]] = [bind("ctrl+q,ctrl+c", "quit")]

    def __init__(self, session: Session[Any]) -> None:
        super().__init__()
        self._session = session
        self._view = WallView()

    def compose(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        self._look()
        self.set_interval(_LOOK_SECONDS, self._look)

    def _look(self) -> None:
        # Players can do nothing about a busy file, and the next look will find it free.
        with suppress(GmkitError):
            self._view.show(self._session.look())
