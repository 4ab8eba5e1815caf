"""Bare text from a transparent modem, or from Meshtastic's TEXTMSG mode."""

from __future__ import annotations

import re
from dataclasses import replace

from gmkit.devices.radio.decoders.decoder import Decoder, RadioEvent
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.settings import PortSettings

MAX_LINE_BYTES = 1024

_LINE_END = re.compile(rb"\r\n?|\n")
# TEXTMSG prints an empty line, the node's short name of up to four bytes, and then the text,
# which may hold line feeds of its own.
_SIGNATURE = re.compile(rb"([^\r\n:]{1,4}): ")
_SIGNED_END = re.compile(rb"\r\n?")
# Sketches often send a C string with its terminator.
_PADDING = "\0\N{ZERO WIDTH NO-BREAK SPACE}"


class LinesDecoder(Decoder):
    def __init__(self, settings: PortSettings) -> None:
        super().__init__(settings)
        self.recognised = True
        # A line is given out at its CR, and its LF may come with the next bytes.
        self._owes_line_feed = False
        self._after_empty_line = False

    def _scan(self, stream: bytes, *, final: bool) -> tuple[list[RadioEvent], bytes]:
        events: list[RadioEvent] = []
        start = 0
        while start < len(stream):
            if self._owes_line_feed:
                self._owes_line_feed = False
                start += stream.startswith(b"\n", start)
                continue
            signature = _SIGNATURE.match(stream, start) if self._after_empty_line else None
            limit = start + MAX_LINE_BYTES
            if ending := (_SIGNED_END if signature else _LINE_END).search(stream, start, limit + 1):
                line, start = stream[start : ending.start()], ending.end()
                self._owes_line_feed = ending[0] == b"\r"
                self._after_empty_line = not line and ending[0] != b"\n"
            elif final or len(stream) > limit:
                line = stream[start : _letter_start(stream, limit)]
                start += len(line)
                self._after_empty_line = False
            else:
                break
            if message := self._read(line, signature[1] if signature else None):
                too_long = not ending and start < len(stream)
                events.append(replace(message, unended=not ending, cut=too_long))
        if final:
            self._after_empty_line = False
        return events, stream[start:]

    def _read(self, line: bytes, name: bytes | None) -> RadioMessage | None:
        body = line.removeprefix(name + b": ") if name else line
        text = self._text(body).strip(_PADDING)
        return (
            RadioMessage(text, self._text(name) if name else None, line) if text.strip() else None
        )


def _letter_start(stream: bytes, position: int) -> int:
    """Steps back so that a cut at `position` does not halve a UTF-8 letter."""
    for cut in range(position, position - 4, -1):
        if cut >= len(stream) or stream[cut] & 0xC0 != 0x80:
            return cut
    return position
