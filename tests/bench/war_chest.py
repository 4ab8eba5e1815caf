"""Seeded War Chest play-outs, with the checks of the tests: `python -m tests.bench.war_chest N`."""

import sys
from collections import Counter

from tests.games.war_chest.support import play_out


def main(games):
    outcomes, kinds = Counter(), Counter()
    for seed in range(games):
        game = play_out(seed)
        outcomes[game.state.outcome or "undecided"] += 1
        kinds.update(entry.kind for entry in game.entries)
    print(f"{games} games, {kinds.total()} lines: {dict(outcomes)}\n{dict(kinds)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
