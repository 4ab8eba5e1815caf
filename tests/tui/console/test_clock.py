"""The clock, its sounds and its warnings."""

import pytest

from gmkit.app.session import Session
from tests.play import Watch
from tests.tui.console.rig import console


def cues(master):
    return [sound for sound in master.sounds if sound != "silence"]


async def test_a_day_and_a_night_sound_each_cue_once(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start")
        for seconds in (1141, 1, 58, 1, 540, 59, 1):
            await master.wait(seconds)
        assert cues(master) == ["barrage", "warning", "lights-out", "warning", "barrage"]
        assert master.status["stock"]["shells"] == 20108
    assert len(list((tmp_path / "copies").glob("game-*-night1.db"))) == 1


async def test_a_sound_makes_way_for_the_bugle_in_the_last_second(tmp_path):
    async with console(tmp_path, "start\nwound 2 6 10\ntreat 2 6 10\n@1/19:57") as master:
        await master.enter("resume")
        master.live.speaker.playing = "raid"
        await master.wait(1)
        assert master.sounds == []
        for seconds in (1, 0.5, 0.5):
            await master.wait(seconds)
        assert master.sounds == ["silence", "lights-out"]


async def test_the_untreated_are_warned_of_at_15_and_18_minutes(tmp_path):
    async with console(tmp_path, "start\nwound 2 6 10\ntreat 6 10\n@1/14:58") as master:
        await master.enter("resume")
        await master.wait(2)
        await master.sees("Still untreated: unit 2")
        await master.wait(170)
        assert "Still untreated" not in master.screen
        await master.wait(10)
        await master.sees("Still untreated: unit 2")


async def test_the_injury_key_stops_clock_and_sound_however_often_it_is_pressed(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.type("wo 2")
        await master.press("f9", "f9", "f9")
        await master.wait(1300)
        assert master.status["clock"] == {
            "day": 1,
            "phase": "day",
            "time": "00:00",
            "running": False,
        }
        assert cues(master) == ["barrage"]
        assert master.sounds[-1] == "silence"
        assert master.line == "wo 2"


async def test_a_phase_that_begins_in_a_pause_sounds_on_resuming(tmp_path):
    async with console(tmp_path, "start\n@1/25:00") as master:
        await master.enter("skip")
        assert cues(master) == []
        await master.press("f9", "enter")
        assert cues(master) == ["barrage"]


async def test_the_hush_key_leaves_the_clock_running(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.press("f8")
        assert master.sounds == ["barrage", "silence"]
        assert master.status["clock"]["running"]


async def test_keys_pressed_twice_skip_one_phase(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start", "skip")
        await master.press("enter", "up", "enter")
        assert master.status["clock"]["phase"] == "night"
        await master.wait(4)
        await master.press("enter")
        assert master.status["clock"]["day"] == 2


@pytest.mark.parametrize(("tabs", "time"), [(1, "1/00:10"), (2, "2/10:10")])
async def test_after_a_closed_lid_the_master_says_whether_play_went_on(tmp_path, tabs, time):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.wait(10)
        master.watch.wait(2400)
        await master.wake()
        await master.sees("held for 40:00")
        await master.press(*["tab"] * tabs, "enter")
        clock = master.status["clock"]
        assert (f"{clock['day']}/{clock['time']}", clock["running"]) == (time, True)
        assert cues(master) == ["barrage"]


async def test_a_restart_repeats_no_cue(tmp_path):
    watch = Watch()
    async with console(tmp_path, watch=watch) as master:
        await master.enter("start")
    async with console(tmp_path, watch=watch) as master:
        await master.wait(1)
        assert master.status["clock"]["running"]
        assert cues(master) == []


async def test_a_move_timer_counts_game_seconds(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.press("f7")
        await master.wait(45)
        await master.press("f6", "f9")
        await master.wait(100)
        await master.sees("Bely 2:00 Bridge 1:15")
        await master.press("enter")
        await master.wait(80)
        await master.sees("Bely 0:40 Bridge 0:00!")
        await master.wait(1074)
        await master.press("f6")
        await master.wait(2)
        assert "Bely 1:" not in master.screen


async def test_a_move_timer_runs_on_in_a_day_made_longer(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.enter("extend 5")
        await master.wait(1210)
        await master.press("f6")
        await master.wait(45)
        await master.sees("Bely 1:15")


async def test_an_entry_from_another_process_shows_by_itself(tmp_path):
    async with console(tmp_path, "start") as master:
        with Session.open(tmp_path / "game.db", master.watch) as other:
            other.submit("radio from outside")
        await master.sees("from outside")


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+й"])
async def test_quitting_a_running_clock_takes_a_second_press(tmp_path, key):
    async with console(tmp_path) as master:
        await master.enter("start")
        await master.press(key)
        await master.sees("The clock would run on in silence")
        assert master.console.return_code is None
        await master.press(key)
        assert master.console.return_code == 0
