"""What players may see over the master's shoulder, and on their own screen."""

import pytest

from gmkit.app.live_game import SECRETS_SECONDS
from gmkit.app.session import Session
from gmkit.tui.wall import Wall
from tests.tui.console.rig import console, screen_text

LARGE = (160, 48)
RAID_AT_FIVE = "set raids.from 5:00\nset raids.to 5:00\nset raids.per_day 1\nstart\n@1/03:59"


async def wall_text(folder):
    with Session.open(folder / "game.db") as session:
        async with (wall := Wall(session)).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            return screen_text(wall)


async def test_secrets_show_when_asked_and_hide_by_themselves(tmp_path):
    script = "start\nnote the spy is Panin\nreward\n@1/10:00 exhaust 3 4\n@1/21:00"
    secrets = ["the spy is Panin", "Взят «язык»", "Удерживать город", "Захвачен обоз", "refit 3 4"]
    async with console(tmp_path, script, size=LARGE, scenario=None) as master:
        assert not [secret for secret in secrets if secret in master.screen]
        await master.press("f2")
        for secret in secrets:
            await master.sees(secret)
        await master.wait(SECRETS_SECONDS)
        assert not [secret for secret in secrets if secret in master.screen]


async def test_a_note_leaves_no_trace_once_it_is_entered(tmp_path):
    async with console(tmp_path, "start") as master:
        await master.enter("note the spy")
        assert "spy" not in master.screen
        await master.press("up")
        assert "spy" not in master.line
        await master.press("escape", "pageup", "tab")
        assert master.line == "amend 5 "
        await master.press("tab")
        await master.sees("Voided #5")
        assert "spy" not in master.screen


async def test_a_mark_gives_a_minutes_notice_of_an_attack_which_can_be_put_off(tmp_path):
    async with console(tmp_path, RAID_AT_FIVE) as master:
        await master.enter("resume")
        assert "∙" not in master.screen
        await master.wait(1)
        assert "∙" in master.screen
        assert "raid" not in master.screen
        await master.press("f2", "tab", "enter")
        await master.wait(170)
        assert "raid" not in master.sounds
        await master.wait(10)
        assert master.sounds[-1] == "raid"


async def test_a_setting_makes_the_stock_a_secret(tmp_path):
    script = "set screens.secret_stock true\nstart\nwound 2 6\ntreat 2\n@1/21:00\n@1/19:00 treat 6"
    async with console(tmp_path, script, size=LARGE) as master:
        await master.type("adjust fuel 1 x")
        await master.sees("Adjustment")
        assert "1416" not in master.screen
        assert "263" not in master.screen
        await master.press("f2")
        await master.sees("1416 263")


async def test_the_cover_hides_the_ledger_and_lets_typing_through(tmp_path):
    async with console(tmp_path, "start") as master:
        await master.press("f2", "f12", "f12")
        await master.sees("█")
        assert "Орлов" not in master.screen
        await master.enter("wound 2")
        assert master.units("wounded") == [2]
        assert "Орлов" in master.screen
        assert "SECRETS" not in master.screen


async def test_a_worked_out_death_is_not_announced_until_it_is_confirmed(tmp_path):
    async with console(tmp_path, "start\n@1/05:00 capture 1") as master:
        await master.sees("Confirm with the field: Орлов")
        assert "Орлов" not in await wall_text(tmp_path)
        await master.press("tab", "enter")
        await master.enter("release")
        assert "Орлов is killed" in await wall_text(tmp_path)


async def test_the_wall_shows_stock_only_if_allowed_and_never_writes(tmp_path):
    async with console(tmp_path, "start\nnote spy\n@1/21:00 announce tea") as master:
        before = (tmp_path / "game.db").read_bytes()
        text = await wall_text(tmp_path)
        assert "NIGHT 1" in text
        assert "tea" in text
        assert "10054" not in text
        assert "spy" not in text
        assert (tmp_path / "game.db").read_bytes() == before
        await master.enter("set screens.wall_stock true")
        assert "10054" in await wall_text(tmp_path)


@pytest.mark.parametrize("closing", ["f2", "time"])
async def test_a_note_taken_from_the_log_goes_with_the_secrets(tmp_path, closing):
    async with console(tmp_path, "start\nnote the spy") as master:
        await master.press("f2", "pageup", "tab")
        assert master.line == "amend 5 note the spy"
        await (master.press("f2") if closing == "f2" else master.wait(SECRETS_SECONDS))
        assert "spy" not in master.screen


async def test_the_cover_hides_a_half_typed_line_until_typing_goes_on(tmp_path):
    async with console(tmp_path, "start\nheard X capture 1") as master:
        await master.type("note sp")
        await master.press("f12", "f4")
        await master.sees("█")
        assert "note sp" not in master.screen
        assert master.units("destroyed") == []
        await master.press("y")
        await master.sees("note spy")


@pytest.mark.parametrize(
    ("line", "secret"), [("shot rudnev sedov", "Руднев shoots"), ("order 1", "Удерживать")]
)
async def test_who_fired_and_what_an_order_says_are_secrets(tmp_path, line, secret):
    async with console(tmp_path, "start", size=LARGE, scenario=None) as master:
        await master.enter(line)
        assert secret not in master.screen
        await master.press("up")
        assert master.line == "start"
        await master.press("escape", "pageup", "f3")
        assert secret not in master.screen
        await master.press("escape", "tab")
        assert master.line == "amend 5 "
        await master.press("escape", "f2")
        await master.sees(secret)
