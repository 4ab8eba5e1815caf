"""No message holds a sign that Windows' classic console cannot draw. tests/tui checks frames."""

from pathlib import Path

import gmkit
from gmkit.core.bundle import DATA
from tests.signs import undrawable

PACKAGE = Path(gmkit.__file__).parent
# What goes to a browser or a workbook, and the signs that gmkit only reads.
NOT_FOR_A_TERMINAL = (
    *("reports/debrief/", "reports/paper/", "reports/ru.po", "web/"),
    *("books/reading/words.py", "loading/review.py", "tables/numerals.py"),
)


def test_the_source_and_the_bundled_games():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.po"), *DATA.glob("*/*.*")]
    assert len(files) > 300
    found = {
        file: signs
        for file in files
        if not any(part in file.as_posix() for part in NOT_FOR_A_TERMINAL)
        and (signs := undrawable(file.read_text("utf-8")))
    }
    assert found == {}


def test_round_corners_and_heavy_lines_are_found():
    assert undrawable("╭─ Дела № 3 ━ √ ┐") == {"╭", "━"}
