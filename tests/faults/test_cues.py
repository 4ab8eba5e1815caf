"""No cue twice, and none withheld, when saving fails or the speaker changes hands."""

from contextlib import ExitStack

import pytest

from gmkit.core.errors import NotSaved
from tests.faults.evening import evening
from tests.faults.rig import disk_full, keys, make_game
from tests.play import Watch


@pytest.fixture
def file(tmp_path):
    return make_game(tmp_path, "start\n@1/19:50")


def test_on_a_full_disk_the_clock_runs_and_each_cue_sounds_on_time_and_once(file):
    with evening(file, Watch()) as master:
        master.do("resume")
        with disk_full():
            assert master.do(9) == "1/19:59 running"
            assert master.cues == []
            master.do(1)
            assert master.cues == ["lights-out"]
            assert master.do(600) == "2/00:00 running"
            assert "NOT SAVED" in master.troubles
        assert "dusk:1" not in keys(file)
        assert master.do(1) == "2/00:01 running"
        assert (master.cues, master.troubles) == (["lights-out", "barrage"], "")
    assert keys(file)[-4:] == ["dusk:1", "delivery:1", "dawn:2", "barrage:2"]


def test_a_cue_that_sounded_unsaved_is_not_played_by_the_next_console(file):
    watch = Watch()
    with evening(file, watch, crashing=True) as master:
        master.do("resume")
        with disk_full():
            master.do(11)
        assert master.cues == ["lights-out"]
    with evening(file, watch) as master:
        assert master.do(1) == "1/20:02 running"
        assert master.cues == []


def test_a_pause_that_cannot_be_saved_still_spares_the_field(file):
    with evening(file, Watch()) as master:
        master.do("resume")
        with disk_full():
            with pytest.raises(NotSaved):
                master.do("pause")
            master.do(12)
        master.do(1)
        assert master.live.speaker.heard == ["silence"]
        assert "The pause was not saved" in master.troubles
        master.do("pause", "resume", "skip")
        assert (master.cues, master.troubles) == (["barrage"], "")


def test_a_console_that_takes_over_leaves_alone_what_the_first_has_played(file):
    watch = Watch()
    with ExitStack() as first_console:
        first = first_console.enter_context(evening(file, watch, crashing=True))
        with evening(file, watch) as second:
            first.do("resume", 10)
            first_console.close()
            second.do(1)
            assert (first.cues, second.cues) == (["lights-out"], [])
            second.do("skip")
            assert second.cues == ["barrage"]


def test_a_cue_cut_by_a_pause_does_not_come_back_after_a_restart(file):
    watch = Watch()
    with evening(file, watch) as master:
        master.do("resume", 10, "pause")
        assert master.cues == ["lights-out"]
    with evening(file, watch) as master:
        master.do("resume", 1)
        assert master.cues == []


def test_a_cue_that_came_in_a_pause_outlives_a_restart(file):
    with evening(file, Watch()) as master:
        master.do("skip")
    with evening(file, Watch()) as master:
        master.do("resume", 1)
        assert master.cues == ["lights-out"]
