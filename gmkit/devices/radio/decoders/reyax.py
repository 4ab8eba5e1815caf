"""REYAX RYLR modules: `+RCV=address,length,data,rssi,snr`."""

from __future__ import annotations

import re

from gmkit.core.history.link_notices import Notice
from gmkit.devices.radio.decoders.decoder import Decoder, RadioEvent
from gmkit.devices.radio.message import RadioMessage

_HEAD = re.compile(rb"\+RCV=(?P<address>\d{1,5}),(?P<length>\d{1,3}),")
_START = re.compile(_HEAD.pattern + rb"|\+(?:OK|READY|ERR=(?P<error>\d{1,3}))[\r\n]")
_TAIL = re.compile(rb", ?(?P<rssi>-?\d{1,3}), ?(?P<snr>-?\d{1,3}(?:\.\d{1,2})?)(?=[\r\n])")
_LONGEST_START = len(b"+RCV=65535,240,")
_LONGEST_TAIL = len(b", -164, -100.25\r")
_CRC_ERROR = b"12"


class ReyaxDecoder(Decoder):
    def _scan(self, stream: bytes, *, final: bool) -> tuple[list[RadioEvent], bytes]:
        if final:
            stream += b"\r"
        events: list[RadioEvent] = []
        position = 0
        while start := _START.search(stream, position):
            position = start.end()
            if start["length"] is None:
                self.recognised = True
                if start["error"]:
                    events.append(self._error(start["error"]))
                continue
            # The data may hold commas and line ends, so only its length tells where it stops.
            data_end = _data_end(start)
            tail = _TAIL.match(stream, data_end)
            if not tail and not final and len(stream) < data_end + _LONGEST_TAIL:
                return events, stream[start.start() :]
            if tail and not _borrows_its_tail(stream, start):
                self.recognised = True
                events.append(self._message(stream, start, tail))
                position = tail.end()
        return events, stream[position:][-_LONGEST_START:]

    def _message(self, stream: bytes, head: re.Match[bytes], tail: re.Match[bytes]) -> RadioMessage:
        return RadioMessage(
            text=self._text(stream[head.end() : tail.start()]).rstrip("\r\n\0"),
            sender=str(int(head["address"])),
            raw=stream[head.start() : tail.end()],
            rssi=float(tail["rssi"]),
            snr=float(tail["snr"]),
        )

    def _error(self, number: bytes) -> Notice:
        code = "damaged" if number == _CRC_ERROR else "device_error"
        return Notice(code, self._settings.port, f"+ERR={int(number)}")


def _data_end(head: re.Match[bytes]) -> int:
    return head.end() + int(head["length"])


def _borrows_its_tail(stream: bytes, head: re.Match[bytes]) -> bool:
    """A cut frame's length may happen to reach exactly to the tail of a later one."""
    end = _data_end(head)
    return any(_data_end(later) == end for later in _HEAD.finditer(stream, head.end(), end))
