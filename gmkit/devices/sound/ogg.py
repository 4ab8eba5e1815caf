"""The checksums of an Ogg file. miniaudio skips them, and a damaged page can crash it."""

import zlib

_HEADER = 27
_LAST_PAGE = 0x04
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def is_damaged(data: bytes) -> bool:
    at = flags = 0
    while data.startswith(b"OggS", at) and at + _HEADER <= len(data):
        sizes = data[at + _HEADER : at + _HEADER + data[at + _HEADER - 1]]
        page = data[at : at + _HEADER + len(sizes) + sum(sizes)]
        if page[22:26] != _checksum(page[:22] + bytes(4) + page[26:]):
            return True
        at, flags = at + len(page), page[5]
    return data.startswith(b"OggS") and not flags & _LAST_PAGE


def _checksum(page: bytes) -> bytes:
    """zlib's CRC with the bits in the other order, and without its two inversions."""
    checksum = zlib.crc32(page.translate(_MIRRORED_BITS), 0xFFFF_FFFF) ^ 0xFFFF_FFFF
    return checksum.to_bytes(4).translate(_MIRRORED_BITS)
