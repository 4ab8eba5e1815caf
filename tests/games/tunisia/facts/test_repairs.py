"""Repairs, ports and the return of annihilated armies."""

import pytest

RUINED = "battle small a1 x1 draw\nloss a1 all destroyed"


def hurt(*losses):
    """Losses without the battle, which these tests are not about."""
    return "".join(f"force loss {loss} because of an earlier battle\n" for loss in losses)


@pytest.mark.parametrize(
    ("was", "to", "price"),
    [
        ("above-half", "full", 38),
        ("below-half", "half", 38),
        ("below-half", "full", 75),
        ("destroyed", "half", 75),
        ("destroyed", "full", 150),
        ("half", "full", 38),
    ],
)
def test_prices_of_a_150_point_unit(ground, was, to, price):
    game = ground(script=hurt(f"a1 tanks {was}") + f"repair a1 tanks {to}")
    assert (200 - game.left("a1"), game.units("a1")) == (price, f"{to} full full")


def test_other_repairs_have_no_price(ground):
    game = ground(script=hurt("a1 tanks destroyed"))
    assert "no repair from «destroyed» to «above half»" in game.refused("repair a1 tanks above")
    assert "at full strength already" in game.refused("repair a1 guns")
    assert "changes no unit" in game.refused("repair x1")


def test_a_unit_is_repaired_once_in_a_step(ground):
    game = ground(script=hurt("a1 tanks destroyed") + "repair a1 tanks half")
    assert "once already" in game.refused("repair a1 tanks full")
    assert game.play("end-turn\nrepair a1 tanks").left("a1") == 162


@pytest.mark.parametrize(
    ("start", "move", "cap"), [("base", "", 200), ("small", "", 150), ("base", "move a1 home", 100)]
)
def test_an_armys_cap(ground, start, move, cap):
    game = ground(start, "small", hurt("a1 rifles destroyed") + move)
    assert game.left("a1") == cap
    assert f"costs 400, and the army has {cap} left of its {cap} («Repairs»)" in game.refused(
        "repair a1"
    )


def test_two_armies_share_a_medium_territorys_350(ground):
    game = ground("base base", script=hurt("a1 guns destroyed", "a2 guns tanks destroyed"))
    assert game.play("repair a1").left("a2") == 150
    assert "150 left of its 350 there («Repairs»)" in game.refused("repair a2 guns")
    assert game.play("repair a2 tanks").territory("base")["repair_left"] == {
        "allies": 0,
        "axis": 350,
    }


def test_a_territorys_cap_goes_by_its_size(ground):
    caps = [
        ground().territory(size)["repair_left"]["axis"] for size in ("small", "medium", "large")
    ]
    assert caps == [200, 350, 500]


def test_repairs_end_the_moves_and_battles(ground):
    game = ground("small base", "small", hurt("a1 guns half") + "repair a1")
    for line in ("move a2 home", "battle small a1 x1 draw"):
        assert "Repairs have begun" in game.refused(line)


def test_fifty_points_in_each_interval_outside_both_caps(ground):
    game = ground("small " * 3, "small", "battle small a1 x1 draw\nloss x1 tanks guns half")
    assert "not between" in game.play("loss a1 guns half").refused("repair a1 guns between")
    game.play("repair x1 guns --between")
    assert "costs 38, and the army has 0 left of its 50 («Territories»)" in game.refused(
        "repair x1 between"
    )
    game.play("battle small a2 x1 draw\nrepair x1 between tanks\nbattle small a3 x1 draw")
    assert (game.units("x1"), game.left("x1")) == ("full full full", 200)
    assert "not between" in game.play("loss x1 guns half").refused("repair x1 between")


def test_a_repair_between_battles_needs_the_second_battle(ground):
    game = ground("small small", "small", "battle small a1 x1 draw\nloss x1 guns half")
    assert "no battle followed" in game.play("repair x1 between").refused("end-turn")


def test_a_port_restores_one_army_a_turn_free(ground):
    game = ground("home home", script=hurt("a1 rifles guns destroyed", "a2 guns half"))
    game.play("repair a1 --port")
    assert (game.units("a1"), game.left("a1")) == ("full full full", 200)
    assert game.territory("home")["repair_left"]["allies"] == 500
    assert "has restored an army" in game.refused("repair a2 port")
    assert "nothing to repair" in game.play("end-turn").refused("repair a1 port")
    assert game.play("repair a2 port").units("a2") == "full full full"


def test_a_port_serves_its_holders_army_that_is_there(ground):
    game = ground("base rear", "rear", hurt("a1 guns half", "a2 guns half"))
    assert "base has no port" in game.refused("repair a1 port")
    assert "port is the enemy's" in game.refused("repair a2 port")
    assert "name no units" in game.misread("repair a1 guns port")
    assert "end of the turn only" in game.refused("repair a1 port between")


def test_an_army_annihilated_in_turn_3_returns_at_the_end_of_turn_4(ground):
    game = ground("small", "small", f"end-turn\nend-turn\n{RUINED}")
    assert game.army("a1")["annihilated_in"] == 3
    assert "at the end of turn 4" in game.refused("return a1 base")
    assert "annihilated" in game.refused("repair a1 guns half")
    assert "annihilated" in game.play("end-turn").refused("move a1 base")
    assert "Choose the place with `return`: home, base" in game.refused("end-turn")
    assert "open to it: home, base" in game.refused("return a1 rear")
    game.play("return a1 base")
    assert (game.place("a1"), game.units("a1"), game.left("a1")) == ("base", "full full full", 200)
    assert "Repairs have begun" in game.refused("move a1 home")
    assert "not annihilated" in game.refused("return a1 home")


def test_the_axis_returns_only_at_a_port_and_by_itself_if_it_has_one(ground):
    script = "battle small a1 x1 draw\nloss x1 all destroyed\nend-turn"
    game = ground("small", "small", script, base={"owner": "axis"})
    assert "open to it: rear" in game.refused("return x1 base")
    assert game.play("end-turn").place("x1") == "rear"


def test_with_no_site_the_army_waits(ground):
    lost = {"owner": "axis"}
    game = ground(
        "small halt medium", "small", RUINED, home=lost, base=lost, medium={"owner": "allies"}
    )
    assert game.play("end-turn\nend-turn").place("a1") is None
    assert game.play("move a3 base\nend-turn").place("a1") == "base"


def test_a_return_does_not_use_the_port_up(ground):
    game = ground("small home", "small", f"{RUINED}\nend-turn\n" + hurt("a2 guns half"))
    assert game.play("return a1 home\nrepair a2 port").units("a2") == "full full full"
