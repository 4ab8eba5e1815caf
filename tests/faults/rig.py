"""Real gmkit processes, and the means to hamper them."""

import multiprocessing
import os
import re
import select
import struct
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from tests.devices.sound.ear import until
from tests.machine import skip_on_windows
from tests.play import DRILL

ROOT = Path(__file__).parents[2]
PATIENCE = 60
_ESCAPE = re.compile(r"\x1b\[[0-9;?<>=$ ]*[A-Za-z~]")


def make_game(folder, script="", *, changes=(), more="", seed=1, name="game.db"):
    """The drill, with `changes` to its scenario's text and `more` at the end of it."""
    text = (DRILL / "scenario.toml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    scenario, file = folder / "scenario.toml", folder / name
    scenario.write_text(text + more, encoding="utf-8")
    new_game(file, scenario=scenario, roster=DRILL / "roster.csv", seed=seed)
    with Session.open(file) as session:
        session.script(script)
    return file


def saved(file):
    with Session.open(file) as session:
        return session.timeline.entries


def lines(file):
    return [entry.line for entry in saved(file) if entry.line]


def keys(file):
    return [entry.key for entry in saved(file) if entry.key]


def command(file, *words, hampered=None):
    """`hampered` names a function of hampers.py, which runs in the process before gmkit does."""
    if hampered:
        skip_on_windows("resource limits or capabilities")
    module = ["tests.faults.hampers", hampered] if hampered else ["gmkit"]
    return [sys.executable, "-m", *module, "-f", str(file), *map(str, words)]


def environment(file, **more):
    return os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(file.parent)} | more


def gmkit(file, *words, hampered=None, **options):
    return subprocess.run(
        command(file, *words, hampered=hampered),
        env=environment(file),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
        **options,
    )


def quick_processes():
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(
        ["gmkit.app.session", "gmkit.games.bely.rules", "sqlite_utils"]
    )
    return processes


@contextmanager
def disk_full(after=0, pid=0):
    """No file of the process can be written past `after` bytes."""
    skip_on_windows("limit on a file's size")
    import resource

    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (after, usual[1]))
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


class Terminal:
    """A screen of gmkit's on a pty of its own. It is killed on leaving, if it still lives."""

    def __init__(self, file, *options, verb="run", hampered=None, env=()):
        skip_on_windows("pty")
        import fcntl
        import termios

        self.file, self._verb = file, verb
        self._keyboard, self.tty = os.openpty()
        fcntl.ioctl(self.tty, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        self.process = subprocess.Popen(
            self._command(options, hampered),
            env=environment(file, TERM="xterm-256color", COLUMNS="200", LINES="50", **dict(env)),
            stdin=self.tty,
            stdout=self.tty,
            stderr=self.tty,
            start_new_session=True,
        )
        self.pid = self.process.pid
        self._output = bytearray()
        self._closed = Event()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
        self.hang_up()
        os.close(self.tty)

    @property
    def drawn(self):
        """All the words drawn since `forget`."""
        return " ".join(_ESCAPE.sub("", self.sent).split())

    @property
    def sent(self):
        """The same, with the control codes."""
        return self._output.decode(errors="replace")

    def forget(self):
        self._output.clear()

    def sees(self, words):
        self.until(lambda: words in self.drawn, words)

    def until(self, condition, what):
        try:
            return until(condition, what)
        except AssertionError as error:
            error.add_note(f"The console drew: {self.drawn[-3000:]}")
            raise

    def ready(self):
        self.sees("Quit")
        return self

    def type(self, text):
        os.write(self._keyboard, text.encode())

    def enter(self, line):
        """Returns when the line is saved and the console has said so."""
        before = lines(self.file).count(line)
        self.type(f"{line}\r")
        self.until(lambda: lines(self.file).count(line) > before, f"`{line}` to be saved")
        self.sees(f"√ #{[entry.n for entry in saved(self.file) if entry.line == line][-1]} ")

    def quit(self):
        self.type("\x11\x11")
        assert self.process.wait(PATIENCE) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def hang_up(self):
        if not self._closed.is_set():
            self._closed.set()
            self._reader.join()
            os.close(self._keyboard)

    def _command(self, options, hampered):
        return command(self.file, self._verb, *options, hampered=hampered)

    def _read(self):
        while not self._closed.is_set():
            if select.select([self._keyboard], [], [], 0.05)[0]:
                self._output += os.read(self._keyboard, 65536)
