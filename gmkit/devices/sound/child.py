"""The player process. Whatever a sound driver prints, or dies of, stays in here."""

from __future__ import annotations

import faulthandler
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from queue import Empty
from typing import NoReturn

from gmkit.core.errors import BadInput
from gmkit.devices.sound.cues import CUES, PHASE_CUES, bundled
from gmkit.devices.sound.players import NoDevice, Playback, Player, installed_players
from gmkit.devices.sound.protocol import HEARTBEAT_SECONDS, Report
from gmkit.devices.sound.recording import FRAME_BYTES, decode
from gmkit.devices.worker import Parent

_POLL_SECONDS = 0.02
_OPEN_SECONDS = 8  # A Bluetooth speaker is slow to wake.
_STOP_SECONDS = 3


class Deck:
    """Plays one cue at a time. Any failure but a missing device ends the process."""

    def __init__(self, parent: Parent, own: Mapping[str, bytes]) -> None:
        self._parent = parent
        self._players = self._chosen_players()
        self._samples = {cue: self._load(cue, own.get(cue)) for cue in CUES}
        self._playback: Playback | None = None
        self._ticket = 0
        self._has_device = False

    def serve(self) -> NoReturn:
        self._look_for_device()
        self._say(Report.LOADED)
        next_beat = time.monotonic() + HEARTBEAT_SECONDS
        while True:
            wait = _POLL_SECONDS if self._playback else max(0, next_beat - time.monotonic())
            with suppress(Empty):
                self._obey(self._parent.orders.get(timeout=wait))
            if self._playback and self._playback.finished():
                self._stop()
                self._say(Report.DONE, self._ticket)
            if time.monotonic() >= next_beat:
                if not self._has_device:
                    self._look_for_device()
                self._say(Report.ALIVE)
                next_beat = time.monotonic() + HEARTBEAT_SECONDS

    def _obey(self, order: tuple[str, int] | None) -> None:
        """A cue and its ticket, or None for silence."""
        self._stop()
        if order:
            cue, self._ticket = order
            self._say(Report.TAKEN, self._ticket)
            self._start(self._samples[cue]())
            if not self._playback:
                self._say(Report.DONE, self._ticket)

    def _look_for_device(self) -> None:
        self._start(bytearray(FRAME_BYTES))
        self._stop()

    def _start(self, pcm: bytearray) -> None:
        for name, player in self._players.items():
            with suppress(NoDevice), _or_die(_OPEN_SECONDS):
                self._playback = player(pcm)
            if self._playback:
                self._say(Report.DEVICE, name)
                break
        else:
            self._say(Report.NO_DEVICE)
        self._has_device = self._playback is not None

    def _stop(self) -> None:
        if self._playback:
            with _or_die(_STOP_SECONDS):
                self._playback.stop()
            self._playback = None

    def _chosen_players(self) -> dict[str, Player]:
        players, choice = installed_players(), os.environ.get("GMKIT_PLAYER")
        if choice in players:
            return {choice: players[choice]}
        if choice:
            self._say(Report.BAD_CHOICE)
        return players

    def _load(self, cue: str, own: bytes | None) -> Callable[[], bytearray]:
        self._say(Report.ALIVE)
        if own is not None:
            try:
                samples = _samples_of(cue, own)
                samples()  # A bad file must be known before it is due.
                return samples
            except BadInput:
                self._say(Report.BAD_SOUND, cue)
        return _samples_of(cue, bundled(cue))

    def _say(self, report: Report, *details: object) -> None:
        self._parent.tell((report, *details))


def _samples_of(cue: str, file: bytes) -> Callable[[], bytearray]:
    """Samples take ten times a file's memory, so only the cues that mark a time keep theirs."""
    if cue not in PHASE_CUES:
        return lambda: decode(file)
    pcm = decode(file)
    return lambda: pcm


@contextmanager
def _or_die(seconds: float) -> Iterator[None]:
    """Ends the process if a driver hangs, even one that holds the interpreter's lock."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def play_cues(parent: Parent, own: Mapping[str, bytes]) -> NoReturn:
    Deck(parent, own).serve()
