"""Rosters, books, scenarios and scripts as people save them, through the commands."""

import csv
import io
from pathlib import Path

import pytest
import xlsxwriter

from tests.play import DRILL

WORKBOOKS = Path(__file__).parents[3] / "tables" / "files"
RUSSIAN = {
    "id": "№", "name": "Название", "type": "Тип", "officer": "Командир", "supply": "Снабжение",
    "shells": "Снаряды", "medicine": "Медикаменты", "fuel": "Топливо",
    "day": "День", "entry": "Операция", "unit": "Подразделение",
    "rifle": "Стрелковая рота", "machine-gun": "пулемётный", "artillery": "Артиллерия",
    "tank": "танки", "orlov": "Орлов", "gromov": "ГРОМОВ", "zuev": "зуев", "panin": "Панин",
    "opening": "Начальный остаток", "delivery": "Поставка", "treat": "Лечение",
    "refit": "Пополнение",
}  # fmt: skip


def rows_of(name):
    return list(csv.reader((DRILL / name).read_text(encoding="utf-8").splitlines()))


def saved(rows, separator=",", encoding="utf-8", first=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return (first + text.getvalue()).encode(encoding)


def workbook(rows):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def russian(rows):
    return [[RUSSIAN.get(cell, cell) for cell in row] for row in rows]


def figures(rows, spell):
    """The last three columns are the goods, and in a roster the supply stands before them."""
    first = -4 if "supply" in rows[0] else -3
    return [rows[0], *(row[:first] + [spell(int(c or 0)) for c in row[first:]] for row in rows[1:])]


def dressed(rows):
    header, *body = ([*row, "x"] for row in rows)
    sums = [str(sum(int(row[column] or 0) for row in rows[1:])) for column in (-3, -2, -1)]
    totals = ["Итого", *[""] * (len(header) - 5), *sums, ""]
    return [["Ведомость дивизии"], [], header, *body[:2], [""] * len(header), *body[2:], totals]


FORMS = {
    "russian": lambda rows: saved(russian(rows)),
    "capitals": lambda rows: saved([[c if " " in c else c.upper() for c in row] for row in rows]),
    "other order": lambda rows: saved([row[::-1] for row in rows]),
    "bom": lambda rows: saved(rows, encoding="utf-8-sig"),
    "utf-16 and tabs": lambda rows: saved(russian(rows), "\t", "utf-16"),
    "cp1251 and semicolons": lambda rows: saved(russian(rows), ";", "cp1251"),
    "sep line": lambda rows: saved(rows, ";", first="sep=;\r\n"),
    "title, blanks, extras, totals": lambda rows: saved(dressed(russian(rows)), ";"),
    "spaces": lambda rows: saved(figures(rows, lambda n: f"{n:,}".replace(",", " "))),
    "decimal commas": lambda rows: saved(figures(rows, lambda n: f"{n},00"), ";"),
    "roubles and dashes": lambda rows: saved(figures(rows, lambda n: f"{n} руб." if n else "—")),
    "xlsx": lambda rows: workbook(dressed(russian(rows))),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_and_a_book_in_any_form(day_one, form):
    Path("their-roster").write_bytes(FORMS[form](rows_of("roster.csv")))
    Path("their-book").write_bytes(FORMS[form](rows_of("book.csv")))
    other = ("-f", "other.db")
    day_one(*other, "new", "--scenario", "scenario.toml", "--roster", "their-roster")
    day_one(*other, "script", "day-one.txt")
    assert day_one(*other, "status", "--json") == day_one("status", "--json")
    assert "The book agrees" in day_one(*other, "reconcile", "their-book").out


@pytest.mark.parametrize("suffix", ["csv", "xls", "xlsx", "ods"])
def test_a_book_from_a_spreadsheet(day_one, suffix):
    run = day_one("reconcile", str(WORKBOOKS / f"book.{suffix}"))
    assert "The book agrees with the ledger: " in run.out
    assert ("a formula's error (“Книга” F11)" in run.said) == (suffix != "csv")


def test_a_book_with_names_for_units_and_each_day_written_once(day_one):
    header, first, *rows = rows_of("book.csv")
    names = {row[0]: row[1] for row in rows_of("roster.csv")}
    rows = [["", entry, names.get(unit, ""), *goods] for _day, entry, unit, *goods in rows]
    Path("theirs.csv").write_bytes(saved([header, ["День 1", *first[1:]], *rows]))
    assert day_one("reconcile", "theirs.csv").status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_scenario_and_a_script_from_notepad(day_one, encoding):
    for name in "scenario.toml", "day-one.txt":
        text = Path(name).read_text(encoding="utf-8").replace("treat", "лечить")
        Path(name).write_text(text, encoding=encoding, newline="\r\n")
    day_one("-f", "other.db", "new", "--scenario", "scenario.toml")
    day_one("-f", "other.db", "script", "day-one.txt")
    assert day_one("-f", "other.db", "status") == day_one("status")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "words"),
    [
        ("roster.csv", "697", "15.004", "row 2, column “supply”: “15.004” can be read in two ways"),
        ("roster.csv", "\n3,", "\n2,", "row 4, column “id”: unit 2 is in row 3 too"),
        ("book.csv", "1798", "1.798", "row 8, column “shells”: “1.798” can be read in two ways"),
        ("book.csv", "refit,3", "refit,", "row 7, column “unit”: a treatment or a refit needs"),
        ("book.csv", "1,refit,3", "-1,refit,3", "row 7, column “day”: write the game's day"),
        ("book.csv", "refit,3", "refitt,3", "Did you mean “refit”?"),
    ],
)
def test_what_cannot_be_read_is_named_by_row_and_cause(day_one, name, right, wrong, words):
    text = Path(name).read_text(encoding="utf-8")
    Path(name).write_text(text.replace(right, wrong), encoding="utf-8")
    new = ("-f", "other.db", "new", "--scenario", "scenario.toml")
    run = day_one(*(new if name == "roster.csv" else ("reconcile", name)), status=2)
    assert run.out == ""
    assert words in run.err
