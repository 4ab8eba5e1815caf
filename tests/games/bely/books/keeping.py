"""The division whose two days the sample books record, and those books as rows of cells."""

import csv
import io
import re
from functools import cache
from pathlib import Path

import xlsxwriter

from gmkit.core.errors import BadInput
from gmkit.games.bely.books.checking.comparison import compare
from gmkit.games.bely.books.reading.reader import read_book
from tests.play import Transcript

HERE = Path(__file__).parent
DIVISION, SAMPLES = HERE / "division", HERE / "samples"


@cache
def two_days():
    script = (DIVISION / "two-days.txt").read_text("utf-8")
    return Transcript(script, scenario=DIVISION / "scenario.toml").state


def sheets_of(text):
    """From each sheet's name to its rows. A book with no `-- name` lines has one sheet, None."""
    first, *named = re.split(r"^-- (.*)\n", text, flags=re.MULTILINE)
    parts = dict(zip(named[::2], named[1::2], strict=True)) or {None: first}
    return {name: list(csv.reader(it.splitlines(), delimiter=";")) for name, it in parts.items()}


def sample(name):
    return (SAMPLES / name).read_text("utf-8-sig")


def layouts():
    parts = re.split(r"^== (.*)\n", (HERE / "layouts.txt").read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def save(path, sheets, separator=";", encoding="utf-8"):
    if None in sheets:
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(sheets[None])
        path.write_bytes(text.getvalue().encode(encoding))
        return path
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def judged(path, state=None):
    state = state or two_days()
    return compare(state, read_book(path, state))


def faults(path, state=None):
    """The cells of each fault, or the message of a refusal."""
    try:
        return [[it.cell for it in fault.places] for fault in judged(path, state).mismatches]
    except BadInput as refusal:
        return str(refusal)
