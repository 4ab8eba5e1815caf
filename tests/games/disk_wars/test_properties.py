"""Random lines, forced and corrected, never raise, and the game stays whole."""

import random

import pytest

from gmkit.core.i18n import LANGUAGES
from gmkit.core.language.completion import complete
from gmkit.core.view import Audience
from tests.games.disk_wars.support import arena, bundled, told
from tests.random_play import assert_drawn, assert_rebuilt, assert_told, attempt

LINES = (
    *["next", "move # on #", "place # on #", "melee #"] * 3,
    *("pass", "melee", "start", "reinforce orcs", "reinforce red", "activate #", "ability #"),
    *("place # on # # over #", "place # in @", "move # on # over # in @", "heal #"),
    *("cast # fireball # #", "cast # haste #", "shoot # at # hit # #+#", "damage # 3 by #"),
    *("melee # defends #", "melee # attacks #, # waits", "modify # toughness -2", "destroy #"),
    *("resolve # on # and #", "resolve # over #, X 3/3/3 cutthroat on #", "resolve #"),
)
TERRAINS = ("forest", "ruins", "mountains", "lake", "evil-temple", "valley")


def random_line(rng, game):
    words = {"#": list(game.state.all_disks), "@": TERRAINS}
    line = "".join(rng.choice(words.get(sign, sign)) for sign in rng.choice(LINES))
    n, mend = rng.randint(1, len(game.entries) + 1), rng.choice(["keep", "drop"])
    corrections = ["undo", f"{mend} void {n}", f"{mend} amend {n} {line}", f"{mend} restore {n}"]
    return rng.choice([*[line] * 12, *[f"force {line} because so"] * 4, *corrections])


@pytest.mark.parametrize("seed", range(10))
def test_random_lines(seed):
    rng, game = random.Random(seed), arena("activation") if seed % 2 else bundled("start")
    for turn in range(200):
        line = random_line(rng, game)
        complete(game.rules.grammar, game.state, line[: rng.randrange(len(line))])
        attempt(game, line)
        state = game.state
        placed = [*state.table.disks, *(id for it in state.players.values() for id in it.stack)]
        assert len(placed) == len(set(placed))
        for disk in state.table:
            assert disk.id not in state.table.beneath([disk.id], overhung=True)
            assert disk.damage < state.table.stats(disk).toughness
        todo = assert_drawn(game, LANGUAGES[turn % 2])
        assert bool(todo[Audience.ROOM]) == (state.outcome is None)
    assert_told(game)
    assert len(game.entries) > 30
    assert_rebuilt(game)


@pytest.mark.parametrize("seed", range(40))
def test_a_chain_of_plain_disks_agrees_with_the_sums_done_by_hand(seed):
    rng = random.Random(seed)
    chain = [[rng.randint(1, 5) for _ in range(3)] for _ in range(rng.randint(2, 6))]
    stack = " on ".join(f"D{n} {a}/{d}/{t}" for n, (a, d, t) in enumerate(chain))
    left = [toughness for _, _, toughness in chain]
    for n in range(len(chain) - 1):
        if left[n] > 0:
            left[n] -= chain[n + 1][1]
            left[n + 1] -= chain[n][0]
    alive = ", ".join(f"D{n}" for n, toughness in enumerate(left) if toughness > 0)
    assert told(bundled(), f"resolve {stack}")[-1].endswith(f"Left: {alive or 'none'}")
