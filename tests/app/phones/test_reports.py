"""Each report arrives once, stamped when it was tapped."""

from contextlib import closing

import pytest

from gmkit.app.phones.phones import Phones
from gmkit.app.phones.reports import Malformed
from gmkit.core.errors import NotSaved
from gmkit.journal import Journal
from gmkit.reports.debrief import page


def stamp(game, line, ago, **more):
    entry = game.send(line, ago=ago, **more)["entry"]
    return str(game.scene.timeline.entry(entry).at)


@pytest.mark.parametrize("line", ["exhaust 10", "capture 9", "exhaust 2"])
def test_the_same_id_gets_the_same_answer_even_after_a_restart(game, line):
    first = game.send(line, id="a1")
    entries = game.scene.timeline.entries
    with closing(Phones(game.master.journal.path, game.phones.bind, game.watch)) as game.phones:
        assert game.send("exhaust 11", id="a1") == first
        assert game.scene.timeline.entries == entries
        assert game.send("exhaust 3", "bely", id="a1")["result"] == "entered"


def test_a_report_whose_id_cannot_be_saved_is_not_entered_until_it_is_sent_again(game, monkeypatch):
    def fail(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add_report", fail)
        with pytest.raises(NotSaved):
            game.send("exhaust 10", id="a1")
    assert (game.unit(10), game.state()["history"]) == ("ready", [])
    assert (game.result("exhaust 10", id="a1"), game.unit(10)) == ("entered", "exhausted")


def test_a_tap_is_stamped_through_pauses_extensions_and_skips(game):
    game.watch.wait(100)
    game.do("pause")
    game.watch.wait(300)
    game.do("resume")
    game.watch.wait(50)
    game.do("skip", "extend 1:00")
    game.watch.wait(630)
    taps = {5000: "1/00:00", 1040: "1/00:40", 800: "1/01:40", 660: "1/02:00"}
    taps |= {620: "1/20:10", 10: "1/29:59", 0: "1/29:59"}
    assert {ago: stamp(game, "radio x", ago) for ago in taps} == taps


def test_the_time_that_a_request_took_is_counted(game):
    game.watch.wait(100)
    now = game.watch().wall
    assert [stamp(game, "radio x", 10, sent=now - late) for late in (6, -6, 3600)] == [
        *("1/01:24", "1/01:30", "1/01:30")
    ]


@pytest.mark.parametrize(("answer", "at"), [("resume", "1/00:00"), ("resume elapsed", "1/03:00")])
def test_a_tap_during_a_crash_is_stamped_as_the_master_says_that_time_went(game, answer, at):
    game.master.attend()
    game.master.tick()
    game.watch.wait(200)
    assert game.state()["timing"]["held"]
    game.do(answer)
    game.watch.wait(10)
    assert stamp(game, "exhaust 10", 30) == at


def test_a_clock_that_a_script_left_has_always_stood_there(game):
    game.master.script("pause")
    game.master.script("@1/05:00")
    assert stamp(game, "exhaust 10", 12) == "1/05:00"


def test_the_move_timer_is_shared_and_runs_only_while_play_does(game):
    def left():
        return game.state()["move"]["left"]

    game.watch.wait(1100)
    assert left() is None
    game.phones.restart_move(game.link("bridge"), {"ago": 10})
    game.phones.restart_move(game.link("bridge"), {"ago": 50})
    assert [span.text for span in game.phones.timers.spans(game.scene)] == ["Bridge 1:50 "]
    game.do("pause")
    game.watch.wait(500)
    assert (left(), game.state("bely")["move"]["left"]) == (110, None)
    game.do("resume", "extend 2:00")
    game.watch.wait(90)
    game.phones.timers.restart(1, game.scene)
    game.watch.wait(100)
    assert left() == 20
    game.watch.wait(40)
    assert left() is None


@pytest.mark.parametrize(
    "fields",
    [
        *({"id": it} for it in (None, "", 1, "x" * 101, "\ud800", ["a"])),
        *({"line": it} for it in (None, " ", 3, ["pause"])),
        *({"ago": it} for it in (-1, "3", True, None, 1e99, float("nan"))),
        {"entry": "7"},
    ],
    ids=ascii,
)
def test_a_malformed_report_is_no_report(game, fields):
    with pytest.raises(Malformed):
        game.phones.report(game.link("bridge"), {"id": "a", "line": "pause"} | fields)
    assert game.scene.clock.running


def test_a_report_of_an_earlier_day_shows_its_day(game):
    game.send("exhaust 10")
    assert game.state()["history"][0]["time"] == "00:00"
    game.do("skip", "skip")
    assert game.state()["history"][0]["time"] == "1/00:00"


def test_the_debrief_says_whose_phone_a_message_came_from(game):
    game.send("radio we are cold")
    assert "<b>Bridge:</b> we are cold" in " ".join(page(game.scene).split())
