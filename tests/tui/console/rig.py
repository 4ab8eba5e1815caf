"""A console under a pilot, on a clock that the test turns by hand."""

import time
from contextlib import asynccontextmanager

from textual.events import MouseDown, Paste

from gmkit.app.command_line.prompt import READING_SECONDS
from gmkit.app.live_game import LiveGame
from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.tui.console.app import Console
from tests.play import DRILL, Watch


class Recorder:
    """Stands in for the speaker."""

    trouble = playing = None
    ready = True

    def __init__(self):
        self.heard = []

    def play(self, cue, *, replace):
        self.heard.append(cue)

    def silence(self):
        self.heard.append("silence")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        pass


def screen_text(app):
    strips = app.screen._compositor.render_strips()
    return "\n".join(strip.text.replace("\xa0", " ").rstrip() for strip in strips)


class Master:
    def __init__(self, console, pilot, watch):
        self.console, self.pilot, self.watch = console, pilot, watch
        self.live, self.sounds = console.live, console.live.speaker.heard

    @property
    def screen(self):
        return screen_text(self.console)

    @property
    def line(self):
        return self.console.line.value

    @property
    def status(self):
        scene = self.live.session.look()
        return scene.rules.report(scene)

    @property
    def typed(self):
        return [entry.line for entry in self.live.session.timeline.entries if entry.line]

    def units(self, state):
        return [int(unit["id"]) for unit in self.status["units"] if unit["state"] == state]

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def type(self, text):
        await self.press(*text)

    async def enter(self, *lines):
        """Each is pasted, because a pilot is slow to type."""
        for line in lines:
            self.console.prompt.put("")
            self.console.post_message(Paste(line))
            await self.press("enter")

    async def reads(self):
        """Takes the time without which a doubt cannot be confirmed."""
        await self.pilot.pause()
        await self.pilot.pause(READING_SECONDS + 0.05)

    async def click(self, selector, offset):
        """As a terminal sends it; a pilot's click goes round the console's own handling."""
        x, y = self.console.query_one(selector).region.offset + offset
        self.console.post_message(MouseDown(None, x, y, 0, 0, 1, False, False, False))
        await self.pilot.pause()

    async def sees(self, words):
        deadline = time.monotonic() + 20
        while words not in " ".join(self.screen.split()):
            assert time.monotonic() < deadline, f"{words!r} is not on:\n{self.screen}"
            await self.pilot.pause(0.02)

    async def wait(self, seconds):
        """Ticks often enough for the console to count as awake."""
        while seconds > 0:
            step = min(seconds, 50)
            self.watch.wait(step)
            self.live.tick()
            seconds -= step
        await self.wake()

    async def wake(self):
        self.console.tick()
        await self.pilot.pause()


@asynccontextmanager
async def console(
    folder, script="", *, size=(80, 24), scenario=DRILL / "scenario.toml", watch=None
):
    file, watch = folder / "game.db", watch or Watch()
    if not file.exists():
        new_game(file, scenario=scenario, seed=1)
    with Session.open(file, watch) as session:
        session.script(script)
        with LiveGame(session) as live:
            live.plug_speaker(Recorder())
            app = Console(live)
            async with app.run_test(size=size) as pilot:
                await pilot.pause()
                yield Master(app, pilot, watch)
            assert live.crash_log.file is None, live.crash_log.file.read_text()
