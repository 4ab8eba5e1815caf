"""A console with 20 pages open, in a Chromium that shares its machine."""

import time
from itertools import cycle, islice
from random import Random
from statistics import median

from gmkit.app.session import Session
from gmkit.core.time.calendar import parse_minutes
from tests.bench.console import timed
from tests.bench.evening import EVENT, saved_game
from tests.bench.figures import Figure, percentile, under
from tests.bench.reports import first_allowed, reports
from tests.bench.terminal import SMALL, Terminal
from tests.web.rig import CHROMIUM, Phone, chromium, links_on

_PAGES = 20
_TAPS = 20
_PAUSES = 5
_CLOCK_SECONDS = 10
_LINES = 100
_F9 = "\x1b[20~"
# Notes what the clock and its note come to read, and when, by the machine's own calendar.
_STOPWATCH = """
window.changes = { left: [], note: [] };
addEventListener("DOMContentLoaded", () => {
  for (const [id, seen] of Object.entries(changes)) {
    const element = document.getElementById(id);
    const note = () => seen.push([element.textContent, Date.now() / 1000]);
    new MutationObserver(note).observe(element, { childList: true });
  }
});
"""
# A little later, so that the console is being watched by then.
_TAP = "button => { setTimeout(() => { window.tapped = Date.now() / 1000; button.click(); }, 200) }"


def figures(folder):
    if not CHROMIUM:
        yield Figure("Phones", "", "needs Chromium", None)
        return
    file = saved_game(folder / "game.db", EVENT)
    with (
        Terminal(file, "--mute", "--bind", "127.0.0.1:0", size=SMALL) as terminal,
        Session.open(file) as session,
        chromium() as browser,
    ):
        links, pages = links_on(terminal, file), []
        for link in islice(cycle(links.values()), _PAGES):
            pages.append(Phone(browser, link, _STOPWATCH))
            pages[-1].page.locator("#link.online").wait_for(state="attached")
            terminal.watch(0.1)
        timed(terminal, session, "resume")
        timed(terminal, session, "skip")
        terminal.watch(5)
        yield _worst("A tap to the console", 300, _taps(terminal, session, pages[0]))
        yield _worst("A pause to the last page", 500, _pauses(terminal, session, pages))
        yield _worst("A page's clock from the console's", 250, _lags(terminal, session, pages))
        dice, times = Random(1), []
        for _line in range(_LINES):
            line = first_allowed(reports(session.look().state, dice), session.preview)
            times.append(timed(terminal, session, line))
        what = f"Enter to saved and redrawn, p99, {_PAGES} pages"
        yield under(what, 40, percentile(times, 99), "ms", f"median {median(times):.0f}")


def _worst(what, limit, seconds):
    times = [each * 1000 for each in seconds]
    note = f"median {median(times):.0f} of {len(times)}"
    return under(f"{what}, worst, {_PAGES} pages", limit, max(times), "ms", note)


def _taps(terminal, session, phone):
    for _tap in range(_TAPS):
        phone.page.locator(".piece.reserve").first.tap()
        terminal.watch(0.5)
        number = session.look().timeline.next_number
        phone.page.locator(".report.place").evaluate(_TAP)
        terminal.type("")
        drawn = terminal.sees(f"{number} ") + time.time() - time.perf_counter()
        yield drawn - phone.page.evaluate("tapped")
        assert session.look().timeline.entry(number).author == "phone:bely"
        timed(terminal, session, f"void {number}")


def _pauses(terminal, session, pages):
    for _pause in range(_PAUSES):
        terminal.watch(1.3)
        pressed = time.time()
        terminal.type(_F9)
        terminal.watch(2)
        notes = [phone.page.evaluate("changes.note.at(-1)") for phone in pages]
        assert all(text == "ПАУЗА" and at > pressed for text, at in notes)
        yield max(at for _text, at in notes) - pressed
        timed(terminal, session, "resume")


def _lags(terminal, session, pages):
    """Each turn of a second on each page, against the reading that the console draws from."""
    terminal.watch(2)
    scene = session.look()
    began = scene.clock.instant.wall
    ends = began + scene.clock.left(scene.timeline.calendar)
    terminal.watch(_CLOCK_SECONDS)
    for phone in pages:
        turns = [(text, at) for text, at in phone.page.evaluate("changes.left") if at > began]
        assert len(turns) >= _CLOCK_SECONDS - 1
        yield from (abs(ends - parse_minutes(text) - at) for text, at in turns)
