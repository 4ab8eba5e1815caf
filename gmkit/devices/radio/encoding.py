"""Reads a message's bytes as UTF-8, CP1251 or KOI8-R."""

from __future__ import annotations

import re

import chardet

from gmkit.devices.radio.settings import ENCODINGS

# A letter of either code page, whose sixth bit is its case. Valid UTF-8 has no such byte.
_LETTER = re.compile(rb"[\xc0-\xff](?![\x80-\xbf])")
# For one bell chardet would call a message binary, and for half a letter at an end, not UTF-8.
_NO_TEXT = re.compile(rb"[\x00-\x1f]|^[\x80-\xbf]|[\xd0\xd1]\Z")


def message_text(data: bytes, encoding: str | None = None) -> str:
    """Never fails: a byte that fits nowhere becomes U+FFFD."""
    if encoding is None:
        found = chardet.detect(_sample(data), include_encodings=ENCODINGS, no_match_encoding=None)
        encoding = found["encoding"]
    return data.decode(encoding or "utf-8", "replace")


def _sample(data: bytes) -> bytes:
    """chardet knows Russian only in small letters, so it is shown the other case too."""
    sent = _NO_TEXT.sub(b"", data)
    other = _LETTER.sub(lambda letter: bytes([ord(letter[0]) ^ 0x20]), sent)
    return b" ".join([other, sent, sent])  # Only the case that was sent tells «Нет» from «мЕР».
