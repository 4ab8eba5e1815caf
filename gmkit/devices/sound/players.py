"""The two libraries that can play samples. Only a child process imports this module.

Each cue opens the default device anew, so it goes to whichever speaker is there by then.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Generator
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

import miniaudio

from gmkit.devices.sound.recording import (
    BYTES_A_SECOND,
    CHANNELS,
    FRAME_BYTES,
    RATE,
    SAMPLE_BYTES,
    decode,
)
from gmkit.devices.worker import Parent

# At 200 ms, miniaudio's default, the first sample takes 300 ms.
_PERIOD_MS = 20
# Silence after a cue, so that closing the device does not cut what its buffers still hold.
_TAIL_BYTES = BYTES_A_SECOND // 4
_STALL_SECONDS = 3.0
# The null back end always opens, and has no sound card behind it.
REAL_BACKENDS = [backend for backend in miniaudio.Backend if backend != miniaudio.Backend.NULL]


class NoDevice(Exception):
    """The default device cannot be opened."""


class BrokeOff(Exception):
    """The device failed in mid-cue."""


class Playback(Protocol):
    def finished(self) -> bool:
        """Raises BrokeOff."""

    def stop(self) -> None:
        """Returns when the device is free."""


Player = Callable[[bytearray], Playback]


class SimpleaudioPlayback:
    def __init__(self, pcm: bytearray) -> None:
        import simpleaudio

        try:
            self._play = simpleaudio.play_buffer(pcm, CHANNELS, SAMPLE_BYTES, RATE)
        except Exception as error:  # Its own error's class is not exported.
            raise NoDevice from error
        self._due = time.monotonic() + len(pcm) / BYTES_A_SECOND

    def finished(self) -> bool:
        # simpleaudio tells neither progress nor errors: all there is to go by is when it ends.
        playing, late = self._play.is_playing(), time.monotonic() - self._due
        if late > _STALL_SECONDS if playing else late < -_STALL_SECONDS:
            raise BrokeOff
        return not playing

    def stop(self) -> None:
        self._play.stop()
        while self._play.is_playing():
            time.sleep(0.002)


class MiniaudioPlayback:
    def __init__(self, pcm: bytearray) -> None:
        self._sent = 0
        self._length = len(pcm) + _TAIL_BYTES
        self._last_asked = time.monotonic()
        feed = self._feed(memoryview(pcm))
        next(feed)
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=CHANNELS,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                backends=REAL_BACKENDS,
                app_name="gmkit",
            )
            self._device.start(feed)
        except miniaudio.MiniaudioError as error:
            raise NoDevice from error
        self._last_asked = time.monotonic()

    def _feed(self, pcm: memoryview) -> Generator[bytes, int, None]:
        block = b""
        while True:
            size = (yield block) * FRAME_BYTES
            block = bytes(pcm[self._sent : self._sent + size]).ljust(size, b"\0")
            self._sent += size
            self._last_asked = time.monotonic()

    def finished(self) -> bool:
        if self._sent >= self._length:
            return True
        # When the sound server dies the device still says that it runs, but asks for no more.
        if time.monotonic() - self._last_asked > _STALL_SECONDS:
            raise BrokeOff
        return False

    def stop(self) -> None:
        self._device.close()


def installed_players() -> dict[str, Player]:
    """In order of preference."""
    first: dict[str, Player] = {"simpleaudio": SimpleaudioPlayback} if _simpleaudio_works() else {}
    return first | {"miniaudio": MiniaudioPlayback}


def play_clip(parent: Parent, mp3: bytes) -> None:
    """A worker's job."""
    playback = MiniaudioPlayback(decode(mp3))
    while not playback.finished():
        time.sleep(_PERIOD_MS / 1000)


def _simpleaudio_works() -> bool:
    if not find_spec("simpleaudio") or crashes(sys.version_info[:2], _version("simpleaudio")):
        return False
    try:
        import_module("simpleaudio")
    except ImportError:
        return False
    return True


def crashes(python: tuple[int, int], simpleaudio: str | None) -> bool:
    """The original simpleaudio, up to its last release, segfaults when a sound ends."""
    return python >= (3, 12) and simpleaudio in {f"1.0.{patch}" for patch in range(5)}


def _version(distribution: str) -> str | None:
    from importlib import metadata

    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None
