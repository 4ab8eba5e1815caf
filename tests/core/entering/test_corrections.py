"""Late reports, `undo`, `void`, `restore` and `amend`, and the lines that they break."""

import pytest

from gmkit.core.errors import ScriptFailed
from gmkit.core.time.calendar import Moment
from gmkit.core.views.logbook import record
from tests.games.bely.support import OPENING, expect, last, of_kind, offered
from tests.play import drill

# Entries 1 to 4 are the start, the dawn, the opening stock and the barrage.
WOUND, TREAT = 5, 6
TREATED = "start\n@1/01:00 wound 2\n@1/05:00 treat 2\n@1/10:00\n"
PAID = [10054, 1538, 286]


def told(game, n):
    timeline = game.scene.timeline
    return record(timeline, timeline.entry(n))


def test_a_late_report_has_two_times_and_leaves_the_clock_alone():
    game = expect("start\n@1/10:00\n@1/01:00 wound 2", time="1/10:00")
    assert (game.entries[-1].at, game.entries[-1].entered) == (Moment(1, 60), Moment(1, 600))


def test_a_late_report_is_judged_as_of_its_own_moment():
    game = drill("start\n@1/05:00 wound 2\n@1/10:00")
    assert "is ready, not wounded" in game.refused("@1/04:59 treat 2")
    expect(game.play("@1/05:00 treat 2"), wounded=[])


def test_a_late_report_saves_a_life():
    game = expect("start\nplace 2-4\n@2/05:00", dead=["orlov"])
    expect(game.play("@1/25:00 transfer 13 orlov"), dead=[])


def test_the_set_up_can_be_corrected_afterwards():
    game = drill("start\n@1/05:00\n@0/00:00 send panin bely")
    assert "panin" in {debt["officer"] for debt in game.status["debts"]}


def test_the_past_reads_as_corrected_or_as_known_then():
    def state_of_two(at, **options):
        return game.rules.report(game.scene.rewound(at, **options))["units"][1]["state"]

    game = drill("start\nwound 2\n@1/25:00\n@1/19:00 treat 2")
    assert state_of_two(Moment(1, 1139)) == "wounded"
    assert state_of_two(Moment(1, 1140)) == "ready"
    assert state_of_two(Moment(1, 1300), as_known=True) == "destroyed"
    assert state_of_two(Moment(1, 1500), as_known=True) == "ready"


def test_undo_goes_back_through_typed_lines_in_order_of_entry_and_names_each():
    game = drill("start\n@1/05:00 exhaust 3\n@1/02:00 exhaust 4\n@1/24:00 undo")
    expect(game, exhausted=[3])
    assert told(game, last(game)).text == "Voided #6: Exhausted: unit 4"
    expect(game.play("undo"), exhausted=[], stock=[2 * count for count in OPENING])


def test_undo_passes_over_corrections():
    game = drill("start\nexhaust 3\nexhaust 4\namend 6 exhaust 7\nundo")
    expect(game, exhausted=[7])


def test_there_may_be_nothing_to_undo():
    assert "no typed line left" in drill("send panin bely\nundo").refused("undo")


def test_a_voided_entry_can_be_restored():
    game = expect(f"{TREATED}void {TREAT}", wounded=[2], stock=OPENING)
    assert told(game, TREAT).void
    expect(game.play(offered(game.refused(f"void #{TREAT}"))[0]), wounded=[], stock=PAID)


def test_an_amendment_takes_the_time_and_the_place_of_its_entry():
    game = drill("start\n@1/01:00 wound 2\ntreat 2\n@1/25:00 amend 5 wound 2 6")
    expect(game, destroyed=[6])
    assert game.entries[-1].at == Moment(1, 60)
    assert "stands in its place" in game.refused("restore 5")


def test_an_amendment_may_move_its_entry():
    game = drill(f"{TREATED}amend {TREAT} @1/09:00 treat 2 double")
    expect(game, stock=[10054, 1424, 309])
    assert game.entries[-1].at == Moment(1, 540)


def test_a_refused_amendment_leaves_its_entry_standing():
    game = drill(TREATED)
    game.refused(f"amend {TREAT} treat 3")
    assert not told(game, TREAT).void


def test_an_automatic_entry_can_be_amended():
    game = drill("start\n@1/25:00")
    game.play(f"amend {last(game)} deliver 10000 1600 300\n@2/00:00")
    expect(game, stock=[20054, 3252, 609], gaps=[[1, 54, 52, 9]])


@pytest.mark.parametrize("line", [f"void {WOUND}", f"amend {WOUND} wound 3", "@1/02:00 treat 2"])
@pytest.mark.parametrize("choice", ["drop", "keep"])
def test_a_change_of_the_past_lists_what_it_breaks_and_both_ways_out_work(line, choice):
    game = drill(TREATED)
    words = game.refused(line)
    assert f"That breaks 1 later line:\n#{TREAT} 1/05:00 `treat 2`" in words
    game.play(next(way for way in offered(words) if choice in way))
    treatment = told(game, TREAT)
    assert (treatment.void, bool(treatment.problems)) == (choice == "drop", choice == "keep")


