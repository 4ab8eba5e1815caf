"""Lines between Enter and the file. They are saved in order, and only as they were meant."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from gmkit.app.command_line import cautions, pastes
from gmkit.app.command_line.meaning import LineMeaning
from gmkit.app.live_game import LiveGame
from gmkit.core.entering.transaction import Receipt, Transaction
from gmkit.core.errors import FileBusy, GmkitError, Refusal
from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Accept, Dismiss, Keep, Restore, Void
from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line
from gmkit.core.rules import Scene
from gmkit.core.time.instant import Instant
from gmkit.core.view import Audience, Todo, Urgency
from gmkit.core.views.logbook import HIDDEN, record

_ = Translator(__name__)

_TIMELESS = (Anchor, Accept, Dismiss, Void, Restore, Keep)
_SCREENS_KEPT = 16
_URGENT_SECONDS = 60  # After that, a line that was set aside makes room for the game's own items.


@dataclass
class Typed:
    """A line, and what the master took it for."""

    text: str
    meant: LineMeaning | GmkitError | None = None  # None: whatever it does is meant.
    previewed: bool = False  # Whether the screen has shown `meant`.
    confirmed: bool = False  # Whether it has shown the doubts too, and had a second Enter.
    stamped: Sequence[str] = ()  # While it waits: its lines, at the moment of their Enter.


class Unconfirmed(Refusal):
    """The rules allow the line, and it waits for a second Enter."""

    def __init__(self, meaning: LineMeaning, doubts: Sequence[Problem], *, changed: bool) -> None:
        self.meaning, self.doubts, self.changed = meaning, doubts, changed
        cause = str(doubts[0]) if doubts else _("Its meaning has changed since it was typed")
        super().__init__(cause, *(line for doubt in doubts for line in doubt.remedies))


class _Known(NamedTuple):
    """The game as the master knows it: as a screen showed it, with the lines entered since."""

    scene: Scene[Any]
    now: Instant


class Outbox:
    def __init__(self, live: LiveGame) -> None:
        self.waiting: deque[Typed] = deque()  # For a file that another program is holding.
        self.after_unsaved = False  # Whether the last line entered was set aside.
        self._live = live
        self._set_aside: dict[str, tuple[Todo, float]] = {}
        self._known = _Known(live.scene, live.session.now())
        self._screens: deque[tuple[float, _Known]] = deque(maxlen=_SCREENS_KEPT)

    def note_screen(self, drawn: float) -> None:
        if not self.waiting:
            self._screens.append((drawn, _Known(self._live.scene, self._live.session.now())))

    def meaning_now(self, text: str) -> LineMeaning | GmkitError:
        """What the line would do after those that are waiting."""
        if self.waiting:
            return _tried(text, self._known)
        return _tried(text, _Known(self._live.look(), self._live.session.now()))

    def unpreviewed(self, text: str, pressed: float) -> Typed:
        """A line entered ahead of its preview is meant for the screen that was up at the time."""
        while self._screens and self._screens[0][0] <= pressed:
            self._known = self._screens.popleft()[1]
        return Typed(text, _tried(text, self._known))

    def send(self, typed: Typed) -> LineMeaning | None:
        """Saves the line, or with None leaves it waiting. Raises GmkitError if it does neither."""
        saved = None
        if self.waiting:
            self._live.hush_for(*pastes.split(typed.text))
        else:
            with suppress(FileBusy):
                saved = self._save(typed)
        if saved is None:
            typed.stamped = _stamped(typed.meant)
            self.waiting.append(typed)
        if meant := typed.meant if isinstance(typed.meant, LineMeaning) else saved:
            scene = meant.receipt.after
            now = scene.clock.instant if scene.clock.running else self._live.session.now()
            self._known = _Known(scene, now)
        self._screens.clear()
        return saved

    def retry(self) -> Iterator[tuple[Typed, LineMeaning | GmkitError]]:
        """What has become of each line that waited, until the file is found busy."""
        while self.waiting:
            typed = self.waiting.popleft()
            try:
                yield typed, self._save(typed)
            except FileBusy:
                self.waiting.appendleft(typed)
                return
            except GmkitError as error:
                self.set_aside(typed, error)
                yield typed, error

    def set_aside(self, typed: Typed, error: GmkitError) -> None:
        """Moves a line that was not saved to the to-do list."""
        secret = isinstance(typed.meant, LineMeaning) and is_secret(typed.meant.receipt)
        text = _("Not saved: {line}", line=HIDDEN if secret else typed.text)
        cause = "" if secret else str(error).partition("\n")[0]
        self._set_aside[typed.text] = Todo(Urgency.NOW, text, typed.text, cause), self._live.now
        self.after_unsaved = True

    def cautions(self, meaning: LineMeaning) -> list[Problem]:
        of_undo = cautions.of_undo(meaning.receipt, after_unsaved=self.after_unsaved)
        return [*of_undo, *cautions.of_skip(meaning.receipt)]

    def is_set_aside(self, text: str) -> bool:
        return text in self._set_aside

    def discard(self, text: str) -> None:
        self._set_aside.pop(text, None)

    def todo(self) -> Iterator[Todo]:
        if count := len(self.waiting):
            text = _.plural("{n} line waits for the file", "{n} lines wait for the file", count)
            yield Todo(Urgency.ALARM, text)
        for item, since in self._set_aside.values():
            stale = self._live.now - since > _URGENT_SECONDS
            yield item._replace(urgency=Urgency.LATER) if stale else item

    def _save(self, typed: Typed) -> LineMeaning:
        checked: list[LineMeaning] = []

        def check(receipt: Receipt[Any]) -> None:
            checked.append(meaning := LineMeaning.of(receipt))
            self._check(typed, meaning)

        self._live.submit(*(typed.stamped or pastes.split(typed.text)), check=check)
        self.discard(typed.text)
        self.after_unsaved = False
        return checked[0]

    def _check(self, typed: Typed, meaning: LineMeaning) -> None:
        if typed.meant is None:
            return
        # A refusal that the master never saw is not what was meant.
        expected = isinstance(typed.meant, LineMeaning) or typed.previewed
        changed = expected and meaning != typed.meant
        if typed.stamped and isinstance(typed.meant, LineMeaning):
            changed = meaning.facts != typed.meant.facts  # What came since is undone, rightly.
        doubts = [*meaning.doubts, *self.cautions(meaning)]
        if changed or (doubts and not typed.confirmed):
            raise Unconfirmed(meaning, doubts, changed=changed)


def is_secret(receipt: Receipt[Any]) -> bool:
    """Whether the room may not see what was typed."""
    records = (record(part.after.timeline, part.entry, Audience.ROOM) for part in receipt.parts)
    return any(told.line is None for told in records)


def _stamped(meant: LineMeaning | GmkitError | None) -> list[str]:
    """Nothing for lines that cannot be back-dated, such as a pause or a correction."""
    if not isinstance(meant, LineMeaning) or not meant.receipt.after.clock.running:
        return []
    entries = [part.entry for part in meant.receipt.parts]
    if any(isinstance(fact, _TIMELESS) for entry in entries for fact in entry.facts):
        return []
    return [Line(e.line or "", reason=e.forced).written(e.at) for e in entries]


def _tried(text: str, known: _Known) -> LineMeaning | GmkitError:
    transaction = Transaction(known.scene.timeline, known.now, heartbeat=known.now)
    try:
        receipt = transaction.enter(*pastes.split(text))
    except GmkitError as error:
        return error
    assert receipt is not None, "only a script takes a stamp alone"
    return LineMeaning.of(receipt)
