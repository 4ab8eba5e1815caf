"""A live game with no screen, under a watch that is turned by hand."""

from contextlib import contextmanager

from gmkit.app.live_game import LiveGame
from gmkit.app.session import Session
from tests.tui.console.rig import Recorder


class Evening:
    def __init__(self, live, watch):
        self.live, self.watch = live, watch

    @property
    def clock(self):
        clock = self.live.scene.clock
        return f"{clock.at} {clock.mode}"

    @property
    def cues(self):
        return [cue for cue in self.live.speaker.heard if cue not in ("silence", "warning")]

    @property
    def troubles(self):
        return "\n".join(todo.text for todo in self.live.troubles())

    def do(self, *steps):
        """Each step is a line, or so many seconds in which the console is awake."""
        for step in steps:
            if isinstance(step, str):
                self.live.submit(step)
                continue
            for seconds in [50] * (step // 50) + [step % 50]:
                self.watch.wait(seconds)
                self.live.tick()
        return self.clock


@contextmanager
def evening(file, watch, copies=None, *, crashing=False):
    session = Session.open(file, watch)
    try:
        with LiveGame(session, copies) as live:
            live.plug_speaker(Recorder())
            yield Evening(live, watch)
        assert live.crash_log.file is None, live.crash_log.file.read_text()
    finally:
        (session.journal if crashing else session).close()
