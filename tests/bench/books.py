"""Long games in which the players' books differ from the ledger every night."""

from functools import cache
from random import Random

from gmkit.games.bely.state.goods import NOTHING, Goods
from tests.bench.evening import SEED
from tests.bench.reports import first_allowed, reports
from tests.play import Transcript


def missed_refit(state, off, random):
    refits = [m.change for m in state.movements if m.kind == "refit" and m.at.day == state.day]
    return off.minus(random.choice(refits)) if refits else off


def noise(state, off, random):
    return off.plus(Goods(*(random.randint(-most, most) for most in (1000, 200, 50))))


def unchanged(state, off, random):
    return Goods(0, 0, -5)


# How the books' difference changes from one night to the next. Nobody ever mends it.
DRIFTS = {"a new slip": missed_refit, "an unknown cause": noise, "the same difference": unchanged}


@cache
def differing(days, drift):
    game, random, off = Transcript("start", seed=SEED), Random(SEED), NOTHING
    for day in range(1, days + 1):
        for second in (*range(20, 1160, 27), *range(1400, 1680, 20)):
            game.enter(f"@{day}/{second // 60:02}:{second % 60:02}")
            lines = reports(game.state, random)
            first_allowed((it for it in lines if not _is_about_books(it)), game.enter)
        off = drift(game.state, off, random)
        game.enter("count {} {} {}".format(*game.state.stock.plus(off)))
    return game.scene


def _is_about_books(line):
    return line.startswith("count") or "верим" in line
