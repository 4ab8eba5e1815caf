"""What is a book's fault, what is only not understood, and how the result is told."""

import pytest
import xlsxwriter

from gmkit.games.bely.books.checking.sentences import described, outcome, reading
from gmkit.games.bely.books.reading.dates import when
from gmkit.games.bely.books.reading.reader import MAX_ROWS, MAX_TOTALS
from gmkit.games.bely.books.reading.units import Roster
from gmkit.games.bely.books.reading.words import Lexicon
from tests.games.bely.books.keeping import (
    SAMPLES,
    faults,
    judged,
    sample,
    save,
    sheets_of,
    two_days,
)
from tests.play import drill

PLAIN, RUNNING = sample("right-plain.csv"), sample("right-in-out-balance.csv")
TREATED = "1;лечение;14;;115;29\n"


@pytest.fixture
def book(tmp_path):
    return lambda text: save(tmp_path / "book", sheets_of(text))


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("14, 20 и 26", ["14", "20", "26"]),
        ("15-17", ["15", "16", "17"]),
        ("№14 6-я стр. рота", ["14"]),
        ("6-я стрелковая рота (14), 20", ["14", "20"]),
        ("3 ср", ["7"]),
        ("3 минбатр, 2 разведвзвод", ["16", "18"]),
        ("6-я и 8-я стрелковые роты", ["14", "20"]),
        ("сапёры Кима", ["17"]),
        ("лечение, 2 нормы № 26", ["26"]),
        ("6/Ким", ["14"]),
        ("6-я рота", ["14 33"]),
        ("4 подразделения", []),
    ],
)
def test_units(text, units):
    mentions = Roster(two_days()).mentions(Lexicon(two_days())(text))
    assert [" ".join(it.likely) for it in mentions] == units


@pytest.mark.parametrize(
    "text",
    ["2", "2,00", "II", "Д2", "2-е сутки", "вторая ночь", "День № 2", "2 (ночь)", "2/05:00"],
)
def test_days(text):
    assert when(Lexicon(two_days()), text, bare=True)[0].number == 2


@pytest.mark.parametrize(
    "text",
    [
        "26.11",
        "26.11.42",
        "1942-11-26",
        "15671",
        "11/26/1942",
        "26 ноября",
        "26.XI",
        "ночь 26/27.11",
    ],
)
def test_dates(text):
    assert f"{when(Lexicon(two_days()), text, bare=True)[0].date:%d.%m}" == "26.11"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1;лечение;Катюши;;115;29", "row 3, column “Подразделение”: there is no unit “Катюши”"),
        ("1;лечение;1-я зенитная батарея;;115;29", "there is no unit"),
        ("1;лечение;99;;115;29", "row 3, column “Подразделение”: there is no unit “99”"),
        ("1;лечение;6-я;;151;29", "“6-я” may be any of the units 14, 33, 34, 35, 54, 6"),
        ("1;лечение;14, 19;;115;29", "the amounts leave out “19”"),
        (TREATED + "1;переучёт;;40;;", "row 4, column “Операция”: it is not clear what “переучёт”"),
        ("1;получилось;;10054;1537;280", "it is not clear what “получилось” is"),
        (TREATED + "1;Итого;;1;2;3", "it is not clear what “Итого” is the sum of"),
        ("1;на шестую ушло 115 и 29;;;;", "row 3: this seems to hold amounts"),
    ],
)
def test_what_is_not_understood_is_one_message_with_its_place(book, row, message):
    assert message in faults(book(PLAIN.replace(TREATED, row + "\n")))


def test_balances_under_an_unknown_title_are_not_passed_in_silence(book):
    header, *rows = PLAIN.splitlines()
    rows[8:10] = rows[8] + ";15468", rows[9] + ";18278"
    rows = [row + ";" * (6 - row.count(";")) for row in rows]
    assert "column “Закрома”: this seems" in faults(book("\n".join([header + ";Закрома", *rows])))


def test_the_book_of_another_game_and_one_before_the_start(book):
    assert "Is it the book of this game" in faults(
        book(PLAIN.replace(";;1", ";;2").replace("0;;", "1;;"))
    )
    assert "has not started" in faults(book(PLAIN.partition("1;лечение")[0]), drill().state)


def test_a_word_for_a_delivery_may_be_a_refit_or_look_like_a_total(book):
    assert faults(book(PLAIN.replace(";пополнение;", ";снабжение;"))) == []
    assert "not clear what" in faults(book(PLAIN.replace(";поставка;", ";итого поставка;")))


@pytest.mark.parametrize("number", ["14", "№14", "14.0"])
def test_a_number_and_a_name_in_two_columns_are_one_unit(book, number):
    text = sample("right-poryadkovye.csv").replace("лечение;14;", f"лечение;{number};")
    assert faults(book(text)) == []
    assert "different units" in faults(book(text.replace("6-я стр", "7-я стр")))


def test_a_day_that_is_not_written_up_is_one_remark(book):
    comparison = judged(book(PLAIN.partition("2;лечение")[0]))
    assert list(map(described, comparison.mismatches)) == ["day 2 is not written up"]
    assert list(outcome(comparison)) == ["All that is written agrees with the ledger"]


def test_a_wrong_amount_is_named_once_though_the_balance_beside_it_is_right(book):
    assert faults(book(RUNNING.replace(";115;", ";151;"))) == [["H4"]]


def test_only_a_slip_that_is_carried_on_makes_a_difference():
    assert judged(SAMPLES / "wrong-running-balance.csv").difference == (1000, 0, 0)
    assert judged(SAMPLES / "wrong-skladskaya.xlsx").difference == (0, 0, 0)


def test_a_slip_that_the_book_puts_right_is_no_fault(book):
    wrong = PLAIN.replace(TREATED, "1;лечение;14;;151;29\n")
    assert faults(book(wrong + "2;исправление;;;+36;")) == []
    assert faults(book(wrong + "2;исправление;;;+30;")) == [["E3"], ["E19"]]


def test_a_second_delivery_under_a_blank_is_no_total(book):
    delivery = "1;поставка;;9084;1455;529\n"
    twice = PLAIN.replace(delivery, delivery + ";;;9084;1455;529\n")
    assert faults(book(twice)) == [["D8", "E8", "F8"]]


def test_amounts_merged_over_two_units_are_paid_once(tmp_path):
    rows = sheets_of(PLAIN)[None]
    with xlsxwriter.Workbook(tmp_path / "book") as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        sheet.merge_range("E3:E4", 245)
        sheet.merge_range("F3:F4", 55)
    assert faults(tmp_path / "book") == []


def test_the_result_says_how_the_book_was_read():
    assert list(reading(judged(SAMPLES / "right-as-printed.csv"))) == [
        "Read: days 1, 2; 19 rows",
        "Figures checked: opening and closing balances (3), balances in a table of their own (6)",
        "Skipped: captions and remarks at A1, A2, A8",
    ]
    assert "Read: days 1 (25.11), 2 (26.11); 17 rows" in reading(
        judged(SAMPLES / "right-dates.csv")
    )
    guessed = "Known only by their amounts: B3 “лечение 6-я”"
    assert guessed in reading(judged(SAMPLES / "unclear-ordinal.csv"))


def test_too_long_a_book(book):
    assert f"the limit is {MAX_ROWS}" in faults(book(PLAIN + TREATED * MAX_ROWS))
    totals = "2;Итого;;1;2;3\n" * (MAX_TOTALS + 1)
    assert f"the limit is {MAX_TOTALS}" in faults(book(PLAIN + totals))
