"""§2.2–§2.4, §4.1: posts, commanders, fates and the fields."""

import pytest

from tests.games.bely.support import QUIET, expect, offered, officer, unit
from tests.play import drill


def test_an_officer_goes_between_any_two_posts_by_day_or_night():
    game = drill("start\nsend panin bely\nsend panin bridge\n@1/21:00 send sedov bridge")
    assert [officer(game, name)["post"] for name in ("panin", "sedov")] == ["bridge", "bridge"]
    assert officer(game.play("send panin hq"), "panin")["post"] == "hq"


def test_a_commander_may_stand_on_anothers_unit():
    game = drill("start\nsend panin bridge\nlead panin 10\ncapture 9")
    expect(game, commanders=["gromov", "orlov", "panin"], fallen=[], dead=["zuev"])
    assert unit(game, 10)["officer"] == "zuev"


def test_a_relief_takes_the_post_and_the_piece_but_not_the_units():
    game = drill("start\nrelieve zuev panin")
    assert (officer(game, "panin")["post"], officer(game, "panin")["leads"]) == ("bridge", "9")
    assert (officer(game, "zuev")["post"], officer(game, "zuev")["leads"]) == ("hq", None)
    assert unit(game, 9)["officer"] == "zuev"


def test_an_officer_who_is_no_commander_may_be_relieved_too():
    game = drill("start\nsend panin bely\nrelieve panin sedov")
    expect(game, commanders=["gromov", "orlov", "zuev"])
    assert officer(game, "sedov")["post"] == "bely"


def test_a_commander_taken_off_by_our_side_lives():
    game = expect("start\nexhaust 1", commanders=["gromov", "zuev"], dead=[], exhausted=[1])
    assert officer(game, "orlov")["post"] == "bely"


@pytest.mark.parametrize("line", ["kill orlov", "surrender orlov", "shot panin orlov"])
def test_the_unit_under_a_lost_commander_stays_on_the_board(line):
    game = expect(f"start\n{line}", commanders=["gromov", "zuev"], destroyed=[])
    assert unit(game, 1)["where"] == "board"


@pytest.mark.parametrize("line", ["capture 9", "kill zuev", "fall bridge"])
def test_a_fallen_field_loses_its_board_and_sends_its_officers_to_hq(line):
    game = drill(f"start\nsend panin bridge\nplace 13\n{line}")
    expect(game, fallen=["bridge"], destroyed=[9, 13], outcome="")
    assert (officer(game, "panin")["post"], unit(game, 14)["where"]) == ("hq", "reserve")


def test_exhausting_the_last_gipf_piece_loses_the_field():
    expect("start\nexhaust 9", fallen=["bridge"], exhausted=[9], dead=[], destroyed=[])


def test_a_scenario_may_spare_a_fallen_board():
    script = "set losses.fallen_board exhausted\nstart\nplace 10\nfall bridge"
    expect(script, exhausted=[9, 10], destroyed=[])


def test_a_fall_may_list_the_board():
    expect("start\nfall bridge 10 11", destroyed=[9, 10, 11], dead=[])


def test_defeat_stops_no_clock_and_a_late_report_reverses_it():
    game = expect("start\n@1/05:00 fall bely\ncapture 9\n@2/01:00", outcome="defeat")
    game.play("@1/04:00 send panin bridge\n@1/04:00 lead panin 13")
    expect(game, outcome="", fallen=["bely"], time="2/01:00")


def test_the_master_may_give_a_field_back():
    game = drill("start\nfall bridge\nretake bridge panin 13")
    expect(game, fallen=[], commanders=["gromov", "orlov", "panin"])


def test_no_field_falls_in_the_set_up_but_the_game_cannot_begin_without_a_commander():
    game = expect("exhaust 9", fallen=[])
    assert "No field falls before `start`" in game.refused("fall bridge")
    assert "no commander at the bridge" in game.refused("start")
    expect(game.play("lead zuev 10\nstart"), time="1/00:00", fallen=[])


def test_a_surrender_exhausts_the_reserve_but_not_what_waits_at_hq_or_is_on_the_board():
    game = expect(QUIET + "surrender gromov 8", surrendered=["gromov"], exhausted=[7])
    assert [unit(game, n)["where"] for n in (5, 6, 8)] == ["board", "hq", "board"]


def test_a_dead_mans_units_keep_their_supply_and_may_be_restored():
    game = drill("start\nwound 2\nexhaust 3\nkill orlov\ntreat 2\n@1/20:00 refit 3")
    expect(game, supply=1500400, exhausted=[], destroyed=[])
    assert officer(game, "orlov")["post"] == "bely"
    assert unit(game.play("transfer 2-4 gromov\nplace 4"), 4)["where"] == "board"


