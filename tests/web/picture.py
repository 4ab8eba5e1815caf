"""Makes the pictures of docs/phones.md: `python -m tests.web.picture`."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from gmkit.app.new_game import new_game
from tests.web.rig import Phone, Server, chromium

PICTURES = {"en": "phones.en.png", "ru": "phones.ru.png"}
DOCS = Path(__file__).parents[2] / "docs" / "manual" / "pictures"


def screens(browser, server):
    def shot():
        phone.page.wait_for_timeout(500)
        return phone.page.screenshot()

    def report(verb):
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


def main():
    with chromium() as browser:
        for language, name in PICTURES.items():
            with TemporaryDirectory() as folder:
                new_game(file := Path(folder) / "game.db", seed=1)
                with Server(file, language) as server:
                    shots = [b64encode(shot).decode() for shot in screens(browser, server)]
            page = browser.new_page(viewport={"width": 1128, "height": 704})
            images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
            page.set_content(
                f'<body style="display:flex;gap:12px;margin:12px;background:#555">{images}'
            )
            page.screenshot(path=DOCS / name)


if __name__ == "__main__":
    main()
