"""Purchases, arrivals and replacements («Troops»)."""

import pytest

from tests.games.afro_arub.support import Game


def test_where_troops_are_raised_before_a_war():
    game = Game("buy acacia rifles 0303; buy acacia guns; buy acacia boat; buy acacia aeroplane")
    assert [game.unit(n)["hex"] for n in range(13, 17)] == ["0303", "0202", "0603", "0602"]
    assert game.purse("acacia") == (80 - 20 - 5, 150 - 15 - 15 - 60)
    assert "only at 0202 («Troops»)" in game.refused("buy acacia light-tank 0303")
    assert "«Troops»" in game.refused("buy acacia rifles 0501")
    assert "needs 70, has 60" in game.refused("buy acacia heavy-tank")
    assert "own province («Troops»)" in game.refused("move 13 0501")
    assert "own province («Troops»)" in game.refused("grant acacia rifles 0501")


def test_bought_in_turn_5_arrives_at_the_end_of_turn_6():
    game = Game("start; next 4; buy acacia rifles; next")
    assert (game.status["turn"], game.unit(13)["hex"]) == (6, None)
    assert "not arrived" in game.refused("move 13 0303")
    assert "turn 6" in game.refused("deploy 13 0202")
    assert game.play("next").unit(13)["hex"] == "0202"
    assert "«Purchase»" in game.refused("buy acacia rifles 0303")


@pytest.mark.parametrize("trouble", ["isolate 0202", "occupy 0202 fig"])
def test_without_the_capital_the_player_chooses_a_free_settlement(trouble):
    game = Game(f"start; buy acacia truck; next; {trouble}; isolate 0102; next")
    assert game.unit(13)["hex"] is None
    assert "deploy 13 " in game.todo
    assert "0401, 0303" in game.refused("deploy 13 0102")
    assert game.play("deploy 13 0303").unit(13)["hex"] == "0303"


def test_a_ship_waits_for_its_port():
    game = Game("start; buy acacia boat; isolate 0603; next 3")
    assert game.unit(13)["hex"] is None
    assert game.play("relieve 0603; next").unit(13)["hex"] == "0603"


def test_a_purchase_in_the_last_turn_is_warned_of_and_joins_the_next_war():
    game = Game("start; next 19")
    assert "Too late" in game.told("buy acacia rifles")
    assert game.play("next").unit(13)["hex"] is None
    assert game.play("settle green").unit(13)["hex"] == "0202"


def test_troops_of_a_random_event_appear_at_once_and_free():
    game = Game("start; grant acacia mercenaries")
    assert (game.unit(13)["hex"], game.purse("acacia")) == ("0202", (80, 150))


def test_three_replacements_at_price_10_and_strength_4_cost_9():
    game = Game("buy acacia truck; start; loss 13 3; replenish 13 3")
    assert game.purse("acacia") == (80, 150 - 10 - 9)


def test_each_currency_is_rounded_up_and_a_ship_may_have_its_own_price():
    assert "2 mbubuz + 4 money" in Game("buy fig guns; start; loss 13 1").told("replenish 13")
    assert "16 money" in Game("buy fig gunboat; start; loss 13 2").told("replenish 13")


@pytest.mark.parametrize(
    ("kind", "strengths"), [("rifles", [7, 10]), ("truck", [1, 1, 4]), ("gunboat", [2, 3, 4, 5])]
)
def test_replacements_take_whole_turns_without_orders(kind, strengths):
    game = Game(f"buy acacia {kind}; start; loss 13 3; replenish 13")
    for strength in strengths:
        assert "no orders" in game.refused("move 13 0303")
        assert game.play("next").unit(13)["strength"] == strength
    assert game.play("move 13 0303").unit(13)["hex"] == "0303"


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("move 13 0201", "replenish 13", "no settlement"),
        ("isolate 0202", "replenish 13", "isolated"),
        ("move 13 0104", "replenish 13", "enemy hands"),
        ("next", "replenish 13 4", "lacks only 3"),
        ("next", "replenish 1", "full strength"),
        ("replenish 13 1", "replenish 13 1", "being replenished"),
        ("loss 3 1; move 3 0502", "replenish 3", "in port"),
        ("next", "loss 13 8", "has only 7"),
    ],
)
def test_refusals(before, line, cause):
    assert cause in Game(f"buy acacia rifles; start; loss 13 3; {before}").refused(line)


def test_a_captured_settlement_serves_its_captor():
    game = Game("start; loss 1 1; move 1 0104")
    assert "occupy 0104 acacia" in game.todo
    assert game.play("occupy 0104 acacia; replenish 1; next 3").unit(1)["strength"] == 3


def test_between_wars_replacements_come_at_once():
    game = Game("start; loss 1 2; next 20; settle green")
    assert game.unit(1)["strength"] == 1
    assert game.play("replenish 1").unit(1)["strength"] == 3


def test_an_amended_purchase_keeps_every_units_number():
    game = Game("buy acacia rifles; buy fig truck; move 13 0303; amend 1 buy acacia militia 2")
    assert [game.unit(n)["kind"] for n in (13, 14, 15)] == ["militia", "truck", "militia"]
    assert "There is no unit 13" in game.refused("void 4")
