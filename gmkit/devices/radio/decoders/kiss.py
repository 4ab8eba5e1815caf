"""A TNC's KISS frames, and the AX.25 UI packets in them."""

from __future__ import annotations

import re

from gmkit.devices.radio.decoders import aprs
from gmkit.devices.radio.decoders.decoder import Decoder, RadioEvent
from gmkit.devices.radio.message import RadioMessage

# Dire Wolf's longest payload, 2048 bytes, with its header and every byte escaped.
MAX_FRAME_BYTES = 4300

_FRAME_END = b"\xc0"
_ADDRESS_BYTES = 7
_MAX_ADDRESSES = 10
_CALLSIGN = re.compile(rb"[A-Za-z0-9]+ *")
# An unnumbered information frame, with or without the poll bit, that carries plain data.
_PLAIN_UI = (b"\x03\xf0", b"\x13\xf0")


class KissDecoder(Decoder):
    def _scan(self, stream: bytes, *, final: bool) -> tuple[list[RadioEvent], bytes]:
        *frames, rest = stream.split(_FRAME_END)
        messages = (self._read(frame) for frame in frames if 0 < len(frame) <= MAX_FRAME_BYTES)
        # One byte over the limit is enough to remember that the frame is too long.
        return [message for message in messages if message], rest[: MAX_FRAME_BYTES + 1]

    def _read(self, frame: bytes) -> RadioMessage | None:
        unescaped = frame.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")
        command, packet = unescaped[0] & 0x0F, unescaped[1:]
        addresses = _addresses(packet)
        if command != 0 or len(addresses) < 2:
            return None
        self.recognised = True
        body = packet[len(addresses) * _ADDRESS_BYTES :]
        if not body.startswith(_PLAIN_UI):
            return None
        destination, source = addresses[:2]
        return aprs.read(source, destination, self._text(body[2:]), _FRAME_END + frame + _FRAME_END)


def _addresses(packet: bytes) -> list[str]:
    """The destination, the source and the digipeaters; none if the header is broken."""
    addresses = []
    for start in range(0, _MAX_ADDRESSES * _ADDRESS_BYTES, _ADDRESS_BYTES):
        field = packet[start : start + _ADDRESS_BYTES]
        letters = bytes(byte >> 1 for byte in field[:-1])
        if len(field) < _ADDRESS_BYTES or not _CALLSIGN.fullmatch(letters):
            break
        callsign, ssid = letters.decode().rstrip(), field[-1] >> 1 & 0x0F
        addresses.append(f"{callsign}-{ssid}" if ssid else callsign)
        if field[-1] & 1:
            return addresses
    return []
