"""Leaders, the course of a war, and the peace."""

import pytest

from tests.games.afro_arub.support import Game, edited

WON = "start; occupy 0104 acacia; occupy 0205 acacia; occupy 0102 ivy; next 20; settle"
PEACE = f"{WON}; cede 0204 acacia; cede 0304 baobab"


def test_a_war_lasts_twenty_turns():
    game = Game()
    assert "no war" in game.refused("next")
    assert "«Strategic phase»" in game.play("start; next 19").refused("settle green")
    assert "«Strategic phase»" in game.refused("next 2")
    assert (game.play("next").status["phase"], game.status["outcome"]) == ("talks", None)
    for line in ("next", "buy acacia rifles", "start", "transfer fig elm 1 money"):
        assert "«Strategic phase»" in game.refused(line)


def test_the_state_with_most_points_wins_and_the_referee_breaks_only_a_tie():
    game = Game("start; mission acacia 2 a; mission cedar 2 b; mission fig 4 c; next 20")
    assert "tie of green, yellow" in game.refused("settle")
    assert "Most points" in game.refused("settle grey")
    assert game.play("settle yellow").status["outcome"] == "yellow"
    status = game.play("start").status
    assert (status["outcome"], status["winners"], status["scores"]) == (None, ["yellow"], [])


def test_the_peace_rewards_winners_and_consoles_losers():
    game = Game(WON)
    assert [game.player(it)["points"] for it in ("acacia", "ivy")] == [8, 3]
    assert (game.leader("cedar")["medals"], game.leader("cedar")["points"]) == (1, 6)
    assert (game.leader("ivy")["medals"], game.leader("ivy")["points"]) == (0, 5)
    assert (game.purse("cedar"), game.purse("ivy")) == ((80, 150), (90, 170))


def test_only_the_winner_takes_land_and_only_what_is_owed():
    game = Game(WON)
    assert game.status["land_owed"] == {"d": 2}
    assert "not been ceded" in game.refused("start")
    assert "owes no land" in game.refused("cede 0201 ivy")
    assert "did not win" in game.refused("cede 0204 ivy")
    assert "not ceded" in game.refused("cede 0104 acacia")
    assert "no province" in game.refused("cede 0611 acacia")
    game.play("cede 0204 acacia; cede 0304 baobab")
    assert "0204" in game.status["provinces"]["a"]
    assert game.deposit("0304")["holder"] == "baobab"
    assert "owes no land" in game.refused("cede 0504 acacia")


def test_the_cap_on_land(tmp_path):
    capped = edited(tmp_path, ("land_cap = 6", "land_cap = 1"))
    assert Game(f"{WON}; cede 0204 acacia", scenario=capped).status["land_owed"] == {}


def test_points_are_spent_between_wars_on_ones_own_province():
    game = Game(f"{PEACE}; improve acacia bunker 0204; improve acacia cart-armour")
    assert game.player("acacia")["points"] == 1
    assert game.status["improvements"][0] == {
        "province": "a",
        "improvement": "bunker",
        "hex": "0204",
    }
    assert "needs 3, has 1" in game.refused("improve acacia bunker")
    assert "own province" in game.refused("improve acacia wire 0504")
    assert "only for a president" in game.refused("improve ivy yacht-engine")
    assert "«Phases»" in game.play("start").refused("improve acacia wire")


def test_defectors_change_places_between_wars():
    game = Game(f"buy acacia rifles; {PEACE}")
    assert "one state" in game.refused("defect acacia cedar")
    game.play("defect acacia elm")
    acacia = game.player("acacia")
    assert (acacia["state"], acacia["office"], acacia["points"]) == ("yellow", "president", 8)
    assert game.player("elm")["province"] == "a"
    assert (game.unit(13)["hex"], game.unit(7)["player"]) == ("0306", "acacia")
    assert "«Phases»" in game.play("start").refused("defect acacia elm")


def test_a_leader_has_five_points():
    game = Game("train acacia courage 3; train acacia thrift 1")
    assert game.leader("acacia")["attributes"] == {"courage": 3, "thrift": 1}
    assert "left: 1" in game.refused("train acacia tactics 2")


def test_a_dead_chiefs_heir_starts_afresh():
    game = Game(f"{PEACE}; train acacia courage 6; start")
    assert "«Presidents, chiefs»" in game.refused("heir acacia")
    assert "cannot be killed" in game.refused("kill baobab fig")
    assert game.play("kill acacia fig").scores("fig") == {"chiefs": 2}
    assert "is dead" in game.refused("kill acacia fig")
    assert "needs an heir" in game.play("next 20; settle").refused("start")
    heir = game.play("heir acacia the Second").leader("acacia")
    assert [heir[it] for it in ("name", "points", "attributes", "medals")] == [
        "the Second",
        5,
        {},
        0,
    ]


def test_a_captured_president_costs_morale_until_he_is_rescued():
    game = Game("start")
    assert "Only a president" in game.refused("capture acacia 5")
    assert "one state" in game.refused("capture baobab 1")
    game.play("capture baobab 5")
    assert (game.morale("green"), game.unit(2)["strength"], game.scores("date")) == (-2, 0, {})
    assert "«Presidents, chiefs»" in game.refused("heir baobab")
    assert "rescue baobab" in game.play("destroy 5").todo
    assert "destroyed" in game.refused("deliver baobab")
    assert game.play("rescue baobab").morale("green") == 0


def test_a_president_scores_once_he_is_in_his_captors_capital():
    game = Game("start; capture baobab 5; occupy 0306 ivy")
    assert "enemy hands" in game.refused("deliver baobab")
    game.play("occupy 0306 elm; deliver baobab")
    assert (game.scores("date"), game.unit(5)["hex"]) == ({"presidents": 10}, "0306")
    assert "past rescue" in game.refused("rescue baobab")
    assert game.play("heir baobab").morale("green") == -2


def test_a_president_still_captive_at_the_peace_needs_an_heir():
    game = Game("start; capture baobab 5; next 20; settle yellow")
    assert "heir baobab" in game.todo
    assert (game.morale("green"), game.unit(2)["strength"]) == (0, 4)


def test_dice_are_rolled_by_the_seed_or_typed_in():
    def faces(script, seed=1):
        return [entry.facts[0].faces for entry in Game(script, seed=seed).entries]

    first, second = faces("roll 60d6; roll 60d6")
    assert set(first) == {1, 2, 3, 4, 5, 6}
    assert second != first == faces("roll 60d6")[0] != faces("roll 60d6", seed=2)[0]
    assert faces("бросок 2к6 3 5 засада") == [(3, 5)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("buy acaica rifles", "Did you mean acacia?"),
        ("buy acacia riffles", "Did you mean rifles?"),
        ("buy acacia rifles 1299", "0101 to 1111"),
        ("move 99 0101", "no unit «99»"),
        ("upgrade 0201", "no deposit"),
        ("deposit 0101 work", "deposit HEX work UNIT"),
        ("roll 2d6 7 1", "from 1 to 6"),
        ("roll 2d6 1", "each die"),
    ],
)
def test_a_line_that_cannot_be_read(line, cause):
    assert cause in Game().misread(line)


def test_a_destroyed_headquarters_asks_about_its_president():
    game = Game("buy acacia rifles; start")
    assert "`capture elm UNIT` («Presidents, chiefs»)" in game.told("destroy 6 acacia")
    assert "capture" not in game.told("destroy 5 acacia")
    assert game.play("capture elm 13").morale("yellow") == -2
