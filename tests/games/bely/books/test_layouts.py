"""Books in the layouts that people use: the right ones agree, and a slip is named at its cell."""

import pytest

from gmkit.tables.sheet import letters
from tests.games.bely.books.bookkeeper import Bookkeeper, Sum
from tests.games.bely.books.keeping import (
    SAMPLES,
    faults,
    judged,
    layouts,
    sample,
    save,
    sheets_of,
    two_days,
)

RIGHT = sorted(path.name for path in SAMPLES.glob("right-*"))
# For each fault, its kind, day, entry and cells.
WRONG = {
    "belovik.xlsx": ["amount 2 total E21"],
    "chernovik.csv": ["amount 2 balance E24"],
    "dezhurnogo.xlsx": ["amount 2 opening E3"],
    "intendanta.xlsx": ["amount 2 treat I14"],
    "komissara.xlsx": ["extra 1 treat D8 E8"],
    "nightly-grid.csv": ["amount 1 balance B2"],
    "nochnaya.csv": ["missed 2 adjust"],
    "otchyot.csv": ["amount 1 balance E18"],
    "pisar.csv": ["amount 1 balance F9"],
    "polevaya.csv": ["missed 1 treat"],
    "running-balance.csv": ["amount 1 balance G8"],
    "shtabnaya.xlsx": ["amount 2 total J8"],
    "skladskaya.xlsx": ["amount 2 balance F11"],
    "starshiny.csv": ["amount 1 balance H10"],
    "svodnaya.csv": ["amount 1 refit K11", "amount 2 balance F13", "amount 2 total H21"],
    "three-slips.csv": ["missed 1 refit", "amount 1 treat E4", "amount 2 treat F12"],
    "tylovaya.xlsx": ["extra 2 refit H19 J19"],
    "vedomost.csv": ["amount 2 delivery E28"],
    "voenvrach.xlsx": ["amount 2 treat H17"],
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_sample(name):
    assert faults(SAMPLES / name) == []


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_sample(name):
    found = [
        " ".join([it.kind, str(it.day), it.entry, *(place.cell for place in it.places)])
        for it in judged(SAMPLES / f"wrong-{name}").mismatches
    ]
    assert found == WRONG[name]


@pytest.mark.parametrize("name", layouts())
def test_another_layout_agrees_until_a_figure_is_changed(name, tmp_path):
    text = layouts()[name]
    assert faults(save(tmp_path / "book", sheets_of(text))) == []
    right = "23642" if "23642" in text else "1410"
    [cells] = faults(save(tmp_path / "book", sheets_of(text.replace(right, right[:-1] + "9", 1))))
    assert len(cells) == 1


@pytest.mark.parametrize(
    ("case", "separator", "encoding"),
    [(str.upper, ",", "cp1251"), (str.lower, "\t", "utf-16"), (str.upper, "|", "cp866")],
)
@pytest.mark.parametrize(
    "name", ["right-as-printed.csv", "right-short-names.csv", "wrong-running-balance.csv"]
)
def test_the_way_it_is_saved_changes_nothing(name, case, separator, encoding, tmp_path):
    saved = save(tmp_path / "book", sheets_of(case(sample(name))), separator, encoding)
    assert faults(saved) == faults(SAMPLES / name)


@pytest.mark.parametrize("seed", range(1, 16))
def test_any_mixture_of_habits(seed, example, tmp_path):
    state = two_days() if seed % 10 else example.state
    keeper = Bookkeeper(state, seed)
    sheets = keeper.book()
    assert faults(save(tmp_path / "book", sheets), state) == []
    rows = [(number, row) for rows in sheets.values() for number, row in enumerate(rows, 1)]
    sums = [(n, row, at) for n, row in rows for at, cell in enumerate(row) if isinstance(cell, Sum)]
    number, row, column = keeper.dice.choice(sums)
    row[column] += 100 if row[column] > 0 else -100
    assert faults(save(tmp_path / "book", sheets), state) == [[f"{letters(column)}{number}"]]
