"""The end of the journal, or the entries round a chosen one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from textual.events import Click
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip

from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from gmkit.core.history.voice.transcript import is_draft
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Audience, Span, Tone
from gmkit.core.views.logbook import Record, record
from gmkit.render import accounts, terminal
from gmkit.tui.panes.pane import Pane

_ = Translator(__name__)

_LONGEST_ENTRY = 8  # Lines, so that one long message cannot push all else out.
_FURTHEST_FOLD = 5000


class Page(NamedTuple):
    timeline: Timeline[Any]
    audience: Audience
    day: int
    entries: Sequence[Entry] | None = None  # A replay's, in place of the whole journal.


class _Row(NamedTuple):
    """All that an entry's lines depend on."""

    told: Record
    margin: str
    hint: str
    repeats: int
    width: int
    room: int  # In lines.


class LogPane(Pane[Page]):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"pane--chosen"}

    @dataclass
    class Clicked(Message):
        entry: Entry

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.border_title = _("Log")
        self.chosen: int | None = None
        self._bottom: int | None = None  # The entry on the last line, while scrolled back.
        self._rows: list[Entry] = []
        self._wrapped: dict[int, tuple[_Row, list[Strip]]] = {}  # The entries last drawn.

    def choose(self, n: int | None) -> None:
        if n != self.chosen:
            self.chosen = n
            if n is None or all(entry.n != n for entry in self._rows[1:]):
                self._bottom = n
            self.redraw()

    def entry_at(self, point: Offset) -> Entry | None:
        row = self.row_at(point)
        return self._rows[row] if row is not None and row < len(self._rows) else None

    def draw(self, shown: Page) -> list[Strip]:
        width, height = self.size
        lines: list[Strip] = []
        known, self._wrapped, self._rows = self._wrapped, {}, []
        for entry, repeats in self._upwards(shown):
            told = record(shown.timeline, entry, shown.audience)
            room = _LONGEST_ENTRY if lines else min(max(height, 1), _LONGEST_ENTRY)
            row = _Row(told, _margin(shown, entry), _hint(shown, entry), repeats, width, room)
            old = known.get(entry.n)
            wrapped = old[1] if old and old[0] == row else self._fit(row)
            self._wrapped[entry.n] = row, wrapped
            if entry.n == self.chosen:
                style = self.get_component_rich_style("pane--chosen", partial=True)
                wrapped = [line.apply_style(style) for line in wrapped]
            lines[:0], self._rows[:0] = wrapped, [entry] * len(wrapped)
            if len(lines) >= height:
                break
        self._rows = self._rows[-height:]
        return lines[-height:]

    def on_click(self, event: Click) -> None:
        if entry := self.entry_at(event.screen_offset):
            self.post_message(self.Clicked(entry))

    def on_mouse_scroll_up(self) -> None:
        if self._rows and self._rows[0].n > 1:
            self._bottom = self._rows[-1].n - 1
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        if self._bottom and self.shown:
            at_end = self._bottom + 1 >= len(self.shown.timeline.entries)
            self._bottom = None if at_end else self._bottom + 1
            self.redraw()

    def _upwards(self, page: Page) -> Iterator[tuple[Entry, int]]:
        """Entries from the last line up, each with the number of radio repeats folded into it."""
        entries = page.timeline.entries if page.entries is None else page.entries
        last = min((page.entries is None and self._bottom) or len(entries), len(entries))
        repeats: dict[str, int] = {}
        for index in range(last - 1, max(last - _FURTHEST_FOLD, 0) - 1, -1):
            message = (entry := entries[index]).find(Heard)
            if message and message.duplicate:
                repeats[message.text] = repeats.get(message.text, 0) + 1
            elif not is_draft(entry):
                yield entry, repeats.pop(message.text, 0) if message else 0

    def _fit(self, row: _Row) -> list[Strip]:
        """Too long an entry shows its start, with the weightiest effects there."""
        if len(lines := self._wrap(row)) <= row.room:
            return lines
        told = row.told._replace(effects=sorted(row.told.effects, key=lambda it: -it.weight))
        return self.cut(self._wrap(row._replace(told=told)), row.room)

    def _wrap(self, row: _Row) -> list[Strip]:
        words = terminal.record_text(row.told, hint=row.hint)
        if isinstance(row.told.entry.facts[0], Heard):
            words = terminal.text(Span("» ", Tone.GOOD)) + words
        if row.repeats:
            words += terminal.text(Span(f" ×{row.repeats + 1}", Tone.FAINT))
        return self.hanging(terminal.text(Span(row.margin, Tone.FAINT)), words, row.width)


def _margin(page: Page, entry: Entry) -> str:
    at = entry.at
    time = "" if not at.day else f"{minutes(at.second)} " if at.day == page.day else f"{at} "
    digits = len(str(len(page.timeline.entries)))
    return f"{entry.n:>{digits}} {time}"


def _hint(page: Page, entry: Entry) -> str:
    """The keys that show the account of a loss. A replay explains only its latest entry."""
    step = page.timeline.step(entry)
    if step is None or not page.timeline.rules.losses(step):
        return ""
    if page.entries is None:
        return str(accounts.CONSOLE_HINT)
    return str(accounts.REPLAY_HINT) if entry is page.entries[-1] else ""