def test_a_scenario_may_exhaust_a_dead_mans_reserve():
    expect("set losses.dead_reserve exhausted\nstart\nplace 2\nkill orlov", exhausted=[3, 4])


def test_a_commander_and_his_pieces_are_taken_together():
    script = "set losses.dead_reserve exhausted\nstart\ncapture 1 2"
    expect(script, dead=["orlov"], destroyed=[1, 2], exhausted=[3, 4])


def test_a_shot_kills_at_any_post_and_may_be_at_oneself():
    expect("start\nshot panin orlov\nshot sedov sedov", dead=["orlov", "sedov"])


def test_a_pistol_given_up_cannot_be_fired_until_it_is_returned():
    game = drill("start\ndisarm panin")
    words = game.refused("shot panin sedov")
    assert "§4.1" in words
    expect(game.play(f"{offered(words)[0]}\nshot panin sedov"), dead=["sedov"])


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "send orlov hq", "leaves only by `relieve Орлов NEW` (§2.3)"),
        ("", "send panin hq", "Панин is at HQ already"),
        ("", "lead panin 13", "Панин is at HQ, not at a field (§2.3)"),
        ("", "lead orlov 3", "Орлов leads 1 already (§2.2)"),
        ("", "relieve orlov zuev", "a relief comes from HQ (§2.3)"),
        ("", "relieve panin sedov", "Панин is at HQ, not at a field (§2.3)"),
        ("", "surrender panin", "Панин is at HQ, not at a field (§2.4)"),
        ("", "retake bridge panin 13", "has not fallen (§2.2)"),
        ("", "rearm panin", "still holds his pistol (§4.1)"),
        ("", "revive panin why", "Панин is alive"),
        ("", "confirm", "Nothing waits to be confirmed"),
        ("", "join Панин", "There is an officer Панин already"),
        ("", "succeed panin Ershov", "Панин is still in the game"),
        ("send panin bely", "lead panin 11", "is in no reserve in Bely (§2.2)"),
        ("send panin bely", "lead panin 1", "is on the board in Bely (§2.2)"),
        ("kill panin", "relieve orlov panin", "Панин is dead (§2.3)"),
        ("kill panin", "shot sedov panin", "Панин is dead (§4.1)"),
        ("surrender gromov", "send gromov hq", "Громов is a prisoner (§2.3)"),
        ("shot panin sedov", "shot panin titov", "has fired his one shot (§4.1)"),
        ("shot panin sedov", "rearm panin", "has fired his one shot (§4.1)"),
        ("fall bridge", "send panin bridge", "Bridge has fallen"),
        ("fall bridge", "fall bridge", "Bridge has fallen"),
    ],
)
def test_refusals(before, line, cause):
    assert cause in drill(QUIET + before).refused(line)


def test_a_death_that_was_worked_out_is_announced_only_once_it_is_confirmed():
    def announced():
        return [text for _at, text in game.rules.announcements(game.scene)]

    game = drill("set screens.wall_losses true\nstart\ncapture 1\nkill panin")
    assert announced() == ["Панин is killed"]
    game.play("confirm orlov")
    assert announced() == ["Орлов is killed", "Панин is killed"]


def test_a_no_shows_post_goes_to_an_officer_from_hq_and_his_units_are_shared_out():
    game = expect("absent zuev\nstart", commanders=["gromov", "orlov", "panin"], supply=1500400)
    assert "zuev" not in {row["id"] for row in game.status["officers"]}
    assert len({unit(game, n)["officer"] for n in range(9, 13)} - {"zuev"}) == 4


def test_a_no_show_may_have_one_heir_and_may_come_after_all():
    game = drill("absent titov sedov\nstart")
    assert {unit(game, n)["officer"] for n in range(21, 25)} == {"sedov"}
    game.play("join Титов 21-22")
    assert (officer(game, "titov")["fate"], unit(game, 22)["officer"]) == ("alive", "titov")


def test_a_dead_mans_player_returns_in_a_new_role_with_the_old_units():
    game = drill("start\ncapture 1\nsucceed orlov Ершов\nsend ершов bely")
    assert [unit(game, n)["officer"] for n in (1, 2)] == ["orlov", "ершов"]


def test_an_officer_revived_after_his_field_fell_is_at_hq():
    game = expect("start\nkill zuev\nrevive zuev only stunned", dead=[], fallen=["bridge"])
    assert officer(game, "zuev")["post"] == "hq"


def test_a_reinforcement_has_the_given_norms_or_the_mean_of_its_type():
    game = drill("start\nreinforce panin rifle 100 10 20 3 Militia\nreinforce panin tank")
    expect(game, supply=1500400 + 10000 + 90000)
    game.play("exhaust 25 26\n@1/20:00 refit 25 26")
    expect(game, stock=[10054 - 10 - 1136, 1652, 309 - 3 - 113])
