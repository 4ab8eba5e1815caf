"""New games, from names and from scenarios."""

import shutil
from pathlib import Path

from gmkit.core.i18n import set_language
from tests.play import DRILL


async def name_players(master, names):
    await master.choose("New game", "For these players")
    await master.paste(names)
    await master.press("tab", "enter")


async def test_the_players_become_the_officers(laptop, gmkit):
    set_language("ru")
    async with laptop.menu() as master:
        await master.press("3", "1", *"Зуев,Ершов", "enter", *"Юдин", "tab", "enter")
        assert "Белый: Зуев Мост: Ершов Штаб: Юдин" in master.words
        await master.press(*"май 9", "enter")
        assert "Игра создана: май 9.db" in master.words
        await master.press("enter", "enter")
        assert master.commands[-1].words == ["--file=май 9.db", "run"]
    officers = gmkit("-f", "май 9.db", "status", "--json").json["officers"]
    assert [officer["post"] for officer in officers] == ["bely", "bridge", "hq"]
    assert "Юдин" in Path("май 9/scenario.toml").read_text("utf-8")


async def test_refused_names_stay_to_be_mended(laptop):
    async with laptop.menu() as master:
        await name_players(master, "Зуев\nЕршов\nЗуев")
        assert "«Зуев» is there twice" in master.words
        await master.press("ctrl+c", "escape", "3", "1", *"ский", "tab", "enter")
        assert "HQ: Зуевский" in master.words


async def test_a_long_refusal_is_scrolled_by_keys(laptop):
    async with laptop.menu() as master:
        await name_players(master, "\n".join(f"{n}. Зуев" for n in range(1, 21)))
        assert "«20. Зуев»" not in master.words
        await master.press("shift+tab", "end")
        await master.pilot.wait_for_scheduled_animations()
        assert "«20. Зуев»" in master.words


async def test_a_name_that_is_taken_or_unfit_makes_nothing(laptop, beside_example):
    before = Path("game.db").read_bytes()
    async with laptop.menu() as master:
        await name_players(master, "Зуев, Ершов")
        for name, refusal in (("game", "never overwritten"), ("../up", "will not do")):
            await master.paste(name)
            await master.press("enter")
            assert refusal in master.words
    assert master.commands == []
    assert Path("game.db").read_bytes() == before


async def test_a_scenario_is_edited_rehearsed_and_played(laptop):
    async with laptop.menu() as master:
        await name_players(master, "Зуев, Ершов")
        await master.paste("may")
        await master.press("tab", "2")
        assert not Path("may.db").exists()
        await master.choose("Open its folder")
        assert master.commands[-1].document == Path("may").absolute()
        await master.choose("Rehearse its balance")
        await master.press("enter")
        assert master.command == f"rehearse --scenario={Path('may/scenario.toml')} --pace=9"

        scenario = Path("may/scenario.toml")
        written = scenario.read_text("utf-8").replace("Если дорог тебе твой дом", "Майская")
        scenario.write_text(written.replace('day = "20:00"', 'day = "long"'), "utf-8")
        await master.choose("Make a game from it")
        await master.press("enter")
        assert "clock.day" in master.words
        scenario.write_text(written, "utf-8")
        await master.press("enter", "enter")
        assert "Game: may · Майская" in master.words


async def test_a_scenario_is_found_in_another_folder(laptop, tmp_path):
    shutil.copytree(DRILL, far := tmp_path / "far" / "a drill")
    async with laptop.menu() as master:
        await master.choose("New game", "From a scenario", "A scenario in another", "Type or paste")
        await master.paste(f'"{far}"')
        await master.press("enter")
        await master.choose("scenario.toml", "Make a game from it")
        await master.press("enter")
    assert Path("a drill.db").is_file()


async def test_a_rehearsal_asks_for_the_pace_and_keeps_it(laptop):
    async with laptop.menu() as master:
        await master.choose("New game", "From a scenario", "Write out", "Rehearse its balance")
        for unfit in ("0", "100", "9.5", "ten"):
            await master.press("ctrl+u", *unfit, "enter")
            assert "a whole number from 1 to 99" in master.words
        assert [command.words[0] for command in master.commands] == ["scenario"]
        await master.press("ctrl+u", *"11", "enter")
        assert master.command.endswith("scenario.toml --pace=11")
        await master.choose("Write a balanced copy")
        await master.press("enter")
        assert master.command.endswith("--fit=scenario-balanced --pace=11")
        assert "Make a game from it" in master.words
