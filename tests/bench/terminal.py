"""A real console on a pty, with a stopwatch."""

import os
import re
import select
import struct
import subprocess
import sys
import time
from pathlib import Path

from tests.devices.sound.ear import player_processes
from tests.machine import skip_on_windows

SMALL, LARGE = (80, 24), (160, 48)
_PATIENCE = 90
_REST = 0.02  # Ten of Textual's frames, and four turns of the interpreter's lock.
_ESCAPE = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z~]")


class Terminal:
    """It reads the screen only while it waits, so no thread competes with the stopwatch."""

    def __init__(self, file, *options, size=LARGE, module="gmkit", env=()):
        skip_on_windows("pty")
        import fcntl
        import termios

        self._keyboard, self._tty = os.openpty()
        fcntl.ioctl(self._tty, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        screen = {"TERM": "xterm-256color", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        self.process = subprocess.Popen(
            [sys.executable, "-m", module, "-f", file, "--lang", "ru", "run", *options],
            env=os.environ | screen | dict(env),
            stdin=self._tty,
            stdout=self._tty,
            stderr=self._tty,
            start_new_session=True,
        )
        self._drawn = b""
        self._last_drawn = 0.0

    def __enter__(self):
        try:
            self.sees("F1")
            self.watch(1.5)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
        os.close(self._tty)

    def type(self, keys):
        """Returns when they were pressed."""
        self._drawn, pressed = b"", time.perf_counter()
        os.write(self._keyboard, keys.encode())
        return pressed

    def sees(self, words):
        """Returns when they were drawn, since the last keys."""
        deadline = time.perf_counter() + _PATIENCE
        while words.encode() not in (text := _ESCAPE.sub(b"", self._drawn)):
            alive = self.process.poll() is None and time.perf_counter() < deadline
            assert alive, f"no {words!r} in: {text[-3000:].decode(errors='replace')}"
            self._drawn = self._drawn[-100_000:]
            self._read(1)
        return self._last_drawn

    def settles(self, quiet=0.08):
        """Returns when the last byte was drawn before so many quiet seconds."""
        while self._read(quiet):
            pass
        return self._last_drawn

    def rests(self):
        """Returns when the last byte was drawn before the screen's thread had nothing left to do.

        A longer wait for silence would take in what a transcript or the night's odds draw later.
        """
        while True:
            before = self._busy_seconds()
            quiet = not self._read(_REST) and self._is_asleep()
            if quiet and self._busy_seconds() - before < _REST / 20:
                return self._last_drawn

    def watch(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self._read(left)

    def processor_seconds(self):
        stats = (text.rpartition(")")[2].split() for text in self._proc("stat"))
        return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        """Resident: the console's, then its player's."""
        page = os.sysconf("SC_PAGE_SIZE")
        return [int(text.split()[1]) * page / 1e6 for text in self._proc("statm")]

    def _busy_seconds(self):
        """For which the main thread has run, or waited for a core."""
        ran, waited, _slices = Path(f"/proc/{self.process.pid}/schedstat").read_text().split()
        return (int(ran) + int(waited)) / 1e9

    def _is_asleep(self):
        stat = Path(f"/proc/{self.process.pid}/stat").read_text()
        return stat.rpartition(")")[2].split()[0] == "S"

    def _proc(self, name):
        pids = [self.process.pid, *player_processes(self.process.pid)]
        return [Path(f"/proc/{pid}/{name}").read_text() for pid in pids]

    def _read(self, timeout):
        if ready := select.select([self._keyboard], [], [], timeout)[0]:
            self._drawn += os.read(self._keyboard, 65536)
            self._last_drawn = time.perf_counter()
        return ready
