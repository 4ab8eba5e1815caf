"""`export book`, and `reconcile BOOK -o`."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.games.bely.books.keeping import DIVISION, SAMPLES, sample, sheets_of


@pytest.fixture
def played(gmkit):
    gmkit("new", "--seed", 1, "--scenario", DIVISION / "scenario.toml")
    gmkit("script", DIVISION / "two-days.txt")
    return gmkit


def values(file):
    return [cell.value for sheet in openpyxl.load_workbook(file) for row in sheet for cell in row]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_blank_book_is_judged_once_it_is_filled_in(played, language):
    played("--lang", language, "export", "book", "-o", "book.xlsx")
    workbook = openpyxl.load_workbook("book.xlsx")
    book, norms = workbook
    assert [cell.value for cell in book[6][3:]] == [10054, 1652, 309] * 2
    assert [cell.value for cell in norms[18]] == [
        "14",
        "6-я стрелковая рота",
        "Ким",
        231,
        670,
        115,
        29,
    ]
    for number, row in enumerate(sheets_of(sample("right-plain.csv"))[None][2:], 7):
        for column, text in enumerate(row, 1):
            book.cell(number, column, text)
    for figure, status in (15468, 0), (16468, 1):
        book["G14"] = figure
        workbook.save("book.xlsx")
        played("reconcile", "book.xlsx", status=status)


def test_a_blank_book_has_no_secret_and_no_answer(played):
    played("do", "note тайный склад")
    played("export", "book", "-o", "book.xlsx")
    text = " ".join(map(str, values("book.xlsx")))
    assert [it for it in ("склад", "23642", "15468", "9084") if it in text] == []


def test_a_blank_book_before_the_start_has_the_stock_that_will_be_posted(gmkit):
    gmkit("new")
    gmkit("export", "book", "-o", "book.xlsx")
    assert 10054 in values("book.xlsx")


def test_a_marked_copy_explains_each_faulty_cell_and_can_be_mended(played):
    played("reconcile", SAMPLES / "wrong-three-slips.csv", "-o", "marked.xlsx", status=1)
    workbook = openpyxl.load_workbook("marked.xlsx")
    book, check = workbook
    coloured = [cell.coordinate for row in book for cell in row if cell.fill.fill_type]
    assert coloured == ["E4", "F12"]
    assert "two digits are swapped" in book["E4"].comment.text
    assert "two digits are swapped" in book["G4"].value
    assert "misses the refit of 16" in book["G9"].value
    assert check["B5"].value == "E4"
    book["E4"], book["F12"] = 130, 53
    book.append([1, "пополнение", 16, 1030, None, 50])
    workbook.save("marked.xlsx")
    assert "Nothing was skipped" in played("reconcile", "marked.xlsx").out


def test_the_players_words_stay_text(played):
    words = ["=1+1", "@SUM(A1)", "http://example.org/", "{=2+2}"]
    Path("book.csv").write_text(sample("right-plain.csv") + "\n".join(words), "utf-8")
    played("reconcile", "book.csv", "-o", "marked.xlsx")
    cells = [cell for row in openpyxl.load_workbook("marked.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells} == {"n", "s"}
    assert set(words) < {cell.value for cell in cells}
    assert not any(cell.hyperlink for cell in cells)


def test_the_book_itself_is_never_overwritten(played):
    shutil.copy(SAMPLES / "wrong-voenvrach.xlsx", "book.xlsx")
    assert "the book itself" in played("reconcile", "book.xlsx", "-o", "./book.xlsx", status=2).err
    assert Path("book.xlsx").read_bytes() == (SAMPLES / "wrong-voenvrach.xlsx").read_bytes()
    assert ".xlsx" in played("reconcile", "book.xlsx", "-o", "marked.csv", status=2).err
    assert "name one" in played("reconcile", "-o", "marked.xlsx", status=2).said
