"""The command line with its preview: it foresees, enters, and offers lines for Tab."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Input, Label

from gmkit.app import suggestions
from gmkit.app.live_game import LiveGame
from gmkit.core.errors import GmkitError
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.view import Audience, Cell, Span, Tone
from gmkit.tui.console import preview
from gmkit.tui.console.command_line import CommandLine
from gmkit.tui.panes.no_relayout import Column, Row

_ = Translator(__name__)

_PREVIEW_DELAY = 0.04
# For terminals that keep F1 or Ctrl+Q to themselves.
_ACTIONS = {Term("help справка ? помощь"): "help", Term("quit выход exit"): "leave"}


class Prompt(Column):
    @dataclass
    class Asked(Message):
        action: str

    def __init__(
        self, live: LiveGame, audience: Callable[[], Audience], on_saved: Callable[[], None]
    ) -> None:
        super().__init__()
        self._live = live
        self._audience = audience
        self._on_saved = on_saved
        typed = (e for e in live.scene.timeline.entries if e.origin is Origin.TYPED)
        self.line = CommandLine(e.open_line for e in typed if e.open_line and not e.facts[0].secret)
        self.preview = preview.PreviewPane(id="preview")
        self._said: Sequence[Cell] = ()  # Stands in the preview while the line is empty.
        self._hint: Sequence[Cell] = ()  # Goes under the preview while the line is an offered one.
        self._refused: tuple[str, list[str]] = "", []  # A line, and the ways out.
        self._foreseeing: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.preview
        yield Row(Label("› "), self.line, id="entry")

    def enter(self, line: str) -> Entry | None:
        """The entry, if the line was saved."""
        try:
            receipt = self._live.submit(line)
        except GmkitError as error:
            self._refused = line, suggestions.remedies(self._live.scene, error)
            self.say(preview.complaint(error, has_remedies=bool(self._refused[1])))
            return None
        except Exception as error:
            self._live.crash_log.record(error)
            self.say([Span(_("gmkit hit a fault. See in the log whether it was saved"), Tone.BAD)])
            return None
        with self._live.crash_log.guard():
            self.say(preview.recount(receipt, line, self._audience()), brief=True)
        self._on_saved()
        return receipt.entry

    def say(self, lines: Sequence[Cell], *, brief: bool = False) -> None:
        self._stop_foreseeing()
        self._said = lines if brief or not self.line.value else ()
        self.preview.tell(lines, brief=brief)

    def offer(self, lines: Sequence[str], index: int = 0, hint: str = "") -> None:
        self._hint = [Span(hint, Tone.FAINT)] if hint else ()
        self.line.offer(lines, index)

    def complete(self, step: int) -> None:
        refused, remedies = self._refused
        typed = self.line.value
        lines = remedies if refused == typed.strip() else []
        self.offer(lines or suggestions.completions(self._live.scene, typed), min(step, 0))

    def on_input_changed(self, event: Input.Changed) -> None:
        self._stop_foreseeing()
        if event.value.strip():
            self._foreseeing = self.set_timer(_PREVIEW_DELAY, self._foresee)
        else:
            self.preview.tell(self._said, brief=True)

    def on_input_submitted(self) -> None:
        line = self.line.value.strip()
        cursor = Cursor(line)
        if (word := cursor.take_term(_ACTIONS)) and cursor.done:
            self.line.put("")
            self.post_message(self.Asked(_ACTIONS[word]))
        elif line and (entry := self.enter(line)):
            if entry.open_line and not entry.facts[0].secret:
                self.line.remember(line)
            self.line.put("")

    def _stop_foreseeing(self) -> None:
        if self._foreseeing:
            self._foreseeing.stop()
        self._foreseeing = None

    def _foresee(self) -> None:
        if self._foreseeing is None:  # It had fired already, and would hide what Enter said.
            return
        live, self._said = self._live, ()
        with live.crash_log.guard(), suppress(GmkitError):
            told = preview.foresee(live.session, live.scene, self.line.value, self._audience())
            self.preview.tell([*told, *(() if self.line.choice is None else self._hint)])
