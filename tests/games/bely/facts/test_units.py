"""§2.2, §2.3, §3.2, §3.4: where a unit is, and what it costs to restore."""

import pytest

from tests.games.bely.support import OPENING, QUIET, expect, last, offered, unit
from tests.play import drill

EXHAUSTED = "start\n@1/05:00 exhaust 3 12\n@1/20:00\n"


@pytest.mark.parametrize(
    ("line", "cost"),
    [
        ("treat 2", [0, 114, 23]),
        ("treat 2 double", [0, 228, 0]),
        ("refit 3", [827, 0, 35]),
        ("refit 3 double", [1654, 0, 0]),
        ("refit 12", [1124, 0, 107]),
        ("refit all", [1951, 0, 142]),
        ("treat all x2", [0, 228, 0]),
    ],
)
def test_each_way_to_pay(line, cost):
    game = drill(f"set wounded.deadline dawn\nstart\nwound 2\nexhaust 3 12\n@1/20:00 {line}")
    expect(game, stock=[have - paid for have, paid in zip(OPENING, cost, strict=True)])


def test_the_last_barrel_may_be_spent():
    expect(EXHAUSTED + "adjust fuel -274 leak\nrefit 3", stock=[9227, 1652, 0], exhausted=[12])


def test_a_shortage_of_fuel_offers_the_double_norm():
    game = drill(EXHAUSTED + "adjust fuel -289 leak")
    words = game.refused("refit 3")
    assert "Needs 35 fuel, 20 in stock; `refit 3 double` costs 1654 shells (§3.2)" in words
    expect(game.play(offered(words)[0]), stock=[8400, 1652, 20], exhausted=[12])


def test_a_shortage_of_medicine_offers_fuel():
    game = drill("start\nwound 2\nadjust medicine -1500 spoilt")
    words = game.refused("treat 2 double")
    assert "Needs 228 medicine, 152 in stock" in words
    expect(game.play(offered(words)[0]), stock=[10054, 38, 286], wounded=[])


def test_nothing_is_offered_that_would_not_work():
    game = drill(EXHAUSTED + "adjust fuel -300 leak")
    assert "double" not in game.refused("refit 12")
    assert "double" not in game.play("adjust shells -9000 fire").refused("refit 3")


def test_a_tank_is_never_refitted_without_fuel():
    game = drill(EXHAUSTED)
    words = game.refused("refit 3 12 double")
    assert "is a tank, and needs fuel" in words
    assert "§3.4" in words
    expect(game.play(offered(words)[0]), exhausted=[3])


def test_a_secret_stock_is_not_told_by_a_refusal():
    game = drill(EXHAUSTED + "set screens.secret_stock true\nadjust fuel -289 leak")
    assert "Needs 35 fuel, ••• in stock" in game.refused("refit 3")


def test_the_exhausted_reach_hq_at_lights_out():
    game = drill("start\n@1/05:00 exhaust 3\n@1/19:59")
    assert "reaches HQ at lights-out, 1/20:00" in game.refused("refit 3")
    expect(game.play("@1/20:00 refit 3"), exhausted=[])


def test_one_exhausted_at_night_is_refitted_at_once():
    expect("start\n@1/21:00 exhaust 3\nrefit 3", exhausted=[])


def test_a_unit_may_stay_exhausted_for_days_and_be_refitted_by_day():
    game = expect("start\nexhaust 3\n@4/05:00", exhausted=[3], supply=1500400)
    expect(game.play("refit 3"), exhausted=[])


def test_the_untreated_are_lost_at_lights_out_and_not_a_second_sooner():
    game = expect("start\nwound 2\n@1/19:59", wounded=[2])
    expect(game.play("@1/20:00"), wounded=[], destroyed=[2], supply=1448700)


def test_treating_too_late_offers_the_last_second_of_the_day():
    game = drill("start\nwound 2\n@1/21:00")
    words = game.refused("treat 2")
    assert offered(words)[0] == "@1/19:59 treat 2"
    expect(game.play(offered(words)[0]), destroyed=[], time="1/21:00")


