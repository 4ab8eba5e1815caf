"""A field followed move by move. In the drill, Орлов leads 1 of 1-4 and Громов 5 of 5-8."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmkit.core.errors import GmkitError
from gmkit.core.i18n import speaking
from gmkit.core.view import Audience, Slot
from gmkit.games.gipf.board import LANES
from gmkit.render.script import rebuilds, script
from tests.play import drill

OPENED = "follow bely\nstart\n"
# A push from a1 completes our row on b2 c3 d4 e5, which a German piece on f5 extends.
OUR_ROW = "start\nfollow bely ours c3=2 d4=3 e5=6 f5=G e8=5 h2=1 b5=GG\n"
# The same for the Germans, with Орлов on f5.
THEIR_ROW = "start\nfollow bely c3=G d4=G e5=G f5=1 g5=2 e8=5 b5=GG\n"


def board(game):
    return game.status["fields"][0].get("board")


def unit(game, number):
    return game.state.pieces[str(number)]


def test_the_opening_has_the_commanders_and_three_german_gipf_pieces():
    assert board(drill(OPENED)) == {
        "units": {"b2": "1", "e8": "5"},
        "germans": {"b5": 2, "e2": 2, "h5": 2},
        "german_reserve": 12,
        "turn": "germans",
    }


@pytest.mark.parametrize(
    "lines",
    [
        "follow bely\nstart\nenemy bely a5-b5\npush bely 2 a1-b2",
        "следить белый\nстарт\nнемцы белый a5-b5\nход белый 2 ф1-и2",
        "start\nследить белый наш запас 11 c3=1 e8=5 b5=н c5=НН e2=GG h5=gg\nход белый 2 a2-b2",
    ],
)
def test_a_turn_places_its_unit_and_shifts_the_others(lines):
    game = drill(lines)
    assert board(game)["units"] == {"b2": "2", "c3": "1", "e8": "5"}
    assert board(game)["germans"] == {"b5": 1, "c5": 2, "e2": 2, "h5": 2}
    assert board(game)["german_reserve"] == 11
    assert unit(game, 2).field == "bely"


def ledger(game):
    return game.state.pieces, game.state.officers, game.state.fallen


def test_our_row_is_exhausted_as_by_a_plain_report():
    game = drill(OUR_ROW + "push bely 4 a1-b2")
    assert ledger(game) == ledger(drill("start\nplace 2 3 6 4\nexhaust 2 3 4 6"))
    assert board(game)["germans"] == {"b5": 2}


def test_their_row_captures_and_kills_as_a_plain_report_does():
    game = drill(THEIR_ROW + "enemy bely a1-b2 x b2 c3 d4 e5 f5 g5")
    assert ledger(game) == ledger(drill("start\nplace 2\ncapture 1 2"))
    assert game.state.officers["orlov"].fate == "dead"
    assert board(game)["german_reserve"] == 16


def test_german_pieces_may_be_exhausted_until_dawn():
    game = drill(
        "set germans.removed exhausted\n" + THEIR_ROW + "enemy bely a1-b2 x b2 c3 d4 e5 g5"
    )
    assert board(game)["german_reserve"] == 12
    assert board(game.play("@2/00:00"))["german_reserve"] == 16


def test_an_ambiguous_turn_lists_lines_that_can_be_typed():
    refusal = drill(THEIR_ROW).refused("enemy bely a1-b2")
    choices = [line.strip() for line in refusal.split("\n")[1:]]
    fates = {drill(THEIR_ROW + line).state.officers["orlov"].fate for line in choices}
    assert fates == {"alive", "dead"}


def test_the_field_falls_with_its_last_commander():
    game = drill("start\nkill gromov\nfollow bely c3=G d4=G e5=G f5=1 e8=5 b5=GG")
    game.play("enemy bely a1-b2 x b2 c3 d4 e5 f5")
    assert (game.state.fallen, board(game)) == ({"bely"}, None)
    assert unit(game, 5).state == "destroyed"


def test_the_field_falls_with_no_piece_to_move_unless_a_relief_had_come():
    game = drill(OPENED + "exhaust 2-4 6-8\n@1/02:00 enemy bely a5-b5")
    assert game.state.fallen == {"bely"}
    game.play("@1/01:00 relieve orlov panin")
    assert (game.state.fallen, board(game)["turn"]) == (set(), "soviets")


def test_an_officer_enters_as_a_gipf_piece():
    game = drill(OPENED + "send panin bely\nenemy bely a5-b5")
    assert "needs its officer" in game.refused("push bely 13 a3-b3 gipf")
    assert "is not in Bely" in game.refused("push bely 13 sedov a3-b3")
    game.play("push bely 13 panin a3-b3")
    assert game.status["fields"][0]["commanders"] == ["orlov", "gromov", "panin"]


def test_beaten_germans_are_quiet_until_dawn_and_then_come_back():
    game = drill("start\nfollow bely ours c3=2 d4=3 e5=6 f5=GG e8=5 h2=1")
    game.play("push bely 4 a1-b2 x b2 c3 d4 e5 f5")
    assert "beaten until dawn" in game.refused("enemy bely a5-b5")
    game.play("@1/21:00 refit 2 6\n@2/01:00 enemy bely a5-b5 gipf")
    assert (board(game)["germans"], board(game)["german_reserve"]) == ({"b5": 2}, 16)


def test_germans_with_every_piece_on_the_board_regroup_at_dawn():
    game = drill("set germans.pieces 8\nstart\nfollow bely b2=1 e8=5 b5=GG e2=GG h5=GG c4=G d4=G")
    game.play("@2/00:00")
    assert (board(game)["german_reserve"], len(board(game)["germans"])) == (2, 3)


def test_after_lights_out_only_our_turn_is_finished():
    game = drill(OPENED + "enemy bely a5-b5\n@1/20:10 push bely 2 a1-b2")
    assert "do not move at night" in game.refused("enemy bely a3-b3")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("push bely 2 a1-b2", "the Germans' turn"),
        ("enemy bridge a1-b2", "plain reports"),
        ("unfollow bridge", "plain reports"),
        ("enemy bely a1-c3", "next spot"),
        ("enemy bely a1-b2 x b2", "no row of four"),
        ("enemy bely a3-b3 gipf", "limit of GIPF pieces is 3"),
        ("follow bely", "followed already"),
        ("follow bely b2=1", "has 5 on this board too"),
        ("follow bely b2=1 e8=5 c3=9", "on the board at the bridge"),
    ],
)
def test_refusals(line, cause):
    assert cause in drill(OPENED).refused(line)


@pytest.mark.parametrize("words", ["a1=2", "b2", "b2=99", "b2=1 b2=G", "b2=1 c3=1", "reserve"])
def test_a_position_that_cannot_be_read(words):
    assert drill("start").misread(f"follow bely {words}")


def test_a_unit_must_come_from_a_reserve_at_that_field():
    game = drill(OPENED + "enemy bely a5-b5")
    assert "in no reserve in Bely" in game.refused("push bely 10 a1-b2")
    assert "on the board" in game.refused("push bely 1 a1-b2")


def test_a_missed_turn_can_be_forced():
    game = drill(OPENED + "force push bely 2 a1-b2 because a reward card")
    assert board(game)["units"]["b2"] == "2"


def test_a_plain_report_takes_a_piece_off_the_board():
    game = drill(OUR_ROW + "exhaust 3\n@1/21:00 refit 3\nplace 3")
    assert "d4" not in board(game)["units"]


def test_a_plain_placement_waits_for_its_turn_or_its_spot():
    def reminders(game):
        return [item for item in game.rules.todo(game.scene, Audience.ROOM) if "spot" in item.text]

    lines = OPENED + "enemy bely a5-b5\nplace 2\n"
    (reminder,) = reminders(drill(lines))
    for mending in ("push bely 2 a3-b3", reminder.line + "b3=2"):
        game = drill(lines + mending)
        assert (board(game)["units"]["b3"], reminders(game)) == ("2", [])


def test_going_back_to_plain_reports_keeps_the_ledger():
    game = drill(OUR_ROW + "unfollow bely")
    assert game.status == drill("start\nplace 2 3 6").status


def test_corrections_and_the_exported_script():
    game = drill(OPENED + "@1/01:00 enemy bely a5-b5\nfirst: @1/02:00 push bely 2 a1-b2")
    before = game.status
    game.play("enemy bely a3-b3\nundo")
    assert game.status == before
    game.play("@1/03:00 enemy bely a3-b3\namend first push bely 3 a1-b2")
    assert board(game)["units"]["b2"] == "3"
    assert "breaks 1 later line" in game.refused("@1/00:30 wound 3")
    game.play("@1/00:30 keep wound 3")
    assert board(game)["units"] == {"b2": "?", "c3": "1", "e8": "5"}
    assert rebuilds(game.scene, script(game.scene))


@pytest.mark.parametrize(("language", "german"), [("en", "GG"), ("ru", "НН")])
def test_the_panel_shows_unit_numbers(language, german):
    game = drill(OUR_ROW)
    with speaking(language):
        panels = game.rules.panels(game.scene, Audience.ROOM)
    panel = next(panel for panel in panels if panel.slot is Slot.MORE)
    words = [span.text.strip() for (cell,) in panel.rows for span in cell]
    assert {"1*", "5*", "2", "3", "6", german} <= set(words)


def test_a_game_without_boards_does_not_load_the_engine():
    code = (
        "import sys; from tests.play import drill; from gmkit.core.view import Audience;"
        "game = drill('start\\nplace 2'); game.rules.panels(game.scene, Audience.MASTER);"
        "game.rules.todo(game.scene, Audience.MASTER); print('gmkit.games.gipf' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


_UNITS, _LANES = st.integers(1, 9), st.sampled_from(LANES[:12])
_LINES = st.one_of(
    st.builds("enemy bely {}".format, _LANES),
    st.builds("push bely {} {}".format, _UNITS, _LANES),
    st.builds("push bely {} gromov {}".format, _UNITS, _LANES),
    st.builds("{} {}".format, st.sampled_from(["place", "exhaust", "capture", "refit"]), _UNITS),
    st.builds("void {}".format, st.integers(2, 20)),
    st.sampled_from(["follow bely", "unfollow bely", "skip", "kill orlov", "undo", "fall bely"]),
)


@given(st.lists(st.tuples(st.sampled_from(["", "@-1"]), _LINES), max_size=25))
def test_whatever_is_forced_the_board_agrees_with_the_ledger(lines):
    game = drill(OUR_ROW + "@1/05:00")
    for stamp, line in lines:
        try:
            game.enter(f"{stamp} force keep {line} because so")
        except GmkitError:
            continue
        if followed := game.state.boards.get("bely"):
            units = [number for number in followed.ours.values() if number != "?"]
            assert len(set(units)) == len(units)
            assert all(unit(game, number).field == "bely" for number in units)
            assert not followed.ours.keys() & followed.theirs.keys()
