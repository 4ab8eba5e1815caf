"""A server on loopback, and real Chromium at a phone's size."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.history.common_facts import phone_of
from tests.play import DRILL

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 680}, "has_touch": True, "is_mobile": True}
PATIENCE = 30

# 127.0.0.1 is a secure context, which would hide all that a hotspot's address lacks.
_HOST = "staff.test"
_FLAGS = [
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {_HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Notes each sound that is started or stopped, by its length in seconds.
_EAR = """
window.heard = [];
for (const verb of ["start", "stop"]) {
  const real = AudioBufferSourceNode.prototype[verb];
  AudioBufferSourceNode.prototype[verb] = function (when, offset) {
    heard.push({ verb, seconds: this.buffer.duration, offset, at: Date.now() / 1000 });
    return real.apply(this, arguments);
  };
}
"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


def drill_game(folder, script="start"):
    new_game(file := folder / "game.db", scenario=DRILL / "scenario.toml", seed=1)
    with Session.open(file) as session:
        session.script(script)
    return file


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def call(url, body=None):
    """A GET, or a POST of `body`: a dictionary as JSON, and anything else as it is."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE)
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    try:
        method = "GET" if body is None else "POST"
        connection.request(method, f"{parts.path}?{parts.query}", data)
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


class Server:
    """`gmkit phones` as a process, and the master at another window."""

    def __init__(self, file, language="en"):
        self.file, self._language, self._port = file, language, 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.stdout.close()
        self.process.wait(PATIENCE)
        assert not list(self.file.parent.glob("*-errors.log"))

    def start(self):
        """At the same port as before."""
        words = ["-f", self.file, "phones", "--bind", f"127.0.0.1:{self._port}", "--json"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "gmkit", *words],
            stdout=subprocess.PIPE,
            env=os.environ | {"GMKIT_LANG": self._language},
        )
        self.links = json.loads(self.process.stdout.readline())["links"]
        self._port = urlsplit(self.links["wall"]).port

    def stop(self, how):
        self.process.send_signal(how)
        self.process.stdout.close()
        return self.process.wait(PATIENCE)

    def do(self, *lines):
        with Session.open(self.file) as session:
            return session.submit(*lines)

    @property
    def scene(self):
        with Session.open(self.file) as session:
            return session.look()

    @property
    def reported(self):
        return [entry for entry in self.scene.timeline.entries if phone_of(entry)]


class Phone:
    """A browser of its own, which is worked by taps alone."""

    def __init__(self, browser, link, script="", **options):
        self.url = link.replace("127.0.0.1", _HOST)
        self.context = browser.new_context(**(PHONE | options))
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_EAR + script)
        self.faults = []
        self.open()

    def open(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", self._note)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(self.url)

    def tap(self, *labels):
        for label in labels:
            sheet = self.page.locator("dialog[open]")
            within = sheet if sheet.count() else self.page
            within.get_by_role("button", name=label).first.tap()

    def piece(self, unit):
        return self.page.locator(f'[data-unit="{unit}"]')

    def report(self, unit, what):
        self.piece(unit).tap()
        self.tap(what)

    def write(self, text):
        self.page.locator("input").fill(text)
        self.page.locator("form button").tap()

    def sees(self, text, where="body"):
        self.page.locator(where).filter(has_text=text).first.wait_for()

    def sees_no(self, text, where="body"):
        self.page.locator(where).filter(has_text=text).first.wait_for(state="detached")

    def turn_sound_on(self):
        self.page.locator("#link.online").wait_for()
        self.page.locator("header").tap()
        self.page.locator(".sound, .loading").wait_for(state="detached")

    @property
    def heard(self):
        return self.page.evaluate("heard")

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


def links_on(console, file):
    """The links of a console on a terminal: its screen gives the port, and its file the tokens."""
    console.type("телефоны стена\r")
    console.sees("/p/")
    screen = re.sub(r"\x1b\[[\d;]*\w", "", console._drawn.decode(errors="replace"))
    address = re.search(r"http://127\.0\.0\.1:\d+", screen)[0]
    console.type("\x1b")
    console.watch(0.3)
    with Session.open(file) as session:
        return {link.scope: f"{address}/p/{link.token}" for link in session.journal.links()}
