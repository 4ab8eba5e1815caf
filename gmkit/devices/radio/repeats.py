"""Tells a message heard again from a new one."""

from __future__ import annotations

from collections import OrderedDict

from gmkit.devices.radio.message import RadioMessage

NUMBERED_WINDOW_SECONDS = 600.0
# Short, because the same words may be a second report, and that must not be folded away.
UNNUMBERED_WINDOW_SECONDS = 30.0
MAX_REMEMBERED = 4096

_Identity = tuple[str | None, str | None, str]


class Repeats:
    def __init__(self) -> None:
        self._expiry: OrderedDict[_Identity, float] = OrderedDict()

    def knows(self, message: RadioMessage, now: float) -> bool:
        return now < self._expiry.get(_identity(message), now)

    def remember(self, message: RadioMessage, now: float) -> None:
        window = NUMBERED_WINDOW_SECONDS if message.packet_id else UNNUMBERED_WINDOW_SECONDS
        self._expiry[_identity(message)] = now + window
        self._expiry.move_to_end(_identity(message))
        if len(self._expiry) > MAX_REMEMBERED:
            self._expiry.popitem(last=False)


def _identity(message: RadioMessage) -> _Identity:
    return message.address or message.sender, message.packet_id, message.text
