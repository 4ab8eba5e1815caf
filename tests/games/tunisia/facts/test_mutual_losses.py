"""The losses of a battle are simultaneous, in whatever order they are typed."""

from itertools import permutations

import pytest

from gmkit.core.history.facts import Step
from gmkit.core.history.stored_facts import decode, encode
from gmkit.games.tunisia.facts import battles
from gmkit.games.tunisia.facts.battles import Loss
from gmkit.render import script as export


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


@pytest.mark.parametrize(
    "lines", ["", "\namend 3 loss a1 tanks guns rifles destroyed"], ids=["typed", "amended"]
)
def test_such_a_game_is_rebuilt_from_its_script(ground, monkeypatch, lines):
    def as_it_was_stored(*fields, simultaneous):
        return Loss(*fields, simultaneous=False)

    with monkeypatch.context() as patch:
        patch.setattr(battles, "Loss", as_it_was_stored)
        losses = "loss x1 all destroyed\nloss a1 all destroyed"
        game = ground("small", "small", f"battle small a1 x1 draw\n{losses}{lines}")
    text = export.script(game.scene)
    assert game.owner("small") == "allies"
    assert export.rebuilds(game.scene, text)
    assert export.script(ground("small", "small", text).scene) == text
