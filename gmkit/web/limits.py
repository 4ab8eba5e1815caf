"""How much the server takes. Each limit is far above a game's use, and is quickly refused."""

from __future__ import annotations

import time

LARGEST_BODY = 16 * 1024
BODY_SECONDS = 10
MOST_CONNECTIONS = 250
MOST_WAITING_PAGES = 32  # For one link.
IDLE_SECONDS = 20

# For one link: how many at once, and how many a second from then on.
WRITES = (200, 2)
READS = (1000, 200)


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst = burst
        self._rate = rate
        self._left = float(burst)
        self._counted = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._counted) * self._rate, self._burst)
        self._counted = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed
