"""What somebody sent over the air."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class RadioMessage:
    """`text` and `sender` are a stranger's: show them through `printable`."""

    text: str
    sender: str | None = None
    raw: bytes = b""
    rssi: float | None = None
    snr: float | None = None
    duplicate: bool = False
    # A Meshtastic node's id, which stays when its name changes.
    address: str | None = None
    # The sender's own number for the message, the same in each retry.
    packet_id: str | None = None
    # Sent by the radio itself, not said by a person: an acknowledgement, a position beacon.
    routine: bool = False
    # It came with no line end, which is how some modems send everything.
    unended: bool = field(default=False, compare=False)
    # It may be only a piece of what was sent.
    cut: bool = field(default=False, compare=False)
    # The `time.time()` of its last byte, however late it is delivered. A decoder gives the
    # time by the device's own clock, if there is one.
    at: float = field(default=0.0, compare=False)
