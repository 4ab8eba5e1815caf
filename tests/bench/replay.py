"""How long a seek takes in the bundled eight-day game."""

import asyncio
import time
from random import Random
from statistics import median

from gmkit.app.example import example_game
from gmkit.devices.interpreter import keep_all_loaded
from gmkit.tui.panes import Pane
from gmkit.tui.replay import Replay
from tests.bench.figures import under


def figures(folder):
    for view, as_known in ("as corrected", False), ("as known then", True):
        times = drawn_seek_ms(as_known=as_known)
        note = f"median {median(times):.0f}"
        yield under(f"A replay seek, {view}, slowest of {len(times)}", 50, max(times), "ms", note)


def drawn_seek_ms(*, as_known=False, seeks=100, size=(120, 40)):
    """Each seek to a random second, as far as every pane's lines, without the painting."""

    async def measure():
        app = Replay(example_game("bely"), {})
        keep_all_loaded()

        def draw():
            app._show()
            return [pane.lines for pane in app.query(Pane)]

        async with app.run_test(size=size):
            return _timed(app.playback, draw, as_known, seeks)

    return asyncio.run(measure())


def _timed(playback, show, as_known, seeks):
    if as_known:
        playback.switch()
    dice, times = Random(1), []
    for _seek in range(seeks):
        second, asked = dice.randrange(playback.length), time.perf_counter()
        playback.seek(second)
        show()
        times.append((time.perf_counter() - asked) * 1000)
    return times
