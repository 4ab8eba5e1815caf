"""The losses of a battle are simultaneous, in whatever order they are typed."""

from itertools import permutations

import pytest

from gmkit.core.history.facts import Step
from gmkit.core.history.stored_facts import decode, encode


@pytest.mark.parametrize(
    ("allies", "axis", "battle", "lost", "owner"),
    [
        ("small", "small", "small a1 x1 draw", "a1 x1", "axis"),
        ("base", "base", "base a1 x1 draw", "a1 x1", "allies"),
        ("goal", "goal", "goal a1 x1 winner allies", "a1 x1", "axis"),
        ("small small", "small", "small a1 x1 draw", "a1 x1", "allies"),
        ("small", "small", "small a1 x1 winner allies retreat rear", "a1 x1", "allies"),
        ("medium medium", "medium medium", "medium a1 a2 x1 x2 draw", "a1 x1", "axis"),
        ("medium medium", "medium medium", "medium a1 a2 x1 x2 draw", "a1 x1 x2", "allies"),
        ("goal goal", "goal goal", "goal a1 a2 x1 x2 draw", "a1 a2 x1 x2", "axis"),
    ],
)
def test_the_order_of_the_lines_decides_nothing(ground, allies, axis, battle, lost, owner):
    for order in permutations(lost.split()):
        losses = (f"loss {army} all destroyed" for army in order)
        game = ground(allies, axis, "\n".join([f"battle {battle}", *losses]))
        assert (game.owner(battle.split()[0]), game.status["outcome"]) == (owner, None), order


def test_a_later_battle_gives_nothing_back(ground):
    script = "battle small a1 x1 draw\nloss x1 all destroyed\nmove x2 small\n"
    script += "battle small a1 x2 draw\nloss x2 all destroyed\nloss a1 all destroyed"
    assert ground("small", "small rear", script).owner("small") == "allies"


def test_a_loss_stored_by_the_first_release_counts_by_itself(ground):
    game = ground("small", "small", "battle small a1 x1 draw\nloss x1 all destroyed")
    state = game.state.copy()
    stored = encode(game.play("loss a1 all destroyed").last) | {"v": 1}
    del stored["simultaneous"]
    decode(stored, game.rules.kinds).apply(state, Step(game.entries[-1]))
    assert (state.owners["small"], game.owner("small")) == ("allies", "axis")
