"""How strong and how quick the GIPF bots are: `python -m tests.bench.gipf`."""

import time
from statistics import mean

from gmkit.games.gipf.bots import Bot, Strength, play_turn
from gmkit.games.gipf.position import EVENT, Position
from tests.bench.figures import under
from tests.games.gipf.positions import game, wins


def wins_against_random(games=100):
    return wins(Strength.HARD, Strength.RANDOM, games)


def turn_ms(strength, games):
    """The wall time of each whole turn, in positions from bots' games in both variants."""
    starts = [Position.of(), Position.of(variant=EVENT)]
    times = []
    for seed in range(games):
        bots = [Bot(strength, seed)] * 2
        for turn in game(Strength.MEDIUM, Strength.EASY, seed, starts[seed % 2]):
            asked = time.perf_counter()
            play_turn(turn.before, bots)
            times.append((time.perf_counter() - asked) * 1000)
    return times


def figures(folder):
    times = turn_ms(Strength.HARD, 2)
    note = f"mean {mean(times):.0f}, over {len(times)} turns"
    yield under("The strongest GIPF bot, slowest turn", 1000, max(times), "ms", note)


if __name__ == "__main__":
    for strength, opponent, games in (
        (Strength.EASY, Strength.RANDOM, 100),
        (Strength.MEDIUM, Strength.EASY, 100),
        (Strength.HARD, Strength.MEDIUM, 20),
    ):
        print(f"{strength} beats {opponent} in {wins(strength, opponent, games)} of {games}")
    print(f"hard beats random in {wins_against_random(100)} of 100")
