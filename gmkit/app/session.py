"""The one write path, shared by the console, the command line, scripts and the radio."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, NoReturn, Self

from gmkit.app.past_clock import reading_at
from gmkit.app.stored_game import empty_timeline, extended_warily
from gmkit.core.entering.transaction import Receipt, Transaction, present_reading
from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import is_silent
from gmkit.core.history.facts import Author, Entry, Fact, Origin, S
from gmkit.core.rules import RuleSet, Scene, Timeline
from gmkit.core.time.calendar import Moment
from gmkit.core.time.instant import Instant
from gmkit.journal import Journal, faults
from gmkit.journal.schema import ENTRIES

BEAT_SECONDS = 5
# A message older than this was stamped by a wall clock that has stepped since.
_LONGEST_DELAY = 3600

Clock = Callable[[], Instant]
Check = Callable[[Receipt[Any]], None]
Stamped = tuple[float | Moment, Fact[Any]]  # With its wall time, or else its game time.


class Session(Generic[S]):
    """An open game. Other processes may have the same file open."""

    def __init__(
        self, journal: Journal, now: Clock = Instant.now, author: str = Author.COMMAND_LINE
    ) -> None:
        self.journal = journal
        self.now = now
        self.author = author
        # Called with each lights-out that this session has saved.
        self.on_day_closed: Callable[[Entry], None] = lambda entry: None
        with journal.reading():
            self.header = header = journal.header()
        # What is saved, and no more.
        self.timeline: Timeline[S] = empty_timeline(header, journal.path, journal.checksummed)
        self.rules: RuleSet[S] = self.timeline.rules
        self._stored_beat: Instant | None = None
        self._own_beat: Instant | None = None
        self._attending = False
        self._sounds: dict[str, bytes] | None = None

    @classmethod
    def open(cls, path: Path, now: Clock = Instant.now, author: str = Author.COMMAND_LINE) -> Self:
        """Reads the whole game, so that no command sets to work on a file it cannot read."""
        with ExitStack() as on_failure:
            session = cls(on_failure.enter_context(closing(Journal.open(path))), now, author)
            session._catch_up()
            session.journal.check_layout()
            on_failure.pop_all()
        return session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        self._attending &= failure is None
        self.close()

    def close(self) -> None:
        """A console that leaves in good order lets the clock run on without it."""
        if self._attending:
            with suppress(GmkitError):
                self.tick()
                self.journal.set_heartbeat(None)
        self.journal.close()

    def sounds(self) -> dict[str, bytes]:
        if self._sounds is None:
            self._sounds = self.journal.sounds()
        return self._sounds

    def look(self) -> Scene[S]:
        """The game now, with what is due worked out in memory. Writes nothing."""
        return self._trial().scene

    def look_cached(self) -> Scene[S]:
        """As `look`, from what was last read: for when the file cannot be reached."""
        return self._from_memory().scene

    def preview_cached(self, *lines: str) -> Receipt[S]:
        """As `preview`, from what was last read."""
        return _entered(self._from_memory(), lines)

    def preview(self, *lines: str) -> Receipt[S]:
        """What `submit` would do. Writes nothing."""
        return _entered(self._trial(), lines)

    def submit(
        self, *lines: str, check: Check | None = None, author: str | None = None
    ) -> Receipt[S]:
        """Saves them all or none, under the session's name unless `author` gives another.

        `check` may refuse them, while no other process can write. What it adds to the journal is
        saved with them or not at all.
        """
        with self._transaction(author=author) as transaction:
            receipt = _entered(transaction, lines)
            if check:
                check(receipt)
        return receipt

    def script(self, text: str, name: str = "") -> Scene[S]:
        """Enters every line, or none."""
        with self._transaction(scripted=True) as transaction:
            transaction.play(text, name)
        return transaction.scene

    def attend(self) -> None:
        """Makes this the session of a console: if its ticks stop, the clock is held."""
        self._attending, self.author = True, Author.CONSOLE
        self.sounds()  # With them, all of the game is in memory if the file is lost.
        self.journal.stay_responsive()

    def tick(self) -> Scene[S]:
        """Saves what has come due. Takes the write lock only if there is something to write."""
        try:
            scene = self.look()
        except GmkitError:
            if self._attending and self.look_cached().clock.running:
                self._own_beat = self.now()
            raise
        now = self.now()
        beat = self._stored_beat
        overdue = beat is None or not 0 <= now.since(beat) < BEAT_SECONDS
        if self._attending and scene.clock.running:
            self._own_beat = now
        elif scene.timeline is self.timeline:
            self._own_beat = None
            return scene
        if scene.timeline is not self.timeline or overdue:
            with self._transaction() as transaction:
                return transaction.scene
        return scene

    def record(
        self,
        read: Callable[[Timeline[S]], Sequence[Stamped]],
        *,
        attach: Callable[[Sequence[Entry]], object] = lambda entries: None,
    ) -> list[Entry]:
        """Appends what came from the port, and fires nothing.

        What `attach` adds to the journal, such as the entries' clips, is saved with them.
        """
        with self.journal.writing():
            self._catch_up()
            timeline, now, beat = self.timeline, self.now(), self.heartbeat
            present = Scene(timeline, present_reading(timeline, now, beat))
            entered = present.clock.at
            # A message is read against the game as it is, even if what is due is not saved yet.
            heard = read(Transaction(timeline, now, beat).scene.timeline)
            entries = []
            for n, (when, fact) in enumerate(heard, timeline.next_number):
                if isinstance(when, Moment):
                    at, wall = when, now.wall
                else:
                    delay = now.wall - when if 0 < now.wall - when < _LONGEST_DELAY else 0
                    at, wall = reading_at(present, now.plus(-delay)).at if delay else entered, when
                at = min(at, entered)
                entry = Entry(n, at, entered, wall, Origin.PORT, (fact,), n, author=Author.PORT)
                entries.append(entry)
            self.journal.append(entries)
            attach(entries)
        self.timeline = timeline.extended(entries)
        return entries

    def _trial(self) -> Transaction[S]:
        self._catch_up()
        return self._from_memory()

    def _from_memory(self) -> Transaction[S]:
        return Transaction(self.timeline, self.now(), self.heartbeat)

    @contextmanager
    def _transaction(
        self, *, scripted: bool = False, author: str | None = None
    ) -> Iterator[Transaction[S]]:
        with self.journal.writing():
            self._catch_up()
            now = self.now()
            transaction = Transaction(
                self.timeline,
                now,
                self.heartbeat,
                scripted=scripted,
                author=self.author,
                typist=author,
            )
            yield transaction
            timeline = transaction.finish().timeline
            fresh = timeline.entries[len(self.timeline.entries) :]
            self.journal.append(fresh)
            if self._attending:
                self.journal.set_heartbeat(now)
            elif self._stored_beat and is_silent(self._stored_beat, now):
                self.journal.set_heartbeat(None)
        self.timeline = timeline
        if self._attending:
            self._stored_beat, self._own_beat = now, None
        if closings := [entry for entry in fresh if entry.facts[0].closes_day]:
            self.on_day_closed(closings[-1])

    def _catch_up(self) -> None:
        """A reader folds after letting go of the file, since no line is saved while it holds it."""
        known = self.timeline.entries
        with self.journal.reading():
            self.journal.check_holds(known[-1] if known else None)
            rows = self.journal.entry_rows(self.timeline.next_number)
            beat = self.journal.heartbeat()
        fresh = self.journal.decoded(rows, self.rules.kinds)
        if self.journal.checksummed:
            self.timeline = self.timeline.extended(fresh)
        else:
            self.timeline = extended_warily(self.timeline, fresh, self._refuse)
        self._stored_beat = beat

    def _refuse(self, timeline: Timeline[Any], entry: Entry) -> NoReturn:
        raise faults.damaged(self.journal.path, ENTRIES, entry.n)

    @property
    def heartbeat(self) -> Instant | None:
        """A console that cannot write, its disk being full, still knows that it is alive."""
        own, stored = self._own_beat, self._stored_beat
        return own if own and (stored is None or own.since(stored) > 0) else stored


def _entered(transaction: Transaction[S], lines: Sequence[str]) -> Receipt[S]:
    receipt = transaction.enter(*lines)
    assert receipt is not None, "only a script takes a stamp alone"
    return receipt
