import io
import re
import struct
import subprocess
import sys
import zipfile
from decimal import Decimal

import openpyxl
import pytest
import xlsxwriter

from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.tables import read_table, workbooks
from gmkit.tables.limits import MAX_UNPACKED_BYTES
from tests.tables.samples import BOOK, ENTRIES, FILES, HEADER, ROSTER_TEXT, entries, units

TITLES = HEADER.split(",")
formats = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def edited(name, member, old, new):
    """A sample workbook, with the first `old` in one of its parts replaced."""
    data = io.BytesIO()
    with (
        zipfile.ZipFile(FILES / name) as original,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old.encode() in original.read(member)
        for part in original.namelist():
            content = original.read(part)
            if part == member:
                content = content.replace(old.encode(), new.encode(), 1)
            copy.writestr(part, content)
    return data.getvalue()


def xlsx_with(row):
    return edited("book.xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", row + "</sheetData>")


def ods_with(rows, columns, content='office:value-type="float" office:value="1">'):
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {content}'
        "</table:table-cell></table:table-row>"
    )
    return edited("book.ods", "content.xml", "</table:table-row>", "</table:table-row>" + row)


@formats
def test_a_book_among_notes_and_a_hidden_draft(saved, kind):
    """With a title, a margin, formulas, a merged day and an error in its totals row."""
    path = saved((FILES / f"book.{kind}").read_bytes(), "misnamed.csv")
    assert entries(path) == ENTRIES


@formats
def test_errors_and_dates_are_not_numbers(kind):
    [row] = read_table(FILES / f"faults.{kind}", BOOK)
    with pytest.raises(BadInput, match=r"sheet “Книга”, row 2, column “shells”: .*“#DIV/0!”"):
        row.integer("shells")
    with pytest.raises(BadInput, match="“2026-02-01” is not a number"):
        row.integer("unit")
    assert row.decimal("fuel") == Decimal("15.004")


@formats
def test_a_password(kind):
    with pytest.raises(BadInput, match="has a password"):
        entries(FILES / f"locked.{kind}")


@formats
def test_a_cut_file(saved, kind):
    with pytest.raises(BadInput, match="is damaged"):
        entries(saved((FILES / f"book.{kind}").read_bytes()[:3000]))


def test_a_time_of_day_in_the_old_format_gains_no_date():
    [row] = read_table(FILES / "time.xls", BOOK)
    assert row.text("entry") == "12:30:00"


def test_an_ods_cell_that_states_no_type_is_no_blank(saved):
    typed = 'office:value-type="float" office:value="10054" calcext:value-type="float"'
    assert entries(saved(edited("book.ods", "content.xml", typed, ""))) == ENTRIES


@pytest.mark.parametrize("stored", ["", 'office:value-type="float" office:value="0"'])
def test_an_ods_error_is_neither_a_blank_nor_the_number_that_it_stores(saved, stored):
    typed = 'office:value-type="float" office:value="10054" calcext:value-type="float"'
    path = saved(edited("book.ods", "content.xml", typed, f'{stored} calcext:value-type="error"'))
    with pytest.raises(BadInput, match="holds the error"):
        entries(path)


def test_a_package_with_no_xl_folder():
    assert entries(FILES / "flat.xlsx") == ENTRIES


@pytest.mark.parametrize("count", [0, 16, 24, 2**31 - 1])
def test_a_wrong_count_of_strings(saved, count):
    old = (FILES / "book.xls").read_bytes()
    # After the table's code and length come the number of uses, and of strings.
    at = next(m.end() for m in re.finditer(rb"\xfc\0.{6}(?=\x13\0\0\0)", old, re.DOTALL))
    assert entries(saved(old[:at] + struct.pack("<I", count) + old[at + 4 :])) == ENTRIES
    stated = f'uniqueCount="{count}" was="'
    new = edited("book.xlsx", "xl/sharedStrings.xml", 'uniqueCount="', stated)
    assert entries(saved(new)) == ENTRIES


def test_a_roster_of_stored_numbers(saved):
    rows = [
        [float(cell) if cell.isdigit() else cell for cell in line.split(",")]
        for line in ROSTER_TEXT.splitlines()
    ]
    rows[1][4] += 1e-13
    assert units(saved(workbook(form=rows[:1], roster=rows))) == units(FILES / "roster.csv")


