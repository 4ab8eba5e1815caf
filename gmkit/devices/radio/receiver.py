"""From the bytes of a port to the events worth logging. Time is handed in."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from gmkit.core.history.link_notices import Notice
from gmkit.devices.radio.cuts import Cuts
from gmkit.devices.radio.decoders import RadioEvent, decoder_for
from gmkit.devices.radio.encoding import message_text
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.rate_limiter import RateLimiter
from gmkit.devices.radio.repeats import UNNUMBERED_WINDOW_SECONDS, Repeats
from gmkit.devices.radio.settings import PortSettings

# Longer than the pause between the packets into which a slow LoRa modem cuts one line.
SILENCE_SECONDS = 1.5
# How long a device may fail to speak its protocol before the master is told.
DOUBT_SECONDS = 5.0
# Plugging a cable in makes a few bytes of noise.
STRAY_BYTES = 16
# A node hands over what it heard while the laptop was away within this long of its first byte.
BACKLOG_SECONDS = 60.0
# The ages by the node's own clock that are worth using, and believable.
BACKLOG_AGES = (5.0, 3600.0)


class Receiver:
    """Outlives a connection, so that a replug resets neither the repeats nor the rate limit."""

    def __init__(self, settings: PortSettings) -> None:
        self._settings = settings
        self._repeats = Repeats()
        self._cuts = Cuts()
        self._gate = RateLimiter(settings.port)
        self._reported_at: dict[Notice, float] = {}
        self._wall_time = 0.0
        self._start_over()

    def _start_over(self) -> None:
        self._decoder = decoder_for(self._settings)
        self._silent_from = math.inf
        self._doubt_from = math.inf
        self._backlog_until = math.inf
        self._bytes_heard = 0
        self._doubt: Notice | None = None

    @property
    def trouble(self) -> Notice | None:
        return self._gate.flood or self._doubt

    def outgoing(self, now: float) -> bytes:
        if data := self._decoder.outgoing(now):
            self._expect_sense(now)
        return data

    def hear(self, data: bytes, now: float, wall_time: float) -> list[RadioEvent]:
        """To be called with no data too, since silence ends a line."""
        events: list[RadioEvent] = []
        if data:
            self._wall_time, self._silent_from = wall_time, now + SILENCE_SECONDS
            self._backlog_until = min(self._backlog_until, now + BACKLOG_SECONDS)
            self._bytes_heard += len(data)
            if self._bytes_heard > STRAY_BYTES:
                self._expect_sense(now)
            events = self._decode(lambda: self._decoder.feed(data), now)
        elif now >= self._silent_from:
            self._silent_from = math.inf
            events = self._decode(self._decoder.flush, now)
        return [*events, *self._doubts(now), *self._gate.notices(now)]

    def disconnect(self, now: float) -> list[RadioEvent]:
        """Gives up the half line that an unplugged cable leaves."""
        events = self._decode(self._decoder.flush, now, interrupted=True)
        self._start_over()
        return events

    def finish(self) -> list[Notice]:
        return self._gate.notices(math.inf)

    def _decode(
        self, step: Callable[[], list[RadioEvent]], now: float, *, interrupted: bool = False
    ) -> list[RadioEvent]:
        try:
            events = step()
        except Exception as error:
            # A fault of ours must not cost what was heard: log the bytes as they came.
            raw, self._decoder.pending = self._decoder.pending, b""
            events = [Notice("garbled", self._settings.port, type(error).__name__)]
            if raw:
                text = message_text(raw, self._settings.encoding)
                events.append(RadioMessage(text, raw=raw, cut=True))
        screened = (
            self._screen(event, now, interrupted)
            if isinstance(event, RadioMessage)
            else self._report(event, now)
            for event in events
        )
        return [event for event in screened if event]

    def _screen(self, message: RadioMessage, now: float, interrupted: bool) -> RadioMessage | None:
        cut = self._cuts.may_be_cut(message, now, interrupted=interrupted)
        duplicate = self._repeats.knows(message, now)
        if not self._gate.admits(len(message.raw), now, fresh=not (duplicate or message.routine)):
            return None
        # Retries keep a number alive, but bare words become news again when their window ends.
        # And the whole message that follows a piece is no repeat of it.
        if (message.packet_id or not duplicate) and not cut:
            self._repeats.remember(message, now)
        return replace(message, duplicate=duplicate, cut=cut, at=self._heard_at(message, now))

    def _heard_at(self, message: RadioMessage, now: float) -> float:
        """A node's clock may be unset or slow, so it dates only what the node had kept."""
        least, most = BACKLOG_AGES
        kept = now < self._backlog_until and least < self._wall_time - message.at < most
        return message.at if kept else self._wall_time

    def _report(self, notice: Notice, now: float) -> Notice | None:
        """An error that the radio keeps repeating is one fault, until it has stopped a while."""
        previous, self._reported_at[notice] = self._reported_at.get(notice, -math.inf), now
        is_news = now >= previous + UNNUMBERED_WINDOW_SECONDS
        return notice if is_news and self._gate.admits(0, now, fresh=False) else None

    def _expect_sense(self, now: float) -> None:
        self._doubt_from = min(self._doubt_from, now + DOUBT_SECONDS)

    def _doubts(self, now: float) -> list[Notice]:
        if self._decoder.recognised:
            self._doubt = None
        elif now >= self._doubt_from and not self._doubt:
            code = "garbled" if self._bytes_heard > STRAY_BYTES else "silent"
            self._doubt = Notice(code, self._settings.port, self._settings.summary)
            return [self._doubt]
        return []
