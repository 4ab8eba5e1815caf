"""Puts a to-do item's line, or a correction of an entry in the log, on the command line."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from gmkit.app.command_line import suggestions
from gmkit.app.command_line.prompt import Choice, Prompt
from gmkit.app.live_game import LiveGame
from gmkit.core.entering.proposals import pending
from gmkit.core.entering.verbs import ACCEPT, DISMISS
from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard, has_clip
from gmkit.core.history.facts import Entry
from gmkit.core.history.voice.transcript import is_draft
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor
from gmkit.core.view import Audience, Todo
from gmkit.core.views.logbook import record

_ = Translator(__name__)


class Picker:
    def __init__(self, live: LiveGame, prompt: Prompt) -> None:
        self._live = live
        self._prompt = prompt
        self._items: list[tuple[int, Todo]] = []  # Those that Tab goes through, and their places.
        self._entry: Entry | None = None
        self._picked_on = 0
        self._audience = live.audience

    @property
    def entry(self) -> Entry | None:
        """It stays chosen while its correction is edited."""
        if not self._prompt.text or self._picked_on != self._prompt.lines_finished:
            self._entry = None
        return self._entry

    @property
    def message(self) -> Entry | None:
        """The entry to listen to: the one that is about to be accepted, or else the chosen one."""
        cursor = Cursor(self._prompt.in_question)
        with suppress(GmkitError):
            if cursor.take_term([ACCEPT.term, DISMISS.term]):
                return pending(self._live.scene.timeline, cursor.take_rest() or None)
        return self.entry

    def item_index(self, todo: Sequence[Todo]) -> int | None:
        """Where the chosen item is in the list, which may have changed since."""
        if (chosen := self._chosen()) is None:
            return None
        place, item = chosen
        alike = (index for index, other in enumerate(todo) if other.line == item.line)
        return min(alike, key=lambda index: abs(index - place), default=None)

    def choose(self, step: int, todo: Sequence[Todo]) -> None:
        """Tab: the next choice, or the to-do list on an empty line, or else a completion."""
        if self._prompt.next_choice(step):
            return
        if self._prompt.text.strip():
            self._items = []
            self._prompt.complete(step)
        else:
            self._offer_items(todo, min(step, 0))

    def pick_item(self, todo: Sequence[Todo], index: int) -> None:
        if todo[index].line:
            self._prompt.interrupt()
            self._offer_items(todo, sum(bool(item.line) for item in todo[:index]))

    def pick_entry(self, entry: Entry) -> None:
        hint = _("Tab: void or amend. F3: in full. ↑ ↓: another entry. Esc: leave it")
        if has_clip(entry):
            hint = _("F10: listen. Type what was said. Tab: void. ↑ ↓: another. Esc: leave it")
        lines = suggestions.corrections(self._live.scene, entry, self._live.audience)
        if self.entry is None:
            self._prompt.interrupt()
        self._prompt.offer([Choice(line, hint) for line in lines])
        self._items, self._entry, self._picked_on = [], entry, self._prompt.lines_finished

    def page(self, step: int) -> None:
        """To the entry before or after the chosen one. Before none at all comes the last."""
        entries = self._live.scene.timeline.entries
        n = (self.entry.n if self.entry else len(entries) + 1) + step
        while 1 <= n <= len(entries) and _has_no_line(entries[n - 1]):
            n += step
        if entries and n <= len(entries):
            self.pick_entry(entries[max(n, 1) - 1])
        elif self.entry:
            self._prompt.finish()

    def tick_off(self, pressed: float) -> bool:
        """False if no item is chosen that can go without its line being entered."""
        if (chosen := self._chosen()) is None or not self._can_go(item := chosen[1]):
            return False
        self._prompt.outbox.discard(item.line)
        self._prompt.finish()
        if item.tick:
            self._prompt.enter_by_key("Del", item.tick, pressed)
        return True

    def follow_audience(self) -> bool:
        """Whether secrets were just hidden. What they put on the line or above it is taken away."""
        before, self._audience = self._audience, self._live.audience
        if self._audience >= before:
            return False
        timeline = self._live.scene.timeline
        if self.entry and record(timeline, self.entry, Audience.ROOM).withheld:
            self._prompt.finish()
        self._prompt.say()
        self._prompt.foresee()
        return True

    def _chosen(self) -> tuple[int, Todo] | None:
        chosen = self._prompt.chosen
        return self._items[chosen] if self._items and chosen is not None else None

    def _offer_items(self, todo: Sequence[Todo], first: int) -> None:
        self._items = [(index, item) for index, item in enumerate(todo) if item.line]
        self._entry = None
        self._prompt.offer([Choice(it.line, self._hint(it)) for _index, it in self._items], first)

    def _hint(self, item: Todo) -> str:
        return _("Del: tick it off, with nothing entered") if self._can_go(item) else ""

    def _can_go(self, item: Todo) -> bool:
        return bool(item.tick and not item.ticked) or self._prompt.outbox.is_set_aside(item.line)


def _has_no_line(entry: Entry) -> bool:
    """The log folds a repeat, and a machine's draft, into the line of their message."""
    return is_draft(entry) or (isinstance(message := entry.facts[0], Heard) and message.duplicate)
