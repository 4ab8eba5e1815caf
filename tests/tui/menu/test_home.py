"""The first page: keys, the mouse, the language, and the way to the console."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gmkit.app.game_lock import GameLock
from gmkit.app.menu.settings import FILE, SettingsFile
from gmkit.core.i18n import set_language


async def test_with_no_game_enter_leads_to_a_new_one(laptop):
    async with laptop.menu() as master:
        assert "There is no game here yet" in master.words
        await master.press("1", "2", "5", "7")
        assert (master.commands, master.cursor) == ([], "New game")
        await master.press("enter", "up", "enter")
        assert "Game: trial" in master.words
        await master.press("enter")
        assert master.command == "--file=trial.db run"


async def test_it_carries_on_with_the_game_that_was_chosen_last(laptop, beside_example, gmkit):
    gmkit("-f", "[b]later.db", "new")
    os.utime("game.db", (1e9, 1e9))
    async with laptop.menu() as master:
        assert "Game: [b]later" in master.words
        await master.choose("Another game")
        assert "[b]later Set-up · not started" in master.words
        assert "game Night 8, 21:40 · GAME OVER" in master.words
        await master.choose("game")
    async with laptop.menu() as master:
        assert "Game: game · Если дорог тебе твой дом Night 8, 21:40" in master.words
        await master.choose("Open the finished game")
        assert master.command == "--file=game.db run"


async def test_a_finished_game_leads_to_its_debrief(laptop, gmkit):
    gmkit("new")
    gmkit("do", "start")
    async with laptop.menu() as master:
        assert master.cursor == "Carry on with the game"
    gmkit("do", "end victory")
    async with laptop.menu() as master:
        assert master.cursor == "Debrief and books"
        assert "Carry on" not in master.words


async def test_a_game_that_has_gone_is_not_made_anew(laptop, gmkit):
    gmkit("new")
    async with laptop.menu() as master:
        Path("game.db").unlink()
        await master.press("enter")
        assert master.commands == []
        assert "The last game, game.db, is no longer there" in master.words


async def test_a_second_menu_offers_the_clock_and_warns_of_a_second_console(laptop, gmkit):
    gmkit("new")
    gmkit("do", "start")
    async with laptop.menu() as master:
        assert "the clock runs" in master.words
        assert "No signal sounds until the console is opened" in master.words
    console = GameLock(Path("game.db"), "speaker")
    assert console.take()
    async with laptop.menu() as master:
        await master.press("enter")
        assert master.command == "--file=game.db wall"
        await master.choose("Carry on")
        assert "console is open in another window" in master.words
        console.release()
        await master.choose("Check again")
        assert master.command == "--file=game.db run"


async def test_the_language_is_switched_and_remembered(laptop):
    async with laptop.menu() as master:
        await master.press("f2")
        assert "Главное меню" in master.words
        assert SettingsFile(Path()).settings.language == "ru"
        await master.click("F2 English")
        assert "Main menu" in master.words


async def test_a_double_click_chooses_once(laptop):
    async with laptop.menu() as master:
        await master.click("New game")
        await master.click("From a scenario", times=2)  # The next page has a choice there too.
        assert ("Which scenario?" in master.words, master.commands) == (True, [])
        await master.press("escape")
        await master.click("Esc Back")
        await master.click("Watch an example game")
        assert master.command == "replay --example"


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+й", "ctrl+c", "ctrl+с"])
async def test_it_quits_on_either_layout_and_never_by_escape(laptop, key):
    async with laptop.menu() as master:
        await master.press("3", "escape", "escape")
        assert master.app.return_code is None
        await master.press(key)
        assert (master.app.return_code, master.app.return_value) == (0, None)


@pytest.mark.parametrize("key", ["ctrl+v", "ctrl+м"])
async def test_it_pastes_where_the_terminal_does_not(laptop, monkeypatch, key):
    clipboard = SimpleNamespace(paste=lambda: "Иванов\r\nмайор\tПетров\r\n")
    monkeypatch.setitem(sys.modules, "pyperclip", clipboard)
    async with laptop.menu() as master:
        await master.press("3", "1", key, "tab", "enter")
        assert "Bely: Иванов Bridge: Петров" in master.words


async def test_a_damaged_settings_file_is_told_of(laptop):
    Path(FILE).write_text("phones = 'perhaps'")
    async with laptop.menu() as master:
        assert "Not understood in gmkit-menu.toml: phones" in master.words


async def test_a_fault_is_logged_and_the_menu_stays(laptop, monkeypatch):
    async with laptop.menu() as master:
        with monkeypatch.context() as broken:
            broken.setattr("gmkit.app.menu.games.contents", lambda *_arguments: 1 / 0)
            await master.choose("Another game")
        assert "gmkit hit a fault (ZeroDivisionError)" in master.words
        assert "ZeroDivisionError" in Path("menu-errors.log").read_text("utf-8")
        await master.choose("Try again")
        assert "Main menu" in master.words


@pytest.mark.parametrize("code", ["en", "ru"])
async def test_every_page_is_whole_on_a_classic_console(laptop, beside_example, code):
    """No label or hint is cut at 80 by 24, and no sign is missing from the console's fonts."""
    set_language(code)
    ways = ["", "3", "31", "32", "321", "4", "5", "53", "7", "74", "9", "91", "912", "93", "95"]
    async with laptop.menu() as master:
        for way in [*ways, "951", "952", "0", "01", "02", "04"]:
            await master.press(*way)
            assert len(master.menu.trail) == len(way) + 1
            for choice in master.app.page.choices:
                assert " ".join(choice.label.split()) in master.words
                assert os.sep in choice.hint or len(choice.hint) < 2 * 70
            master.screen.translate(str.maketrans("", "", "↑↓«»—")).encode("cp866")
            await master.press(*["escape"] * len(way))
