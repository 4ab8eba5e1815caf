"""`python -m tests.bench.hurried run` is gmkit with eight days in a hurry, and then real time.

It enters an event's worth of lines as it goes.
"""

import sys
from random import Random

from gmkit.__main__ import run
from gmkit.core.time import instant
from gmkit.tui.console.app import Console
from tests.bench.reports import first_allowed, reports

DAYS = 8
_STEP_SECONDS = 3
REDRAWS_A_DAY = 30 * 60 // _STEP_SECONDS
_REDRAWS_A_LINE = 10


def hurry():
    steady, beat, dice, steps = instant._steady, Console._beat, Random(1), 0

    def step(console):
        nonlocal steps
        scene = console.live.scene
        if scene.clock.day > DAYS or not scene.clock.running:
            beat(console)
            return
        steps += 1
        console.tick()
        if steps % _REDRAWS_A_LINE == 0:
            lines = reports(console.live.scene.state, dice)
            console.prompt.enter_unasked(first_allowed(lines, console.live.session.preview))
        console.call_after_refresh(console._beat)

    instant._steady = lambda: steady() + steps * _STEP_SECONDS
    Console._beat = step


if __name__ == "__main__":
    hurry()
    sys.exit(run())
