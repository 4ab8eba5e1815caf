"""Battles, losses, the Luftwaffe and initiative."""

import pytest

LEAD = "battle small a1 x1 winner allies\nend-turn"


def test_sides_are_equal_and_no_larger_than_the_territory(ground):
    game = ground("small small", "small small")
    assert "not 2 and 1" in game.refused("battle small a1 a2 x1 winner axis")
    assert "at most 1 on 1" in game.refused("battle small a1 a2 x1 x2 winner axis")
    assert "is at small, not at large" in game.refused("battle large a1 x1 winner axis")
    game = ground("medium " * 3, "medium " * 3)
    assert "at most 2 on 2" in game.refused("battle medium a1 a2 a3 x1 x2 x3 winner axis")


@pytest.mark.parametrize("armies", ["a1 x1", "a1 a2 x1 x2", "a1 a2 a3 x1 x2 x3"])
def test_a_large_territory_takes_any_of_three_battles_each_one_win(ground, armies):
    game = ground("large " * 3, "large " * 3, f"battle large {armies} winner axis")
    assert game.status["wins"] == {"allies": 0, "axis": 1}


def test_two_pairs_on_a_medium_territory_fight_together(ground):
    game = ground("medium " * 3, "medium " * 2)
    assert "they fight 2 on 2" in game.refused("battle medium a1 x1 winner axis")
    game.play("battle medium a1 a2 x1 x2 winner axis\nbattle medium a3 x1 winner axis")
    assert game.status["wins"]["axis"] == 2


def test_equal_numbers_fight_in_parallel_even_if_odd(ground):
    game = ground("small " * 3, "small " * 3, "battle small a1 x1 draw")
    assert "x2, x3 must fight first («Territories»)" in game.refused("battle small a2 x1 draw")
    game.play("battle small a2 x2 draw\nbattle small a3 x3 draw")
    assert "only against enemies that have not fought" in game.refused("battle small a1 x2 draw")


def test_losses_follow_a_battle_and_only_go_down(ground):
    game = ground("small", "small")
    assert "no battle in this turn" in game.refused("loss a1 tanks half")
    game.play("battle small a1 x1 draw\nloss a1 tanks, guns half rifles above-half")
    assert game.units("a1") == "half half above-half"
    assert "is no loss" in game.refused("loss a1 tanks above-half")
    assert "then their state" in game.misread("loss a1 tanks")
    assert "Did you mean tanks" in game.misread("loss a1 tnaks half")


def test_each_airfield_gives_a_level_a_turn_and_none_is_saved(ground):
    game = ground("small small large", "small large", "end-turn")
    assert game.status["air_left"] == 3
    game.play("battle small a1 x1 draw air sporadic\nbattle small a2 x1 draw air sporadic")
    assert "needed: 2; left in this turn: 1" in game.refused("battle large a3 x2 draw air limited")
    assert game.play("end-turn").status["air_left"] == 3


def test_a_lost_airfield_gives_nothing_from_that_moment(ground):
    assert ground(script="move a1 medium").status["air_left"] == 2


@pytest.mark.parametrize(
    ("size", "most", "left", "beyond"),
    [
        ("small", "sporadic", 2, "limited"),
        ("medium", "limited", 1, "3"),
        ("large", "priority", 0, ""),
    ],
)
def test_air_support_is_capped_by_size(ground, size, most, left, beyond):
    game, line = ground(size, size), f"battle {size} a1 x1 --winner axis --air "
    if beyond:
        assert f"at most {most} («Air support»)" in game.refused(line + beyond)
    assert game.play(line + most).status["air_left"] == left


def test_initiative_is_the_last_turns_wins_and_a_draw_is_none(ground):
    game = ground("small small", "small")
    assert game.status["initiative"] == {"allies": 0, "axis": 0}
    game.play("battle small a1 x1 winner axis\nbattle small a2 x1 draw\nend-turn")
    assert game.status["initiative"] == {"allies": 0, "axis": 1}
    assert game.play("end-turn").status["initiative"] == {"allies": 0, "axis": 0}


def test_a_tie_rolls_the_mission(ground):
    game = ground("small", "small")
    assert "the die picks" in game.refused("mission small raid")
    assert "ends at 3" in game.misread("mission small roll 4")
    assert "no battle to fight" in game.refused("mission large")
    assert game.play("mission small roll 2").last.mission == "ambush"
    assert "has its mission already" in game.refused("mission small")


@pytest.mark.parametrize(
    ("line", "field", "results"),
    [
        ("mission small", "mission", {"assault", "ambush", "raid"}),
        ("pin x1", "enemy", {"a1", "a2"}),
        ("order small", "armies", {("a1", "a2"), ("a2", "a1")}),
    ],
)
def test_a_tie_is_rolled_and_a_leader_must_choose(ground, line, field, results):
    games = (ground("small small", "small", line, seed=seed) for seed in range(16))
    assert {getattr(game.last, field) for game in games} == results
    assert "Initiative: Allies. That side chooses" in ground("small small", "small", LEAD).refused(
        line
    )


def test_the_leader_picks_the_mission_and_the_order(ground):
    game = ground("small small", "small", LEAD)
    assert "not the die" in game.refused("mission small roll 1")
    assert "take turns are a1, a2" in game.refused("order small x1")
    game.play("mission small raid\norder small a2")
    assert "a2 must fight first («Initiative»)" in game.refused("battle small a1 x1 draw")
    game.play("battle small a2 x1 draw")
    assert "no consecutive battles" in game.refused("order small")
    assert game.play("battle small a1 x1 winner axis").status["wins"]["axis"] == 1


def test_parallel_battles_are_reported_in_any_order(ground):
    game = ground("small " * 3, "small " * 2, "order small a3 a2 a1")
    assert "must fight first («Initiative»)" in game.refused("battle small a1 x1 draw")
    assert game.play("battle small a2 x1 winner axis").status["wins"]["axis"] == 1


def test_a_misspelt_word_is_named(ground):
    game = ground("small", "small")
    assert "Did you mean limited" in game.misread("battle small a1 x1 winner axis air limted")
    assert "no «y7»" in game.misread("battle small a1 y7 winner axis")
    assert "who leaves" in game.misread("battle small a1 x1 draw retreat rear")
    assert "from 1 to 6" in game.misread("move a1 base roll 9")


def test_air_and_retreat_come_in_either_order_but_once(ground):
    line = "battle small a1 x1 winner allies"
    usual = ground("small", "small", f"{line} air sporadic retreat rear")
    turned = ground("small", "small", f"{line} retreat rear air sporadic")
    assert turned.status == usual.status
    assert turned.status["air_left"] == 2
    assert "«air»" in ground("small", "small").misread(f"{line} air sporadic air sporadic")
