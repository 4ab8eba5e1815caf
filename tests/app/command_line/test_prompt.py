"""Enter does what the screen showed. The keys' clock and the game's are one, turned by hand."""

import pytest

from gmkit.app.command_line import pastes
from gmkit.app.command_line.picker import Picker
from gmkit.app.command_line.prompt import Prompt
from gmkit.app.live_game import LiveGame
from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.errors import BadInput
from gmkit.core.i18n import set_language
from gmkit.core.view import spans_of
from tests.play import DRILL, Watch

DOUBTED = "capture 21"  # Its officer is at HQ, and 12 is at the bridge.


class Master:
    def __init__(self, live, watch):
        self.live, self.watch = live, watch
        self.prompt = Prompt(live, lambda: live.now)
        self.picker = Picker(live, self.prompt)

    @property
    def shown(self):
        return "\n".join("".join(s.text for s in spans_of(row)) for row in self.prompt.shown.rows)

    @property
    def saved(self):
        return [entry.line for entry in self.live.look().timeline.entries if entry.line]

    @property
    def todo(self):
        return self.live.todo(self.prompt.outbox.todo())

    def elsewhere(self, line):
        with Session.open(self.live.session.journal.path, self.watch) as other:
            other.submit(line)

    def wait(self, seconds):
        self.watch.wait(seconds)
        self.live.tick()
        self.prompt.foresee()
        self.prompt.drawn()

    def type(self, text, *, previewed=True):
        self.prompt.make_way(self.live.now, text)
        self.prompt.edit(self.prompt.text + text)
        if previewed:
            self.prompt.foresee()

    def enter(self, text="", *, previewed=True):
        if text:
            self.type(text, previewed=previewed)
        self.prompt.enter(self.live.now)
        self.prompt.drawn()

    def tab(self):
        self.prompt.make_way(self.live.now)
        self.picker.choose(1, self.todo)
        self.prompt.foresee()


@pytest.fixture
def master(tmp_path):
    new_game(file := tmp_path / "game.db", scenario=DRILL / "scenario.toml", seed=1)
    with Session.open(file, watch := Watch()) as session:
        session.script("start\nwound 2 6 10\ntreat 2 6\n@1/19:50")
        session.submit("resume")
        with LiveGame(session) as live:
            yield Master(live, watch)
            assert live.crash_log.file is None, live.crash_log.file.read_text()


def test_a_skip_typed_before_dusk_does_not_skip_the_night(master):
    master.type("skip")
    assert "Day 1→Night 1" in master.shown
    master.wait(20)
    assert "moved on" in master.shown
    assert "Night 1→Day 2" in master.shown
    master.enter()
    assert "skip" not in master.saved
    master.wait(1)
    master.enter()
    assert master.live.scene.clock.day == 2


def test_a_skip_finished_just_after_dusk_is_asked_about(master):
    master.wait(11)
    master.enter("skip")
    assert "only just begun" in master.shown
    assert "skip" not in master.saved


def test_a_key_that_waited_is_taken_for_the_screen_at_which_it_was_pressed(master):
    master.wait(1)
    pressed = master.live.now
    master.wait(30)
    master.type("skip")
    master.prompt.enter(pressed)
    assert "skip" not in master.saved


@pytest.mark.parametrize("previewed", [True, False])
def test_undo_does_not_void_a_line_that_came_after_it_was_typed(master, previewed):
    master.enter("exhaust 3")
    master.type("undo", previewed=previewed)
    master.elsewhere("exhaust 4")
    master.enter()
    assert master.saved[-2:] == ["exhaust 3", "exhaust 4"]
    assert "Exhausted: unit 4" in master.shown


def test_a_second_enter_is_checked_like_the_first(master):
    master.type("undo")
    for line in ("exhaust 3", "exhaust 4"):
        master.elsewhere(line)
        master.enter()
        master.wait(1)
    assert "undo" not in master.saved


def test_a_line_that_was_shown_as_refused_is_not_saved_unseen(master):
    master.enter("exhaust 3")
    master.type("refit 3")
    master.wait(20)
    master.enter()
    assert "refit 3" not in master.saved


def test_time_the_stock_and_the_radio_change_no_meaning(master):
    master.type("treat 10")
    master.elsewhere("radio all quiet")
    master.elsewhere("adjust fuel +5 found")
    master.wait(5)
    master.enter()
    assert master.saved[-1] == "treat 10"


