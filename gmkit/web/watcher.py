"""Wakes the pages that wait for news. One look at the game serves them all."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from gmkit.app.phones.phones import Phones

_LOOK_SECONDS = 0.1
_CONSOLE_FIRST = 0.05  # Its redraw after Enter and the pages' answers share one interpreter.


class Watcher:
    def __init__(self, phones: Phones) -> None:
        self.closing = False
        self._phones = phones
        self._news = asyncio.Event()
        self._waiting = 0
        self._looked = 0.0
        self._watching: asyncio.Task[None] | None = None

    async def look(self, *, afresh: bool = False) -> None:
        if afresh or time.monotonic() - self._looked > _LOOK_SECONDS * 2:
            self._looked = time.monotonic()
            await run_in_threadpool(self._phones.look)

    async def news(self, seconds: float) -> None:
        """Returns when the game may have changed, or after so long."""
        self._waiting += 1
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch(self._phones.revision))
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), seconds)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self.closing = True
        self._news.set()

    async def _watch(self, told: object) -> None:
        """It runs only while a page waits."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if self.closing or not self._waiting:
                return
            await self.look(afresh=True)
            if (revision := self._phones.revision) != told:
                await asyncio.sleep(_CONSOLE_FIRST)
                told, woken, self._news = revision, self._news, asyncio.Event()
                woken.set()