def test_a_formula_never_computed(saved):
    [row] = read_table(saved(workbook(book=[[], TITLES, [1, "treat", 2, "=1+1"]])), BOOK)
    with pytest.raises(BadInput, match="row 3, column “shells”: the formula has no stored value"):
        row.integer("shells")


def test_a_placeholder_zero_is_no_value(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, TITLES)
        sheet.write_row(1, 0, [1, "treat", 2, "=1+1", 0])
        sheet.write_formula(1, 5, "=1+2", None, 3)
        sheet.write_blank("XFD1048576", None, book.add_format({"border": 1}))
    [row] = read_table(tmp_path / "book.xlsx", BOOK)
    assert (row.integer("medicine"), row.integer("fuel")) == (0, 3)
    with pytest.raises(BadInput, match="no stored value"):
        row.integer("shells")


def test_no_cell_of_an_uncomputed_array_formula_is_a_zero(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, TITLES)
        sheet.write_row(1, 0, [1, "treat", 2, None, None, 7])
        sheet.write_array_formula("D2:E2", "{=A2:B2}")
    [row] = read_table(tmp_path / "book.xlsx", BOOK)
    assert row.integer("fuel") == 7
    with pytest.raises(BadInput, match="no stored value"):
        row.integer("medicine")


def test_two_tables_are_not_chosen_between(saved):
    rows = [TITLES, ENTRIES[0]]
    with pytest.raises(BadInput, match="sheets “first” and “second” both hold"):
        entries(saved(workbook(first=rows, second=rows)))


def test_a_missing_column_is_named_on_the_likeliest_sheet(saved):
    with (
        speaking("ru"),
        pytest.raises(BadInput, match="лист «book», строка 1: нет столбца «Топливо»"),
    ):
        entries(saved(workbook(notes=[["day"]], book=[TITLES[:-1]])))


def test_a_hidden_draft_does_not_stand_in_for_a_faulty_table(saved):
    with pytest.raises(BadInput, match=r"sheet “Книга”, row 3: no column “fuel"):
        entries(saved(edited("book.ods", "content.xml", "Топливо", "Прочее")))


def test_long_empty_repeats_load(saved):
    assert entries(saved(ods_with(1_048_000, 16_384, ">"))) == ENTRIES


TOO_MUCH = {
    "row 1048576: too many rows": lambda: xlsx_with('<row><c r="XFD1048576"><v>1</v></c></row>'),
    "row 20001: too many rows": (FILES / "far.xls").read_bytes,
    "too many columns": lambda: xlsx_with('<row><c r="XFD2"><v>1</v></c></row>'),
    "too many cells": lambda: xlsx_with('<row><c r="GA19000"><v>1</v></c></row>'),
    "unpacks to more than 32 MB": lambda: xlsx_with(" " * MAX_UNPACKED_BYTES),
    "too many rows": lambda: ods_with(10**9, 16_384),
    "unpacks to more": lambda: ods_with(5000, 100, f"><text:p>{'x' * 9000}</text:p>"),
    "a cell is too long": lambda: ods_with(1, 1, '><text:p><text:s text:c="2000000000"/></text:p>'),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_small_file_that_claims_too_much(saved, message):
    with pytest.raises(BadInput, match=message):
        entries(saved(TOO_MUCH[message]()))


def test_another_kind_of_document(saved):
    with speaking("ru"), pytest.raises(BadInput, match="это не таблица"):
        entries(saved(edited("book.ods", "mimetype", "spreadsheet", "text")))


def test_a_word_document(saved):
    def stream(name):
        return f"{name}\0".encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(name) + 2])

    document = (FILES / "book.xls").read_bytes().replace(stream("Workbook"), stream("WordDocument"))
    with pytest.raises(BadInput, match="not a table"):
        entries(saved(document))


def test_a_reader_that_dies(monkeypatch):
    monkeypatch.setattr(workbooks, "_WORKER", ("-c", "import os; os._exit(134)"))
    with pytest.raises(BadInput, match="is damaged"):
        entries(FILES / "book.xlsx")


def test_a_reader_that_hangs(monkeypatch):
    monkeypatch.setattr(workbooks, "_WORKER", ("-c", "import time; time.sleep(600)"))
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 0.1)
    with pytest.raises(BadInput, match="takes too long"):
        entries(FILES / "book.xlsx")


def test_importing_the_package_loads_no_workbook_library():
    script = "import sys, gmkit.tables; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "gmkit.tables" in loaded
    assert not {"python_calamine", "xml.etree.ElementTree"} & set(loaded)
