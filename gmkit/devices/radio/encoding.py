"""Reads a message's bytes as UTF-8, CP1251 or KOI8-R."""

from __future__ import annotations

import re

import chardet

_CODE_PAGES = ("cp1251", "koi8-r")
_SURELY_UTF8 = re.compile("[А-яЁё\u2000-\U0010ffff]")
_CONVINCING = 0.1  # A lead in chardet's confidence.


class TextReader:
    """Remembers a radio's encoding, to settle a word that could be either: «НЕТ» or «мер»."""

    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding
        self._usual: str | None = None

    def read(self, data: bytes) -> str:
        """Never fails: a byte that fits nowhere becomes U+FFFD."""
        encoding = self._encoding or ("utf-8" if _is_mostly_utf8(data) else self._code_page(data))
        return data.decode(encoding, "replace")

    def _code_page(self, data: bytes) -> str:
        # The two swap their cases, so chardet alone misreads nearly every message in capitals.
        cp1251, koi8 = (_confidence_in_lower_case(data, page) for page in _CODE_PAGES)
        if abs(cp1251 - koi8) >= _CONVINCING:
            self._usual = "cp1251" if cp1251 > koi8 else "koi8-r"
            return self._usual
        if self._usual and data.decode(self._usual, "ignore").isupper():
            return self._usual
        return _detect(data, *_CODE_PAGES)["encoding"] or "cp1251"


def _is_mostly_utf8(data: bytes) -> bool:
    """One bad byte must not turn the rest of a message into gibberish."""
    valid = data.decode("utf-8", "ignore")
    broken = len(data) - len(valid.encode())
    return not broken or broken <= len(_SURELY_UTF8.findall(valid))


def _confidence_in_lower_case(data: bytes, page: str) -> float:
    return _detect(data.decode(page, "ignore").lower().encode(page), page)["confidence"]


def _detect(data: bytes, *pages: str) -> chardet.DetectionDict:
    return chardet.detect(
        data, include_encodings=pages, no_match_encoding=pages[0], empty_input_encoding=pages[0]
    )
