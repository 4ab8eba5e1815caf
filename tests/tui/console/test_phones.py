"""The phones as the master sees them."""

import socket
from contextlib import asynccontextmanager, closing

import segno

from gmkit.app.live_game import LiveGame
from gmkit.app.phones.addresses import Bind
from gmkit.app.phones.phones import Phones
from gmkit.app.session import Session
from gmkit.tui.console.app import Console
from gmkit.web.server import serving
from tests.play import Watch
from tests.tui.console.rig import Master, Recorder, console
from tests.web.rig import drill_game

LONGEST = Bind("192.168.137.254", 65535)


@asynccontextmanager
async def with_phones(folder, served=None):
    """Unless it is `served`, no socket is opened."""
    file, watch = drill_game(folder), Watch()
    with Session.open(file, watch) as session, LiveGame(session) as live:
        live.plug_speaker(Recorder())
        live.try_phones(served or closing(Phones(file, LONGEST, watch)))
        app = Console(live)
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            yield Master(app, pilot, watch)
        assert live.crash_log.file is None, live.crash_log.file.read_text()


def modules_on(screen):
    rows = [row.ljust(37)[:37] for row in screen.split("\n")[:19]]
    return [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")][:37]


def is_shown(master, scope):
    url = master.live.phones.urls(LONGEST.host)[scope]
    modules = segno.make_qr(url, error="L").matrix_iter(border=4)
    return modules_on(master.screen) == list(map(list, modules))


async def test_a_code_fits_the_smallest_screen_and_goes_like_a_secret(tmp_path):
    async with with_phones(tmp_path) as master:
        await master.sees("QR: type `phones`")
        await master.enter("телефоны")
        await master.sees("Bridge: not connected yet")
        assert "/p/" not in master.screen
        for key in ("escape", "f12", "x", None):
            await master.enter("phones bridge")
            await master.sees("A SECRET")
            assert is_shown(master, "bridge")
            await (master.press(key) if key else master.wait(61))
            await master.pilot.pause()
            assert "/p/" not in master.screen
            await master.press("escape")
        assert master.typed == ["start"]


async def test_a_link_is_withdrawn_and_a_slip_is_refused(tmp_path):
    async with with_phones(tmp_path) as master:
        before = master.live.phones.urls("host")
        await master.enter("phones withdraw")
        await master.wake()
        await master.sees("× Name the link")
        await master.enter("телефоны отозвать белый")
        await master.sees("The old link is withdrawn")
        after = master.live.phones.urls("host")
        assert [scope for scope in before if before[scope] != after[scope]] == ["bely"]
        assert is_shown(master, "bely")


async def test_it_says_who_is_connected_and_who_has_fallen_silent(tmp_path):
    async with with_phones(tmp_path) as master:
        await master.enter("resume")
        master.live.phones.presence.note("bridge")
        await master.wait(40)
        master.live.phones.presence.note("bely")
        await master.wake()
        await master.sees("Bely √ · Bridge × 00:40")
        await master.sees("Bridge: the phone is silent")


async def test_it_plays_on_if_the_phones_cannot_be_served(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        served = serving(tmp_path / "game.db", Bind(*taken.getsockname()), print)
        async with with_phones(tmp_path, served) as master:
            await master.sees("The phones cannot be served")
            await master.enter("exhaust 3")
            assert master.units("exhausted") == [3]


async def test_without_them_the_word_says_how_to_get_them(tmp_path):
    async with console(tmp_path) as master:
        await master.enter("phones")
        await master.sees("`gmkit run --phones`")
