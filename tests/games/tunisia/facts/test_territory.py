"""Holding, moving, pinning, retreating and victory."""

import pytest

from tests.games.tunisia.ground import Game

ALLIED = {"owner": "allies"}


def test_example_l29_two_armies_cannot_pass_one_on_a_small_territory(ground):
    game = ground("base base", "small", "move a1 small\nmove a2 small\nend-turn")
    assert game.owner("small") == "axis"
    for army in ("a1", "a2"):
        assert "the enemy holds both («Movement»)" in game.refused(f"move {army} rear")
    game.play("battle small a1 x1 winner allies retreat rear\nmove a2 rear")
    assert (game.owner("small"), game.place("a2")) == ("allies", "rear")


@pytest.fixture
def outnumbered(ground):
    game = ground("medium", "medium rear", medium=ALLIED)
    assert game.owner("medium") == "allies"
    return game.play("move x2 medium")


def test_example_l31_a_second_army_takes_a_medium_territory_at_once(outnumbered):
    assert outnumbered.owner("medium") == "axis"


def test_example_l31_one_army_is_pinned_and_the_other_goes_on(outnumbered):
    game = outnumbered.play("end-turn\npin a1 x1")
    assert "tied down in battle with a1 («Holding»)" in game.refused("move x1 base")
    assert "tied down" in game.refused("pin a1 x2")
    assert "tied down" in game.refused("move a1 base")
    assert game.play("move x2 base").place("x2") == "base"


def test_example_l31_or_they_fight_two_consecutive_battles(outnumbered):
    outnumbered.play("battle medium x1 a1 winner allies\nbattle medium x2 a1 winner axis")
    assert outnumbered.status["wins"] == {"allies": 1, "axis": 1}


@pytest.mark.parametrize(
    ("size", "defenders", "attackers", "owner"),
    [
        ("small", 1, 3, "axis"),
        ("medium", 1, 1, "axis"),
        ("medium", 1, 2, "allies"),
        ("medium", 2, 3, "axis"),
        ("large", 1, 1, "axis"),
        ("large", 2, 3, "allies"),
        ("large", 3, 5, "axis"),
        ("small", 0, 1, "allies"),
        ("small", 0, 0, "axis"),
    ],
)
def test_holding(ground, size, defenders, attackers, owner):
    moves = "\n".join(f"move a{n + 1} {size}" for n in range(attackers))
    assert ground("base " * attackers, f"{size} " * defenders + "goal", moves).owner(size) == owner


def test_a_territory_that_is_left_empty_stays_with_its_taker(ground):
    assert ground(script="move a1 small\nend-turn\nmove a1 base").owner("small") == "allies"


def test_an_army_moves_one_link_once_a_turn(ground):
    game = ground()
    assert "no road joins them" in game.refused("move a1 rear")
    assert "there already" in game.refused("move a1 base")
    assert "had its move" in game.play("move a1 small").refused("move a1 rear")
    assert game.play("end-turn\nmove a1 rear").place("a1") == "rear"


def test_an_army_may_leave_enemy_ground_for_its_own(ground):
    assert ground("small", "small", "move a1 base").place("a1") == "base"


def test_rail_goes_any_distance_between_friendly_stations(ground):
    game = ground("home", small=ALLIED, rear=ALLIED)
    assert "halt has no station" in game.refused("move a1 halt")
    assert game.play("move a1 rear --rail").place("a1") == "rear"
    assert "had its move" in game.refused("move a1 goal")


def test_rail_neither_enters_nor_crosses_enemy_ground(ground):
    game = ground(rear=ALLIED)
    assert "the enemy holds small" in game.refused("move a1 small rail")
    assert "no line runs there through friendly" in game.refused("move a1 rear")


def test_mateur_and_djedeida_are_joined_by_rail_only_so_nobody_attacks_that_way():
    game = Game("move bersaglieri djedeida")
    assert game.last.rail
    game.play("end-turn\nmove rangers mateur\nend-turn")
    assert "the enemy holds Djedeida" in game.refused("move rangers djedeida")


def test_the_scenario_may_say_who_moves_first(ground):
    game = ground(script="move x1 rear", head='first = "allies"')
    assert "first to move are: Allies" in game.refused("move a1 small")
    assert ground(script="move x1 rear\nmove a1 small").place("a1") == "small"


@pytest.mark.parametrize("release", ["end-turn", "battle small a1 x1 winner allies retreat rear"])
def test_a_pin_ends_with_the_turn_or_the_pinners_retreat(ground, release):
    game = ground("small", "small", "pin x1")
    assert game.army("a1")["tied_to"] == "x1"
    assert game.play(f"{release}\nmove a1 base").place("a1") == "base"


def test_only_an_enemy_in_the_same_territory_is_pinned(ground):
    game = ground("base base", "small")
    assert "not an enemy army at base" in game.refused("pin a1 x1")
    assert "not an enemy army at base" in game.refused("pin a1 a2")
    assert "no enemy to pin" in game.refused("pin a1")


def test_a_beaten_army_retreats_once_to_a_friendly_neighbour(ground):
    game = ground("small", "small")
    assert "lost or drawn battle" in game.refused("retreat x1 rear")
    game.play("battle small a1 x1 winner allies")
    assert "lost or drawn battle" in game.refused("retreat a1 base")
    assert "friendly neighbour: rear" in game.refused("retreat x1 base")
    assert "friendly neighbour: rear" in game.refused("retreat x1 goal")
    assert game.play("retreat x1 rear").left("x1") == 100
    assert "lost or drawn battle" in game.refused("retreat x1 goal")
    assert "had its move" in game.refused("move x1 goal")


def test_with_nowhere_to_retreat_the_referee_rules(ground):
    game = ground("small", "small", "battle small a1 x1 winner allies", rear=ALLIED)
    assert "Give your ruling" in game.refused("retreat x1 rear")
    assert game.play("force retreat x1 goal because it slips away").place("x1") == "goal"


def test_the_allies_win_as_soon_as_they_take_the_goal(ground):
    game = ground("goal", "goal", "battle goal a1 x1 winner allies")
    assert game.status["outcome"] is None
    assert game.play("retreat x1 rear").status["outcome"] == "allies"
    assert "campaign is over" in game.refused("end-turn")
    assert game.play("loss a1 guns half").units("a1") == "full half full"
    assert game.play("undo\nundo").status["outcome"] is None


def test_the_axis_wins_when_the_last_turn_ends(ground):
    game = ground(script="end-turn\n" * 4)
    assert (game.status["turn"], game.status["outcome"]) == (5, None)
    assert game.play("end-turn").status["outcome"] == "axis"
