"""An ALSA device that a test can listen to.

with listening(tmp_path) as ear:
    start_the_console(env=os.environ | ear.env)
    ear.wait_for(opening("barrage"))
"""

import ctypes.util
import os
import select
import sys
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event, Thread

from gmkit.devices.sound import bundled
from gmkit.devices.sound.recording import BYTES_A_SECOND, FRAME_BYTES, RATE, decode
from tests.machine import require, skip_on_windows

PLAYERS = ("simpleaudio", "miniaudio")
_PIPE_BYTES = 4096
_DEADLINE_SECONDS = 40


def until(condition, what):
    deadline = time.monotonic() + _DEADLINE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.01)
    return found


@cache
def opening(cue, seconds=0.25):
    """The first samples of a bundled cue, as they should reach the device."""
    return bytes(decode(bundled(cue))[: int(seconds * RATE) * FRAME_BYTES])


def player_processes(parent, module=b"sound.child"):
    """The ids of the live player processes that the process `parent` has started."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            started_by = int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1])
            if started_by == parent and module in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


class Ear:
    """ALSA writes to a FIFO, which this reads at the pace of a sound card."""

    def __init__(self, folder):
        import fcntl

        self._config, self._fifo = folder / "alsa.conf", folder / "ear.fifo"
        os.mkfifo(self._fifo)
        # Open for writing too, so that it outlives each player that opens and closes it.
        self._pipe = os.open(self._fifo, os.O_RDWR | os.O_NONBLOCK)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        self.env = {
            "ALSA_CONFIG_PATH": str(self._config),
            # Keeps miniaudio off the real speakers of a desktop.
            "PULSE_SERVER": f"unix:{folder / 'no-pulse'}",
            "JACK_DEFAULT_SERVER": "gmkit-tests",
        }
        self.stall_after = None  # Bytes, past which it takes no more.
        self.arrivals = []  # (time.perf_counter(), samples)
        self.plug_in()
        self._closed = Event()
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()

    @property
    def heard(self):
        return b"".join(samples for _, samples in self.arrivals[:])

    def is_quiet(self):
        return not self.arrivals or time.perf_counter() - self.arrivals[-1][0] > 0.3

    def wait_for(self, samples):
        until(lambda: samples in self.heard, "a sound to arrive")

    def plug_in(self, other=None):
        """Makes this ear the default device, or hands that over to another."""
        fifo = (other or self)._fifo
        self._configure(
            f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{fifo}"; format "raw" }}'
        )

    def unplug(self):
        self._configure("pcm.unused { type null }")

    def close(self):
        self._closed.set()
        self._thread.join()
        os.close(self._pipe)

    def _configure(self, text):
        # ALSA rereads the file when its time changes, which it knows only to the second.
        changed = self._config.stat().st_mtime + 1 if self._config.exists() else 0
        draft = self._config.with_suffix(".new")
        draft.write_text(text)
        os.utime(draft, (changed, changed))
        draft.replace(self._config)

    def _listen(self):
        due = 0
        while not self._closed.wait(max(0, due - time.perf_counter())):
            if self.stall_after and len(self.heard) >= self.stall_after:
                due = time.perf_counter() + 0.05
            elif select.select([self._pipe], [], [], 0.05)[0]:
                now, samples = time.perf_counter(), os.read(self._pipe, _PIPE_BYTES)
                self.arrivals.append((now, samples))
                # Catches up after a late wake, but not after a rest.
                due = (due if now - due < 0.1 else now) + len(samples) / BYTES_A_SECOND


@contextmanager
def listening(folder):
    skip_on_windows("ALSA")
    require(sys.platform == "linux" and ctypes.util.find_library("asound"), "ALSA (libasound2)")
    folder.mkdir(parents=True, exist_ok=True)
    ear = Ear(folder)
    try:
        yield ear
    finally:
        ear.close()
