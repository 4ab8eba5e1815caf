import pickle
from random import Random

import pytest

from gmkit.core.errors import BadInput, Refusal
from gmkit.games.gipf.board import BITS, DOTS, LANES, has_row, names, row_gaps, spots
from gmkit.games.gipf.notation import AmbiguousTurn, IllegalTurn, MalformedTurn, play, write
from gmkit.games.gipf.position import BLACK, EVENT, GERMANS, SOVIETS, WHITE, Position
from gmkit.games.gipf.turns import Departure, endings, next_choice
from tests.games.gipf.positions import BYSTANDERS, position


def choices(start, text):
    with pytest.raises(AmbiguousTurn) as refusal:
        play(start, text)
    assert all(choice in str(refusal.value) for choice in refusal.value.choices)
    return refusal.value.choices


def test_the_board_has_37_spots_24_dots_and_42_ways_in():
    assert (len(BITS), len(DOTS), len(LANES)) == (37, 24, 42)


def test_a_push_shifts_the_pieces_up_to_the_first_gap():
    turn = play(position(w="e2 e6", black_gipfs="e3", b="e4"), "e1-e2")
    assert turn.shifts == [("e4", "e5"), ("e3", "e4"), ("e2", "e3")]
    assert turn.after.board == BYSTANDERS | {"e2": "w", "e3": "w", "e4": "B", "e5": "b", "e6": "w"}
    assert (turn.after.reserve, turn.after.turn) == ((11, 12), BLACK)


def test_a_row_comes_off_with_its_extension_but_not_beyond_a_gap():
    turn = play(position(w="e3 e4 e5 e8", b="e6"), "e1-e2")
    assert write(turn) == "e1-e2 x e2 e3 e4 e5 e6"
    assert turn.after.board == BYSTANDERS | {"e8": "w"}
    assert (turn.after.reserve, turn.after.lost) == ((15, 12), (0, 1))


def test_a_row_made_for_the_opponent_is_his_to_remove():
    turn = play(position(b="e2 e4 e5 e6"), "e1-e2")
    assert (turn.after.reserve, turn.after.lost) == ((11, 16), (1, 0))
    assert turn.departures[0] == Departure("e2", WHITE, BLACK, gipf=False)
    assert [left.captured for left in turn.departures] == [True, False, False, False, False]


def test_the_movers_row_goes_first_and_may_break_the_opponents():
    start = position(w="e2 e3 e4", b="e5 c6 d6 f5")
    turn = play(start, "e1-e2")
    assert names(turn.taken_by(WHITE)) == ["e2", "e3", "e4", "e5", "e6"]
    assert not turn.taken_by(BLACK)
    assert turn.after.board == BYSTANDERS | {"c6": "b", "d6": "b", "f5": "b"}


def test_the_remover_chooses_between_crossing_rows():
    start = position(w="b3 b4 b5 c3 d4 e5")
    assert choices(start, "a1-b2") == ["push a1-b2 x b2 b3 b4 b5", "push a1-b2 x b2 c3 d4 e5"]


def test_a_gipf_piece_left_at_a_crossing_keeps_both_rows_whole():
    start = position(white_gipfs="e2", w="e4 e5 e6 b3 c3 d3")
    turn = play(start, "e1-e2 x b3 c3 d3 e2 e4 e5 e6")
    assert turn.after.board == BYSTANDERS | {"e3": "W"}
    with pytest.raises(IllegalTurn):
        play(start, "e1-e2 x b3 c3 d3")


def test_gipf_pieces_of_either_colour_may_be_left_or_taken():
    start = position(w="e3 e4", white_gipfs="e5", black_gipfs="e6")
    assert len(choices(start, "e1-e2")) == 4
    left, taken = play(start, "e1-e2 x e2 e3 e4"), play(start, "e1-e2 x e2 e3 e4 e5 e6")
    assert (left.after.reserve, left.after.lost) == ((14, 12), (0, 0))
    assert (taken.after.reserve, taken.after.lost) == ((16, 12), (0, 2))


def test_a_row_of_gipf_pieces_alone_may_stay():
    start = position(white_gipfs="e3 e4 e5 e6")
    assert not play(start, "a1-b2").emptied
    assert play(start, "a1-b2 x e4").after.reserve == (13, 12)


def test_a_second_x_says_which_side_took_a_piece_that_both_could():
    # White's GIPF piece lands on e2, in White's row and at the end of Black's.
    start = position(w="b2 c2", white_gipfs="d2", b="e3 e4 e5 e6")
    saved = play(start, "a2-b2 x b2 c2 d2 e2 e3 e4 e5 e6")
    given_up = play(start, "a2-b2 x b2 c2 d2 x e2 e3 e4 e5 e6")
    assert (saved.after.lost, given_up.after.lost) == ((0, 0), (2, 0))
    assert write(saved) == "a2-b2 x b2 c2 d2 e2 e3 e4 e5 e6"
    assert write(given_up) == "a2-b2 x b2 c2 d2 x e2 e3 e4 e5 e6"
    first = next_choice(endings(start, saved.move))
    assert first.side is WHITE
    assert next_choice(first.options[given_up.taken[0]]).side is BLACK


def test_losing_the_last_gipf_piece_loses():
    start = position(bystanders={"h2": "W"}, w="e3 e4 e5", black_gipfs="e6")
    assert play(start, "e1-e2 x e2 e3 e4 e5").after.winner is None
    assert play(start, "e1-e2 x e2 e3 e4 e5 e6").after.winner is WHITE


