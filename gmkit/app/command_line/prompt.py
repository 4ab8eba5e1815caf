"""The line that is being typed, and what Enter does with it.

Each key comes with the time at which it was pressed. A console can fall seconds behind its
keyboard, and a key answers only what was on the screen by then.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gmkit.app.command_line import pastes, preview
from gmkit.app.command_line.history import History
from gmkit.app.command_line.meaning import LineMeaning
from gmkit.app.command_line.outbox import Outbox, Typed, Unconfirmed, is_secret
from gmkit.app.command_line.preview import Preview
from gmkit.app.live_game import LiveGame
from gmkit.core.errors import Answer, GmkitError, NotSaved
from gmkit.core.history.common_facts import phone_of
from gmkit.core.history.facts import Origin
from gmkit.core.i18n import Translator
from gmkit.core.text import normalize
from gmkit.core.view import Audience, Cell, Span, Tone
from gmkit.core.views.logbook import record

_ = Translator(__name__)

# Nobody reads a doubt in less, so an Enter that comes sooner is the first one's bounce.
READING_SECONDS = 0.25
_YES_OR_NO = ("да", "нет", "ok", "ок", "yes", "no")


class Choice(NamedTuple):
    """A line for Tab, with a word to show under its preview."""

    line: str
    hint: str = ""


@dataclass
class _Held:
    """A line that Enter did not save."""

    typed: Typed
    error: GmkitError
    drawn: float = math.inf

    def is_answered_at(self, pressed: float) -> bool:
        return pressed >= self.drawn + READING_SECONDS * isinstance(self.error, Unconfirmed)


class Prompt:
    def __init__(self, live: LiveGame, clock: Callable[[], float]) -> None:
        """`clock` is the one by which keys are timed."""
        self.text = ""
        self.shown = Preview()
        self.chosen: int | None = None  # Which choice is on the line, until it is edited.
        self.lines_finished = 0
        self.outbox = Outbox(live)
        self._live = live
        self._clock = clock
        timeline = live.scene.timeline
        typed = (e for e in timeline.entries if e.origin is Origin.TYPED and not phone_of(e))
        self._history = History(
            filter(None, (record(timeline, entry, Audience.ROOM).line for entry in typed))
        )
        self._choices: Sequence[Choice] = ()
        self._previewed: tuple[Typed, float] | None = None  # The first preview of this text.
        self._held: _Held | None = None
        self._held_key: _Held | None = None  # A line that a function key tried to enter.
        self._key_preview: Preview | None = None  # What was said of that line.
        self._doubted: _Held | None = None  # The line that this text has just pushed aside.
        self._interrupted = ""
        self._proposed = False  # The program put the text there, so typing replaces it.

    @property
    def needs_preview(self) -> bool:
        return bool(self.text.strip()) and not (self._previewed or self._held)

    @property
    def in_question(self) -> str:
        """The line that the preview speaks of."""
        asking = self.shown is self._key_preview
        return self._held_key.typed.text if self._held_key and asking else self.text

    def make_way(self, pressed: float, typing: str = "") -> bool:
        """To be called before each key that works on the line, with what it types, if anything.

        The next report never joins a line that the program offered, nor one that was not saved.
        The latter is set aside, and the result is then True.
        """
        starts_afresh = typing[:1].strip() and not self.text.endswith(" ")
        if self._held and (starts_afresh or pressed < self._held.drawn):
            self.outbox.set_aside(self._held.typed, self._held.error)
            self._doubted = self._held if isinstance(self._held.error, Unconfirmed) else None
            self.put("")
            return True
        if starts_afresh and (self._proposed or (self.chosen is not None and typing[0].isalpha())):
            self.put("")
        return False

    def edit(self, text: str) -> None:
        if text != self.text:
            self._take_back()
            self.put(text)

    def put(self, text: str) -> None:
        if self.text.strip() and not text.strip():
            self.shown = Preview()
        self.text, self.chosen, self._proposed = text, None, False
        self._previewed = self._held = None

    def propose(self, line: str) -> None:
        """Enter takes the line, and typing replaces it."""
        self.put(line)
        self._proposed = True

    def clear(self) -> None:
        """↑ brings the line back, unless it may be a secret."""
        meant = self._previewed[0].meant if self._previewed else None
        if self.chosen is None and isinstance(meant, LineMeaning) and not is_secret(meant.receipt):
            self._history.add(self.text)
        self._history.leave()
        self._doubted = None
        self.finish()
        self.shown = Preview()

    def interrupt(self) -> None:
        """Before something else is put on the line: what was being typed comes back afterwards."""
        if self.chosen is None and not self._proposed:
            self._interrupted = self._interrupted or self.text

    def finish(self) -> None:
        """The line is done with, and gives way to the one that it interrupted."""
        self.put(self._interrupted)
        self._interrupted = ""
        self.lines_finished += 1

    def recall(self, step: int) -> None:
        self.put(self._history.recall(step, self.text))

    def offer(self, choices: Sequence[Choice], index: int = 0) -> None:
        self._choices = choices
        if choices:
            self.put(choices[index % len(choices)].line)
            self.chosen = index % len(choices)

    def next_choice(self, step: int) -> bool:
        """False if Tab is going through nothing, or through one line only."""
        if self.chosen is None or len(self._choices) == 1:
            return False
        self.offer(self._choices, self.chosen + step)
        return True

    def complete(self, step: int) -> None:
        if not (self._held and self.shown.choices):
            self._show_preview()
        self._take_back()
        self.offer([Choice(line) for line in self.shown.choices], min(step, 0))

    def say(self, *rows: Cell) -> None:
        self.shown = Preview(rows)

    def foresee(self) -> None:
        """Brings the preview up to date with the line and the game."""
        if self.text.strip() and not self._held:
            self._show_preview()

    def drawn(self) -> None:
        """The screen shows all that has been said so far."""
        now = self._clock()
        self.outbox.note_screen(now)
        for held in filter(None, (self._held, self._held_key)):
            held.drawn = min(held.drawn, now)

    def enter(self, pressed: float) -> None:
        if not pastes.split(self.text) or (self._held and not self._held.is_answered_at(pressed)):
            return
        self._take_back()
        doubted, self._doubted = self._doubted, None
        if doubted and normalize(self.text.strip()) in _YES_OR_NO:
            self._ask_again(doubted)
            return
        if self._held:
            typed = self._held.typed
        elif self._previewed and self._previewed[1] <= pressed:
            typed = self._previewed[0]
        else:
            typed = self.outbox.unpreviewed(self.text.strip(), pressed)
        self._held = self._send(typed, "Enter", recallable=True)
        if self._held is None:
            shown = self.shown
            self.finish()
            self.shown = shown

    def enter_by_key(self, key: str, line: str, pressed: float) -> None:
        """A key that stands for a whole line leaves the one that is being typed alone."""
        held = self._held_key
        if held is None or held.typed.text != line or not isinstance(held.error, Unconfirmed):
            self._held_key = self._send(self.outbox.unpreviewed(line, pressed), key)
        elif held.is_answered_at(pressed):
            self._held_key = self._send(held.typed, key)
        self._key_preview = self.shown

    def enter_unasked(self, line: str) -> None:
        """For a line that must not wait for a second key, such as an injury's pause."""
        self._send(Typed(line), "")

    def retry(self) -> None:
        """Saves the lines that were waiting for the file."""
        for typed, result in self.outbox.retry():
            if isinstance(result, LineMeaning) and not self.text.strip():
                self.shown = preview.recount(result, typed.text, self._live.audience)

    def _send(self, typed: Typed, key: str, *, recallable: bool = False) -> _Held | None:
        live = self._live
        try:
            saved = self.outbox.send(typed)
        except Answer as answer:
            self.say(*str(answer).split("\n"))
            return None
        except GmkitError as error:
            self.shown = preview.complaint(live.scene, typed.text, error, live.audience, key)
            if isinstance(error, Unconfirmed):
                typed = Typed(typed.text, error.meaning, previewed=True, confirmed=True)
            elif isinstance(typed.meant, GmkitError):
                typed.previewed = True
            return _Held(typed, error)
        except Exception as error:
            live.crash_log.record(error)
            fault = NotSaved(_("gmkit hit a fault. See in the log whether it was saved"))
            self.say(Span(str(fault), Tone.BAD))
            return _Held(typed, fault)
        self._held_key = None
        meaning = saved or typed.meant
        if recallable and isinstance(meaning, LineMeaning) and not is_secret(meaning.receipt):
            self._history.add(typed.text)
        if saved:
            with live.crash_log.guard():
                self.shown = preview.recount(saved, typed.text, live.audience)
        else:
            busy = _("NOT SAVED: another program is holding the file")
            self.say(Span(f"× {busy}", Tone.BAD), _("Type on: it is saved once the file is free"))
        return None

    def _ask_again(self, doubted: _Held) -> None:
        """A «да» that was meant for the doubt must not confirm a death, nor the other way round."""
        typed, error, live = doubted.typed, doubted.error, self._live
        self.outbox.discard(typed.text)
        self.put(typed.text)
        self._held = _Held(typed, error)
        self.shown = preview.complaint(live.scene, typed.text, error, live.audience)

    def _show_preview(self) -> None:
        text, live = self.text.strip(), self._live
        if not pastes.split(text):
            return
        meant = self.outbox.meaning_now(text)
        careful = self.outbox.cautions(meant) if isinstance(meant, LineMeaning) else []
        shown = preview.foresee(live.scene, self.text, meant, live.audience, careful)
        self._previewed = self._previewed or (Typed(text, meant, previewed=True), self._clock())
        moved_on = isinstance(meant, LineMeaning) and meant != self._previewed[0].meant
        hint = "" if self.chosen is None else self._choices[self.chosen].hint
        rows = [preview.changed()] * moved_on, shown.rows, [Span(hint, Tone.FAINT)] * bool(hint)
        self.shown = shown._replace(rows=[row for part in rows for row in part])

    def _take_back(self) -> None:
        """A line that was set aside leaves the to-do list once the master works on it again."""
        if self.chosen is not None:
            self.outbox.discard(self.text)
