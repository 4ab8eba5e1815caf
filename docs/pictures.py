"""Takes the manual's pictures of the running program. It needs Chromium."""

from __future__ import annotations

import asyncio
import re
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from gmkit.app.live_game import LiveGame
from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.core.bundle import DATA
from gmkit.core.i18n import set_language
from gmkit.games import DEFAULT_GAME
from gmkit.tui.console.app import Console
from tests.web.rig import Phone, Server, chromium

PICTURES = Path(__file__).parent / "manual" / "pictures"
EXAMPLE = (DATA / DEFAULT_GAME / "example.txt").read_text("utf-8")
_FOURTH_DAYS_TREATMENT = re.compile(r"^@4/\S+ treat", re.MULTILINE)


def game(folder: str, script: str = "") -> Path:
    new_game(file := Path(tempfile.mkdtemp(dir=folder), "game.db"), seed=1)
    with Session.open(file) as session:
        session.script(script)
    return file


async def console(folder: str) -> str:
    """The example, stopped in its fourth day, with a treatment typed but not entered."""
    file = game(folder, _FOURTH_DAYS_TREATMENT.split(EXAMPLE)[0])
    with Session.open(file) as session, LiveGame(session) as live:
        session.submit("resume")
        async with (app := Console(live)).run_test(size=(110, 30)) as pilot:
            await pilot.press("tab")
            await pilot.pause(0.5)
            svg = app.export_screenshot(title="gmkit")
    # The picture must need no network, so it does without a web font.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)


def phones(browser: Browser, folder: str, language: str) -> bytes:
    with Server(game(folder), language) as server:
        return side_by_side(browser, list(_phone_screens(browser, server)))


def _phone_screens(browser: Browser, server: Server) -> Iterator[bytes]:
    """At dawn, at a report's second tap, and with no network."""

    def shot() -> bytes:
        phone.page.wait_for_timeout(500)
        return phone.page.screenshot()

    def report(verb: str) -> None:
        phone.page.locator(".piece.reserve").first.tap()
        phone.page.locator(f".report.{verb}").tap()

    phone = Phone(browser, server.links["bridge"])
    phone.turn_sound_on()
    server.do("start")
    report("wound")
    phone.page.locator("#move").tap()
    yield shot()
    phone.page.locator(".piece.pays").first.tap()
    yield shot()
    phone.page.locator(".report.wound").tap()
    phone.page.locator(".owed").wait_for(state="detached")
    phone.page.locator("#hush").tap()
    phone.context.set_offline(True)
    report("place")
    report("exhaust")
    yield shot()


def side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    images = "".join(f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
    page = browser.new_page()
    page.set_content(
        f'<p style="display:inline-flex;gap:12px;padding:12px;background:#555">{images}'
    )
    return page.locator("p").screenshot()


def debrief(browser: Browser, folder: str, language: str) -> bytes:
    """The example's page, down to its first chart."""
    file, html = game(folder, EXAMPLE), Path(folder, "debrief.html")
    main(["-f", str(file), "--lang", language, "export", "html", "-o", str(html)])
    page = browser.new_page(viewport={"width": 900, "height": 900})
    page.goto(html.as_uri())
    chart = page.locator("figure").first.bounding_box()
    page.set_viewport_size({"width": 900, "height": round(chart["y"] + chart["height"])})
    return page.screenshot()


def take(language: str, folder: str) -> None:
    set_language(language)
    (PICTURES / f"console.{language}.svg").write_bytes(asyncio.run(console(folder)).encode())
    with chromium() as browser:
        (PICTURES / f"phones.{language}.png").write_bytes(phones(browser, folder, language))
        (PICTURES / f"debrief.{language}.png").write_bytes(debrief(browser, folder, language))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for code in ("en", "ru"):
            take(code, scratch)
