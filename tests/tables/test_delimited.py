import pytest

from gmkit.core.errors import BadInput
from gmkit.tables import Column, read_table
from gmkit.tables.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS
from tests.tables.samples import (
    BOOK,
    BOOK_TEXT,
    ENTRIES,
    FILES,
    HEADER,
    ROSTER_TEXT,
    TANKS,
    entries,
    units,
)

LINES = BOOK_TEXT.splitlines()
BODY = "\n".join(LINES[1:])


def each_line(change):
    return "\n".join(map(change, LINES))


def in_the_middle(line):
    return "\n".join([*LINES[:3], line, *LINES[3:]])


SAME_BOOK = {
    "clean": BOOK_TEXT,
    "semicolons": BOOK_TEXT.replace(",", ";"),
    "tabs in UTF-16": BOOK_TEXT.replace(",", "\t").encode("utf-16"),
    "spaces after commas": BOOK_TEXT.replace(",", ", "),
    "sep line": "sep=:\r\n" + BOOK_TEXT.replace(",", ":"),
    "Russian in CP1251": f"ДЕНЬ,операция,Подразделение,Снаряды,Медикаменты,Топливо\n{BODY}".encode(
        "cp1251"
    ),
    "decorated": "Day:;Entry *;Unit;Снаряды, шт.;Медикаменты шт;Fuel (barrels)\n"
    + BODY.replace(",", ";"),
    "two tiers": f"day,entry,unit,Расход,,\n,,,shells,medicine,fuel\n{BODY}",
    "reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "title": f"Книга; день, ночь\nДень,1\n\n{BOOK_TEXT}",
    "margin": each_line(lambda line: f",{line},"),
    "extra column": f"{HEADER},fuel (left)\n" + BODY.replace("\n", ",всего два\n") + ",",
    "note first": "note," + BOOK_TEXT.strip().replace("\n", "\nвсего два,"),
    "comma after each row": f"{HEADER}\n" + BODY.replace("\n", ",\n") + ",",
    "last blanks left off": each_line(lambda line: line.rstrip(",")),
    "blank rows": in_the_middle("\n,,,,,\n-,-,-,-,-,-"),
    "long blank tail": BOOK_TEXT + ",,,,,\n" * (MAX_ROWS * 2),
    "header again": in_the_middle(HEADER.upper()),
    "total": BOOK_TEXT + "ИТОГО:,,,#REF!,2,3",
    "total of a day": in_the_middle("1,Итого за день 1,,1,2,3"),
    "total last in its label": in_the_middle("Day 1 total,,,1,2,3"),
    "caption": in_the_middle("День первый,,,,,"),
    "comment": in_the_middle("# проверено"),
    "signature": BOOK_TEXT + "\nСоставил: писарь",
}


@pytest.mark.parametrize("content", SAME_BOOK.values(), ids=list(SAME_BOOK))
def test_the_same_book(saved, content):
    assert entries(saved(content)) == ENTRIES


def test_the_roster():
    roster = units(FILES / "roster.csv")
    assert (len(roster), roster[11]) == (24, TANKS)
    assert sum(unit[4] for unit in roster) == 15004


def test_a_unit_is_not_taken_for_a_total(saved):
    roster = units(saved(ROSTER_TEXT.replace("1-й танковый взвод", "Всего понемногу")))
    assert roster[11][:2] == ("12", "Всего понемногу")


def test_a_lone_name_is_a_row_unless_set_apart(saved):
    columns = [Column("name", ("name",)), Column("fuel", ("fuel",))]
    rows = read_table(saved("name,fuel\nрота,1\nвзвод,\n\nподпись,\n"), columns)
    assert [row.text("name") for row in rows] == ["рота", "взвод"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(saved):
    text = f'sep=,\nКнига\n\n{HEADER}\n1,"two\nlines",,,,\n\n1,treat,,,,\n'
    assert [row.number for row in read_table(saved(text), BOOK)] == [4, 6]


def test_a_header_alone_has_no_rows(saved):
    assert entries(saved(HEADER)) == []


def test_the_name_of_the_file_does_not_matter(saved):
    assert entries(saved(BOOK_TEXT, "book.xlsx")) == ENTRIES


REFUSED = {
    "the file is empty": " \n,,\n",
    "no header row was found. It must name: “day / День”": BODY,
    "row 1: no column “fuel / Топливо”$": BOOK_TEXT.replace("fuel", ""),
    "no column “fuel / Топливо”, the nearest is “Топлево”": BOOK_TEXT.replace("fuel", "Топлево"),
    "columns F and G are both “fuel / Топливо”": f"{HEADER},ТОПЛИВО\n",
    "“Снаряды .тыс..” is in other units": BOOK_TEXT.replace("shells", "Снаряды (тыс.)"),
    "row 4: more cells than titles .7 against 6": in_the_middle("1,refit,3,827,00,,35"),
    "row 4: more cells": in_the_middle("1,refit,11,1,798,,"),
    "row 2: more cells": f"{HEADER}\n1,refit,3,827,00,,35",
    "row 3: more cells": f"{HEADER},\n1,refit,3,827,,35\n1,refit,3,827,00,,35",
    "row 4: fewer cells than titles .5 against 6": in_the_middle("1,treat,2,114,23"),
    "row 4: fewer cells": in_the_middle("1;treat;2;;114;23"),
    "row 4: a quotation mark is opened": in_the_middle('1,"treat,2,,114,23'),
    "row 2: a quotation mark is opened": f'{HEADER}\n1,"treat,2,,1,2\n1,"treat,3,,1,2',
    "row 4: a quotation mark is not closed, or": in_the_middle('"' + "x\n" * 100_000),
    "row 4: a cell is too long": in_the_middle("x" * (MAX_CELL_LENGTH + 1)),
    "row 4: too many columns": in_the_middle("1," * MAX_COLUMNS + "1"),
    "row 20001: too many rows": HEADER + "\n" * MAX_ROWS + LINES[1],
    "a web page or XML": "<html><table><tr><td>day",
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(saved, message):
    with pytest.raises(BadInput, match=message):
        read_table(saved(REFUSED[message]), BOOK)


def test_a_roster_row_that_lost_a_cell(saved):
    with pytest.raises(BadInput, match="row 13: fewer cells"):
        units(saved(ROSTER_TEXT.replace("1124,0,107", "1124,107")))


def test_a_misspelt_optional_column_is_not_passed_over(saved):
    columns = [Column("id", ("№",)), Column("fuel", ("Топливо",), required=False)]
    assert read_table(saved("№ п/п,Тип\n1,2"), columns)[0].integer("fuel") is None
    with pytest.raises(BadInput, match="the nearest is “Топлево”"):
        read_table(saved("№,Топлево\n1,2"), columns)


@pytest.mark.parametrize("separator", ",;\t")
def test_a_quoted_line_break_does_not_hide_that_the_header_is_missing(saved, separator):
    text = ',1,treat,2,,114,23\n"asked\ntwice",1,treat,6,,122,23\n'.replace(",", separator)
    with pytest.raises(BadInput, match="no header row was found"):
        entries(saved(text))
