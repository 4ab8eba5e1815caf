"""How often the planted slip is named, and how soon: `python -m tests.bench.reconcile`."""

import time
from collections import Counter
from functools import cache
from random import Random
from statistics import median

from gmkit.core.rules import Timeline
from gmkit.devices.interpreter import keep_all_loaded
from gmkit.games.bely.books import findings, search, slips, suspects
from gmkit.games.bely.books.document import count_document
from gmkit.reports.debrief.page import page
from tests.bench.books import DRIFTS, differing
from tests.bench.evening import EVENT, SEED, script
from tests.bench.figures import Figure, under
from tests.games.bely.books.planting import SLIPS, counted, days, plant
from tests.play import Transcript

GAMES = 50  # Of four days each.
PAIRS_A_DAY = 10
NOISES_A_DAY = 5
SHORT, LONG = 8, 32  # Days.
MOST_GROWTH = 5


def _is_named(planted, slip, *, grouped):
    units = [slip["unit"], *slip["also"] * grouped]
    return slip["kind"] == planted.kind and planted.unit in units


def _holds(planted, explanations, *, grouped):
    """Whether one of the explanations is the planted slips, no more and no fewer."""
    return any(
        all(_is_named(p, s, grouped=grouped) for p, s in zip(order, e["slips"], strict=True))
        for e in explanations
        if len(e["slips"]) == len(planted)
        for order in (planted, planted[::-1])
    )


def _two(state, random):
    while True:
        pair = [plant(random.choice(SLIPS), state, random) for _ in range(2)]
        if None not in pair and pair[0].spot != pair[1].spot:
            return pair


@cache
def trials(games=GAMES):
    """Tallies by (what was planted, what came of it), and each answer's processor time in ms."""
    tally, times = Counter(), []

    def explain(game, *effects):
        scene, asked = counted(game, *effects), time.process_time()
        found = count_document(scene)["explanations"]
        times.append((time.process_time() - asked) * 1000)
        return found

    def score(name, game, planted, first):
        found = explain(game, *(slip.effect for slip in planted))
        tally[name, "planted"] += 1
        tally[name, "named"] += _holds(planted, found[:first], grouped=False)
        tally[name, "grouped"] += _holds(planted, found[:first], grouped=True)

    for seed in range(games):
        random = Random(f"slips {seed}")
        for game in days(seed):
            for slip in SLIPS:
                tries = (plant(slip, game.state, random) for _ in range(20))
                if planted := next(filter(None, tries), None):
                    score(slip, game, [planted], 1)
            for _ in range(PAIRS_A_DAY):
                score("two", game, _two(game.state, random), 3)
            for _ in range(NOISES_A_DAY):
                noise = [random.randint(-most, most) for most in (1000, 200, 50)]
                tally["noise", "planted"] += 1
                tally["noise", "named"] += bool(explain(game, noise))
    return tally, times


def share(names, outcome, games=GAMES):
    tally = trials(games)[0]
    return sum(tally[name, outcome] for name in names) / sum(tally[n, "planted"] for n in names)


def one_slip_named_first(games=GAMES):
    """Its kind and its very unit, with no credit for `also`."""
    return share(SLIPS, "named", games)


def two_slips_within_three(games=GAMES):
    return share(["two"], "named", games)


def noise_explained(games=GAMES):
    """Random differences that were given an explanation, which is then a false one."""
    return share(["noise"], "named", games)


def figures(folder):
    times = trials(10)[1]
    note = f"median {median(times):.0f}, of {len(times)}"
    yield under("A reconcile answer, slowest", 500, max(times), "ms", note)
    yield from growth()


def growth():
    for cause, drift in DRIFTS.items():
        for command, work in ("reconcile", count_document), ("export html", page):
            short, long = (_cold(_refolded, work, differing(n, drift)) for n in (SHORT, LONG))
            what = f"`{command}`, {LONG} days against {SHORT}, with {cause} every night"
            figure = f"{long / short:.1f}× ({long:.0f} ms against {short:.0f})"
            yield Figure(what, f"under {MOST_GROWTH}×", figure, long < MOST_GROWTH * short)
    game = Transcript("\n".join(script(10 * EVENT)), seed=SEED)
    game.enter("@1/00:01 adjust fuel 5 бочка")
    what = f"The search once all {len(game.state.counts)} counts of ten events are put out"
    yield under(what, 250, _cold(findings.latest_finding, game.state), "ms")


def _refolded(work, scene):
    """As a command would, but for starting and reading the file."""
    timeline = Timeline(scene.rules, SEED).extended(scene.timeline.entries)
    work(scene._replace(timeline=timeline))


def _cold(work, *arguments):
    """The least processor time of three, in ms, with nothing remembered from an earlier search."""
    keep_all_loaded()  # Or the longer game would pay for a look through the benchmark's own games.
    times = []
    for _ in range(3):
        for remembered in findings._find, suspects._index, search._sums, slips._spent:
            remembered.cache_clear()
        began = time.process_time()
        work(*arguments)
        times.append((time.process_time() - began) * 1000)
    return min(times)


if __name__ == "__main__":
    tally = trials(GAMES)[0]
    print(f"{'planted':10} trials misses  named  with also")
    for name, names in *((s, [s]) for s in SLIPS), ("any one", SLIPS), ("two", ["two"]):
        planted, named = (sum(tally[n, key] for n in names) for key in ("planted", "named"))
        rates = f"{named / planted:6.1%} {share(names, 'grouped'):6.1%}"
        print(f"{name:10} {planted:6} {planted - named:6} {rates}")
    print(f"noise explained: {tally['noise', 'named']} of {tally['noise', 'planted']}")
    print(*growth(), sep="\n")
