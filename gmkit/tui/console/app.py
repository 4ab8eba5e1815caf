"""The console's screen and keys. Nothing on it is modal: the clock runs and typing goes on."""

from __future__ import annotations

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.events import Event, Key, MouseDown, Paste
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Label

from gmkit.app.command_line import pastes
from gmkit.app.command_line.phone_words import PhoneWords
from gmkit.app.command_line.picker import Picker
from gmkit.app.command_line.prompt import Prompt
from gmkit.app.live_game import LiveGame
from gmkit.core.entering.verbs import ACCEPT, DISMISS
from gmkit.core.errors import BadInput, GmkitError
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.view import Audience, Panel, Span, Tone
from gmkit.render.accounts import in_full
from gmkit.tui.console import bars
from gmkit.tui.console.command_line import CommandLine
from gmkit.tui.console.preview_pane import PreviewPane
from gmkit.tui.console.sheets import Sheet, Sheets
from gmkit.tui.full_screen import FullScreenApp
from gmkit.tui.keys import bind, clipboard
from gmkit.tui.panes import STYLESHEET, Dashboard, Pane
from gmkit.tui.panes.no_relayout import Row
from gmkit.tui.panes.plain import TextPane
from gmkit.tui.wall import WallView

_ = Translator(__name__)

_LOOK_SECONDS = 0.7  # For entries from other processes, while the clock stands.
_PREVIEW_DELAY = 0.04
_BOUNCE_SECONDS = 0.7  # A second press sooner than this is taken for an accident.
_QUIT_SECONDS = 5
_ROWS_UNDER_CODE = 4  # The preview, the line and the keys.
# For terminals that keep F1 or Ctrl+Q to themselves.
_HELP, _QUIT = Term("help справка ? помощь"), Term("quit выход exit")


def key_clock() -> float:
    """The time by the clock with which Textual stamps each key as it is read."""
    return Message().time


