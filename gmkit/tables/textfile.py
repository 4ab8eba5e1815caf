"""Files as bytes, and as text in whichever encoding Notepad or a spreadsheet chose."""

from __future__ import annotations

import re
from pathlib import Path

import chardet

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.tables.limits import MAX_FILE_BYTES, MEGABYTE

_ = Translator(__name__)

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp866")
_SAMPLE = 4096
_CONTROL_CODE = re.compile("[\x01-\x08\x0e-\x1a\x1c-\x1f]")
# Tried only where a run begins, or the search would be quadratic.
_LONG_LATIN = re.compile(rb"(?<![\t\n\r -~])[\t\n\r -~]{%d,}" % _SAMPLE)
_CYRILLIC_IN_UTF8 = re.compile(rb"(?:\xd0[\x90-\xbf]|\xd1[\x80-\x8f]){3}")


def read_text(path: Path) -> str:
    """The text of a file, with lines that end in LF."""
    return decode_text(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    name = printable(str(path))
    try:
        # Asked first, because Windows calls opening a folder a lack of permission.
        if path.is_dir():
            raise BadInput(_("{file} is a folder, not a file", file=name))
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadInput(_("There is no file {file}", file=name)) from None
    except PermissionError:
        raise BadInput(
            _("No permission to read {file}. If another program has it open, close it", file=name)
        ) from None
    except OSError as error:
        raise BadInput(_("Cannot read {file}: {cause}", file=name, cause=error.strerror)) from None
    _check_size(data, name)
    return data


def decode_text(data: bytes, name: str) -> str:
    """The same for bytes already read; messages call them `name`."""
    name = printable(name)
    _check_size(data, name)
    # chardet judges by the first 16 KB, which may all be in Latin letters.
    telling = _LONG_LATIN.sub(lambda run: run[0][-_SAMPLE:], data)
    found = chardet.detect(
        telling, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, "replace")
    # Files joined by `copy` keep their marks in the middle, and gain a Ctrl+Z at the end.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    _check_is_text(text, name)
    # A code page fits any bytes, so one bad byte in UTF-8 would turn every name to nonsense.
    _check_is_whole(data, "utf-8" if _CYRILLIC_IN_UTF8.search(data) else encoding, name)
    return _unify_lines(text)


def _unify_lines(text: str) -> str:
    # CR CR LF is what a Windows line end becomes when it is converted twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _check_size(data: bytes, name: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // MEGABYTE
        raise BadInput(_("{file} is too large: the limit is {limit} MB", file=name, limit=limit))


def _check_is_text(text: str, name: str) -> None:
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL_CODE.findall(sample)) > 2 + len(sample) / 20:
        raise BadInput(_("{file} is not a text file", file=name))


def _check_is_whole(data: bytes, encoding: str, name: str) -> None:
    try:
        data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _unify_lines(data[: error.start].decode(encoding)).count("\n") + 1
        raise BadInput(
            _(
                "{file}, line {line}: the text is damaged or mixes encodings. "
                "Retype the line and save the file as UTF-8",
                file=name,
                line=line,
            )
        ) from None
