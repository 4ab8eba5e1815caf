"""Whole screens, as text. After a change of the look: GMKIT_SNAPSHOTS=write, and read the diff."""

import os
import re
from itertools import permutations
from pathlib import Path

import pytest
from textual.events import Paste

from gmkit.core.i18n import set_language
from gmkit.games.bely.books.wording import SEARCHING
from gmkit.tui.panes import Pane
from tests.tui.console.rig import console

SNAPSHOTS = Path(__file__).with_name("snapshots")
DAY = "start\n@1/01:00 wound 2 8 14\nplace 3 9\n@1/06:00 treat 2\nexhaust 3\ncapture 13\n"


@pytest.mark.parametrize(
    ("name", "language", "size", "script"),
    [
        ("day-ru", "ru", (80, 24), DAY),
        ("night-en", "en", (80, 24), DAY + "confirm\n@1/21:00"),
        ("night-wide-ru", "ru", (160, 48), DAY + "confirm\n@1/24:00 count 19000 - -"),
    ],
)
async def test_the_screen_is_as_it_was(tmp_path, name, language, size, script):
    set_language(language)
    async with console(tmp_path, script, size=size, scenario=None) as master:
        await master.wake()
        while str(SEARCHING) in master.screen:
            await master.pilot.pause(0.05)
        snapshot = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("GMKIT_SNAPSHOTS") == "write":
            snapshot.write_text(master.screen + "\n", "utf-8")
        assert master.screen + "\n" == snapshot.read_text("utf-8")


@pytest.mark.parametrize("size", [(1, 1), (20, 5), (60, 18), (139, 60), (300, 90)])
async def test_a_window_of_any_size_takes_a_report(tmp_path, size):
    async with console(tmp_path, DAY, size=size, scenario=None) as master:
        await master.press("f2", "f3", "f1", "f12", "escape", "pageup", "escape")
        await master.enter("treat 8")
        assert master.units("wounded") == [14]


async def test_a_crowded_small_screen_shows_a_delivery_whole_and_marks_a_cut_entry(tmp_path):
    set_language("ru")
    async with console(tmp_path, "start\n@1/21:00", scenario=None) as master:
        await master.enter("deliver")
        assert "▼ +" in master.screen
        assert re.search(r"Поставка ночи 1: \d+.*аптеч\w+, \d+.*боч", panes(master), re.DOTALL)
        await master.enter("radio " + "слово " * 30 + "конец")
        assert "слово…" in panes(master)


async def test_the_log_keeps_its_width_when_the_last_table_beside_it_goes(tmp_path):
    async with console(tmp_path, "start\n@1/01:00 wound 2", size=(160, 48)) as master:
        await master.sees("To restore")
        width = master.console.dashboard.journal.size.width
        await master.enter("treat 2")
        assert "To restore" not in master.screen
        assert master.console.dashboard.journal.size.width == width


def panes(master):
    """All above the status line, since the preview repeats an entry."""
    return master.screen.partition("game.db")[0]


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (139, 60), (170, 45)])
async def test_panes_keep_their_places_through_an_overrun(tmp_path, size):
    set_language("ru")
    async with console(tmp_path, "start", size=size, scenario=None) as master:
        dashboard = master.console.dashboard
        panes = dashboard.todo, dashboard.journal, dashboard.side
        places = [pane.region for pane in panes]
        for line in (
            "empty bridge",
            "tanks bridge 9",
            "transfer 25-36 titov",
            "skip",
            "count 1 2 3",
        ):
            await master.enter(line)
            await master.reads()
            await master.press("enter")
            assert [pane.region for pane in panes] == places


async def test_in_an_overrun_a_small_screen_lists_the_losses_and_keeps_the_prices(tmp_path):
    set_language("ru")
    script = "start\nwound 2 8 14 20\ntanks bridge 12\ntransfer 25-36 titov"
    async with console(tmp_path, script, scenario=None) as master:
        assert len(re.findall("^│[‼!]", master.screen, re.MULTILINE)) == 7
        assert "134+34/268" in master.screen


async def test_a_cut_entry_and_a_cut_preview_open_in_full(tmp_path):
    async with console(tmp_path, "start\nradio " + "word " * 58 + "last") as master:
        await master.press("pageup", "f3")
        await master.sees("word last")
        await master.press("escape", "escape")
        master.console.post_message(Paste("".join(f"radio call {n}\n" for n in range(12))))
        await master.sees("… F3")
        await master.press("f3")
        await master.sees("radio call 11 — call 11")


async def test_a_night_item_is_ticked_off_by_delete(tmp_path):
    async with console(tmp_path, "start\nwound 2 6 10\ntreat all\n@1/21:00") as master:
        await master.press("tab")
        await master.sees("Del: tick it off")
        await master.press("delete")
        assert (master.typed[-1], master.line) == ("tick reports", "")


@pytest.mark.parametrize("sizes", [*permutations([(80, 24), (160, 48)])])
async def test_a_window_that_is_resized_looks_like_one_opened_at_that_size(tmp_path, sizes):
    screens = []
    for size in sizes:
        (folder := tmp_path / str(size[0])).mkdir()
        async with console(folder, "start", size=size) as master:
            await master.pilot.resize_terminal(*sizes[1])
            await master.pilot.pause(0.2)
            screens.append(master.screen)
    assert screens[0] == screens[1]


async def test_lines_that_are_kept_look_as_they_would_if_painted_anew(tmp_path):
    def colours():
        return [list(strip) for strip in master.console.screen._compositor.render_strips()]

    async with console(tmp_path, "start") as master:
        for line in ("wound 2 10", "exhaust 3", "undo", "skip", "pause"):
            await master.enter(line)
            await master.press("pageup", "pageup", "escape")
            kept = colours()
            for pane in master.console.query(Pane):
                pane.refresh()
            assert colours() == kept