class Console(FullScreenApp[None]):
    TITLE = "gmkit"
    CSS_PATH: ClassVar = [STYLESHEET, "console.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,ctrl+j", "enter"),
        bind("f1", "help"),
        bind("f2", "secrets"),
        bind("f3", "tables"),
        bind("f4", "answer(True)"),
        bind("f5", "answer(False)"),
        bind("f6", "timer(0)"),
        bind("f7", "timer(1)"),
        bind("f8", "hush"),
        bind("f9", "pause"),
        bind("f10,ctrl+r", "listen"),  # Some terminals keep F10 for their menu.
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

    def __init__(self, live: LiveGame, prompt: Prompt | None = None) -> None:
        """A screen that is opened again is handed the `prompt` of the one that fell."""
        super().__init__()
        self.live = live
        self.prompt = prompt or Prompt(live, key_clock)
        self.picker = Picker(live, self.prompt)
        self.dashboard = Dashboard()
        self.wall = WallView()
        self.sheets = Sheets(live, self.dashboard)
        self.phone_words = PhoneWords(
            self.prompt, code.codes if (code := self.sheets.code) else None
        )
        self.status = TextPane(id="status")
        self.preview = PreviewPane(id="preview")
        self.line = CommandLine()
        self.keys = TextPane(id="keys")
        self._pressed = 0.0  # When the key that is being handled was pressed.
        self._last_pressed: dict[str, float] = {}
        self._foreseeing: Timer | None = None
        live.on_news = self.wake

    def compose(self) -> ComposeResult:
        yield from (self.dashboard, self.wall, self.status, self.preview)
        yield from [self.sheets.code] if self.sheets.code else ()
        yield from (Row(Label("› "), self.line, id="entry"), self.keys)

    def on_mount(self) -> None:
        self.line.focus()
        self._beat()

    def on_resize(self) -> None:
        self.call_next(self._make_room_for_preview)  # The app learns its size after this handler.

    def _make_room_for_preview(self) -> None:
        self.status.styles.margin = (0, 0, self.preview.usual_rows, 0)
        self.call_after_refresh(self._draw_prompt)

    async def on_event(self, event: Event) -> None:
        """Each key is done with before the next is looked at, so none can overtake another."""
        if not isinstance(event, Key | Paste | MouseDown) or event.is_forwarded:
            await super().on_event(event)
            return
        self._pressed, self.app_focus = event.time, True
        if isinstance(event, Paste):
            self._paste(event.text)
        elif isinstance(event, MouseDown):
            self._click(event)
            await super().on_event(event)
        elif event.key in ("ctrl+v", "ctrl+м"):
            self._paste()
        elif event.key == "delete" and self.picker.tick_off(event.time):
            self._draw()
        elif event.key not in ("enter", "ctrl+c") and self.line.takes(event):
            self._make_way(event.character or "" if event.is_printable else "")
            await self.line.press(event)
            self.prompt.edit(self.line.value)
        else:
            await super().on_event(event)
        self._draw_prompt()

    def wake(self) -> None:
        """For any thread: there is something new to show."""
        self.post_message(self.Woken())

    @on(Woken)
    def tick(self) -> None:
        with self.live.crash_log.guard():
            self.prompt.retry()
            self.live.tick()
            self._update_preview()
        self._draw()

    @on(Pane.Failed)
    def _note_fault(self, event: Pane.Failed) -> None:
        self.live.crash_log.record(event.error)

    def action_enter(self) -> None:
        cursor = Cursor(self.prompt.text)
        if (word := cursor.take_term([_HELP, _QUIT])) and cursor.done:
            self.prompt.put("")
            self.action_help() if word is _HELP else self.action_leave()
        elif (words := self.phone_words.typed) and not self._covered:
            self.phone_words.enter(words)
            self._draw()
        elif self.prompt.text.strip() and not self._covered:
            self.prompt.enter(self._pressed)
            if self.sheets.open is not Sheet.TABLES and not self.prompt.text:
                self.sheets.close()
            self._draw()
        else:
            self._uncover()

    def action_help(self) -> None:
        self.sheets.toggle(Sheet.HELP, bars.help_panels(self.live.scene.rules.grammar))

    def action_tables(self) -> None:
        """Or, in full, whatever is chosen or cut short."""
        live = self.live
        if self.sheets.open in (Sheet.TABLES, Sheet.IN_FULL):
            self.sheets.close()
        elif entry := self.picker.entry:
            self.sheets.toggle(Sheet.IN_FULL, in_full(live.scene.timeline, entry, live.audience))
        elif self.preview.is_cut:
            rows = [[row] for row in self.prompt.shown.rows]
            self.sheets.toggle(Sheet.IN_FULL, [Panel("", rows, legend="Esc")])
        else:
            self.sheets.toggle(Sheet.TABLES)

    def action_secrets(self) -> None:
        self.live.show_secrets(self.live.audience is not Audience.MASTER)
        self._draw()

    def action_answer(self, accept: bool) -> None:
        if not (self._is_repeated("answer", _BOUNCE_SECONDS) or self._covered):
            key, verb = ("F4", ACCEPT) if accept else ("F5", DISMISS)
            self.prompt.enter_by_key(key, str(verb.term), self._pressed)
            self._draw()

    def action_timer(self, index: int) -> None:
        self.live.timers.restart(index, self.live.session.look_cached())
        self._draw()

    def action_hush(self) -> None:
        self.live.silence()

    def action_listen(self) -> None:
        try:
            self.live.walkie_talkie.play(self.picker.message)
        except GmkitError as error:
            self.prompt.say(Span(f"× {error}", Tone.BAD))
        self._draw()

    def action_pause(self) -> None:
        """It never resumes: in a hurry, the key gets pressed more than once."""
        self.live.silence()
        if self.live.scene.clock.running or self.prompt.outbox.waiting:
            self.prompt.enter_unasked(_("pause"))
        clock = self.live.scene.clock
        if clock.day and not (clock.running or self.prompt.text or self._covered):
            self.prompt.propose(_("resume"))
        self._draw()

    def action_cover(self) -> None:
        if not self._is_repeated("cover", _BOUNCE_SECONDS):
            self.screen.toggle_class("-covered")
            self.live.show_secrets(False)
            self.sheets.close_code()
            self._draw()

    def action_choose(self, step: int) -> None:
        self._make_way()
        with self.live.crash_log.guard():
            self.picker.choose(step, self.dashboard.todo.shown or ())

    def action_recall(self, step: int) -> None:
        if self.picker.entry:
            self.action_page(step)
        else:
            self._make_way()
            self.prompt.recall(step)

    def action_page(self, step: int) -> None:
        if self.sheets.open or self.sheets.shows_code:
            self.sheets.turn(step)
            self._draw()
        else:
            self._make_way()
            self.picker.page(step)

    def action_clear(self) -> None:
        if self._covered:
            self._uncover()
        elif self.sheets.open or self.sheets.shows_code:
            self.sheets.close()
        elif self.live.audience is Audience.MASTER and self.prompt.chosen is None:
            self.live.show_secrets(False)  # What is being typed stays.
        else:
            self._make_way()
            self.prompt.clear()
            self.live.show_secrets(False)
        self._draw()

    def action_leave(self) -> None:
        warning = None
        if self.prompt.outbox.waiting:
            warning = _("Some lines are not saved yet. Ctrl+Q again quits without them")
        elif self.live.scene.clock.running:
            warning = _("The clock would run on in silence. F9 stops it; Ctrl+Q again quits")
        if self._is_repeated("leave", _QUIT_SECONDS) or warning is None:
            self.exit()
        else:
            self.prompt.say(Span(warning, Tone.BAD))

    def _paste(self, pasted: str | None = None) -> None:
        try:
            pasted = clipboard() if pasted is None else pasted
            text = pastes.on_one_line(pasted)
        except BadInput as error:
            self.prompt.say(Span(f"× {error}", Tone.BAD))
            return
        if (verb := self.live.scene.rules.grammar.verb(self.line.value.strip())) and verb.runs_on:
            text = " ".join(pastes.split(text))
        self._make_way(text)
        self.line.write(text)
        self.prompt.edit(self.line.value)

    def _click(self, event: MouseDown) -> None:
        on_preview = self.preview.row_at(event.screen_offset) is not None
        if self._covered or self.sheets.open or on_preview:
            return
        if (index := self.dashboard.todo.index_at(event.screen_offset)) is not None:
            self._make_way()
            self.picker.pick_item(self.dashboard.todo.shown or (), index)
        elif entry := self.dashboard.journal.entry_at(event.screen_offset):
            self._make_way()
            self.picker.pick_entry(entry)

    def _make_way(self, typing: str = "") -> None:
        self._uncover()  # Nobody should type blind.
        self.sheets.close_code()
        unsaved = self.prompt.make_way(self._pressed, typing)
        self.line.show(self.prompt.text)
        if unsaved:
            self._draw()

    def _beat(self) -> None:
        """Wakes as the game's second turns, so that a cue is not a tick late."""
        self.tick()
        clock = self.live.scene.clock
        wait = _LOOK_SECONDS
        if clock.running:
            spent = self.live.session.now().since(clock.instant)
            wait = min(max(1 - (clock.second - clock.extra) % 1 - spent, 0) + 0.002, 1)
        self.set_timer(wait, self._beat)

    def _foresee(self) -> None:
        self._foreseeing = None
        if self.prompt.needs_preview:
            with self.live.crash_log.guard():
                self._update_preview()
            self._draw_preview()

    def _update_preview(self) -> None:
        (self.phone_words if self.phone_words.typed else self.prompt).foresee()

    def _draw(self) -> None:
        if not self.screen_stack:  # A timer may fire while the console is closing.
            return
        live, scene, audience = self.live, self.live.scene, self.live.audience
        if self.picker.follow_audience() and self.sheets.open is Sheet.IN_FULL:
            self.sheets.close()
        with live.crash_log.guard():
            if self._covered:
                self.wall.show(scene)
            else:
                items = live.todo(self.prompt.outbox.todo())
                self.dashboard.show(scene, audience, items, aside=live.aside())
        with live.crash_log.guard():
            self.status.show([bars.status(live)])
            self.keys.set_class(bars.reminder(live) is not None, "-reminding")
            self.keys.show([bars.keys(live)])
            if self.sheets.code:
                self.sheets.code.follow(self.size.height - _ROWS_UNDER_CODE)
        self._draw_prompt()
        self.call_after_refresh(self.prompt.drawn)

    def _draw_prompt(self) -> None:
        if not self.screen_stack:
            return
        self.line.show(self.prompt.text)
        self._draw_preview()
        self.dashboard.todo.choose(self.picker.item_index(self.dashboard.todo.shown or ()))
        self.dashboard.journal.choose(entry.n if (entry := self.picker.entry) else None)
        if self._foreseeing:
            self._foreseeing.stop()
        if self.prompt.needs_preview:
            self._foreseeing = self.set_timer(_PREVIEW_DELAY, self._foresee)

    def _draw_preview(self) -> None:
        shown = self.prompt.shown
        is_on_sheet = self.sheets.open is Sheet.IN_FULL
        self.preview.tell(shown._replace(brief=True) if is_on_sheet else shown)

    @property
    def _covered(self) -> bool:
        return self.screen.has_class("-covered")

    def _uncover(self) -> None:
        if self._covered:
            self.screen.remove_class("-covered")
            self._draw()

    def _is_repeated(self, key: str, within: float) -> bool:
        last, self._last_pressed[key] = self._last_pressed.get(key), self.live.now
        return last is not None and self.live.now - last < within
