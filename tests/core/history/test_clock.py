"""The clock of a real game file, under a watch that is turned by hand."""

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.errors import Refusal, ScriptFailed
from gmkit.core.history.clock import Mode
from gmkit.core.time.calendar import Calendar, Lengths, Moment
from tests.play import DRILL, Watch


class Evening:
    def __init__(self, file):
        new_game(file, scenario=DRILL / "scenario.toml", seed=1)
        self.file, self.watch = file, Watch()
        self.session = Session.open(file, self.watch)

    def do(self, *steps):
        """Each step is a line, or so many seconds to wait. Returns what the clock then reads."""
        for step in steps:
            if isinstance(step, str):
                self.session.submit(step)
            else:
                self.watch.wait(step)
        return str(self.clock.at)

    def refused(self, line):
        with pytest.raises(Refusal) as caught:
            self.do(line)
        return str(caught.value)

    def attended(self, seconds):
        self.session.attend()
        for _tick in range(seconds // 5):
            self.watch.wait(5)
            self.session.tick()

    def restart(self, *, crashed=False):
        (self.session.journal if crashed else self.session).close()
        self.session = Session.open(self.file, self.watch)

    @property
    def clock(self):
        return self.session.look().clock

    def saved(self):
        with Session.open(self.file, self.watch) as reader:
            reader.look()
            timeline = reader.timeline
        return [f"{entry.at} {entry.kind}" for entry in timeline.entries if timeline.stands(entry)]


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path / "game.db")
    yield evening
    evening.session.close()


def test_the_clock_waits_for_start_and_then_runs_through_day_and_night(evening):
    assert evening.do(500) == "0/00:00"
    assert evening.do("start", 1199.9) == "1/19:59"
    assert evening.do(0.1) == "1/20:00"
    assert evening.do(600) == "2/00:00"


def test_a_reader_works_out_what_is_due_and_a_tick_saves_it_once(evening):
    evening.do("start", 1800)
    assert evening.session.look().state.day == 2
    assert len(evening.saved()) == 4
    evening.session.tick()
    evening.session.tick()
    night = ["1/20:00 dusk", "1/23:00 delivery", "2/00:00 dawn", "2/00:00 barrage"]
    assert evening.saved()[4:] == night


def test_a_pause_loses_no_part_of_a_second(evening):
    assert evening.do("start", 10.6, "pause", 5000) == "1/00:10"
    assert evening.do("resume", 0.5) == "1/00:11"


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ((), "pause", "`start` comes first"),
        ((), "@1/05:00 note early", "`start` comes before"),
        (("start",), "start", "has begun already"),
        (("start",), "resume", "running already"),
        (("start",), "@1/05:00 wound 2", "in the future"),
        (("start", 60), "@1/00:30", "only in a script"),
        (("start", 60), "@1/00:30 pause", "cannot be back-dated"),
        (("start", "pause"), "pause", "stopped already"),
        (("start", "pause"), "@1/05:00 wound 2", "in the future"),
        (("start", "pause"), "resume elapsed", "stopped on purpose"),
        (("start", "end"), "resume", "The game is over"),
    ],
)
def test_refusals(evening, before, line, cause):
    evening.do(*before)
    assert cause in evening.refused(line)


def test_extend_holds_the_last_second_of_this_phase_only(evening):
    assert evening.do("start", 600, "extend 2:00", 599) == "1/19:59"
    assert evening.do(120.5) == "1/19:59"
    assert evening.do(0.5) == "1/20:00"
    assert evening.do(600) == "2/00:00"


def test_extensions_add_up_and_wait_out_a_pause(evening):
    evening.do("start", "extend 1:00", 1230, "extend 1:00", "pause", 900, "resume")
    assert evening.do(89) == "1/19:59"
    assert evening.do(1) == "1/20:00"


def test_skip_ends_an_extension_and_leaves_the_clock_as_it_was(evening):
    assert evening.do("start", 60, "extend 5:00", "skip", 600) == "2/00:00"
    assert evening.do("pause", "skip", 100) == "2/20:00"


def test_a_skip_can_be_undone_for_a_minute_and_its_events_come_again_once(evening):
    assert evening.do("start", 300, "wound 2", "skip", 20, "undo") == "1/05:00"
    assert evening.session.look().state.pieces["2"].state == "wounded"
    evening.do(900)
    evening.session.tick()
    assert evening.saved().count("1/20:00 dusk") == 1


@pytest.mark.parametrize("since", [61, "exhaust 3"])
def test_a_skip_stands_once_play_has_gone_on(evening, since):
    evening.do("start", 300, "skip", since)
    assert "Play has gone on" in evening.refused("void 5")