def test_a_kept_line_pays_even_below_zero_and_is_not_asked_about_again():
    game = drill(TREATED + "@1/02:00 keep adjust fuel -300 a fire")
    expect(game, stock=[10054, 1538, -14], wounded=[])
    expect(game.play("@1/03:00 adjust fuel -1 a leak"), stock=[10054, 1538, -15])


def test_a_kept_line_skips_only_the_change_that_cannot_be():
    game = drill("start\n@1/01:00 wound 2 6\n@1/05:00 treat 2 6\nkeep amend 5 wound 6")
    expect(game, stock=[10054, 1416, 263], wounded=[])


def test_dropping_follows_the_chain_and_undoing_brings_all_of_it_back():
    game = drill(TREATED + "exhaust 3\n@1/21:00 refit 3\nplace 3")
    before = game.status
    game.play("@1/09:00 drop capture 3")
    assert len(game.scene.timeline.index.void) == 3
    assert game.play("undo").status == before


def test_undoing_a_late_report_puts_back_the_flag_that_it_had_cleared():
    game = drill("start\n@1/05:00 force treat 2 because they paid\n@1/01:00 wound 2")
    assert not told(game, 5).problems
    assert told(game.play("undo"), 5).problems


def test_a_broken_start_is_offered_only_to_be_kept():
    game = drill("exhaust 9\nlead zuev 10\nstart\n@1/05:00")
    ways = offered(game.refused("drop void 2"))
    assert not any("drop" in way for way in ways)
    expect(game.play(ways[-1]), fallen=["bridge"])


def test_a_forced_line_keeps_its_reason_and_its_flag():
    game = drill("start\n@1/05:00")
    words = game.refused("@1/02:00 wound 13")
    assert offered(words)[-1] == "@1/02:00 force wound 13 because REASON"
    expect(game.play("@1/02:00 force wound 13 because a stray shell"), wounded=[13])
    assert told(game, last(game)).text.endswith("(forced: a stray shell)")
    assert told(game, last(game)).problems


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("void 2", "the passing of time"),
        ("void 1", "Play has gone on since #1 `start`"),
        ("void 8", "#8 is a correction; `restore 7` takes it back"),
        ("restore 5", "#5 is not void"),
        ("amend 1 note no", "a clock line"),
        ("amend 7 note no", "void already"),
        ("amend 6 @1/11:00 treat 2", "later than 1/10:00"),
        ("@1/02:00 amend 6 treat 2", "takes no stamp"),
    ],
)
def test_refusals(line, cause):
    assert cause in drill(TREATED + "note seven\nundo").refused(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("void 99", "no entry 99; its last is #6"),
        ("amend 6 undo", "cannot hold another correction"),
        ("amend 6 amend 5 wound 3", "cannot hold another correction"),
        ("keep drop void 5", "Choose one"),
        ("force wound 13", "needs a reason"),
    ],
)
def test_misreadings(line, cause):
    assert cause in drill(TREATED).misread(line)


def test_a_line_from_beyond_a_rewind_is_not_restored_into_the_future():
    game = drill("start\nexhaust 3\nskip\nrefit 3\nundo\nundo")
    assert "wound back" in game.refused(f"restore {of_kind(game, 'refit')[0].n}")


def test_a_script_names_entries_by_label_and_by_key():
    expect("start\nslip: exhaust 3\nvoid slip\nvoid barrage:1", exhausted=[], debts=[])


def test_a_script_names_the_line_that_failed_and_keeps_its_status():
    with pytest.raises(ScriptFailed, match="line 3, `treat 2`") as caught:
        drill("# The first day\nstart\ntreat 2")
    assert caught.value.exit_status == 1


def test_a_radio_proposal_changes_nothing_until_it_is_accepted_as_of_when_it_was_heard():
    game = drill("start\n@1/05:00 heard FIELD1 *1203#\nheard FIELD1 exhaust 4\n@1/21:00")
    expect(game, exhausted=[])
    expect(game.play("accept\ndismiss\nrefit 3"), exhausted=[])
    assert of_kind(game, "exhaust")[0].at == Moment(1, 300)
    assert "No radio proposal is waiting" in game.refused("accept")


@pytest.mark.parametrize("text", ["undo", "force kill zuev because I say", "set clock.day 5", "hi"])
def test_the_radio_proposes_nothing_that_is_the_masters_alone(text):
    assert drill(f"start\nheard FIELD1 {text}").scene.timeline.index.proposals() == []


def test_a_refusal_that_lists_a_broken_shot_does_not_tell_who_fired():
    refusal = drill("start\n@1/05:00 shot panin sedov").refused("@1/04:00 disarm panin")
    assert "#5" in refusal
    assert "shot panin" not in refusal
