"""The replay's screen and its keys. It is handed a scene, and never opens the game's file."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Label

from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.history.clock import Mode
from gmkit.core.history.common_facts import Heard, has_clip
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Stamp
from gmkit.core.language.params import parse_integer
from gmkit.core.rules import Scene
from gmkit.core.view import Audience, Span, Tone
from gmkit.devices.sound import Speaker
from gmkit.devices.sound.clip_player import ClipPlayer
from gmkit.render.playback import Playback
from gmkit.tui.full_screen import FullScreenApp
from gmkit.tui.keys import bind
from gmkit.tui.panes import STYLESHEET, Dashboard, Pane
from gmkit.tui.panes.log import LogPane
from gmkit.tui.panes.plain import TextPane
from gmkit.tui.replay import captions
from gmkit.tui.replay.scrubber import Scrubber

_ = Translator(__name__)

SPEEDS = (1, 2, 5, 10, 30, 60, 120)
_FRAME_SECONDS = 0.1
_LONGEST_FRAME = 1.0  # A laptop that slept does not lose its place.
_ROWS_FOR_MORE_RADIO = 30
_SHORTEST_LOG = 10  # The story matters more here than the to-do list.


class Replay(FullScreenApp[None]):
    CSS_PATH: ClassVar[list[Any]] = [STYLESHEET, "replay.tcss"]
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "play"),
        bind("plus,equals_sign", "speed(1)"),
        bind("minus", "speed(-1)"),
        bind("right", "step(1)"),
        bind("left", "step(-1)"),
        bind("pagedown", "day(False)"),
        bind("pageup", "day(True)"),
        bind("home", "end(True)"),
        bind("end", "end(False)"),
        bind("t", "turning_point(False)"),
        bind("T,shift+t", "turning_point(True)"),
        bind("g", "ask_place"),
        bind("f,slash,full_stop", "ask_words"),
        bind("n", "hit(False)"),
        bind("N,shift+n", "hit(True)"),
        bind("k", "switch"),
        bind("f2", "secrets"),
        bind("m", "sound"),
        bind("r,f10", "listen"),
        bind("f3", "tables"),
        bind("down", "scroll_tables(1)"),
        bind("up", "scroll_tables(-1)"),
        bind("enter", "explain(False)"),
        bind("w", "explain(True)"),
        bind("tab", "next_todo"),
        bind("f1,question_mark", "keys"),
        bind("escape", "dismiss"),
        bind("q", "leave"),  # Unlike `quit`, it gives way to the prompt.
        bind("ctrl+q,ctrl+c", "quit"),
    ]

    def __init__(
        self,
        game: Scene[Any],
        sounds: Mapping[str, bytes],
        *,
        sound_of: Callable[[Entry], bytes] | None = None,
        playing: bool = False,
        sound: bool = False,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.title = game.rules.title
        self.playback = Playback(game)
        self.speaker = Speaker(sounds)  # It starts no player until there is a cue to play.
        self.clip_player = ClipPlayer()
        self.dashboard = Dashboard(_SHORTEST_LOG)
        self.speed = 30
        self.playing = playing
        self.sound = sound
        self.audience = Audience.ROOM
        self._sound_of = sound_of
        self._now = now
        self._last_frame = now()
        self._words = ""
        self._todo = 0
        self._explaining = False
        self._why = False
        self._answer: Callable[[str], None] | None = None  # While the prompt is open.
        self._radio = TextPane(id="radio")
        self._radio.display = any(entry.find(Heard) for entry in game.timeline.entries)
        self._scrubber = Scrubber(self.playback)
        self._status = TextPane(id="status")
        self._hints = TextPane(id="hints")

    def compose(self) -> ComposeResult:
        yield from (self.dashboard, self._radio, self._scrubber, self._status, self._hints)
        yield Horizontal(Label(), Input(compact=True), id="prompt")

    def on_mount(self) -> None:
        self._frames = self.set_interval(_FRAME_SECONDS, self.advance, pause=not self.playing)
        self._show()

    def on_unmount(self) -> None:
        self.speaker.close()
        self.clip_player.silence()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._answer is None or action in ("dismiss", "quit")

    def advance(self) -> None:
        if not self.playing:
            return
        last, self._last_frame = self._last_frame, self._now()
        # The game waits for a transmission, which could not be heard at thirty times its speed.
        if self.clip_player.playing:
            return
        seconds = min(self._last_frame - last, _LONGEST_FRAME) * self.speed
        passed = self.playback.play(seconds, lambda entry: self.sound and has_clip(entry))
        cues = [fact.cue for entry in passed for fact in entry.facts if fact.cue]
        if self.sound and cues:
            self.speaker.play(cues[-1])
        complaint: object = self.sound and (self.speaker.trouble or self.clip_player.trouble)
        if self.sound and passed and has_clip(passed[-1]):
            complaint = self._play_clip(passed[-1]) or complaint
        elif self.playback.is_over:
            self._stop()
        self._show(complaint)

    def action_play(self) -> None:
        if self.playing:
            self._stop()
        else:
            if self.playback.is_over:
                self.playback.go_to(0)
            self.playing, self._last_frame = True, self._now()
            self._frames.resume()
        self._show()

    def action_speed(self, change: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + change, 0), len(SPEEDS) - 1)]
        self._show()

    def action_step(self, entries: int) -> None:
        self.playback.go_to(self.playback.position + entries)
        self._arrive()
        if self.sound and any(map(has_clip, self.playback.passed[-1:])):
            self.action_listen()

    def action_listen(self) -> None:
        entry = next(filter(has_clip, reversed(self.playback.passed)), None)
        self._show(self._play_clip(entry) if entry else _("No transmission has been recorded yet"))

    def action_day(self, back: bool) -> None:
        self.playback.jump_day(back=back)
        self._show()

    def action_end(self, back: bool) -> None:
        self.playback.go_to(0) if back else self.playback.seek(self.playback.length)
        self._arrive()

    def action_turning_point(self, back: bool) -> None:
        found = self.playback.jump_turning_point(back=back)
        self._arrive(not found and _("There are no more turning points that way"))

    def action_ask_place(self) -> None:
        clock = self.playback.game.timeline.calendar
        self._ask(_("Time, 2/05:30, or entry:") if clock else _("Entry:"), self._go_to)

    def action_ask_words(self) -> None:
        self._ask(_("Find:"), self._find)

    def action_hit(self, back: bool) -> None:
        if not self._words:
            self.action_ask_words()
            return
        found = self.playback.jump_hit(self._words, self.audience, back=back)
        self._arrive(not found and _("Nothing has «{words}»", words=self._words))

    def action_switch(self) -> None:
        self.playback.switch()
        self._show()

    def action_secrets(self) -> None:
        self.audience = Audience.ROOM if self.audience is Audience.MASTER else Audience.MASTER
        self._show()

    def action_sound(self) -> None:
        self.sound = not self.sound
        self._silence()
        self._show()

    def action_explain(self, why: bool) -> None:
        self._explaining, self._why = not self._explaining or why != self._why, why
        self.dashboard.close_sheet()
        self._arrive()

    def action_tables(self) -> None:
        self._explaining = False
        self.dashboard.close_sheet() if self.dashboard.has_sheet else self.dashboard.open_sheet()

    def action_scroll_tables(self, pages: int) -> None:
        (self.dashboard.sheet if self.dashboard.has_sheet else self.dashboard.side).turn(pages)

    def action_next_todo(self) -> None:
        """The list scrolls to keep the chosen item in sight."""
        todo = self.dashboard.todo
        self._todo = (self._todo + 1) % (len(todo.shown or ()) + 1)
        todo.choose(self._todo - 1 if self._todo else None)

    def action_keys(self) -> None:
        self._explaining = False
        self.dashboard.open_sheet([captions.keys()])

    def action_dismiss(self) -> None:
        self._answer, self._explaining = None, False
        self.screen.remove_class("-asking")
        self.set_focus(None)
        self.dashboard.close_sheet()

    def action_leave(self) -> None:
        self.exit()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        answer = self._answer
        self.action_dismiss()
        if answer and event.value.strip():
            try:
                answer(event.value.strip())
            except GmkitError as error:
                self._show(error)

    @on(Scrubber.Clicked)
    def _seek_clicked(self, event: Scrubber.Clicked) -> None:
        self.playback.seek(event.second)
        self._show()

    @on(LogPane.Clicked)
    def _go_to_clicked(self, event: LogPane.Clicked) -> None:
        self.playback.jump_entry(event.entry.n)
        self._arrive()

    @on(Pane.Failed)
    def _report_failure(self, event: Pane.Failed) -> None:
        words = _("A pane could not be drawn: {error}", error=repr(event.error))
        self._hints.show([Span(words, Tone.BAD)])

    def _ask(self, question: str, answer: Callable[[str], None]) -> None:
        self._arrive()
        self._answer = answer
        self.screen.add_class("-asking")
        self.query_one("#prompt Label", Label).update(question)
        field = self.query_one(Input)
        field.clear()
        self.set_focus(field)

    def _go_to(self, place: str) -> None:
        playback, game = self.playback, self.playback.game
        if (n := parse_integer(place.lstrip("#№"))) is None:
            at = Stamp.parse(place).resolve(playback.at, game.timeline.calendar)
            if at > game.clock.at:
                raise Refusal(_("The game goes only as far as {end}", end=game.clock.at))
            playback.seek(playback.second_at(at))
        elif game.timeline.entry(n) is None:
            raise Refusal(_("There is no entry #{n}", n=n))
        elif not playback.jump_entry(n):
            raise Refusal(_("#{n} is void; K shows the game as it was known then", n=n))
        self._show()

    def _find(self, words: str) -> None:
        self._words = words
        self.action_hit(back=False)

    def _stop(self) -> None:
        self.playing = False
        self._frames.pause()
        self._silence()

    def _silence(self) -> None:
        self.speaker.silence()
        self.clip_player.silence()

    def _play_clip(self, entry: Entry) -> GmkitError | None:
        try:
            if self._sound_of:
                self.clip_player.play(self._sound_of(entry))
        except GmkitError as error:
            return error
        return None

    def _arrive(self, complaint: object = None) -> None:
        """Whoever goes to an entry wants to look at it."""
        self._stop()
        self._show(complaint)

    def _show(self, complaint: object = None) -> None:
        playback, (timeline, clock) = self.playback, self.playback.scene
        ended = playback.is_over and playback.game.clock.mode is Mode.ENDED
        # That the replay stands still is no pause in the game.
        scene = Scene(timeline, clock._replace(mode=Mode.ENDED if ended else Mode.RUNNING))
        self.dashboard.show(
            scene,
            self.audience,
            aside=Span(_("REPLAY"), Tone.WARN),
            entries=playback.passed,
        )
        if self._explaining:
            self.dashboard.open_sheet(captions.explanation(playback, self.audience, why=self._why))
        lines = 3 if self.size.height >= _ROWS_FOR_MORE_RADIO else 1
        self._radio.fit_height(lines)
        self._radio.show(captions.radio(playback, lines))
        self._scrubber.follow()
        self._status.show(
            [captions.status(playback, self.speed, playing=self.playing, sound=self.sound)]
        )
        self._hints.show([Span(str(complaint), Tone.WARN) if complaint else captions.hints()])
