"""§2.5, §3.4: barrages, air raids, breakthroughs, and the debts that they open."""

import pytest

from tests.games.bely.support import OPENING, QUIET, expect, last, offered, unit
from tests.play import drill

ORLOV, GROMOV, ZUEV = (f"barrage {name} 1" for name in ("orlov", "gromov", "zuev"))


def test_every_officer_at_a_held_field_owes_a_piece_at_dawn():
    game = drill(QUIET + "fall bely\nsend panin bridge\n@2/00:00")
    expect(game, debts=["barrage panin 1", ZUEV])


def test_the_last_commander_dying_at_dawn_loses_the_field():
    game = drill(QUIET + "@1/21:00 place 10-12\n@2/00:00")
    expect(game, dead=["zuev"], fallen=["bridge"], destroyed=[9, 10, 11, 12])


def test_an_officers_debt_follows_him():
    game = drill("start\nrelieve zuev panin")
    assert "Панин, who owes nothing (§2.5)" in game.refused("wound 13")
    expect(game.play("wound 10"), debts=[GROMOV, ORLOV])


def test_a_fields_debt_is_paid_by_whoever_is_there_now():
    game = drill(QUIET + "tanks bely 2\nrelieve orlov panin")
    game.refused("wound 3")
    expect(game.play("wound 13 7"), debts=[], wounded=[7, 13])


def test_a_wound_pays_the_oldest_debt_that_it_can():
    game = drill("start\n@1/05:00 tanks bely 2\nwound 2 3")
    expect(game, debts=[GROMOV, ZUEV, "breakthrough bely 1"])


def test_an_overdue_debt_is_paid_only_by_the_stamp_that_the_refusal_offers():
    game = drill("start\n@1/21:00")
    words = game.refused("wound 2")
    assert "The barrage of 1/00:00 is overdue" in words
    expect(game.play(offered(words)[0]), debts=[GROMOV, ZUEV], destroyed=[2])


def test_an_overdue_debt_stays_listed_but_does_not_count_against_a_reserve():
    game = drill("start\nplace 2 3\nwound 6 10\n@2/00:00")
    expect(game, dead=[], debts=[GROMOV, ORLOV, ORLOV, ZUEV])
    assert [debt["overdue"] for debt in game.play("wound 4 7 11").status["debts"]] == [True]


@pytest.mark.parametrize("line", ["kill orlov", "surrender orlov", "waive orlov not told"])
def test_what_closes_an_officers_debt(line):
    expect(f"start\n@1/21:00 {line}", debts=[GROMOV, ZUEV])


def test_a_fall_closes_the_fields_debt_but_not_its_officers():
    expect("start\ntanks bely 1\nfall bely", debts=[GROMOV, ORLOV, ZUEV])


def test_a_raid_is_drawn_evenly_from_those_at_hq_with_a_piece_to_give():
    script = "start\nexhaust 21-24\nraid"
    victims = [drill(script, seed=seed).entries[-1].facts[0].officer for seed in range(100)]
    assert set(victims) == {"panin", "sedov"}
    assert 35 < victims.count("panin") < 65


def test_a_raid_counts_reserves_less_open_debts():
    game = drill(QUIET + "exhaust 14-24\nraid\nraid")
    expect(game, debts=["raid panin 1"], dead=[])
    assert "Панин is not one" in game.refused("raid panin")


def test_a_tank_given_to_a_raid_is_destroyed():
    expect(QUIET + "raid titov\nwound 24", destroyed=[24], debts=[])


def test_a_raid_on_one_who_turns_out_to_have_been_away_holds_and_becomes_a_to_do():
    game = drill(QUIET + "@1/05:00 raid panin\n@1/04:00 send panin bely")
    expect(game, debts=["raid panin 1"])
    ((_key, doubt),) = game.state.alerts
    game.play("\n".join(offered(str(doubt))))
    assert game.status["debts"][0]["officer"] in ("sedov", "titov")
    assert game.state.alerts == ()


@pytest.mark.parametrize("before", ["", "place 12", "exhaust 11"])
def test_a_tank_on_the_board_or_in_reserve_cancels_one_at_no_cost(before):
    game = expect(f"{QUIET}{before}\ntanks bridge 1", debts=[], dead=[])
    assert unit(game, 12)["state"] == "ready"