def test_a_scenario_may_let_treatment_wait_until_dawn():
    game = drill("set wounded.deadline dawn\nstart\nwound 2 6\n@1/29:59 treat 2")
    expect(game, wounded=[6], stock=[20108, 3190, 595])
    expect(game.play("@2/00:00"), destroyed=[6])
    assert offered(game.refused("treat 6"))[0] == "@1/29:59 treat 6"


def test_a_scenario_may_leave_the_treated_exhausted():
    game = expect("set wounded.treated exhausted\n" + QUIET, exhausted=[2, 6, 10], wounded=[])
    game.refused("refit 2")
    expect(game.play("@1/20:00 refit 2"), exhausted=[6, 10])


@pytest.mark.parametrize("release", ["@1/20:00", "relieve orlov panin\nsend orlov bely"])
def test_a_unit_restored_by_day_waits_for_the_night_or_for_its_officer(release):
    game = drill(QUIET)
    assert "waits at HQ until lights-out, or until Орлов comes in" in game.refused("place 2")
    assert unit(game.play(f"{release}\nplace 2"), 2)["where"] == "board"


@pytest.mark.parametrize(
    ("lines", "where"),
    [
        ("transfer 13 orlov", "hq"),
        ("transfer 11 orlov", "hq"),
        ("transfer 7 orlov", "reserve"),
        ("transfer 3 panin", "reserve"),
        ("transfer 6 orlov", "hq"),
        ("@1/21:00 transfer 13 orlov", "reserve"),
        ("place 3\ntransfer 3 zuev", "board"),
    ],
)
def test_a_transfer_by_day_waits_at_hq_unless_it_goes_from_hand_to_hand(lines, where):
    *_, number, taker = lines.split()
    piece = unit(drill(QUIET + lines), number)
    assert (piece["officer"], piece["where"]) == (taker, where)


def test_a_transfer_keeps_a_units_state():
    game = expect("start\nwound 2\nexhaust 3\ntransfer 2 3 panin", wounded=[2], exhausted=[3])
    assert unit(game, 2)["officer"] == "panin"


def test_exhaust_and_capture_take_any_ready_unit():
    expect(QUIET + "exhaust 2 13\ncapture 6 14", exhausted=[2, 13], destroyed=[6, 14])


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "treat 3", "is ready, not wounded (§3.2)"),
        ("", "refit 3", "is ready, not exhausted (§3.2)"),
        ("", "refit all", "No unit needs that now (§3.2)"),
        ("", "place 13", "is with Панин, who is at HQ"),
        ("", "place 1", "is on the board in Bely (§2.2)"),
        ("", "exhaust 3 3", "Unit 3 is named twice"),
        ("", "transfer 3 orlov", "Орлов has 3"),
        ("exhaust 3", "exhaust 3", "is exhausted, not ready (§3.2)"),
        ("exhaust 3", "capture 4 3", "is exhausted, not ready (§3.2)"),
        ("capture 3", "transfer 3 panin", "is destroyed (§3.2)"),
        ("kill panin", "transfer 3 panin", "Панин is dead (§2.2)"),
        ("kill orlov", "place 3", "who is dead; `transfer 3 OFFICER` first"),
    ],
)
def test_refusals(before, line, cause):
    assert cause in drill(QUIET + before).refused(line)


def test_the_master_marks_a_state_at_no_cost():
    expect("start\ncapture 3\nmark 3 4 exhausted found", exhausted=[3, 4], stock=OPENING)


def test_a_report_without_numbers_holds_its_place_until_it_is_amended():
    game = drill("start\n@1/05:00 exhaust ?2")
    report = last(game)
    expect(game.play("@1/21:00"), exhausted=[])
    expect(game.play(f"amend {report} exhaust 3 4\nrefit 3"), exhausted=[4])
    assert game.state.unnumbered == ()
