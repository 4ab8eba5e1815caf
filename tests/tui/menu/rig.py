"""The menu under a pilot. Its commands run in this process, but for those that need hardware."""

from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from textual.events import Paste

from gmkit.app.menu.commands import Output
from gmkit.core.i18n import language
from gmkit.tui.menu import Menu, MenuApp, home
from tests.tui.console.rig import screen_text

_ONLY_NOTED = {"doctor", "radio", "rehearse"}


class Laptop:
    def __init__(self, gmkit):
        self.gmkit = gmkit
        self.ports, self.inputs, self.sticks = [], [], []

    @asynccontextmanager
    async def menu(self):
        async with AsyncExitStack() as stack:
            master = Master(self.gmkit, stack)
            await master.open()
            yield master


class Master:
    def __init__(self, gmkit, stack):
        self.menu = Menu(Path(), home)
        self.commands = []
        self.ran = None  # What the last command said.
        self._gmkit, self._stack = gmkit, stack

    async def open(self):
        self.app = MenuApp(self.menu)
        self.pilot = await self._stack.enter_async_context(self.app.run_test(size=(80, 24)))
        await self.pilot.pause()

    @property
    def screen(self):
        return screen_text(self.app)

    @property
    def words(self):
        return " ".join(self.screen.split())

    @property
    def command(self):
        return " ".join(self.commands[-1].words)

    @property
    def cursor(self):
        return self.app.page.choices[self.app.query_one("#choices").highlighted].label

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            if not self.menu.command:  # On a busy machine the choice may still be on its way.
                await self.pilot.pause()
            await self._settle()

    async def choose(self, *labels):
        """Each by the digit that the screen shows beside it."""
        for label in labels:
            rows = [row for row in self.screen.split("\n") if row[5:].startswith(label)]
            rows = [row for row in rows if row[2].isdigit()]
            assert rows, f"{label!r} is not on:\n{self.screen}"
            await self.press(rows[0][2])

    async def paste(self, text):
        self.app.post_message(Paste(text))
        await self.pilot.pause()

    async def click(self, words, times=1):
        rows = enumerate(self.screen.split("\n"))
        place = next((row.index(words), y) for y, row in rows if words in row)
        await self.pilot.click(offset=place, times=times)
        await self._settle()

    async def _settle(self):
        if command := self.menu.command:
            await self._stack.aclose()
            assert self.app.return_value is command
            self.commands.append(command)
            self.menu.finish(self._carry_out(command))
            await self.open()

    def _carry_out(self, command):
        if command.output is Output.SCREEN or not command.words or _ONLY_NOTED & {*command.words}:
            return True
        self.ran = self._gmkit(f"--lang={language()}", *command.words, status=None)
        return self.ran.status in command.good_statuses
