"""A Meshtastic node's USB stream: protobuf frames, with debug text between them."""

from __future__ import annotations

import math
import re
from contextlib import suppress

from gmkit.devices.radio.decoders.decoder import Decoder, RadioEvent
from gmkit.devices.radio.decoders.protobuf import Fields, Malformed
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.settings import PortSettings

MAX_NAMES = 1000
FIRST_RETRY_SECONDS = 3.0
HEARTBEAT_SECONDS = 300.0
# Bytes that wake the node, then ToRadio{want_config_id: 1}.
HANDSHAKE = b"\xc3" * 32 + b"\x94\xc3\x00\x02\x18\x01"
HEARTBEAT = b"\x94\xc3\x00\x02\x3a\x00"

# The mark, and a length of up to 512.
_HEADER = re.compile(rb"\x94\xc3([\x00\x01].|\x02\x00)", re.DOTALL)
_HEADER_BYTES = 4

# Field numbers: of FromRadio, MeshPacket, Data, NodeInfo and User.
_PACKET, _NODE_INFO, _CONFIG_COMPLETE, _REBOOTED = 2, 4, 7, 8
_FROM, _DECODED, _ID, _RX_TIME, _SNR, _RSSI = 1, 4, 6, 7, 8, 12
_APP, _PAYLOAD = 1, 2
_NUMBER, _USER = 1, 2
_LONG_NAME, _SHORT_NAME = 2, 3

_TEXT_APP, _NODE_INFO_APP = 1, 4


class MeshtasticDecoder(Decoder):
    def __init__(self, settings: PortSettings) -> None:
        super().__init__(settings)
        self._names: dict[int, str] = {}
        self._start_over()

    def _start_over(self) -> None:
        self._configured = False
        self._answering = False
        self._spoke_at = -math.inf
        self._patience = 0.0

    def outgoing(self, now: float) -> bytes:
        if now < self._spoke_at + (HEARTBEAT_SECONDS if self._configured else self._patience):
            return b""
        self._spoke_at = now
        # To ask again while the node answers would restart its long list of neighbours.
        if self._configured or self._answering:
            self._answering = False
            return HEARTBEAT
        self._patience = min(max(2 * self._patience, FIRST_RETRY_SECONDS), HEARTBEAT_SECONDS)
        return HANDSHAKE

    def _scan(self, stream: bytes, *, final: bool) -> tuple[list[RadioEvent], bytes]:
        events: list[RadioEvent] = []
        position = 0
        while header := _HEADER.search(stream, position):
            end = header.end() + int.from_bytes(header[1])
            if end <= len(stream):
                with suppress(Malformed):
                    events += self._read(stream[header.start() : end])
            elif not final:
                return events, stream[header.start() :]
            # There is no checksum, so a frame that was cut may hide the next: look inside it too.
            position = header.start() + 1
        return events, stream[position:][1 - _HEADER_BYTES :]

    def _read(self, frame: bytes) -> list[RadioMessage]:
        fields = Fields(frame[_HEADER_BYTES:])
        self.recognised = self._answering = True
        if _CONFIG_COMPLETE in fields:
            self._configured = True
        if fields.uint32(_REBOOTED):
            self._start_over()
        if _NODE_INFO in fields:
            node = fields.message(_NODE_INFO)
            self._learn_name(node.uint32(_NUMBER), node.message(_USER))
        return self._read_packet(fields.message(_PACKET), frame)

    def _read_packet(self, packet: Fields, frame: bytes) -> list[RadioMessage]:
        node, data = packet.uint32(_FROM), packet.message(_DECODED)
        app, payload = data.uint32(_APP), data.blob(_PAYLOAD)
        if app == _NODE_INFO_APP:
            self._learn_name(node, Fields(payload))
        # No text holds a header, unless it was cut and the next frame filled its place.
        if app != _TEXT_APP or not payload or _HEADER.search(payload):
            return []
        address, snr = f"!{node:08x}", packet.float32(_SNR)
        rssi = packet.int32(_RSSI)
        message = RadioMessage(
            text=self._text(payload),
            sender=self._names.get(node, address),
            raw=frame,
            rssi=float(rssi) if rssi else None,
            # Protobuf leaves out a zero, which is a true reading if the packet came by air.
            snr=round(snr, 2) if (snr or rssi) and math.isfinite(snr) else None,
            address=address,
            packet_id=str(packet.uint32(_ID)) if _ID in packet else None,
            at=packet.uint32(_RX_TIME),
        )
        return [message]

    def _learn_name(self, node: int, user: Fields) -> None:
        name = user.blob(_LONG_NAME).strip() or user.blob(_SHORT_NAME).strip()
        if name and not _HEADER.search(name):
            self._names.pop(node, None)
            self._names[node] = name.decode("utf-8", "replace")
            if len(self._names) > MAX_NAMES:
                del self._names[next(iter(self._names))]
