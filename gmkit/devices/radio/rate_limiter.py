"""The rate limit, which keeps a radio gone mad from filling the disk."""

from __future__ import annotations

from dataclasses import dataclass

from gmkit.core.history.link_notices import Notice

# A minute at 115200 baud is 691,200 bytes: 69,120 lines of ten.
BURST_MESSAGES = 72_000
BURST_BYTES = 1_000_000
MESSAGES_PER_SECOND = 2
BYTES_PER_SECOND = 250
# The share of a burst that repeats may not use, so that a stuck sender drowns nobody else.
RESERVE = 0.02
# A flood is over when nothing has been dropped for this long.
CALM_SECONDS = 30.0


@dataclass
class _Bucket:
    size: int
    rate: int
    used: float = 0.0

    def drain(self, seconds: float) -> None:
        self.used = max(0.0, self.used - seconds * self.rate)

    def has_room(self, amount: int, reserve: float) -> bool:
        return self.used + amount <= self.size * (1 - reserve)


class RateLimiter:
    def __init__(self, port: str) -> None:
        self._port = port
        self._messages = _Bucket(BURST_MESSAGES, MESSAGES_PER_SECOND)
        self._bytes = _Bucket(BURST_BYTES, BYTES_PER_SECOND)
        self._drained_at = 0.0
        self._dropped = 0
        self._dropped_at = 0.0
        self.flood: Notice | None = None

    def admits(self, size: int, now: float, *, fresh: bool) -> bool:
        for bucket in (self._messages, self._bytes):
            bucket.drain(now - self._drained_at)
        self._drained_at = now
        reserve = 0.0 if fresh else RESERVE
        if self._messages.has_room(1, reserve) and self._bytes.has_room(size, reserve):
            self._messages.used += 1
            self._bytes.used += size
            return True
        self._dropped += 1
        self._dropped_at = now
        return False

    def notices(self, now: float) -> list[Notice]:
        """One when a flood begins, and one with its whole count when it is over."""
        notices = []
        if self._dropped and not self.flood:
            self.flood = Notice("flood", self._port, dropped=self._dropped)
            notices.append(self.flood)
        if self.flood and now >= self._dropped_at + CALM_SECONDS:
            notices.append(Notice("flood_over", self._port, dropped=self._dropped))
            self.flood, self._dropped = None, 0
        return notices
