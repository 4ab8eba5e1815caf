"""The command line: keys in, entries out."""

import pytest

from gmkit.core.i18n import set_language
from gmkit.tui.panes import Pane
from tests.tui.console.rig import console

WOUNDED = "start\n@1/01:00 wound 2 6 10"


@pytest.mark.parametrize("keys", ["tr 2 6", "леч 2 6", "ktx 2 6", "ек 2 6"])
async def test_a_report_is_understood_on_either_layout(tmp_path, keys):
    async with console(tmp_path, WOUNDED) as master:
        await master.type(keys)
        await master.press("enter")
        assert master.units("wounded") == [10]
        assert master.line == ""


async def test_a_wrong_layout_is_shown_corrected_and_stored_so(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        await master.type("ktxbnm 2")
        await master.sees("лечить 2 — HQ, Орлов: 2 «2-я стрелковая рота»")
        await master.press("enter")
        assert master.typed[-1] == "лечить 2"


async def test_the_preview_gives_name_cost_and_consequence_and_saves_nothing(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        await master.type("tr 2")
        await master.sees("Medicine 1652→1538 · Fuel 309→286")
        await master.sees("2 «2-я стрелковая рота» is ready")
        await master.press("escape")
        await master.type("cap 9")
        await master.sees("Зуев dies")
        await master.sees("Bridge falls")
        assert master.typed == ["start", "wound 2 6 10"]


async def test_the_preview_does_not_give_a_roll_away(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        await master.type("raid")
        await master.sees("Enter shows what comes of it")
        assert "gives a piece" not in master.screen.rpartition("game.db")[2]


async def test_tab_completes_from_the_state(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        await master.press("t", "r", "e", "tab")
        await master.sees("Tab: 2 6 10 all")
        await master.press("tab", "tab")
        assert master.line == "treat 6"
        await master.press("tab", "tab", "enter")
        assert master.units("wounded") == []


async def test_tab_on_an_empty_line_goes_through_the_to_do_list(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        await master.sees("6 wounded: 19:00 left · 122+23/244")
        await master.press("tab", "tab", "enter")
        assert master.units("wounded") == [2, 10]


async def test_a_click_on_a_to_do_item_fills_the_line_and_keeps_the_focus(tmp_path):
    async with console(tmp_path, "start") as master:
        await master.click("#todo", (4, 1))
        await master.press("2", "enter")
        assert master.units("wounded") == [2]


async def test_a_refused_line_stays_and_tab_offers_the_way_out(tmp_path):
    async with console(tmp_path, WOUNDED + "\n@1/21:00") as master:
        await master.enter("treat 2")
        await master.sees("was lost untreated")
        assert master.line == "treat 2"
        await master.press("tab", "enter")
        assert master.typed[-1] == "treat 2"
        assert master.units("destroyed") == [6, 10]


async def test_tab_offers_to_force_a_line_up_to_its_reason(tmp_path):
    async with console(tmp_path, "start") as master:
        await master.enter("wound 13")
        await master.press("tab", "a", "x", "e", "enter")
        assert master.units("wounded") == [13]
        assert master.live.session.timeline.entries[-1].forced == "axe"


async def test_history_outlives_a_restart(tmp_path):
    async with console(tmp_path, WOUNDED + "\nnote a secret") as master:
        await master.press("x", "up")
        assert master.line == "wound 2 6 10"
        await master.press("up", "down", "down")
        assert master.line == "x"


async def test_numbers_later_are_put_in_at_the_moment_of_the_report(tmp_path):
    async with console(
        tmp_path, "start\n@1/01:00 waive orlov x\nwaive gromov x\nwaive zuev x"
    ) as master:
        await master.enter("ex ?2", "skip")
        await master.sees("lacks 2 numbers")
        await master.press("tab", "3", "space", "4", "enter")
        await master.enter("refit 3")
        assert master.units("exhausted") == [4]
        assert "lacks" not in master.screen


async def test_an_entry_chosen_in_the_log_shows_what_voiding_would_change(tmp_path):
    async with console(tmp_path, "start\n@1/05:00 capture 9\nnote later") as master:
        await master.press("pageup", "up")
        assert master.line == "void 5"
        await master.sees("no longer: Зуев dies")
        await master.press("tab")
        assert master.line == "amend 5 capture 9"
        await master.press("backspace", "3", "enter")
        assert master.units("destroyed") == [3]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_help_lists_examples_and_does_not_block_typing(tmp_path, language):
    set_language(language)
    async with console(tmp_path, WOUNDED) as master:
        await master.press("f1")
        await master.sees({"en": "treat 2 8 double", "ru": "лечить 2 8 вдвойне"}[language])
        await master.press("pagedown")
        await master.sees("F9")
        await master.enter("treat 2")
        assert master.units("wounded") == [6, 10]


async def test_markup_and_escapes_in_a_line_stay_text(tmp_path):
    async with console(tmp_path, "start\nheard X [bold red]a[/] :smile: \\u001b[2J") as master:
        await master.sees("[bold red]a[/]")
        assert ":smile:" in master.screen
        assert "\x1b" not in master.screen


async def test_a_line_wider_than_the_screen_scrolls_to_the_cursor_and_back(tmp_path):
    async with console(tmp_path, WOUNDED) as master:
        master.console.prompt.put("note first " + "word " * 30)
        await master.wake()
        await master.type("last")
        assert master.screen.splitlines()[-2].endswith("word last")
        await master.press("home")
        assert master.screen.splitlines()[-2].startswith(" › note first")
        await master.press("end", "enter", "t", "r")
        assert master.screen.splitlines()[-2] == " › tr"


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_painting_only_the_changed_lines_leaves_nothing_stale(tmp_path, size):
    async with console(tmp_path, WOUNDED, size=size) as master:
        for line in ("treat 2", "note засада", "skip", "count 1 2 3", "undo"):
            for key in ("f2", "f3", "f3"):
                await master.press(key)
            await master.enter(line)
            patched = master.screen
            for pane in master.console.query(Pane):
                pane.refresh()
            assert master.screen == patched


@pytest.mark.parametrize("key", ["ctrl+v", "ctrl+м"])
async def test_it_pastes_where_the_terminal_does_not(tmp_path, monkeypatch, key):
    monkeypatch.setattr("pyperclip.paste", lambda: "wound 2\r\n")
    async with console(tmp_path, "start") as master:
        await master.press(key, "enter")
        assert master.typed[-1] == "wound 2"