def test_a_doubt_names_the_likely_unit_and_tab_takes_it(master):
    master.enter(DOUBTED)
    master.enter()  # A bounce.
    assert DOUBTED not in master.saved
    master.tab()
    master.enter()
    assert master.saved[-1] == "capture 12"


def test_the_next_report_never_joins_a_refused_line_which_waits_in_the_list(master):
    master.enter("treat 3")
    master.wait(30)
    master.enter("radio all quiet")
    assert master.saved[-1] == "radio all quiet"
    assert master.todo[0].text == "Not saved: treat 3"
    master.tab()
    assert master.prompt.text == "treat 3"
    assert master.picker.tick_off(master.live.now)
    assert "treat 3" not in [item.line for item in master.todo]


def test_a_yes_to_a_doubt_confirms_neither_it_nor_a_death(master):
    master.enter("capture 1")
    master.enter(DOUBTED)
    master.wait(1)
    master.enter("да")
    assert (master.saved[-1], master.prompt.text) == ("capture 1", DOUBTED)
    assert "press Enter again" in master.shown


def test_a_report_typed_over_an_offered_line_replaces_it(master):
    master.tab()
    assert master.prompt.text == "treat 10"
    master.enter("radio all quiet")
    assert master.saved[-1] == "radio all quiet"


def test_lines_that_waited_for_the_file_keep_the_time_of_their_enter(master):
    with Session.open(master.live.session.journal.path) as other, other.journal.writing():
        master.enter("treat 10")
        master.enter("exhaust 3")
    master.wait(20)
    master.prompt.retry()
    entries = master.live.scene.timeline.entries[-2:]
    assert [(str(e.at), e.line) for e in entries] == [
        ("1/19:50", "treat 10"),
        ("1/19:50", "exhaust 3"),
    ]
    assert master.live.scene.state.pieces["10"].state == "ready"


def test_a_half_typed_line_comes_back_after_a_look_at_the_log(master):
    master.type("exhaust 1")
    master.picker.page(-1)
    master.picker.page(-1)
    master.prompt.clear()
    assert (master.prompt.text, master.picker.entry) == ("exhaust 1", None)


def test_a_line_that_was_set_aside_long_ago_makes_room(master):
    master.enter("treat 3")
    master.enter("pause")
    master.wait(61)
    assert [item.line for item in master.todo] == ["treat 10", "relieve ", "treat 3"]


def test_a_refused_line_can_be_finished(master):
    master.enter("tanks bridge")
    master.enter(" 1")
    assert master.saved[-1] == "tanks bridge 1"


def test_undo_straight_after_a_line_that_was_not_saved_is_asked_about(master):
    master.enter("exhaust 3")
    master.enter(DOUBTED)
    master.enter("undo")
    assert master.saved[-1] == "exhaust 3"
    assert "was not saved" in master.shown


@pytest.mark.parametrize(
    "correction", ["amend 10 exhaust 4", "amend 10 @1/03:00 exhaust 4", "void 10"]
)
def test_undo_after_a_correction_offers_the_line_that_takes_it_back(master, correction):
    master.enter("radio quiet")
    master.enter("exhaust 3")
    before = master.live.scene.state.pieces
    master.wait(2)
    master.enter(correction)
    master.type("undo")
    assert "not the correction #11" in master.shown
    master.tab()
    master.enter()
    assert master.live.scene.state.pieces == before


def test_a_way_out_is_offered_in_the_masters_language(master):
    set_language("ru")
    master.wait(20)
    master.enter("леч 10")
    master.tab()
    assert master.prompt.text == "@1/19:59 лечить 10"


def test_a_function_keys_line_is_doubted_too_and_confirmed_by_that_key(master):
    master.elsewhere(f"heard X {DOUBTED}")
    master.type("radio half a")
    for saved in (f"heard X {DOUBTED}", "accept"):
        master.wait(1)
        master.prompt.enter_by_key("F4", "accept", master.live.now)
        master.prompt.drawn()
        assert master.saved[-1] == saved
    assert master.prompt.text == "radio half a"


@pytest.mark.parametrize("pasted", ["note x\n" * 201, "x" * 20_001])
def test_a_paste_has_a_limit(pasted):
    with pytest.raises(BadInput, match="200 lines and 20000 characters"):
        pastes.on_one_line(pasted)
