"""How soon after a dawn or a lights-out a real console's cue reaches the sound card."""

import time
from statistics import median

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.time.instant import Instant
from tests.bench.figures import Figure, under
from tests.bench.terminal import Terminal
from tests.devices.sound.ear import listening, opening
from tests.play import Watch

_DAYS = 8
_PHASE_SECONDS = 3  # Shorter than the cues, so that the last one is always still sounding.
_LEAD_SECONDS = 0.5


def figures(folder):
    times = _first_samples(folder)
    note = f"median {median(times):.0f}; first {times[0]:.0f}, last {times[-1]:.0f}"
    what = f"Phase boundary to first sample, slowest of {len(times)}"
    yield under(what, 50, max(times), "ms", note)
    drift = _drift_ms(folder / "long.db")
    yield Figure("Drift over eight full days", "none", f"{drift:.3f} ms", abs(drift) < 0.01)


def _first_samples(folder):
    new_game(file := folder / "game.db", seed=1)
    with Session.open(file) as session, listening(folder) as ear:
        length = f"0:{_PHASE_SECONDS:02}"
        session.script(f"set clock.day {length}\nset clock.night {length}\nset raids.per_day 0")
        session.submit("set breakthroughs.chance 0")
        with Terminal(file, env=ear.env) as terminal:
            terminal.watch(2)
            terminal.type("start\r")
            terminal.watch(2 * _DAYS * _PHASE_SECONDS + 1)
        # Every boundary is reckoned from the one start, so a drift would show as lateness.
        started = session.look().timeline.index.anchor.instant
        dawn = time.perf_counter() - Instant.now().since(started)
        cues = enumerate(("lights-out", "barrage") * _DAYS, 1)
        return [_lateness_ms(ear, cue, dawn + phase * _PHASE_SECONDS) for phase, cue in cues]


def _lateness_ms(ear, cue, boundary):
    near = [(at, data) for at, data in ear.arrivals if -_LEAD_SECONDS < at - boundary < 2]
    start = b"".join(data for _at, data in near).index(opening(cue, 0.1))
    for at, data in near:
        if (start := start - len(data)) < 0:
            return (at - boundary) * 1000
    raise AssertionError("it was found, so it arrived")


def _drift_ms(file):
    """A console's session is ticked, unevenly, through eight days on a simulated clock."""
    new_game(file, seed=1)
    watch = Watch()
    with Session.open(file, watch) as session:
        session.attend()
        calendar, started = session.submit("start").after.timeline.calendar, watch()
        while (clock := session.tick().clock).day <= _DAYS:
            watch.wait(7.0137)
    return (calendar.elapsed(clock.at) + clock.second % 1 - watch().since(started)) * 1000
