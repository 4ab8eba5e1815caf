"""The console's screen and keys. Nothing on it is modal: the clock runs and typing goes on."""

from __future__ import annotations

from typing import ClassVar

from textual import on
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.message import Message
from textual.widgets import Input

from gmkit.app import suggestions
from gmkit.app.live_game import LiveGame
from gmkit.app.timers import Timers
from gmkit.core.entering.verbs import ACCEPT, DISMISS
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.view import Audience, Span, Todo, Tone
from gmkit.core.views.agenda import agenda
from gmkit.tui.console import bars
from gmkit.tui.console.prompt import Prompt
from gmkit.tui.keys import bind
from gmkit.tui.panes import STYLESHEET, Dashboard, Pane
from gmkit.tui.panes.log import LogPane
from gmkit.tui.panes.plain import TextPane
from gmkit.tui.panes.todo import TodoPane
from gmkit.tui.wall import WallView

_ = Translator(__name__)

SECRETS_SECONDS = 20
_LOOK_SECONDS = 0.7  # For entries from other processes, while the clock stands.
_BOUNCE_SECONDS = 0.7  # A second press sooner than this is taken for an accident.
_QUIT_SECONDS = 5


class Console(App[None]):
    TITLE = "gmkit"
    CSS_PATH: ClassVar = [STYLESHEET, "console.tcss"]
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("f1", "help"),
        bind("f2", "secrets"),
        bind("f3", "tables"),
        bind("f4", "answer(True)"),
        bind("f5", "answer(False)"),
        bind("f6", "timer(0)"),
        bind("f7", "timer(1)"),
        bind("f8", "hush"),
        bind("f9", "pause"),
        bind("f12", "cover"),
        bind("tab", "choose(1)"),
        bind("shift+tab", "choose(-1)"),
        bind("up", "recall(-1)"),
        bind("down", "recall(1)"),
        bind("pageup", "page(-1)"),
        bind("pagedown", "page(1)"),
        bind("escape", "clear"),
        bind("ctrl+q,ctrl+c", "leave"),
    ]

    class Woken(Message):
        def can_replace(self, message: Message) -> bool:
            return isinstance(message, Console.Woken)

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self.live = live
        self.dashboard = Dashboard()
        self.wall = WallView()
        self.status = TextPane(id="status")
        self.prompt = Prompt(live, lambda: self.audience, self._show_saved)
        self.line = self.prompt.line
        self.keys = TextPane(id="keys")
        self._countdowns = Timers()
        self._secrets_until = 0.0
        self._confidant: int | None = None
        self._pressed: dict[str, float] = {}
        self._sheet: str | None = None
        self._offered: list[int] = []  # The to-do items that Tab is going through.

    def compose(self) -> ComposeResult:
        yield from (self.dashboard, self.wall, self.status, self.prompt, self.keys)

    def on_mount(self) -> None:
        self.line.focus()
        self._beat()

    def wake(self) -> None:
        """For any thread: something was saved."""
        self.post_message(self.Woken())

    @property
    def audience(self) -> Audience:
        """One player's secrets close as soon as the turn passes to another."""
        scene = self.live.scene
        same = scene.rules.confidant(scene.state) == self._confidant
        return Audience.MASTER if same and self.live.now < self._secrets_until else Audience.ROOM

    @on(Woken)
    def tick(self) -> None:
        with self.live.crash_log.guard():
            self.live.tick()
        self._draw()

    @on(Pane.Failed)
    def _note_fault(self, event: Pane.Failed) -> None:
        self.live.crash_log.record(event.error)

    @on(Input.Changed)
    def _follow_typing(self) -> None:
        if self.line.value:  # Nobody should type blind.
            self._uncover()
        if self.line.choice is None:
            self.dashboard.todo.choose(None)
            self._offered = []
        if not self.line.value:
            self.dashboard.choose_entry(None)

    @on(Prompt.Asked)
    async def _obey(self, event: Prompt.Asked) -> None:
        await self.run_action(event.action)

    @on(TodoPane.Clicked)
    def _take_item(self, event: TodoPane.Clicked) -> None:
        self.line.put(event.item.line or self.line.value)

    @on(LogPane.Clicked)
    def _take_entry(self, event: LogPane.Clicked) -> None:
        self._correct(event.entry)

    def action_help(self) -> None:
        if self._toggle_sheet("help"):
            self.dashboard.open_sheet(bars.help_panels(self.live.scene.rules.grammar))

    def action_tables(self) -> None:
        if self._toggle_sheet("tables"):
            self.dashboard.open_sheet()

    def action_secrets(self) -> None:
        if self.audience is Audience.MASTER:
            self._hide_secrets()
        else:
            self._confidant = self.live.scene.rules.confidant(self.live.scene.state)
            self._secrets_until = self.live.now + SECRETS_SECONDS
        self._draw()

    def action_answer(self, accept: bool) -> None:
        if not (self._is_repeated("answer", _BOUNCE_SECONDS) or self._covered):
            self.prompt.enter(str((ACCEPT if accept else DISMISS).term))

    def action_timer(self, index: int) -> None:
        self._countdowns.restart(index, self.live.session.look_cached())
        self._draw()

    def action_hush(self) -> None:
        self.live.silence()

    def action_pause(self) -> None:
        """It never resumes: in a hurry, the key gets pressed more than once."""
        self.live.silence()
        if self.live.scene.clock.running:
            self.prompt.enter(_("pause"))
        clock = self.live.scene.clock
        if clock.day and not (clock.running or self.line.value or self._covered):
            self.line.put(_("resume"))

    def action_cover(self) -> None:
        if not self._is_repeated("cover", _BOUNCE_SECONDS):
            self.screen.toggle_class("-covered")
            self._hide_secrets()
            self._draw()

    def action_choose(self, step: int) -> None:
        line = self.line
        with self.live.crash_log.guard():
            if line.choice is not None and not line.is_sole_choice:
                line.next_choice(step)
            elif not line.value.strip():
                items = self.dashboard.todo.shown or ()
                self._offered = [index for index, item in enumerate(items) if item.line]
                self.prompt.offer([items[index].line for index in self._offered], min(step, 0))
            else:
                self._offered = []
                self.prompt.complete(step)
            chosen = line.choice if self._offered else None
            self.dashboard.todo.choose(None if chosen is None else self._offered[chosen])

    def action_recall(self, step: int) -> None:
        if self.dashboard.journal.chosen is None:
            self.line.recall(step)
        else:
            self.action_page(step)

    def action_page(self, step: int) -> None:
        if self._sheet:
            self.dashboard.sheet.turn(step)
        elif entry := self.dashboard.journal.neighbour(step):
            self._correct(entry)
        elif self.dashboard.journal.chosen:
            self.line.put("")

    def action_clear(self) -> None:
        if self._covered:
            self._uncover()
        elif self._sheet:
            self._close_sheet()
        else:
            self.line.put("")
            self.dashboard.choose_entry(None)
            self._hide_secrets()
        self._draw()

    def action_leave(self) -> None:
        if self._is_repeated("leave", _QUIT_SECONDS) or not self.live.scene.clock.running:
            self.exit()
        else:
            warning = _("The clock would run on in silence. F9 stops it; Ctrl+Q again quits")
            self.prompt.say([Span(warning, Tone.BAD)])

    def _beat(self) -> None:
        """Wakes as the game's second turns, so that a cue is not a tick late."""
        self.tick()
        clock = self.live.scene.clock
        wait = _LOOK_SECONDS
        if clock.running:
            spent = self.live.session.now().since(clock.instant)
            wait = min(max(1 - (clock.second - clock.extra) % 1 - spent, 0) + 0.002, 1)
        self.set_timer(wait, self._beat)

    def _draw(self) -> None:
        if not self.screen_stack:  # A timer may fire while the console is closing.
            return
        live, scene, audience = self.live, self.live.scene, self.audience
        items: list[Todo] = list(live.troubles())  # All there is, if the rules' own list fails.
        aside: list[Span] = []
        with live.crash_log.guard():
            items = agenda(scene, Audience.ROOM, live.session.now(), live.troubles())
            if audience is Audience.MASTER:  # What the master asked to see comes first.
                whole = agenda(scene, audience, live.session.now(), live.troubles())
                public = {item.text for item in items}
                items = sorted(whole, key=lambda item: item.text in public)
            omen = [Span("∙", Tone.FAINT)] if scene.rules.has_omen(scene) else []
            aside = self._countdowns.spans(scene) + omen
        with live.crash_log.guard():
            if self._covered:
                self.wall.show(scene)
            else:
                self.dashboard.show(scene, audience, items, aside=aside)
        with live.crash_log.guard():
            secrets_left = self._secrets_until - live.now if audience is Audience.MASTER else 0
            self.status.show([bars.status(live, secrets_left)])
            self.keys.set_class(bars.reminder(live) is not None, "-reminding")
            self.keys.show([bars.keys(live)])
            if self._secrets_until and audience is Audience.ROOM:
                self._hide_secrets()

    def _hide_secrets(self) -> None:
        chosen = self.live.scene.timeline.entry(self.dashboard.journal.chosen or 0)
        if self._secrets_until and chosen and chosen.facts[0].secret:
            self.line.put("")
        self._secrets_until = 0.0
        self.prompt.say([])

    @property
    def _covered(self) -> bool:
        return self.screen.has_class("-covered")

    def _uncover(self) -> None:
        if self._covered:
            self.screen.remove_class("-covered")
            self._draw()

    def _show_saved(self) -> None:
        if self._sheet == "help":
            self._close_sheet()
        self._draw()

    def _correct(self, entry: Entry) -> None:
        hide = entry.facts[0].secret and self.audience is not Audience.MASTER
        self._offered = []
        lines = suggestions.corrections(self.live.scene, entry, hide=hide)
        self.prompt.offer(lines, hint=_("Tab: void or amend. ↑ ↓: another entry. Esc: leave it"))
        self.dashboard.choose_entry(entry.n)

    def _toggle_sheet(self, name: str) -> bool:
        was = self._sheet
        self._close_sheet()
        self._sheet = None if was == name else name
        return self._sheet is not None

    def _close_sheet(self) -> None:
        self._sheet = None
        self.dashboard.close_sheet()

    def _is_repeated(self, key: str, within: float) -> bool:
        last, self._pressed[key] = self._pressed.get(key), self.live.now
        return last is not None and self.live.now - last < within
