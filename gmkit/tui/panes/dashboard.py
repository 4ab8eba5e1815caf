"""All the panes of a game, laid out for the size of the window. It knows no game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from gmkit.core.history.clock import Reading
from gmkit.core.history.facts import Entry
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import SETUP, Phase, minutes
from gmkit.core.view import Audience, Cell, Panel, Slot, Span, Todo, Tone, worked_out
from gmkit.render import terminal
from gmkit.tui.panes.clock import ClockPane
from gmkit.tui.panes.log import LogPane, Page
from gmkit.tui.panes.no_relayout import Column, Row
from gmkit.tui.panes.pane import Pane
from gmkit.tui.panes.plain import TablePane, TextPane
from gmkit.tui.panes.stack import FRAME_WIDTH, Stack, framed_width
from gmkit.tui.panes.todo import TodoPane

_WIDE = 140
_NARROWEST_LISTS = 30
_NARROWEST_LOG = 32
_WIDEST_TABLE = 66
_TOP_HEIGHT = 3
_SHORTEST_LOG = 5  # With its frame: room for a delivery, whose figures are read out.


class Dashboard(Column):
    def __init__(self, shortest_log: int = _SHORTEST_LOG) -> None:
        super().__init__()
        self._shortest_log = shortest_log
        self.clock = ClockPane(id="clock")
        self.phase = TextPane(id="phase")
        self.head = TablePane(id="head")
        self.strip = TablePane(id="strip")
        self.todo = TodoPane(id="todo")
        self.journal = LogPane(id="log")
        self.under = Stack("F3", id="under")
        self.side = Stack("F3", id="side")
        self.sheet = Stack("PgDn", id="sheet")
        self._panels: Sequence[Panel] = ()
        self._laid_over: Sequence[Panel] | None = None
        self._main_size = 0, 0

    def compose(self) -> ComposeResult:
        yield Row(self.clock, self.phase, self.head, id="top")
        yield self.strip
        lists = Column(Column(self.todo, self.under, id="first"), self.journal, id="lists")
        yield Row(lists, self.side, id="body")
        yield self.sheet

    def show(
        self,
        scene: Scene[Any],
        audience: Audience,
        todo: Sequence[Todo] | None = None,
        *,
        aside: Cell = "",
        entries: Sequence[Entry] | None = None,
    ) -> None:
        """`todo` replaces the rule set's own list, and `aside` goes under the phase."""
        self._show_clock(scene, aside)
        self.journal.show(Page(scene.timeline, audience, scene.clock.day, entries))
        try:
            self._panels = scene.rules.panels(scene, audience)
            self._measure(scene)
            if todo is None:
                items = worked_out(scene.rules.todo(scene, audience))
                todo = sorted(items, key=lambda item: item.urgency)
        except Exception as error:
            self._panels = ()  # Stale figures would mislead, and may be secret.
            self.post_message(Pane.Failed(error))
        self.todo.show(todo or ())
        self._arrange()

    @property
    def has_sheet(self) -> bool:
        return self.has_class("-sheet")

    def open_sheet(self, panels: Sequence[Panel] | None = None) -> None:
        """Lays `panels`, or else the game's own tables, over everything but the clock."""
        self._laid_over = panels
        self.add_class("-sheet")
        self.sheet.rewind()
        self._arrange()

    def close_sheet(self) -> None:
        self.remove_class("-sheet")

    def on_resize(self) -> None:
        self._arrange()

    def _show_clock(self, scene: Scene[Any], aside: Cell) -> None:
        calendar = scene.timeline.calendar
        self.set_class(calendar is None, "-clockless")
        if calendar is None:
            self.phase.show([Span(scene.rules.title, Tone.STRONG), aside])
            return
        self.clock.set_class(calendar.phase(scene.clock.at) is Phase.NIGHT, "-night")
        self.clock.set_class(not scene.clock.running, "-stopped")
        self.clock.show(minutes(scene.clock.second))
        name = terminal.phase_name(scene).upper()
        self.phase.show([Span(name, Tone.STRONG), terminal.clock_note(scene), aside])

    def _slot(self, *slots: Slot) -> list[Panel]:
        return [panel for slot in slots for panel in self._panels if panel.slot is slot]

    def _arrange(self) -> None:
        head, strip = self._slot(Slot.HEAD), self._slot(Slot.STRIP)
        self.head.show(head)
        self.head.fit_width(max(map(terminal.width, head), default=0))
        self.strip.show(strip)
        self.strip.fit_height(strip_height := sum(map(terminal.height, strip)))
        if self.has_sheet:
            self.sheet.show(self._laid_over or self._slot(Slot.MORE, Slot.MAIN, Slot.SECRET))

        width, height = self.size.width, self.size.height - _TOP_HEIGHT - strip_height
        main_width, main_height = self._main_size
        wide = width >= _WIDE and main_width <= width // 3 and main_height <= height // 2
        self.set_class(wide, "-wide")
        if wide:
            self._arrange_in_three(max(main_width, width * 3 // 10), height - main_height)
        else:
            self._arrange_in_two(max(main_width, width * 2 // 5), height)

    def _arrange_in_three(self, first_width: int, todo_height: int) -> None:
        """The to-do list over the main panels, then the log, then the other tables."""
        self.todo.fit_width(first_width)
        self.todo.fit_height(todo_height)
        self.under.fit_width(first_width)
        self.under.show(self._slot(Slot.MAIN))
        room = self.size.width - first_width - _NARROWEST_LOG
        self.side.fit_width(min(max(self.size.width // 3, _WIDEST_TABLE), room))
        self.side.show(self._slot(Slot.SECRET, Slot.MORE))

    def _arrange_in_two(self, side_width: int, height: int) -> None:
        """The to-do list over the log, then the panels."""
        side_width = max(min(side_width, self.size.width - _NARROWEST_LISTS), 0)
        self.side.fit_width(side_width)
        # Tables that would have to fold their figures wait for the sheet.
        roomy = [panel for panel in self._slot(Slot.MORE) if framed_width(panel) <= side_width]
        self.side.show([*self._slot(Slot.SECRET, Slot.MAIN), *roomy])
        self.todo.fit_width(self.size.width - side_width)
        self.todo.fit_height(max(height - max(self._shortest_log, height * 2 // 5), 0))

    def _measure(self, scene: Scene[Any]) -> None:
        """A game that runs by the clock keeps the layout of its set-up: nothing moves in a crisis.

        In a game of turns the main panels are boards and maps, which get the room that they need.
        """
        main = self._slot(Slot.MAIN)
        if scene.timeline.calendar:
            if any(self._main_size):
                return
            setup = Scene(Timeline(scene.rules, scene.timeline.seed), Reading.stopped(SETUP))
            main = [it for it in scene.rules.panels(setup, Audience.ROOM) if it.slot is Slot.MAIN]
        width = max(map(framed_width, main), default=0)
        height = sum(terminal.height(panel) + FRAME_WIDTH for panel in main)
        self._main_size = max(width, self._main_size[0]), max(height, self._main_size[1])
