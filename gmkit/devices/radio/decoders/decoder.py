"""What the protocols have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod

from gmkit.core.history.link_notices import Notice
from gmkit.devices.radio.encoding import message_text
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.settings import PortSettings

RadioEvent = RadioMessage | Notice


class Decoder(ABC):
    """Gives the same events however its stream is split."""

    def __init__(self, settings: PortSettings) -> None:
        self._settings = settings
        # Bytes that are not yet a message: about a frame at most.
        self.pending = b""
        # Whether anything so far was in this protocol.
        self.recognised = False

    def feed(self, data: bytes) -> list[RadioEvent]:
        self.pending += data
        events, self.pending = self._scan(self.pending, final=False)
        return events

    def flush(self) -> list[RadioEvent]:
        """The stream has fallen silent: what is unfinished will stay so."""
        events, _rest = self._scan(self.pending, final=True)
        self.pending = b""
        return events

    def outgoing(self, now: float) -> bytes:
        """What the device must be told by `now`. Never anything that it would put on air."""
        return b""

    @abstractmethod
    def _scan(self, stream: bytes, *, final: bool) -> tuple[list[RadioEvent], bytes]:
        """The events in `stream`, and its end that has to wait for more."""

    def _text(self, data: bytes) -> str:
        return message_text(data, self._settings.encoding)
