"""`gmkit reconcile`, with a count and with a book."""

from pathlib import Path

import pytest

from gmkit.games.bely.books.document import count_document
from tests.play import DRILL, drill

BOOK = (DRILL / "book.csv").read_text(encoding="utf-8")


def compared(gmkit, book):
    Path("theirs.csv").write_text(book, encoding="utf-8")
    run = gmkit("reconcile", "theirs.csv", "--json", status=None)
    faults = [(fault["kind"], fault["day"], fault["unit"]) for fault in run.json["mismatches"]]
    assert run.status == bool(faults)
    return faults, tuple(run.json["difference"].values()), run.json["first_day"]


def test_a_count(day_one):
    assert day_one("reconcile").status == 0
    day_one("do", "count 18310 2808 572")
    run = day_one("reconcile", status=1)
    assert "Shells 10054 10054 2625 17483 18310 +827" in " ".join(run.out.split())
    assert "the books miss the refit of 3 (827 shells, 35 fuel) at 1/24:00" in run.out
    russian = day_one("--lang", "ru", "reconcile", "--json", status=1)
    assert russian == day_one("reconcile", "--json", status=1)
    assert day_one("do", run.out.splitlines()[-1]).status == 0
    assert day_one("reconcile").status == 0


def test_before_the_start_and_in_another_game(gmkit):
    gmkit("new")
    assert "no count yet" in gmkit("reconcile").out
    gmkit("-f", "gipf.db", "new", "--game", "gipf")
    assert "holds gipf" in gmkit("-f", "gipf.db", "reconcile", status=2).err


def test_a_right_book_in_any_order_and_with_any_signs(day_one):
    header, *rows = BOOK.replace("827", "-827").splitlines()
    assert compared(day_one, "\n".join([header, *reversed(rows)])) == ([], (0, 0, 0), None)


@pytest.mark.parametrize(
    ("right", "wrong", "faults", "difference"),
    [
        ("1,refit,3,827,,35\n", "", [("missed", 1, "3")], (827, 0, 35)),
        ("827", "872", [("amount", 1, "3")], (-45, 0, 0)),
        ("1,delivery,,10054", "1,delivery,,10045", [("amount", 1, None)], (-9, 0, 0)),
        ("1,refit,3,", "1,refit,3,1,,\n1,refit,3,", [("extra", 1, "3")], (-1, 0, 0)),
        ("1,refit,3,", "1,refit,99,5,,\n1,refit,3,", [("extra", 1, "99")], (-5, 0, 0)),
        ("1,refit,3,", "1,adjust,,-5,,7\n1,refit,3,", [("extra", 1, None)], (-5, 0, 7)),
        ("1,refit,3,", "2,refit,3,", [("missed", 1, "3"), ("extra", 2, "3")], (0, 0, 0)),
    ],
)
def test_a_books_faults(day_one, right, wrong, faults, difference):
    assert compared(day_one, BOOK.replace(right, wrong)) == (faults, difference, 1)


def test_faults_that_cancel_leave_the_balances_together(day_one):
    faults = [("missed", 1, "3"), ("extra", 1, "4")]
    assert compared(day_one, BOOK.replace("refit,3", "refit,4")) == (faults, (0, 0, 0), None)
    assert "cancel out" in day_one("reconcile", "theirs.csv", status=1).out


def test_a_wrong_amount_is_given_its_row_and_cause(day_one):
    compared(day_one, BOOK.replace("827,,35", "863,,37"))
    out = " ".join(day_one("reconcile", "theirs.csv", status=1).out.split())
    assert "1 D7, F7 the refit of 3" in out
    assert "the norm of unit 7" in out


def test_an_adjustments_sign_counts(day_one):
    day_one("do", "adjust fuel -20 burnt")
    assert compared(day_one, BOOK + "1,adjust,,,,-20")[0] == []
    assert compared(day_one, BOOK + "1,adjust,,,,20") == ([("amount", 1, None)], (0, 0, 40), 1)


def test_a_balance_brought_forward(day_one):
    assert compared(day_one, BOOK + "2,opening,,17483,2808,537")[0] == []
    wrong = compared(day_one, BOOK + "2,opening,,17438,2808,537")
    assert wrong == ([("amount", 2, None)], (-45, 0, 0), 2)
    assert "rows add up to 17483 shells" in day_one("reconcile", "theirs.csv", status=1).out


def test_the_audit():
    game = drill(
        """
        start
        wound 2 6
        treat 2 6
        @1/24:00 force refit 3 because they paid
        adjust fuel -20 burnt
        @1/10:00 capture 4
        """
    )
    document = count_document(game.scene)
    assert [remark["kind"] for remark in document["audit"]] == ["debt", "gap", "forced", "adjust"]
    assert "shells -510, medicine -84, fuel -16" in document["audit"][1]["text"]
    money = [(night["money_kopecks"], night["cost_kopecks"]) for night in document["deliveries"]]
    assert money == [(1500400, 1500107), (1424400, 1500107)]
