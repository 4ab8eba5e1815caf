"""The speaker as the console sees it: cues go in, and a warning may come out."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Self

from gmkit.core.i18n import Translator, Words
from gmkit.devices.sound.cues import CUE_NAMES, CUES
from gmkit.devices.sound.protocol import HEARTBEAT_SECONDS, Report
from gmkit.devices.worker import Worker, WorkerGone

_ = Translator(__name__)

NO_SPEAKER = _.later("No sound: connect a speaker, and until then give the signals by voice.")
NO_PLAYER = _.later("No sound: the player does not start, so give the signals by voice.")
BROKE_OFF = _.later("The last sound broke off: check the speaker and give that signal by voice.")
BAD_CHOICE = _.later("GMKIT_PLAYER names no player that works here: unset it.")

# Missed heartbeats are counted, not timed, so that a laptop's sleep is not taken for a hang.
_BEATS_TO_HANG = 10
_BEATS_TO_LOAD = 30
_RETRY_SECONDS = 30
_CLOSE_SECONDS = 0.5
_JOB = "gmkit.devices.sound.child:play_cues"
_WAKE = None


@dataclass(frozen=True)
class _Request:
    cue: str
    ticket: int


@dataclass
class _Run:
    """One life of the player process."""

    loaded: bool = False
    sent: _Request | None = None
    taken: int | None = None
    missed_beats: int = 0


class Speaker:
    """Plays cues in a child process. No method waits for a device or raises because of one.

    The methods only edit the playlist, whose head is what should be sounding now. A thread
    keeps a player process alive and in step with it.
    """

    def __init__(self, sounds: Mapping[str, bytes]) -> None:
        self._own = {cue: sounds[cue] for cue in CUES if cue in sounds}
        self._playlist: deque[_Request] = deque()
        self._tickets = count()
        self._lock = Lock()
        self._events: SimpleQueue[object] = SimpleQueue()
        self._keeper = Thread(target=self._keep_playing, name="speaker", daemon=True)
        self._closed = False
        self._player: str | None = None
        self._outage: Words | None = None  # Stands until there is a device again.
        self._mishap: Words | None = None  # Stands until the next cue.
        self._notice: Words | None = None  # Stands for good.

    @property
    def playing(self) -> str | None:
        with self._lock:
            return self._playlist[0].cue if self._playlist else None

    @property
    def ready(self) -> bool:
        """The sounds are decoded, and a device has answered."""
        return self._player is not None

    @property
    def player(self) -> str | None:
        return self._player

    @property
    def trouble(self) -> Words | None:
        return self._outage or self._mishap or self._notice

    def start(self) -> None:
        with self._lock:
            if self._keeper.ident is None and not self._closed:
                self._keeper.start()

    def play(self, cue: str, *, replace: bool = True) -> None:
        """Cuts whatever plays or waits; with `replace=False`, takes its turn after them."""
        if cue not in CUES:
            raise ValueError(f"no such cue: {cue!r}")
        with self._lock:
            if self._closed:
                return
            if replace:
                self._playlist.clear()
            self._playlist.append(_Request(cue, next(self._tickets)))
            self._mishap = None
        self._events.put(_WAKE)
        self.start()

    def silence(self) -> None:
        with self._lock:
            self._playlist.clear()
        self._events.put(_WAKE)

    def close(self) -> None:
        self._closed = True
        self.silence()
        if self._keeper.is_alive():
            self._keeper.join(_CLOSE_SECONDS)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _keep_playing(self) -> None:
        while not self._closed:
            if self._run_player().loaded or self._closed:
                continue
            with self._lock:
                self._outage = NO_PLAYER
                self._playlist.clear()
            with suppress(Empty):  # The next cue tries again at once.
                self._events.get(timeout=_RETRY_SECONDS)

    def _run_player(self) -> _Run:
        run = _Run()
        try:
            process = Worker(_JOB, self._own, numpy=False, on_report=self._events.put)
        except OSError:
            return run
        while not isinstance(event := self._next_event(run), WorkerGone):
            try:
                self._steer(process, event, run)
            except Exception as error:  # Reported as if it had ended the thread, which it must not.
                threading.excepthook(
                    threading.ExceptHookArgs((type(error), error, error.__traceback__, None))
                )
                run.loaded = False
                process.close()
        process.close()
        with self._lock:
            self._player = None
            if self._strike(run.taken):
                self._mishap = BROKE_OFF
        return run

    def _steer(self, process: Worker, event: object, run: _Run) -> None:
        with self._lock:
            self._note(event, run)
            wanted = self._playlist[0] if self._playlist else None
        patience = _BEATS_TO_HANG if run.loaded else _BEATS_TO_LOAD
        if self._closed or run.missed_beats > patience:
            process.close()
        elif run.loaded and wanted != run.sent:
            process.send(wanted and (wanted.cue, wanted.ticket))
            run.sent = wanted

    def _next_event(self, run: _Run) -> object:
        try:
            return self._events.get(timeout=HEARTBEAT_SECONDS)
        except Empty:
            run.missed_beats += 1
            return _WAKE

    def _note(self, event: object, run: _Run) -> None:
        if event:
            run.missed_beats = 0
        match event:
            case [Report.LOADED]:
                run.loaded = True
            case [Report.DEVICE, str(player)]:
                self._player, self._outage = player, None
            case [Report.NO_DEVICE]:
                self._player, self._outage = None, NO_SPEAKER
            case [Report.TAKEN, int(ticket)]:
                run.taken = ticket
            case [Report.DONE, int(ticket)]:
                self._strike(ticket)
            case [Report.BAD_CHOICE]:
                self._notice = BAD_CHOICE
            case [Report.BAD_SOUND, str(cue)]:
                self._notice = _.later(
                    "Your sound for “{cue}” is damaged: the bundled one plays instead.",
                    cue=CUE_NAMES[cue],
                )

    def _strike(self, ticket: int | None) -> bool:
        """Takes a cue off the playlist, unless another has replaced it."""
        if found := bool(self._playlist) and self._playlist[0].ticket == ticket:
            self._playlist.popleft()
        return found
