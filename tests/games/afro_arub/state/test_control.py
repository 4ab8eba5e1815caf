"""Hex control, victory points and land."""

import pytest

from gmkit.games.afro_arub.state.control import Zone, controller
from gmkit.games.afro_arub.state.hexes import distance, hex_at
from tests.games.afro_arub.support import Game, edited


@pytest.mark.parametrize(
    "between",
    ["-", "XO", "XXO", "XXXO", "XXX-O"],
    ids=["one between", "two between", "three between", "four between", "five between"],
)
def test_radius_three_against_radius_one(between):
    zones = [Zone("0101", 3, "x", "X"), Zone(hex_at(len(between) + 2, 1), 1, "o", "O")]
    owners = [controller(hex_at(column, 1), zones) for column in range(2, len(between) + 2)]
    assert "".join(owner or "-" for owner in owners) == between


@pytest.mark.parametrize(("place", "row"), [("0304", "1?2"), ("0404", "1122"), ("0504", "11122")])
def test_the_worked_examples_on_the_map(place, row):
    game = Game(f"buy acacia rifles; start; move 6 0509; move 13 0104; move 5 {place}")
    signs = {"green": "1", "yellow": "2", None: "?"}
    control = game.status["control"]
    assert "".join(signs[control[hex_at(n + 1, 4)]] for n in range(len(row))) == row
    drawn = next(it for it in game.rules.panels(game.scene, None) if it.title == "Map")
    cells = [span.text for span in drawn.rows[4][0] if span.text.startswith("D")]
    assert "".join(cell[1] for cell in cells).startswith(row)


@pytest.mark.parametrize(
    ("centre", "ring"),
    [("0303", "0202 0302 0203 0403 0204 0304"), ("0304", "0303 0403 0204 0404 0305 0405")],
)
def test_a_hex_has_the_six_neighbours_that_the_map_shows(centre, ring):
    every = [hex_at(column, row) for row in range(1, 9) for column in range(1, 9)]
    assert [place for place in every if distance(centre, place) == 1] == ring.split()


def test_allies_do_not_cancel_each_other():
    assert controller("0201", [Zone("0101", 1, "x", "A"), Zone("0301", 1, "x", "B")]) == "A"


@pytest.mark.parametrize(
    ("kind", "radius"),
    {
        "rifles": 3,
        **dict.fromkeys(["guns", "truck", "armoured-car", "light-tank"], 1),
        **dict.fromkeys(["medium-tank", "heavy-tank", "helicopter", "aeroplane", "gunboat"], 0),
    }.items(),
)
def test_radius_by_class(kind, radius):
    assert Game(f"buy acacia {kind}").unit(13)["radius"] == radius


def test_the_radius_shrinks_only_below_half_strength():
    game = Game("buy acacia rifles; start; loss 13 5")
    assert game.unit(13)["radius"] == 3
    assert game.play("loss 13 1").unit(13)["radius"] == 2


def test_radius_zero_holds_its_own_hex_however_weak():
    game = Game("buy acacia heavy-tank; start; move 13 0504; loss 13 2")
    assert [place for place, it in game.status["control"].items() if it == "green"] == ["0504"]


def test_control_is_reckoned_only_where_foreign_troops_stand():
    game = Game("buy acacia rifles 0303; start")
    assert game.status["control"] == {}
    assert set(game.play("move 13 0304").status["control"]) == set(game.status["provinces"]["d"])


def conquest(folder, tanks):
    """Province d has 20 hexes here, and each tank holds one."""
    wider = ("d d d d d ~ g g g g g\n e", "d d d d d d g g g g g\n e")
    south = (" ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~\n", " d d d d d d d d d ~ ~\n")
    game = Game("start; destroy 5; destroy 2", scenario=edited(folder, wider, south))
    hexes = game.status["provinces"]["d"]
    assert len(hexes) == 20
    for place in [it for it in hexes if it != "0605"][:tanks]:
        game.enter(f"grant acacia heavy-tank {place}")
    return game.play("occupy 0104 acacia; occupy 0404 acacia; occupy 0205 acacia; next 20; settle")


@pytest.mark.parametrize(("held", "points", "land"), [(11, 19, 4), (10, 11, 4), (9, 11, 3)])
def test_points_need_over_half_a_province_and_land_only_half(tmp_path, held, points, land):
    game = conquest(tmp_path, held)
    assert game.player("acacia")["points"] == points
    assert game.status["land_owed"] == {"d": land}


def test_allies_pool_their_hexes_and_the_larger_share_scores():
    game = Game("start; destroy 5; destroy 6; move 1 0104; move 4 0405")
    assert (game.scores("acacia"), game.scores("cedar")) == ({}, {"provinces": 8})


def test_a_state_capital_is_ten_not_fifteen():
    assert Game("start; occupy 0306 acacia").scores("acacia") == {"state_capitals": 10}


def test_a_settlement_scores_once_for_whoever_holds_it_at_the_end():
    game = Game("start; occupy 0104 acacia; occupy 0104 fig; occupy 0104 acacia")
    assert game.scores("acacia") == {"villages": 3}
    assert "already" in game.refused("occupy 0104 cedar")
    game.play("occupy 0104 ivy; occupy 0506 acacia")
    assert (game.scores("acacia"), game.scores("ivy")) == ({}, {"villages": 3})


@pytest.mark.parametrize(
    ("kind", "scores"),
    {
        "mercenaries": {"mercenaries": 1},
        **{
            kind: {"heavy_units": 1}
            for kind in ("medium-tank", "heavy-tank", "helicopter", "aeroplane", "gunboat")
        },
        **{kind: {} for kind in ("boat", "light-tank", "rifles")},
    }.items(),
)
def test_points_for_destroyed_units(kind, scores):
    game = Game(f"buy fig {kind}; start; loss 13 1 acacia")
    assert game.scores("acacia") == {}
    assert "of one state" in game.refused("destroy 13 elm")
    assert game.play("destroy 13 acacia").scores("acacia") == scores
    assert "destroyed" in game.refused("destroy 13 acacia")


def test_a_trophy_without_a_victor_is_pointed_out():
    assert "nobody scores" in Game("buy fig heavy-tank; start").told("loss 13 3")


@pytest.mark.parametrize(
    ("before", "place", "scores"),
    [
        ("work 13 0311", "0311", {"deposits": 2}),
        ("work 13 0311; destroy 13", "0311", {"deposits": 2}),
        ("work 13 0409", "0409", {}),
        ("next", "0109", {}),
        ("grant cedar militia 0311; next", "0311", {}),
    ],
    ids=["worked", "its diggers killed", "local", "never worked", "an ally's"],
)
def test_points_for_a_destroyed_deposit(before, place, scores):
    game = Game(f"buy fig militia; start; {before}; raze {place} acacia")
    assert game.scores("acacia") == scores


def test_missions_count_towards_the_winner():
    assert Game("start; mission ivy 2 the ford; next 20; settle").status["outcome"] == "grey"
