"""Tells a whole message from what may be a piece of one: `exhaust 1` of `exhaust 16`."""

from __future__ import annotations

import math

from gmkit.devices.radio.message import RadioMessage

# What comes this soon after a piece may be the rest of its line.
REST_SECONDS = 10.0
# After so many messages in a row with no line end, the modem is taken to send none.
PATIENCE = 3


class Cuts:
    def __init__(self) -> None:
        self._since_line_end = PATIENCE
        self._rest_until = -math.inf

    def may_be_cut(self, message: RadioMessage, now: float, *, interrupted: bool) -> bool:
        """To be asked of every message in turn. `interrupted`: the port was closed or lost."""
        ends_its_lines = self._since_line_end < PATIENCE
        self._since_line_end = self._since_line_end + 1 if message.unended else 0
        lacks_end = message.cut or (message.unended and (ends_its_lines or interrupted))
        lacks_start = now < self._rest_until
        self._rest_until = now + REST_SECONDS if lacks_end else -math.inf
        return lacks_end or lacks_start
