"""The players' screen."""

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.tui.panes.clock import WallClock
from gmkit.tui.wall import Wall
from tests.play import DRILL
from tests.tui.console.rig import screen_text


async def wall(folder, script):
    """Its large digits, and all its text."""
    new_game(file := folder / "game.db", scenario=DRILL / "scenario.toml")
    with Session.open(file) as session:
        session.script(script, "")
        async with (app := Wall(session)).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            return app.query_one(WallClock).shown, screen_text(app)


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("note not begun", "20:00"),
        ("start\n@1/05:30", "14:30"),
        ("start\n@1/23:00", "07:00"),
        ("start\n@1/19:00 extend 2:00", "03:00"),
        ("start\nend", "00:00"),
    ],
)
async def test_the_large_digits_are_the_time_left(tmp_path, script, left):
    digits, _text = await wall(tmp_path, script)
    assert digits == left


async def test_a_pause_still_says_what_the_digits_count_down_to(tmp_path):
    _digits, text = await wall(tmp_path, "start\n@1/23:30")
    assert "NIGHT 1 · PAUSED" in text
    assert "dawn in 06:30" in text


async def test_news_is_dated_by_its_phase_and_a_loss_waits_for_its_release(tmp_path):
    script = "start\n@1/13:11 kill panin\nkill sedov\n@1/23:30 release panin"
    _digits, text = await wall(tmp_path, script)
    rows = [" ".join(row.split()) for row in text.splitlines()]
    assert "Day 1 Панин is killed" in rows
    assert "Night 1 The delivery has come" in rows
    assert "Седов" not in text


@pytest.mark.parametrize(
    ("setting", "at", "shown"),
    [("true", "1/23:00", True), ("false", "1/23:00", False), ("true", "1/22:59", False)],
)
async def test_a_setting_shows_the_delivery_once_it_is_posted(tmp_path, setting, at, shown):
    _digits, text = await wall(tmp_path, f"set screens.wall_delivery {setting}\nstart\n@{at}")
    assert ("10054 shells, 1652 medicine, 309 fuel" in text) is shown
