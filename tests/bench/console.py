"""What the master waits for at the console, and what the console costs while it waits."""

import time
from itertools import product
from random import Random
from statistics import median

from gmkit.app.session import Session
from tests.bench import hurried
from tests.bench.evening import EVENT, saved_game
from tests.bench.figures import Figure, percentile, under
from tests.bench.reports import first_allowed, reports
from tests.bench.terminal import LARGE, SMALL, Terminal
from tests.devices.sound.ear import listening

_SIZES = {"one event": EVENT, "ten events": 10 * EVENT}
_LINES_A_PHASE = 50
_F2 = "\x1bOQ"
_IDLE_SECONDS = 20
_MOST_GROWTH_MEGABYTES = 2


def enter(folder):
    """Half of the lines by night and half by day, and half of each with the secrets shown."""
    for (name, entries), size in product(_SIZES.items(), (SMALL, LARGE)):
        file = saved_game(folder / f"{entries}-{size[0]}.db", entries)
        with Terminal(file, "--mute", size=size) as terminal, Session.open(file) as session:
            timed(terminal, session, "resume")
            night = _phase_of_lines(terminal, session)
            timed(terminal, session, "skip")
            day = _phase_of_lines(terminal, session)
        both = night + day
        note = f"worst {max(day):.0f} by day, {max(night):.0f} by night"
        what = f"Enter to saved and redrawn, p99: {name}, {size[0]}×{size[1]}"
        yield under(what, 40, percentile(both, 99), "ms", note)
        yield under("Its median", 20, median(both), "ms")


def corrections(folder):
    """In ten events and on their first days, so that all the rest is folded again."""
    file = saved_game(folder / "game.db", 10 * EVENT)
    with Terminal(file, "--mute") as terminal, Session.open(file) as session:
        placings = [entry.n for entry in session.timeline.entries if entry.kind == "place"]
        trials = {
            ("A back-dated line", 100): [f"@1/0{n}:01 reward" for n in range(5)],
            ("A void", 100): [f"keep void {n}" for n in placings[:5]],
            ("One that puts every later count out", 250): ["@1/00:01 adjust fuel 5 бочка"],
        }
        for (what, limit), lines in trials.items():
            slowest = max(timed(terminal, session, line, pause=0.6) for line in lines)
            yield under(f"{what}, ten events", limit, slowest, "ms")


def idle(folder):
    """With the clock running and the speaker open."""
    file = saved_game(folder / "game.db", 0)
    with listening(folder) as ear:
        with Terminal(file, env=ear.env) as terminal:
            terminal.type("resume\r")
            yield from _at_rest(terminal, "at first")
        file = saved_game(folder / "hurried.db", 0)
        with Terminal(file, module=hurried.__name__, env=ear.env) as terminal:
            terminal.type("resume\r")
            terminal.sees("ДЕНЬ 5")
            halfway = terminal.megabytes()[0]
            terminal.sees(f"ДЕНЬ {hurried.DAYS + 1}")
            growth = terminal.megabytes()[0] - halfway
            yield from _at_rest(terminal, "after eight days")
    figure = f"{growth:+.1f} MB in {hurried.REDRAWS_A_DAY * 4} redraws, with the lines"
    target = f"under {_MOST_GROWTH_MEGABYTES} MB"
    yield Figure("Growth over days 5 to 8", target, figure, growth < _MOST_GROWTH_MEGABYTES)


def timed(terminal, session, line, pause=0.06):
    """Milliseconds from Enter to the last byte of the redraw that acknowledges the line."""
    terminal.type(line)
    terminal.watch(pause)  # The preview comes 40 ms after the last key.
    terminal.settles(0.03)
    # The redraw for the clock's next second would be taken for the end of this one.
    clock = session.look().clock
    if clock.running and (spent := clock.second % 1) > 0.75:
        terminal.watch(1.03 - spent)
    pressed = terminal.type("\r")
    terminal.sees("√ #")
    drawn = terminal.rests()
    entries = session.look().timeline.entries
    assert next(e for e in reversed(entries) if e.line).wall > time.time() - 5, f"lost: {line}"
    return (drawn - pressed) * 1000


def _phase_of_lines(terminal, session):
    dice, times = Random(1), []
    for count in range(_LINES_A_PHASE):
        if count == _LINES_A_PHASE // 2:
            terminal.type(_F2)
            terminal.sees("ТАЙНЫ ОТКРЫТЫ")
            terminal.settles()
        line = first_allowed(reports(session.look().state, dice), session.preview)
        times.append(timed(terminal, session, line))
    terminal.type(_F2)
    return times


def _at_rest(terminal, when):
    terminal.watch(1)
    terminal.type("\x1b[19~")  # F8: the barrage is no part of being idle.
    terminal.watch(2)
    before = terminal.processor_seconds()
    terminal.watch(_IDLE_SECONDS)
    share = (terminal.processor_seconds() - before) / _IDLE_SECONDS * 100
    console, player = terminal.megabytes()
    yield under(f"Idle console and player, {when}", 2, share, "% of a core", digits=1)
    note = f"console {console:.0f}, player {player:.0f}"
    yield under(f"Their memory, {when}", 120, console + player, "MB", note)