def test_taking_off_ones_own_last_gipf_piece_loses():
    start = position(bystanders={"h5": "B"}, w="e3 e4", white_gipfs="e5")
    assert play(start, "e1-e2 x e2 e3 e4 e5").after.winner is BLACK


@pytest.mark.parametrize("mover", [WHITE, BLACK])
def test_one_removal_of_both_last_gipf_pieces_wins_for_the_remover(mover):
    start = position(bystanders={}, w="e2 e4 e5", white_gipfs="e6", black_gipfs="e7", turn=mover)
    after = play(start, "e1-e2 x e2 e3 e4 e5 e6 e7").after
    assert (after.gipfs, after.winner) == (0, WHITE)


def test_the_mover_wins_if_each_side_takes_the_others_last_gipf_piece():
    # The push completes White's row at e3 and Black's at e4.
    start = position(
        bystanders={}, w="e2 b3 c3 d3", b="e3 b4 c4 d4", black_gipfs="f2", white_gipfs="f3"
    )
    after = play(start, "e1-e2 x b3 c3 d3 e3 f2 b4 c4 d4 e4 f3").after
    assert (after.gipfs, after.winner) == (0, WHITE)


def test_an_empty_reserve_loses_only_on_ones_own_turn():
    after = play(position(reserve=(1, 5)), "a1-b2").after
    assert after.winner is None
    after = play(after, "e1-e2").after
    assert after.winner is BLACK
    with pytest.raises(IllegalTurn, match="over"):
        play(after, "e1-e2")


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("a2", MalformedTurn, "not a push"),
        ("a2-b2-c2", MalformedTurn, "not a push"),
        ("a9-b2", MalformedTurn, "«a9» is not on the board"),
        ("a2-b3 b3", MalformedTurn, "Write x"),
        ("a2-b3 x", MalformedTurn, "After x"),
        ("a2-b3 x b3 b3", MalformedTurn, "twice"),
        ("a2-b3 x b3 x b4 x b5", MalformedTurn, "«x»"),
        ("c3-d4", IllegalTurn, "c3 is not one"),
        ("a2-e5", IllegalTurn, "a2-b3, a2-b2"),
        ("a2-b2", IllegalTurn, "b2 to e2 is full"),
        ("a2-b3 x b3", IllegalTurn, "no row"),
        ("a2-b3 gipf", IllegalTurn, "not allowed"),
        ("e9-e8 x e8 e7 e6", IllegalTurn, "push e9-e8 x e5 e6 e7 e8"),
    ],
)
def test_a_wrong_turn_is_told_what_is_wrong(text, error, words):
    with pytest.raises(error, match=words) as raised:
        play(position(w="b2 d2 e5 e6 e7", b="c2 e2"), text)
    assert isinstance(raised.value, BadInput if error is MalformedTurn else Refusal)


@pytest.mark.parametrize(
    "text", ["E9-E8 X e5,e6, e7,e8", "у9–у8 ч у5 у6 у7 у8", "e9-e8 снять e8 e7 e6 e5"]
)
def test_case_commas_and_the_keyboard_layout_do_not_matter(text):
    assert write(play(position(w="e5 e6 e7"), text)) == "e9-e8 x e5 e6 e7 e8"


def test_soviet_pieces_taken_off_rest_until_night():
    start = position(b="e3 e4 e5", w="e6", turn=SOVIETS, variant=EVENT)
    after = play(start, "e1-e2").after
    assert (after.reserve, after.exhausted, after.lost) == ((12, 11), (0, 4), (1, 0))
    dawn = play(after, "a1-b2").after.after_night()
    assert (dawn.reserve, dawn.exhausted, dawn.turn) == ((11, 15), (0, 0), GERMANS)


def test_a_new_gipf_piece_takes_two_german_units_or_one_soviet():
    after = play(play(Position.of(variant=EVENT), "a2-b3 gipf").after, "i3-h3 gipf").after
    assert (after.board["b3"], after.board["h3"], after.reserve) == ("W", "B", (10, 11))
    with pytest.raises(IllegalTurn, match="is 4"):
        play(after, "a4-b4 gipf")
    with pytest.raises(IllegalTurn, match="two pieces"):
        play(position(variant=EVENT, reserve=(1, 1)), "a4-b4 gipf")


def test_a_caller_can_track_which_unit_stands_where():
    turn = play(position(b="e2 e4 e5 e6", w="b2"), "e1-e2")
    standing, gone = turn.track({"e2": "12", "b2": "7"}, "3")
    assert standing == {"b2": "7"}
    assert [(unit, left.spot, left.captured) for unit, left in gone] == [
        ("3", "e2", True),
        ("12", "e3", False),
    ]


def test_a_turn_can_be_sent_to_another_process():
    turn = play(Position.of(), "a1-b2")
    assert pickle.loads(pickle.dumps(turn)) == turn


def test_every_push_that_makes_a_row_covers_a_gap():
    random, made = Random(1), 0
    for _trial in range(400):
        occupied = random.sample(sorted(BITS), random.randint(4, 30))
        own = spots(occupied[: random.randint(3, len(occupied))])
        for way in LANES:
            if (run := way.run(spots(occupied))) is not None:
                for pushed in (way.shift(own, run), way.shift(own, run) | way.entry):
                    made += has_row(pushed) and not has_row(own)
                    assert pushed & row_gaps(own) or not has_row(pushed)
    assert made > 100
    assert row_gaps(spots(["e3", "e4", "e6"])) == spots(["e5"])