def test_undoing_the_other_clock_lines(evening):
    assert evening.do("start", 10, "undo", 100) == "0/00:00"
    assert evening.do("start", 10, "pause", 100, "undo", 5) == "1/00:15"
    assert evening.do("end victory", 100, "undo", 5) == "1/00:20"
    assert evening.session.look().state.outcome is None
    assert evening.do("extend 2:00", 100, "undo", 1080) == "1/20:00"


def test_the_end_stops_the_clock_and_still_takes_late_reports(evening):
    assert evening.do("start", 60, "end", 900, "@1/00:30 wound 2", "end victory") == "1/01:00"
    assert evening.session.look().state.outcome == "victory"


def test_a_running_clock_runs_with_no_process_open(evening):
    evening.do("start")
    evening.attended(20)
    evening.restart()
    assert evening.do(1280) == "1/21:40"


@pytest.mark.parametrize(
    ("answer", "reads"), [("resume", "1/00:30"), ("resume elapsed", "1/25:30")]
)
def test_after_a_crash_the_clock_holds_until_the_master_answers(evening, answer, reads):
    evening.do("start")
    evening.attended(30)
    evening.restart(crashed=True)
    assert (evening.do(1400, "note back again", 100), evening.clock.mode) == (
        "1/00:30",
        Mode.LAPSED,
    )
    assert evening.do(answer) == reads
    assert evening.saved().count("1/23:00 delivery") == ("elapsed" in answer)


def test_a_console_that_is_back_within_a_minute_loses_nothing(evening):
    evening.do("start")
    evening.attended(30)
    evening.restart(crashed=True)
    evening.do(50)
    evening.attended(100)
    assert (evening.do(), evening.clock.mode) == ("1/03:00", Mode.RUNNING)


def test_a_clock_left_running_overnight_is_held(evening):
    assert (evening.do("start", 60, "wound 2", 86400), evening.clock.mode) == (
        "1/01:00",
        Mode.LAPSED,
    )


@pytest.mark.parametrize("step", [-3600, 3600])
def test_a_step_of_the_wall_clock_moves_nothing(evening, step):
    evening.do("start", 60)
    now = evening.watch.instant
    evening.watch.instant = now._replace(wall=now.wall + step)
    assert evening.do(1) == "1/01:01"


@pytest.mark.parametrize(
    ("after", "length", "dusks"),
    [
        (300, "10:00", ["1/10:00", "2/10:00"]),
        (300, "25:00", ["1/25:00", "2/25:00"]),
        (900, "10:00", ["1/20:00", "2/10:00"]),
        (1300, "25:00", ["1/20:00", "2/25:00"]),
    ],
)
def test_a_new_length_never_moves_a_lights_out_into_the_past(evening, after, length, dusks):
    assert evening.do("start", after) == evening.do(f"set clock.day {length}")
    evening.do(4000)
    evening.session.tick()
    assert [line.split()[0] for line in evening.saved() if "dusk" in line][:2] == dusks


def test_a_length_cannot_be_changed_or_taken_back_behind_a_boundary(evening):
    evening.do("start", 300, "set clock.day 10:00", 400)
    assert "already passed" in evening.refused("undo")
    assert "already passed" in evening.refused("@1/06:00 set clock.day 15:00")


def test_a_script_leaves_a_stopped_clock_stopped_where_its_last_stamp_put_it(evening):
    evening.session.script("start\npause\nresume\n@1/12:34")
    evening.restart()
    assert evening.do(500) == "1/12:34"
    assert evening.do("resume", 26) == "1/13:00"


def test_a_script_is_entered_whole_or_not_at_all(evening):
    with pytest.raises(ScriptFailed):
        evening.session.script("start\n@2/00:00\ntreat 2")
    assert (evening.do(), evening.saved()) == ("0/00:00", [])


def test_a_script_cannot_move_a_running_clock(evening):
    evening.do("start")
    with pytest.raises(ScriptFailed, match="in the future"):
        evening.session.script("@1/05:00")


def test_a_preview_writes_nothing(evening):
    evening.do("start")
    assert evening.session.preview("capture 9").after.state.fallen == {"bridge"}
    assert len(evening.saved()) == 4


def test_elapsed_time_adds_up_days_of_every_length():
    calendar = Calendar(Lengths(100, 50))
    for at, lengths in (Moment(1, 120), Lengths(60, 40)), (Moment(4, 0), Lengths(10, 10)):
        calendar = calendar.changed(at, lengths)
    dawns = [calendar.elapsed(Moment(day, 0)) for day in range(7)]
    assert dawns == [0, 0, 140, 240, 340, 360, 380]