@pytest.mark.parametrize("before", ["exhaust 12", "transfer 12 panin\ntransfer 24 zuev"])
def test_a_tank_that_is_exhausted_or_at_hq_cancels_nothing(before):
    expect(f"{QUIET}{before}\ntanks bridge 1", debts=["breakthrough bridge 1"])


def test_a_dead_mans_reserve_neither_cancels_nor_pays():
    game = drill(QUIET + "send titov bely\nkill titov\ntanks bely 4")
    expect(game, debts=["breakthrough bely 4"])
    assert "who is dead" in game.refused("wound 21")


def test_a_scenario_may_exhaust_as_many_tanks_as_fought():
    game = drill("set breakthroughs.defenders exhausted\n" + QUIET + "send titov bridge")
    expect(game.play("tanks bridge 1"), exhausted=[12], debts=[])


def test_an_overrun_wounds_all_but_the_tanks_and_kills_everyone_there():
    game = drill(QUIET + "send titov bely\ntanks bely 9")
    expect(game, dead=["gromov", "orlov", "titov"], wounded=[3, 4, 7, 8, 21, 22, 23])
    expect(game, fallen=["bely"], destroyed=[1, 5], debts=[], outcome="")
    assert "hq:bely" in dict(game.state.alerts)


def test_just_enough_pieces_is_no_overrun():
    expect(QUIET + "send titov bely\ntanks bely 8", dead=[], debts=["breakthrough bely 7"])


@pytest.mark.parametrize(("tanks", "dead"), [(2, []), (3, ["zuev"])])
def test_a_breakthrough_counts_reserves_less_open_debts(tanks, dead):
    expect(f"start\ntanks bridge {tanks}", dead=dead)


def test_a_second_breakthrough_counts_the_first():
    expect(QUIET + "tanks bely 3\ntanks bely 2", dead=["gromov", "orlov"])


def test_a_scenario_says_what_tanks_at_hq_cost():
    expect("start\ntanks bridge 9", stock=OPENING, outcome="")
    expect("set breakthroughs.stock_lost 50\nstart\ntanks bridge 9", stock=[5027, 826, 155])
    expect("set breakthroughs.defeat true\nstart\ntanks bridge 9", outcome="defeat")


def test_empty_against_a_breakthrough_is_the_overrun():
    game = drill(QUIET + "tanks bely 1\nempty bely 3 7")
    expect(game, dead=["gromov", "orlov"], destroyed=[1, 3, 5, 7], wounded=[4, 8])


def test_empty_against_a_raid_kills_nobody():
    expect(QUIET + "raid panin\nempty panin", dead=[], debts=[])


def test_empty_against_an_overdue_debt_needs_the_stamp():
    game = drill("start\n@1/21:00")
    stamp = offered(game.refused("empty orlov"))[0]
    expect(game.play(f"{stamp} empty orlov"), dead=["orlov"])


def test_an_attack_at_night_can_be_forced():
    game = drill(QUIET + "@1/21:00")
    words = game.refused("tanks bely 1")
    assert "Attacks come by day, and it is night (§2.5)" in words
    expect(game.play(offered(words)[-1] + "\nwound 3"), wounded=[3], debts=[])


def test_voiding_an_attack_takes_its_deaths_back():
    game = drill(QUIET + "tanks bridge 9")
    expect(game.play(f"void {last(game)}"), dead=[], fallen=[], wounded=[])


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "raid", "`start` comes first"),
        ("start", "wound 1", "is on the board in Bely"),
        ("start", "wound 2 3", "Орлов, who owes nothing (§2.5)"),
        ("start", "raid orlov", "Орлов is not one. `raid` alone rolls (§2.5)"),
        ("start", "empty panin", "Панин owes nothing (§2.5)"),
        ("start", "empty bely", "If it had no piece to move, it is lost: `fall FIELD`"),
        ("start", "waive bridge why", "Bridge owes nothing"),
        ("start\nfall bely", "tanks bely 1", "Bely has fallen"),
        (QUIET + "tanks bely 1", "wound 2", "waits at HQ"),
        (QUIET + "tanks bridge 2", "wound 12", "never given to a breakthrough (§2.5, §3.4)"),
    ],
)
def test_refusals(before, line, cause):
    assert cause in drill(before).refused(line)
