import pytest

HURT = "battle small a1 x1 draw\nloss x1 guns below-half\nloss a1 guns half\nend-turn\n"


def test_once_a_turn_and_at_its_start(ground):
    assert "already («Air support»)" in ground(script="bomb rear 1").refused("bomb goal")
    game = ground(script="move a1 small")
    assert "start of the turn («Air support»)" in game.refused("bomb rear")
    assert game.play("end-turn\nbomb rear --roll 2").status["bombing"]["roll"] == 2


@pytest.mark.parametrize("roll", [1, 2])
def test_a_miss_does_nothing(ground, roll):
    game = ground("small", "small", f"{HURT}bomb small roll {roll}\nrepair x1")
    assert game.units("x1") == "full full full"


@pytest.mark.parametrize("roll", ["3", "4", "5", "6 saves 6 6 6"])
def test_a_hit_stops_both_sides_repairs_for_one_turn(ground, roll):
    game = ground("small", "small", f"{HURT}bomb small roll {roll}")
    assert game.left("x1") == 0
    for army in ("a1", "x1"):
        assert "is bombed" in game.refused(f"repair {army}")
    assert game.play("end-turn\nrepair x1").units("x1") == "full full full"


def test_a_hit_stops_port_and_between_battle_repairs(ground):
    game = ground("small small", "small", f"{HURT}bomb small 3", small={"port": True})
    game.play("battle small a1 x1 draw")
    assert "is bombed" in game.refused("repair x1 port")
    assert "is bombed" in game.refused("repair x1 guns half between")


def test_a_four_stops_no_move(ground):
    game = ground("base", "small", "bomb small 4")
    assert "takes no roll" in game.refused("move x1 rear roll 2")
    assert game.play("move x1 rear").place("x1") == "rear"


def test_on_a_five_each_army_rolls_to_enter_or_leave(ground):
    game = ground("base base", "small small", "bomb small 5")
    game.play("move a1 small roll 3\nmove a2 small roll 4\nmove x1 rear 3\nmove x2 rear 4")
    assert list(map(game.place, ["a1", "a2", "x1", "x2"])) == ["base", "small", "small", "rear"]
    assert game.left("a1") == 200
    assert "had its move" in game.refused("move a1 large")


def test_an_untyped_die_is_rolled_and_stored(ground):
    games = [ground(script="bomb small 5\nmove a1 small", seed=seed) for seed in range(10)]
    assert {(game.last.roll >= 4, game.place("a1")) for game in games} == {
        (True, "small"),
        (False, "base"),
    }


def test_a_six_stops_every_move_but_no_retreat(ground):
    game = ground("base small", "small", "bomb small 6 saves 4 4 4")
    for line in ("move a1 small", "move x1 rear"):
        assert "stopped all movement («Air support»)" in game.refused(line)
    assert game.play("battle small a2 x1 winner allies retreat rear").place("x1") == "rear"


def test_a_train_goes_round_a_bombed_territory_if_it_can(ground):
    assert "stopped all movement" in ground("home", script="bomb halt 6").refused(
        "move a1 base rail"
    )
    game = ground("home", script="bomb halt 6", home={"rails": ["halt", "base"]})
    assert game.play("move a1 base rail").place("a1") == "base"


def test_failed_saves_halve_a_full_unit_and_destroy_one_below_half(ground):
    game = ground("small", "small", f"{HURT}bomb small roll 6 saves 3 3 4")
    assert (game.units("x1"), game.units("a1")) == ("half destroyed full", "full half full")


def test_a_failed_save_takes_any_other_unit_below_half(ground):
    game = ground("small", "small", "battle small a1 x1 draw")
    game.play("loss x1 tanks above-half guns half rifles destroyed\nend-turn")
    assert "needed: 2" in game.misread("bomb small 6 saves 1 1 1")
    assert "only with" in game.misread("bomb small 5 saves 1 1")
    assert game.play("bomb small 6 saves 1 1").units("x1") == "below-half below-half destroyed"


def test_bombs_can_annihilate_an_army_and_so_lose_its_territory(ground):
    game = ground("small", "small", "battle small a1 x1 draw\nloss x1 all below-half\nend-turn")
    game.play("bomb small 6 saves 1 2 3")
    assert (game.place("x1"), game.owner("small")) == (None, "allies")


def test_rolled_saves_are_stored(ground):
    game = ground(script="bomb goal 6")
    assert game.units("x1").split() == ["half" if die < 4 else "full" for die in game.last.saves]


def test_a_correction_never_rolls_in_silence(ground):
    game = ground(script="bomb small 1\nmove a1 small")
    assert "needs a roll" in game.refused("amend 1 bomb small 5")
    game = ground(script="move x1 rear\nend-turn\nbomb goal 6")
    assert "no save was rolled" in game.refused("void 1")


@pytest.mark.parametrize(
    ("bombing", "doubted"),
    [
        ("small roll 6", True),
        ("base roll 6", True),
        ("small roll 5", False),
        ("home roll 6", False),
    ],
)
def test_a_retreat_where_nothing_may_move_stands_and_is_doubted(ground, bombing, doubted):
    game = ground("small", "small", f"bomb {bombing}\nbattle small a1 x1 winner axis retreat base")
    doubt = "small → base: the bombing has stopped all movement. Is the retreat of a1 allowed?"
    assert list(map(str, game.scene.timeline.steps[-1].doubts)) == [doubt] * doubted
    assert game.place("a1") == "base"
