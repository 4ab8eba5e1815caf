"""The odds from a live game's present."""

import json
from pathlib import Path
from threading import Semaphore

import pytest

from gmkit.app.live_game import LiveGame
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.rehearsal.event import RehearsedEvent
from gmkit.games.bely.rehearsal.odds import Odds, live_event
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.present import pace_seen
from tests.games.bely.rehearsal.test_balance import World, germans, tanks
from tests.play import Transcript, rules_of

NIGHT = "start\nwound 2 8 14 20\ntreat 2 8 14 20\n{}\n@1/21:00"


@pytest.mark.parametrize(
    ("lines", "pace"),
    [
        ("", None),
        ("exhaust 3-5 9-11 15 16\ncapture 21 22", 9),
        ("exhaust 3 4 ?2", 6),
        ("place 2-6 14-17 20\nexhaust 3 15", 5),
    ],
)
def test_the_pace_is_read_from_the_reports(lines, pace):
    assert pace_seen(Transcript(f"start\n{lines}\n@1/21:00").scene) == pace


def test_the_pace_of_followed_boards_is_their_moves():
    event = RehearsedEvent(rules_of("bely"), Plan(days=2, pace=3), 1)
    event.play()
    assert pace_seen(event.master.scene) == 3


def test_bots_go_on_from_any_moment_of_a_game_and_leave_it_as_it_was():
    whole = Transcript((DATA / "bely" / "example.txt").read_text("utf-8")).scene
    for day in range(1, whole.state.day):
        for second in (5, 700, 1210, 1700):
            scene = whole.rewound(Moment(day, second))
            before = scene.rules.report(scene)
            event = live_event(scene, 1, Plan(days=day + 1), second)
            record = event.play()
            assert record.defeat or event.master.at.day == day + 1
            assert scene.rules.report(scene) == before


@pytest.mark.parametrize("moment", ["1/10:00", "1/21:00", "2/00:00"])
@pytest.mark.parametrize(
    "lines",
    [
        "",  # The barrage's debts stay unpaid.
        "surrender gromov\nkill zuev\nkill panin",
        "fall bely\nretake bely panin 25",
        "force adjust shells -20000 fuel -900 medicine -2000 a fire because it burnt",
        "set wounded.deadline dawn\nwound 2 8\ntanks bridge 3",
        "set germans.pieces 8\nset germans.gipf_pieces 9\nset clock.day 25:00",
        "follow bely\nenemy bely a5-b5\nplace 3 4",
        "follow bridge c3=G d4=? f5=13 h2=19 b5=GG",
        "send panin bely\nsend sedov bely\nsend titov bely\nplace 2-6 8-12 25-42",
        "exhaust 2-6 8-12",
        "join Петров\nreinforce Петров tank\nletter 0 0 100\nexhaust ?3",
        "lead orlov 2",
    ],
)
def test_bots_go_on_from_an_odd_state(lines, moment):
    game = Transcript("start")
    for typed in lines.splitlines():
        game.play(typed if " because " in typed else f"force {typed} because it happened")
    game.play(f"@{moment}")
    event = live_event(game.scene, 1, Plan(days=3, pace=4), 1)
    assert event.play().defeat or event.master.at.day == 3


def test_a_division_in_ruins_has_worse_odds():
    def held(lines):
        scene = Transcript(NIGHT.format(lines)).scene
        return sum(live_event(scene, 1, Plan(days=3), n).play().held_both for n in range(5))

    assert held("") >= 4
    assert held("mark 25-72 destroyed by a test") == 0


@pytest.mark.parametrize(
    ("odds", "lines"),
    [
        (lambda plan: 0.75, [""]),
        (lambda plan: 0.8 * (germans(plan) <= 14), ["", "set germans.pieces 14"]),
        (lambda plan: 1 - 0.3 * (tanks(plan) >= 4), ["", "set breakthroughs.tanks 1d3+4"]),
        (lambda plan: 0, ["", ""]),
    ],
)
def test_the_least_change_is_offered_as_a_line(odds, lines):
    game = Transcript(NIGHT.format("exhaust 3-5 9-11 15 16"))
    items = list(Odds(World(odds), game.scene, Plan(), 80).todo())
    assert [item.line for item in items] == lines
    assert items[0].detail == "at a pace of 8; bots are not people"


def test_the_command_gives_the_odds(gmkit):
    gmkit("new")
    assert "has begun" in gmkit("rehearse", "--now", status=1).err
    Path("log.txt").write_text(NIGHT.format("exhaust 3-5 9-11 15 16"))
    gmkit("script", "log.txt")
    words = "rehearse", "--now", "--games", 1, "--days", 2
    assert json.loads(gmkit(*words, "--json").out)["plan"]["pace"] == 8
    assert "at a pace of 3; bots are not people" in gmkit(*words, "--pace", 3).out


def test_the_console_has_the_odds_only_with_the_secrets_and_never_waits(gmkit):
    gmkit("new")
    Path("log.txt").write_text(NIGHT.format("exhaust 3\nmark 25-72 destroyed by a test\nfall bely"))
    gmkit("script", "log.txt")
    news = Semaphore(0)
    with Session.open(Path("game.db")) as session, LiveGame(session, None) as live:

        def odds():
            live.show_secrets(shown)
            return [it.text for it in live.todo() if "bots are" in it.text + it.detail]

        live.on_news = news.release
        live.plug_odds()
        shown = False
        assert odds() == []
        shown = True
        assert odds() == ["The odds of holding: bots are playing…"]
        assert news.acquire(timeout=300)
        assert odds()[0].startswith("The last field holds through day 8: ")
        live.submit("adjust fuel 5 found")
        assert odds()[0].endswith("before the last entries")
