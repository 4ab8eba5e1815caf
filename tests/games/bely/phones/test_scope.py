"""What the bridge's phone may report, and what waits for the master."""

import pytest

from gmkit.core.errors import Refusal
from gmkit.core.view import Audience
from gmkit.core.views.agenda import agenda
from gmkit.core.views.logbook import describe
from gmkit.render.script import rebuilds, script


def todo(game):
    return [item.text for item in agenda(game.scene, Audience.ROOM)]


@pytest.mark.parametrize(
    "line",
    [
        *("place 10", "exhaust 10 11", "снять 10", "capture 10", "wound 10", "exhaust ?2"),
        *("relieve zuev panin", "send panin bridge", "pause", "radio kill zuev; skip"),
    ],
)
def test_a_routine_report_is_entered_under_the_fields_name(game, line):
    assert game.result(line) == "entered"
    assert (game.last.line, game.last.author, len(game.scene.timeline.entries)) == (
        line,
        "phone:bridge",
        5,
    )
    assert describe(game.scene.timeline, game.last).startswith("Bridge")


@pytest.mark.parametrize(
    "line",
    [
        *("capture 9", "exhaust 9", "surrender zuev 10", "empty zuev", "fall bridge"),
        *("kill zuev", "shot zuev zuev", "reward"),
    ],
)
def test_what_kills_or_loses_the_field_or_draws_a_card_waits(game, line):
    before = game.scene.rules.report(game.scene)
    assert game.result(line) == "proposed"
    assert game.scene.rules.report(game.scene) == before
    assert f"Phone #5: {line}" in todo(game)
    assert game.result(line) == ("proposed" if line == "reward" else "refused")


@pytest.mark.parametrize(
    "line",
    [
        *("exhaust 2", "exhaust 10 2", "wound 2", "place 13", "capture 1", "lead zuev 2"),
        *("surrender orlov", "surrender zuev 2", "empty orlov", "empty bely", "fall bely"),
        *("relieve orlov panin", "relieve zuev orlov", "send panin bely", "send gromov bridge"),
        *("send gromov hq", "kill panin", "shot zuev orlov", "confirm", "confirm orlov", "no zuev"),
        *("void 1", "amend 1 pause", "restore 1", "accept", "dismiss", "note x", "tell bely x"),
        *("force exhaust 2 because so", "drop exhaust 10", "@0:00 exhaust 10", "@0:00", "a: pause"),
        *("set prices.fuel", "treat 10", "count 1 2 3", "adjust fuel 5 x", "tanks bridge 2"),
        *("skip", "resume", "end", "reward 1", "heard x pause", "exhaust 10; skip", "undo"),
        *("exhaust 99", "what", "radio " + "x" * 600),
    ],
    ids=lambda line: line[:30],
)
def test_all_else_is_refused_and_leaves_no_trace(game, line):
    assert game.result(line) == "refused"
    assert len(game.scene.timeline.entries) == 4


def test_a_refusal_tells_nothing_of_the_other_field_nor_how_to_force(game):
    before = game.send("exhaust 2")["text"]
    game.do("capture 2", "exhaust 10")
    assert game.send("exhaust 2")["text"] == before
    assert game.send("exhaust 10")["text"].endswith("is exhausted, not ready (§3.2)")


def test_a_doubt_waits(game):
    game.watch.wait(25 * 60)
    assert game.result("exhaust 10") == "proposed"


def test_a_late_report_waits_if_it_kills_later_or_breaks_the_masters_line(game):
    game.do("wound 10")
    game.watch.wait(31 * 60)
    assert game.result("exhaust 12", ago=30 * 60) == "entered"
    assert game.result("exhaust 11", ago=30 * 60) == "proposed"  # Зуев would die at dawn.
    game.do("wound 11")
    assert game.result("capture 11", ago=20 * 60) == "proposed"


