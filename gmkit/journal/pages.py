"""Every record in the pages of a SQLite file, found without SQLite.

SQLite gives up a whole table for one bad byte in the schema or in a page that leads to it. This
trusts neither, and tries each page as a leaf, so it also finds junk for its caller to throw out.
The layout is that of https://www.sqlite.org/fileformat.html.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

_USUAL_PAGE = 4096
_TABLE_LEAF = 13
_LEAF_HEADER = 8
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_BLOB = 7, 12

PageRecord = tuple[int, tuple[Any, ...]]  # A row's id, and its values.


def pages(image: bytes) -> Iterator[list[PageRecord]]:
    """The records of each page. Text that is not UTF-8 comes as bytes."""
    stated = int.from_bytes(image[16:18]), int.from_bytes(image[20:21])
    for size, reserved in dict.fromkeys([(_USUAL_PAGE, 0), stated]):
        if size >= 512:
            file = _File(image, size, size - reserved)
            yield from map(file.records, range(2, -(-len(image) // size) + 1))


class _File:
    def __init__(self, image: bytes, size: int, usable: int) -> None:
        self._image, self._size, self._usable = image, size, usable

    def records(self, number: int) -> list[PageRecord]:
        """A cell is found by its pointer, or else by where the one before it ends."""
        page = self._page(number).ljust(self._usable, b"\0")
        kind, _free, count, content = struct.unpack_from(">BHHH", page)
        pointers = struct.unpack_from(f">{(self._usable - _LEAF_HEADER) // 2}H", page, _LEAF_HEADER)
        starts = {content, *takewhile(lambda start: 0 < start < self._usable, pointers)}
        if kind == _TABLE_LEAF:
            starts.update(pointers[:count])
        records, waiting = [], list(starts)
        while waiting:
            with suppress(IndexError, ValueError, struct.error):
                rowid, payload, end = self._cell(page, waiting.pop())
                if end not in starts:
                    starts.add(end)
                    waiting.append(end)
                records.append((rowid, _values(payload)))
        return records

    def _page(self, number: int) -> bytes:
        start = (number - 1) * self._size
        return self._image[start : start + self._usable]

    def _cell(self, page: bytes, start: int) -> tuple[int, bytes, int]:
        size, start = _varint(page, start)
        rowid, start = _varint(page, start)
        if size > len(self._image):
            raise ValueError(size)
        local = self._local_size(size)
        payload, end = bytearray(page[start : start + local]), start + local
        if local == size:
            return rowid, bytes(payload), end
        following = int.from_bytes(page[end : end + 4])
        while len(payload) < size and following > 1 and len(overflow := self._page(following)) > 4:
            following = int.from_bytes(overflow[:4])
            payload += overflow[4:]
        return rowid, bytes(payload[:size]), end + 4

    def _local_size(self, size: int) -> int:
        """How much of a payload is in its cell, the rest being in a chain of overflow pages."""
        most, least = self._usable - 35, (self._usable - 12) * 32 // 255 - 23
        if size <= most:
            return size
        fitted = least + (size - least) % (self._usable - 4)
        return fitted if fitted <= most else least


def _values(payload: bytes) -> tuple[Any, ...]:
    header_size, position = _varint(payload, 0)
    values, start = [], header_size
    while position < header_size and start <= len(payload):
        kind, position = _varint(payload, position)
        value, start = _value(kind, payload, start)
        values.append(value)
    if start != len(payload):
        raise ValueError(start)
    return tuple(values)


def _value(kind: int, payload: bytes, start: int) -> tuple[Any, int]:
    """The value of this serial type, and where it ends."""
    if kind in _CONSTANTS:
        return _CONSTANTS[kind], start
    if kind in _INTEGER_SIZES:
        end = start + _INTEGER_SIZES[kind]
        return int.from_bytes(payload[start:end], signed=True), end
    if kind == _FLOAT:
        return struct.unpack_from(">d", payload, start)[0], start + 8
    if kind < _FIRST_BLOB:
        raise ValueError(kind)
    size, is_text = divmod(kind - _FIRST_BLOB, 2)
    data = payload[start : start + size]
    with suppress(UnicodeDecodeError):
        return data.decode() if is_text else data, start + size
    return data, start + size


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """Of at most eight bytes: no size or id of ours needs the ninth."""
    value = 0
    for position in range(start, start + 8):
        value = value << 7 | data[position] & 0x7F
        if data[position] < 0x80:
            return value, position + 1
    raise ValueError(start)
