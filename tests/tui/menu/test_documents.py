"""The paper, the debrief and the books."""

import re
from pathlib import Path

import pytest

from tests.play import DRILL


@pytest.mark.parametrize(
    ("page", "label", "file", "same_as"),
    [
        ("Paper", "All the paper", "game-paper.html", "print --secrets"),
        ("Paper", "The same without", "game-open-paper.html", "print"),
        ("Paper", "A sheet for playing on", "game-state.html", "print --only state"),
        ("Debrief", "The debrief for the players", "game-debrief.html", "export html"),
        ("Debrief", "The master's debrief", "game-master-debrief.html", "export html --secrets"),
    ],
)
async def test_a_page_is_the_commands_own(
    laptop, beside_example, gmkit, page, label, file, same_as
):
    async with laptop.menu() as master:
        await master.choose(page, label)
    assert master.commands[-1].document == Path(file)
    assert Path(file).read_bytes().decode() == gmkit(*same_as.split()).out


async def test_a_book_that_somebody_wrote_in_is_not_overwritten(laptop, beside_example):
    async with laptop.menu() as master:
        await master.choose("Paper", "A blank book")
        Path("game-book.xlsx").write_text("the players' figures")
        await master.choose("A blank book")
    assert Path("game-book.xlsx").read_text() == "the players' figures"
    assert Path("game-book-2.xlsx").read_bytes().startswith(b"PK")


async def test_labels_take_a_size(laptop, beside_example, gmkit):
    async with laptop.menu() as master:
        await master.choose("Paper", "Labels of another size")
        await master.press(*"99", "enter")
        assert "from 12 to 60" in master.ran.said
        await master.press(*"30", "enter")
    wanted = gmkit("print", "--only", "labels", "--diameter", 30).out
    assert Path("game-labels.html").read_bytes().decode() == wanted


async def test_a_book_with_slips_is_marked(laptop, gmkit):
    gmkit("new", "--scenario", DRILL / "scenario.toml", "--seed", 1)
    gmkit("script", DRILL / "day-one.txt")
    Path("stick").mkdir()
    Path("stick/-book.csv").write_text((DRILL / "book.csv").read_text().replace("114", "141"))
    async with laptop.menu() as master:
        await master.choose("Debrief", "Check the players' book", "stick", "-book.csv")
        assert "The book differs from the ledger" in master.ran.said
        assert "gmkit · Debrief and books" in master.words
    assert Path("-book-marked.xlsx").is_file()


@pytest.mark.parametrize(("language", "menu"), [("en", "menu"), ("ru", "меню")])
def test_advice_that_names_a_command_names_the_menu_too(gmkit, beside_example, language, menu):
    for words in (["status"], ["doctor", "--mute"], ["print", "--only=state"]):
        said = gmkit(f"--lang={language}", *words).out.splitlines()
        advice = [row for row in said if re.search(r"gmkit (replay|script)|--copies|--port", row)]
        assert advice
        assert [row for row in advice if menu not in row] == []


async def test_the_paper_log_names_the_menus_own_items(laptop, beside_example, gmkit):
    sheet = gmkit("print", "--only=state").out
    async with laptop.menu() as master:
        await master.choose(*re.search("«(.*?)» → «(.*?)»", sheet).groups())
        assert "Which file has the lines?" in master.words
