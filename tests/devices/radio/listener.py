"""The real `gmkit radio listen`, and the game that it writes to."""

import signal
import subprocess
import sys

from gmkit.app.session import Session
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.link_notices import Notice
from tests.devices.radio.rigs import DEADLINE_SECONDS, wait_until


class Listener:
    """Entering it waits for the link's first notice: the port is open, or it is not."""

    def __init__(self, game, port, *options):
        self._game = game
        self._command = [sys.executable, "-m", "gmkit", "-f", str(game), "radio", "listen"]
        self._command += ["--port", port, *options]
        self._out, self._err = game.with_suffix(".out"), game.with_suffix(".err")

    def __enter__(self):
        self.session = Session.open(self._game)
        before = len(self.codes)
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stdout=out, stderr=err
            )
        try:
            wait_until(lambda: len(self.codes) > before or self.process.poll() is not None)
            assert self.process.poll() is None, self.complaints
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self.session.close()

    def stop(self, number=signal.SIGINT):
        self.process.send_signal(number)
        return self.process.wait(DEADLINE_SECONDS)

    @property
    def entries(self):
        self.session.look()
        return self.session.timeline.entries

    @property
    def messages(self):
        return self._facts(Heard)

    @property
    def codes(self):
        return [notice.code for notice in self._facts(Notice)]

    @property
    def printed(self):
        return self._out.read_text("utf-8")

    @property
    def complaints(self):
        return self._err.read_text("utf-8")

    def heard(self, count):
        """The messages, once there are so many."""
        wait_until(lambda: len(self.messages) >= count)
        return self.messages

    def _facts(self, kind):
        return [fact for entry in self.entries if (fact := entry.find(kind))]
