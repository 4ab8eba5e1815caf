from decimal import Decimal

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.tables import Column, read_table

COLUMNS = [Column("id", ("№",)), Column("value", ("Значение",)), Column("note", ("Note",), False)]
ENTRIES = {"treat": ("лечение",), "refit": ("восстановление",), "machine-gun": ("пулемёт",)}


@pytest.fixture
def row(saved):
    """The first row of a table that holds these values."""

    def read(*values):
        text = "№;Значение\n" + "".join(f"{n};{value}\n" for n, value in enumerate(values, 1))
        return read_table(saved(text), COLUMNS)[0]

    return read


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (1124, ["1124", "1 124", "1\xa0124", "1\u202f124", "1\u2009124", "1'124", "+1124"]),
        (1124, ["1 124,00", "1,124.00", "1.124,00", "1124.000", '="1124"', "\u200e1124"]),
        (175, ["175 руб.", "175р.", "175 ₽", "₽175", "175 RUB", "175 шт.", "175 бочек", "175."]),
        (-35, ["-35", "−35", "– 35", "(35)", "(35 руб.)", "(35) ₽", "-₽35", "₽ -35", "₽ (35)"]),
        (-827, ["827-", "827,00−", "827- руб."]),
        (1234567, ["1,234,567", "1.234.567", "1 234 567"]),
        (0, ["0", "0,00", "-0", "0.000"]),
        (None, ["", " ", "-", "—", "–", "--", "-   ₽"]),
    ],
)
def test_whole_numbers(row, value, texts):
    assert {text: row(text).integer("value") for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize(
    ("text", "value"),
    [("697,5", "697.5"), ("0,125", "0.125"), (",5", "0.5"), ("697 руб. 5 коп.", "697.05")],
)
def test_fractions(row, text, value):
    assert row(text).decimal("value") == Decimal(value)
    with pytest.raises(BadInput, match="not a whole number"):
        row(text).integer("value")


@pytest.mark.parametrize(
    "text",
    ["12 34", "15 тыс.", "50 коп.", "1.01E+04", "NaN", "(-3)", "(3", "1,2,3", "3-4", "5%", "."],
)
def test_what_is_not_a_number(row, text):
    with pytest.raises(BadInput, match=r"row 2, column “Значение”: “.*” is not a number"):
        row(text).decimal("value")


def test_a_number_too_large(row):
    with pytest.raises(BadInput, match="too large a number"):
        row("9" * 20).integer("value")


@pytest.mark.parametrize("others", [(), ("697",), ("1 124",), ("697,00", "517.50")])
def test_an_ambiguous_number_names_the_row_and_the_fix(row, others):
    with pytest.raises(BadInput, match=r"row 2.*“15\.004”.* Write 15004 if .* or 15\.0040 if"):
        row("15.004", *others).decimal("value")


@pytest.mark.parametrize(
    ("text", "other", "value"),
    [
        ("15.004", "697,00", "15004"),
        ("15.004", "1.000.000", "15004"),
        ("15.004", "697.00", "15.004"),
        ("1,124", "697.5", "1124"),
        ("1,124", "697,5", "1.124"),
    ],
)
def test_the_file_settles_an_ambiguous_number(row, text, other, value):
    assert row(text, other).decimal("value") == Decimal(value)


def test_identifiers(row):
    twelves = ["12", "12.0", "12,00", "№12", "№ 12", "#12", "012", "12."]
    assert {row(text).identifier("value") for text in twelves} == {"12"}
    others = ["12а", "1.10", "0", "N1"]
    assert [row(text).identifier("value") for text in others] == others


def test_text_is_tidied(row):
    assert row('" 1-я\xa0 рота\nрезерва "').text("value") == "1-я рота резерва"
    assert row("—").text("value") == ""
    assert row("x").text("note") == ""


def test_choices(row):
    assert row("ЛЕЧЕНИЕ").choice("value", ENTRIES) == "treat"
    assert row("пулемет").choice("value", ENTRIES) == "machine-gun"
    assert row("Machine gun").choice("value", ENTRIES) == "machine-gun"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("личение", "“личение” is not known. Did you mean “лечение”"),
        ("xyz", "one of: treat / лечение, refit / восстановление"),
        ("", "the cell is empty"),
        ("#ССЫЛКА!", "holds the error “#ССЫЛКА!”"),
    ],
)
def test_wrong_choices(row, text, message):
    with pytest.raises(BadInput, match=message):
        row(text).choice("value", ENTRIES)


def test_a_callers_fault_names_the_place_and_is_safe_to_print(row):
    assert str(row("x").fault("id", "a\x1b")).endswith("table.csv, row 2, column “№”: a␛")
    assert str(row("x").fault(None, "twice")).endswith("table.csv, row 2: twice")


def test_faults_speak_russian(row):
    with speaking("ru"), pytest.raises(BadInput, match="строка 2, столбец «Значение»: «x» — не"):
        row("x").integer("value")
