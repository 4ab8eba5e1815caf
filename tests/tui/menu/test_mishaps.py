"""A damaged file, a second laptop, and lines from paper."""

from pathlib import Path

import pytest

from gmkit.app.menu.settings import SettingsFile
from tests.journal.damage import spoil


@pytest.fixture
def stick(gmkit, tmp_path):
    """It has the copy that the first lights-out of game.db saved."""
    gmkit("new", "--seed", 1)
    gmkit("--copies", "stick", "do", "start")
    gmkit("--copies", "stick", "do", "note the bridge is slippery")
    gmkit("--copies", "stick", "do", "skip")
    return tmp_path / "stick"


async def test_a_damaged_game_is_rescued_with_its_copy(laptop, gmkit, stick):
    SettingsFile(Path()).change(copies=str(stick))
    spoil(Path("game.db"), "slippery", "slipperx")
    damaged = Path("game.db").read_bytes()
    async with laptop.menu() as master:
        assert "The file is damaged" in master.words
        await master.press("enter")
        assert "This game opens" not in master.words
        await master.press("enter")
        assert "Taken from the copy" in master.ran.said
        await master.press("enter")
        assert master.command.startswith("--file=game-rescued.db run")
    assert "slippery" in gmkit("-f", "game-rescued.db", "log", "--json").out
    assert Path("game.db").read_bytes() == damaged


async def test_a_second_laptop_plays_on_its_own_disk(laptop, gmkit, stick):
    [copy] = stick.iterdir()
    Path("game.db").unlink()
    laptop.sticks.append(stick)
    async with laptop.menu() as master:
        await master.choose("If something breaks", "Take a game", "Disk", copy.name)
        assert "Night 1, 2" in master.words  # Its clock runs.
        await master.press("enter")
        assert master.command == f"--file={copy.name} run"
    for words in (["log"], ["status", "--at", "1/20:00"]):
        taken, original = (gmkit("-f", file, *words, "--json").out for file in (copy.name, copy))
        assert taken == original


async def test_a_file_that_is_no_game_is_not_opened(laptop):
    Path("Thumbs.db").write_text("thumbnails " * 99)
    async with laptop.menu() as master:
        assert "Thumbs.db is not a gmkit game" in master.words
        await master.press("1")
    assert master.commands == []


async def test_lines_from_a_file_are_entered_only_when_confirmed(laptop, gmkit):
    gmkit("new")
    Path("paper.txt").write_text("note from the paper\n")
    async with laptop.menu() as master:
        await master.choose("If something breaks", "Enter lines")
        await master.press("enter", "enter")
        assert master.commands == []
        await master.choose("paper.txt", "Yes")
    assert [entry["line"] for entry in gmkit("log", "--json").json] == ["note from the paper"]


async def test_the_rescue_of_a_game_that_opens_says_so_first(laptop, gmkit):
    gmkit("new")
    async with laptop.menu() as master:
        await master.choose("If something breaks", "Rescue a damaged game")
        assert "This game opens" in master.words
