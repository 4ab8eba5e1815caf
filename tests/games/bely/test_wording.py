"""Lines as a master in a hurry writes them."""

import pytest

from tests.play import Transcript, drill


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Иванова", "Ивановой"),
        ("Иванова", "Иванову"),
        ("Горький", "Горького"),
        ("Толстой", "Толстому"),
        ("Глинка", "Глинку"),
        ("Заяц", "Зайца"),
        ("Кравец", "Кравцом"),
        ("Гоголь", "Гоголя"),
        ("Ильин", "Ильиным"),
    ],
)
def test_a_surname_is_known_in_any_case(name, typed):
    game = drill(f"join {name}\ntransfer 3 {typed}")
    assert game.state.name(game.state.pieces["3"].officer) == name


def test_a_case_that_fits_two_officers_is_not_guessed():
    game = drill("join Иванов\njoin Иванова")
    assert "Иванов, Иванова" in game.misread("transfer 3 Иванову")


def test_a_list_may_end_in_and():
    assert drill("start\nист 2, 3 и 4").entries[-1].facts[0].units == ("2", "3", "4")


def test_a_count_may_mark_its_thousands_as_the_rules_do():
    assert drill("start\ncount 10.054 1,652 309").state.counts[0].figures == (10054, 1652, 309)


def owed(game):
    return [(report.pieces, report.known) for report in game.state.unnumbered]


def test_numbers_that_come_one_by_one_leave_the_rest_owed():
    game = drill("start\na: exhaust ?3\nb: amend a exhaust 3")
    assert owed(game) == [(2, ("3",))]
    assert owed(game.play("c: amend b exhaust 3 4")) == [(1, ("3", "4"))]
    assert owed(game.play("amend c exhaust 3 4 ?0")) == []


def test_a_report_may_give_some_numbers_now_and_some_later():
    game = drill("start\ncapture 3 ?2")
    assert owed(game) == [(2, ("3",))]
    assert game.state.pieces["3"].state == "destroyed"
    game.misread("capture ?0")


def test_a_message_may_begin_with_its_callsign():
    known, unknown = Transcript("heard - FIELD2: exhaust 16\nheard - X: exhaust 16").entries
    assert (known.facts[0].speaker, known.facts[0].proposal) == ("bridge", "exhaust 16")
    assert (unknown.facts[0].speaker, unknown.facts[0].proposal) == (None, None)
