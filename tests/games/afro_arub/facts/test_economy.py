"""Goods, deposits, ammunition and aid («Resources», «Troops»)."""

import pytest

from tests.games.afro_arub.support import Game

PRICES = {
    "diamonds": (0, 4),
    "ivory": (0, 4),
    "ebony": (0, 2),
    "oil": (0, 2),
    "coffee": (0, 1),
    "coconuts": (0, 1),
    "booze": (3, 0),
    "powders": (3, 0),
    "beads": (2, 0),
    "loincloths": (2, 0),
    "flip-flops": (1, 0),
    "bananas": (1, 0),
}


def test_chiefs_and_presidents_start_with_the_same_purse():
    assert Game().purse("acacia") == Game().purse("baobab") == (80, 150)


@pytest.mark.parametrize(("good", "price"), PRICES.items())
def test_prices(good, price):
    game = Game(f"start; adjust acacia 1 {good} found; sell acacia {good}")
    assert game.purse("acacia") == (80 + price[0], 150 + price[1])


def test_seven_diamonds_bring_28_money_and_2_points():
    game = Game("start; adjust acacia 7 diamonds loot; sell acacia diamonds 7")
    assert (game.purse("acacia"), game.scores("acacia")) == ((80, 178), {"exports": 2})


def test_exports_are_pooled_by_player_and_war():
    game = Game("start; adjust fig 2 oil a; adjust fig 4 coffee b; adjust fig 3 booze c")
    game.play("sell fig oil; sell fig coffee 2; sell fig booze")
    assert game.scores("fig") == {"exports": 1}
    assert game.play("next 20; settle; start; sell fig coffee").scores("fig") == {"exports": 0}


def test_where_goods_are_sold():
    game = Game("start; adjust acacia 5 oil a; adjust acacia 5 booze b")
    assert "only at 0603, 0602 («Resources»)" in game.refused("sell acacia oil 0202")
    assert "«Resources»" in game.refused("sell acacia booze 1 0205")
    assert "needs 6, has 5" in game.refused("sell acacia oil 6")
    assert "no ivory" in game.refused("sell acacia ivory")
    game.play("sell acacia booze 1 0902; occupy 0603 fig; sell acacia oil 1; occupy 0602 fig")
    assert "enemy hands" in game.refused("sell acacia oil")


def test_only_ragamuffins_and_militia_dig():
    game = Game("buy acacia rifles; buy acacia ragamuffins 2; start")
    assert "will dig («Resources»)" in game.refused("work 13 0101")
    assert game.play("move 13 0101; next").player("acacia")["goods"] == {}
    assert game.play("move 14 15 0101; next 2").player("acacia")["goods"] == {"booze": 2}
    assert game.play("move 14 15 0201; next").player("acacia")["goods"] == {"booze": 2}


def test_a_deposit_from_level_one_to_seven():
    game = Game("buy acacia militia; start; deposit 0101 --work 13")
    keys = ("output", "defence", "visibility", "airfield")
    levels, prices = [tuple(map(game.deposit("0101").get, keys))], []
    for _turn in range(6):
        mbubuz, money = game.purse("acacia")
        game.enter("deposit 0101 --upgrade")
        prices.append((mbubuz - game.purse("acacia")[0], money - game.purse("acacia")[1]))
        levels.append(tuple(map(game.deposit("0101").get, keys)))
        game.refused("upgrade 0101")
        game.enter("end-turn")
    assert prices == [(3, 1), (3, 1), (3, 2), (3, 2), (4, 3), (4, 3)]
    assert game.purse("acacia") == (70 - 20, 150 - 12)
    assert list(zip(*levels, strict=True)) == [
        (1, 1, 1, 2, 2, 2, 3),
        (0, 1, 1, 1, 1, 1, 1),
        (0, 0, -1, -1, -2, -2, -2),
        (False,) * 5 + (True,) * 2,
    ]
    assert game.player("acacia")["goods"] == {"booze": 1 + 1 + 2 + 2 + 2 + 3}
    assert "highest" in game.refused("upgrade 0101")


def test_the_upgrade_limit_is_for_each_deposit_and_a_peace_counts_as_a_turn():
    game = Game("upgrade 1001; upgrade 0903")
    assert "one level a turn («Resources»)" in game.refused("upgrade 1001")
    assert game.play("start; upgrade 1001").deposit("1001")["level"] == 3
    assert "Nobody holds" in game.refused("upgrade 0611")


def test_an_enemy_takes_a_deposit_only_once_it_is_cleared():
    game = Game("buy acacia militia; buy fig militia; start; work 13 0611")
    assert "Another player" in game.refused("work 14 0611")
    assert "Another player" in game.refused("occupy 0611 fig")
    game.play("move 14 0611; next; destroy 13; next 2")
    assert game.player("acacia")["goods"] == {"diamonds": 1}
    assert game.player("fig")["goods"] == {"diamonds": 2}


def test_captured_deposits_are_lost_at_the_peace_but_keep_their_level():
    game = Game("buy acacia militia; start; work 13 0611; upgrade 0611; occupy 0304 acacia")
    game.play("next 20; settle green")
    assert (game.deposit("0611")["holder"], game.deposit("0611")["level"]) == (None, 2)
    assert game.deposit("0304")["holder"] == "date"


def test_a_destroyed_deposit_yields_nothing_until_it_is_reopened():
    game = Game("buy acacia militia; start; work 13 0101; upgrade 0101; raze 0101; next")
    assert game.player("acacia")["goods"] == {}
    assert "destroyed" in game.refused("upgrade 0101")
    assert game.play("reopen 0101; next").player("acacia")["goods"] == {"booze": 1}
    assert game.deposit("0101")["level"] == 1


def test_a_truck_carries_one_load_and_returns_for_the_next():
    game = Game("buy acacia truck; buy acacia ammo 2; start; load 13")
    assert (game.purse("acacia")[0], game.player("acacia")["ammo"]) == (76, 1)
    assert "one load" in game.refused("load 13")
    assert "no truck" in game.refused("load 1")
    game.play("move 13 0303; unload 13")
    assert "no ammunition" in game.refused("unload 13")
    assert "depot at 0202" in game.refused("load 13")
    game.play("move 13 0202; load 13; unload 13")
    assert "short of ammo" in game.refused("load 13")
    assert "enemy hands" in game.play("occupy 0202 fig").refused("buy acacia ammo")


def test_aid_is_a_plain_transfer():
    game = Game("transfer acacia cedar 30 money; передать Акация Кедр 5 мбубузов")
    assert (game.purse("acacia"), game.purse("cedar")) == ((75, 120), (85, 180))
    assert "needs 76, has 75" in game.refused("transfer acacia cedar 76 mbubuz")
    game.refused("transfer acacia acacia 1 money")
    game.misread("transfer acacia cedar 1 points")
