import csv
import io
from pathlib import Path

import openpyxl
import pytest

from gmkit.core.i18n import speaking
from gmkit.games.bely.books.checking.comparison import compare
from gmkit.games.bely.books.reading.reader import read_book
from gmkit.reports.ledger import csv_bytes, xlsx_bytes
from tests.play import DRILL, drill

EVENTFUL = (DRILL / "day-one.txt").read_text(encoding="utf-8") + (
    """
    @1/10:00 capture 4
    settle 1
    adjust -5 0 +7 =1+1,=2+2;@SUM(A1)
    exhaust 2 6 7 8
    refit 2 6 7
    set breakthroughs.stock_lost 25
    @2/05:00 tanks bely 9
    """
)
NAMES = {"2-я стрелковая рота": "=1+1", "4-я стрелковая рота": "1-2", "1-й пулемётный взвод": "+A1"}


@pytest.fixture
def game(tmp_path):
    roster = (DRILL / "roster.csv").read_text(encoding="utf-8")
    for name, text in NAMES.items():
        roster = roster.replace(f",{name},", f",{text},")
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
    return drill(EVENTFUL, roster=tmp_path / "roster.csv")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("write", [csv_bytes, xlsx_bytes])
def test_an_exported_ledger_is_a_book_without_a_fault(game, write, language, tmp_path):
    assert {"settle", "adjust", "loss"} < {movement.kind for movement in game.state.movements}
    with speaking(language):
        Path(tmp_path, "ledger").write_bytes(write(game.scene))
    book = read_book(tmp_path / "ledger", game.state)
    assert compare(game.state, book).mismatches == []
    assert len(book.entries) == len(game.state.movements) - 1  # The opening stock is a balance.


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("separator", ",;")
def test_no_text_of_a_csv_is_a_formula_whichever_way_it_is_split(game, language, separator):
    with speaking(language):
        text = csv_bytes(game.scene).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    risky = [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert [cell for cell in risky if not cell[1:].isdecimal()] == []
    assert "'=1+1" in text
    assert "'1-2" in text


def test_a_workbook_has_numbers_as_numbers_and_text_as_text(game):
    ledger, days = openpyxl.load_workbook(io.BytesIO(xlsx_bytes(game.scene)))
    treated = [cell.value for cell in ledger[3]]
    assert treated[:9] == [1, "treat", 2, None, -114, -23, 10054, 1538, 286]
    assert "=1+1" in treated
    assert {cell.data_type for row in ledger for cell in row} == {"n", "s"}
    assert [cell.value for cell in ledger[ledger.max_row][6:9]] == list(game.state.stock)
    assert [cell.value for cell in days[2][:4]] == [1, "Shells", 10054, 9544]
