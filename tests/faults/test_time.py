"""Suspend, reboot, and a wall clock that steps or changes its zone."""

import time

import pytest

from gmkit.app.session import Session
from gmkit.core.time.instant import Instant
from tests.faults.evening import evening
from tests.faults.rig import keys, make_game
from tests.machine import skip_on_windows
from tests.play import Watch

HOUR = 3600


@pytest.fixture
def file(tmp_path):
    return make_game(tmp_path, "start\n@1/19:00")


@pytest.fixture
def watch():
    return Watch()


def reboot(watch, wall_step):
    watch.instant = Instant(watch.instant.wall + wall_step, 20.0, "another boot")


def test_a_short_suspend_counts_as_play(file, watch):
    with evening(file, watch) as master:
        master.do("resume", 30)
        watch.wait(35)
        assert master.do(0) == "1/20:05 running"
        assert master.cues == ["lights-out"]


@pytest.mark.parametrize(
    ("answer", "clock", "delivered"),
    [("resume", "1/19:30 running", 1), ("resume elapsed", "3/19:30 running", 3)],
)
def test_a_long_suspend_holds_the_clock_and_no_missed_cue_sounds(
    file, watch, answer, clock, delivered
):
    with evening(file, watch) as master:
        master.do("resume", 30)
        watch.wait(HOUR)
        assert master.do(10) == "1/19:30 lapsed"
        watch.instant = watch.instant.plus(-10)
        assert master.do(answer) == clock
        assert master.cues == []
    deliveries = [key for key in keys(file) if key.startswith("delivery")]
    assert deliveries == [f"delivery:{night}" for night in range(delivered)]


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_a_step_of_the_wall_clock_moves_neither_the_clock_nor_a_cue(file, watch, step):
    with evening(file, watch) as master:
        master.do("resume", 59)
        watch.instant = watch.instant._replace(wall=watch.instant.wall + step)
        assert (master.do(0), master.cues) == ("1/19:59 running", [])
        assert (master.do(10), master.cues) == ("1/20:09 running", ["lights-out"])


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_with_no_name_for_the_boot_a_step_holds_the_clock(file, watch, step):
    watch.instant = watch.instant._replace(boot="")
    with evening(file, watch) as master:
        master.do("resume", 30)
        watch.instant = watch.instant._replace(wall=watch.instant.wall + step)
        assert master.do(0) == "1/19:30 lapsed"
        assert master.do("resume", 5) == "1/19:35 running"


@pytest.mark.parametrize("crashing", [True, False])
@pytest.mark.parametrize("step", [-HOUR, 45, HOUR])
def test_after_a_reboot_the_clock_holds_whatever_the_wall_clock_says(file, watch, step, crashing):
    with evening(file, watch, crashing=crashing) as master:
        master.do("resume", 30, "note the last line")
    reboot(watch, step)
    with evening(file, watch) as master:
        assert master.do(5) == "1/19:30 lapsed"
        assert master.do("resume", 31) == "1/20:01 running"
        assert master.cues == ["lights-out"]


def test_a_resume_from_outside_is_not_held_by_the_heartbeat_of_the_pause(file, watch):
    with evening(file, watch) as master:
        master.do("resume", "pause", 60)
        with Session.open(file, watch) as other:
            other.submit("resume")
        assert master.do(1) == "1/19:01 running"


def test_the_real_clock_ignores_a_change_of_zone(file, monkeypatch):
    skip_on_windows("tzset")
    with evening(file, Instant.now) as master:
        master.do("resume")
        try:
            with monkeypatch.context() as patch:
                for zone in ("WEST+11", "EAST-12"):
                    patch.setenv("TZ", zone)
                    time.tzset()
                    master.live.tick()
                    assert "1/19:00" <= master.clock < "1/20:00"
                    assert master.clock.endswith("running")
        finally:
            time.tzset()
