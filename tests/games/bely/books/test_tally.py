"""The drill starts with 8 pieces in Bely, 4 at the bridge and 12 at HQ."""

import pytest

from gmkit.core.view import Audience
from tests.play import drill

PAID = "start\nwound 2 6 10\ntreat 2 6 10\n@1/21:00"


def notes(game, line):
    before = game.status
    game.enter(line)
    assert game.status == before
    return [str(note) for note in game.state.tallies[-1].notes]


@pytest.mark.parametrize("line", ["tally bely 8 bridge 4 hq 12", "пересчёт белый 8, мост 4"])
def test_a_tally_that_agrees(line):
    assert notes(drill("start"), line) == []


def test_a_piece_given_to_the_barrage_and_not_reported():
    assert notes(drill("start\nwound 2"), "tally bely 6 wounded 2")[:3] == [
        "Bely: 6 counted, 7 in the ledger",
        "Wounded: 2 counted, 1 in the ledger",
        "In doubt: 1 piece of 6, 7, 8 (given to an attack, and not reported)",
    ]


def test_a_piece_reported_in_error():
    found = notes(drill(f"{PAID}\ncapture 11\nexhaust 3"), "tally bridge 4 exhausted 1")
    assert found[1] == "In doubt: 11 (reported in error, and still in play)"


def test_an_officer_who_moved_with_all_his_pieces():
    found = notes(drill(f"{PAID}\nexhaust 17 21"), "tally bridge 8 hq 6 exhausted 2")
    assert found[2].startswith("In doubt: 13, 14, 15, 16 (gone with their officer")


def test_what_an_earlier_tally_found_right_is_not_in_doubt():
    game = drill(f"{PAID}\ncapture 11\ntally bridge 3\n@1/22:00 capture 12")
    assert notes(game, "tally bridge 3")[1] == "In doubt: 12 (reported in error, and still in play)"


def test_numbers_name_the_very_units_even_if_the_total_is_right():
    game = drill(f"{PAID}\nexhaust 11")
    assert notes(game, "tally bridge numbers 9-11") == [
        "11 was seen; the ledger has it under «Exhausted»",
        "12 was not seen there",
    ]
    assert "in doubt: 11 12" in [todo.detail for todo in game.rules.todo(game.scene, Audience.ROOM)]


def test_nothing_explains_it():
    assert notes(drill(PAID), "tally bely 90")[1].startswith("No missing or mistaken report")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tally", "PLACE N … is missing"),
        ("tally bely", "say how many"),
        ("tally bely 3 белый 4", "tallied twice"),
        ("tally brige 3", "Did you mean bridge?"),
        ("tally bely -1", "not a whole number"),
        ("tally bely numbers", "Name the units"),
        ("tally bely numbers 99", "no unit 99"),
    ],
)
def test_a_line_that_cannot_be_read(line, words):
    assert words in drill("start").misread(line)
