"""Which sound goes with what happens, and which of several consoles plays it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from gmkit.app.game_lock import GameLock
from gmkit.core.history.clock import Anchor, Mode, Reading
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Calendar, Moment

# After a closed lid or a late report, an older cue would only mislead the field.
_STALE_SECONDS = 15


class Player(Protocol):
    @property
    def playing(self) -> str | None: ...

    def play(self, cue: str, *, replace: bool) -> None: ...

    def silence(self) -> None: ...


class Cues:
    """The field hears dawn and lights-out on time, even while they cannot be saved.

    No cue sounds twice. A console remembers those that it has met, saved or not, and leaves alone
    any that came before it had the speaker. Nothing sounds on a stopped clock: a cue of that very
    moment waits for `resume`.
    """

    def __init__(self, player: Player, lock: GameLock) -> None:
        self.hushed = False
        self._player = player
        self._lock = lock
        self._met: set[Hashable] = set()
        self._saved = 0
        self._waiting: list[Entry] = []
        self._sounding: Entry | None = None
        self._made_way: Moment | None = None
        self._running = False
        self._taking_over = True

    def claim(self) -> None:
        """Call it before reading the game, which then holds all that another console played."""
        self._taking_over |= not self._lock.held
        self._lock.take()

    def follow(self, scene: Scene[Any], saved: int) -> None:
        """The first `saved` entries of `scene` are in the file; the rest are due."""
        timeline, clock = scene
        for entry in timeline.entries[self._saved :]:
            if entry.facts[0].cue and _name(entry) not in self._met:
                self._met.add(_name(entry))
                self._waiting.append(entry)
        self._saved = saved
        if self._taking_over or not self._lock.held:
            self._taking_over = False
            paused = clock.mode is Mode.STOPPED
            self._waiting = [e for e in _held_back(timeline.entries) if paused and e.at == clock.at]
        taken_back = self._sounding and not timeline.stands(self._sounding)
        if taken_back or (self._running and not clock.running):
            self._sounding = None
            self._player.silence()
        self._running = clock.running
        if not clock.running or timeline.calendar is None:
            return
        self._make_way(clock, timeline.calendar)
        waiting, self._waiting = self._waiting, []
        elapsed = timeline.calendar.elapsed
        fresh = [e for e in waiting if 0 <= elapsed(clock.at) - elapsed(e.at) <= _STALE_SECONDS]
        for entry in filter(timeline.stands, () if self.hushed else fresh):
            self._sounding, fact = entry, entry.facts[0]
            self._player.play(fact.cue or "", replace=fact.opens_phase)

    def warn(self, cue: str) -> None:
        if self._lock.held and not self.hushed:
            self._player.play(cue, replace=False)

    def _make_way(self, clock: Reading, calendar: Calendar) -> None:
        """A device is slow to stop, so what the next phase would cut is cut a second early."""
        if clock.left(calendar) <= 1 and clock.at != self._made_way:
            self._made_way = clock.at
            if self._player.playing:
                self._player.silence()


def _name(entry: Entry) -> Hashable:
    """The number of an entry that is due may change by the time it is saved."""
    return (entry.key, entry.take) if entry.origin is Origin.AUTO else entry.n


def _held_back(entries: Sequence[Entry]) -> list[Entry]:
    """The cues entered since the clock last stopped, which no console can have played."""
    cues: list[Entry] = []
    held: list[Entry] = []
    for entry in reversed(entries):
        if anchor := entry.find(Anchor):
            if anchor.reading.running:
                break
            held = cues[::-1]
        elif entry.facts[0].cue:
            cues.append(entry)
    return held
