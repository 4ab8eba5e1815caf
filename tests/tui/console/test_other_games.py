"""The smallest console shows what a game of turns is about, without a key."""

import pytest
from textual.events import Paste

from gmkit.app.new_game import new_game
from tests.tui.console.rig import console


@pytest.mark.parametrize(
    ("game", "first", "last"),
    [("afro-arub", "01 a1$ a1", "**$"), ("tunisia", "●Bizerte", "□Lancers")],
)
async def test_the_whole_map(tmp_path, game, first, last):
    new_game(tmp_path / "game.db", game, seed=1)
    async with console(tmp_path) as master:
        await master.sees(first)
        await master.sees(last)


async def test_every_purse(tmp_path):
    new_game(tmp_path / "game.db", "afro-arub", seed=1)
    async with console(tmp_path, "buy acacia rifles\nbuy ivy truck") as master:
        await master.sees("60/150")
        await master.sees("80/140")


async def test_a_fights_whole_result(tmp_path):
    new_game(tmp_path / "game.db", "disk-wars", seed=1)
    script = "place 7 on 1\nplace 2 on 7\nstart\nnext\nnext\nnext"
    async with console(tmp_path, script) as master:
        await master.enter("melee 7")
        effects = master.live.session.timeline.steps[-1].effects
        assert str(effects[-1]).startswith("Killed: ")
        for effect in effects:
            await master.sees(str(effect.message))
        await master.type("n")  # The echo gives way to the log.
        await master.sees("→ Killed: ")


async def test_an_example_pasted_in_several_lines(tmp_path):
    new_game(tmp_path / "game.db", "disk-wars", seed=1)
    async with console(tmp_path) as master:
        await master.type("resolve ")
        master.console.post_message(Paste("Пример 1:\nДиск А(3/2/4) на В(5/2/3).\nА->В: 3=3"))
        await master.press("enter")
        await master.sees("Killed: В. Left: А")