def test_a_piece_left_behind_can_be_taken_off_but_not_placed(game):
    game.do("relieve zuev panin")
    assert [game.result(line) for line in ("place 10", "exhaust 10")] == ["refused", "entered"]
    game.do("send zuev bely")
    assert [game.result(line) for line in ("wound 11", "exhaust 11")] == ["refused", "proposed"]


def test_by_a_setting_routine_reports_wait_but_never_a_pause(game):
    game.do("set phones.propose true")
    game.watch.wait(30)
    assert (game.result("exhaust 10"), game.unit(10)) == ("proposed", "ready")
    game.watch.wait(30)
    assert game.result("pause") == "entered"
    game.do("accept")
    assert (game.unit(10), str(game.last.at)) == ("exhausted", "1/00:30")


def test_a_late_pause_is_obeyed_now_unless_the_master_has_had_it_by_voice(game):
    game.watch.wait(100)
    game.do("pause", "resume")
    game.watch.wait(20)
    assert (game.result("pause", ago=30), game.scene.clock.running) == ("proposed", True)
    assert (game.result("pause", ago=10), game.scene.clock.running) == ("entered", False)
    assert str(game.last.at) == "1/02:00"


def test_the_masters_undo_takes_only_his_own_lines(game):
    game.do("exhaust 2")
    game.send("exhaust 10")
    game.do("undo")
    assert (game.unit(2), game.unit(10)) == ("ready", "exhausted")


def test_he_takes_back_his_own_last_report_and_no_other(game):
    first = game.send("exhaust 10")["entry"]
    game.send("exhaust 11")
    game.send("radio sorry")
    game.send("exhaust 2", "bely")
    game.do("exhaust 3")
    assert game.result("undo", entry=first) == "refused"
    assert [game.result("undo"), game.result("undo")] == ["entered", "refused"]
    assert [unit for unit in (2, 3, 10, 11) if game.unit(unit) == "ready"] == [11]


def test_he_takes_back_a_proposal_until_it_is_accepted(game):
    game.send("capture 9")
    assert game.result("undo") == "entered"
    with pytest.raises(Refusal):
        game.do("accept")
    game.send("capture 9")
    game.do("accept")
    assert (game.result("undo"), game.unit(9)) == ("proposed", "destroyed")
    assert "Please take back #7" in describe(game.scene.timeline, game.last)


def test_a_report_that_the_master_has_built_on_is_not_taken_back_behind_him(game):
    game.send("wound 10")
    game.do("treat 10")
    assert (game.result("undo"), game.unit(10)) == ("proposed", "ready")


def test_the_field_answers_the_masters_questions(game):
    game.do("wound 10", "exhaust 11 12", "skip", "skip")
    asked = game.state()["field"]["questions"]
    assert [it["text"] for it in asked] == ["Is Зуев dead?", "Has your field fallen?"]
    assert game.state("bely")["field"]["questions"] == []
    assert game.result(asked[0]["no"], field="bely") == "refused"
    assert [game.result(asked[0]["no"]), game.result(asked[1]["yes"])] == ["entered"] * 2
    assert game.state()["field"]["questions"] == []
    assert todo(game)[0].startswith("The field DENIES it: Зуев dies")
    assert [key for key, _text in game.scene.state.alerts] == ["officer:zuev"]


def test_a_script_rebuilds_a_game_played_from_phones(game):
    for line in ("wound 10", "place 11", "undo", "capture 9", "undo", "reward", "radio a \\ b"):
        game.watch.wait(20)
        assert game.result(line, ago=7) != "refused"
    game.do("dismiss", "tell bridge why?")
    game.send("surrender gromov 6", "bely")
    game.watch.wait(20)
    game.send("exhaust 11 12", ago=5)
    game.do("accept", "skip", "skip")
    assert [game.result(line) for line in ("no zuev", "confirm bridge", "pause")] == ["entered"] * 3
    assert game.scene.state.officers["gromov"].fate == "surrendered"
    assert rebuilds(game.scene, script(game.scene))
