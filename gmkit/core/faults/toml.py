"""What `tomllib` does not tell: the line of a key, and every error, in the user's language."""

from __future__ import annotations

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gmkit.core.i18n import Message, Translator

_ = Translator(__name__)

_MOST_ERRORS = 20
_LONGEST_STATEMENT = 100  # Lines. Each is tried as its last, so the work grows as the square.
_SHOWN = 60
_AT_LINE = re.compile(r"at line (\d+)")
_ASSIGNMENT = re.compile(r"(\s*[\w.-]+\s*=)\s*(.*?)\s*(?:\s#.*)?", re.ASCII)
_RUNS_ON = re.compile(r"\[[^\]]*$|\"\"\"|'''")
_LAST_STEP = re.compile(r"(?:^|\.)[^.\[]*$|\[[^.\[]*$")
_NO_KEY = _.later("write key = value, with the key in Latin letters; a comment starts with #")
_NO_QUOTE = _.later("the closing quote is missing")
_BACKSLASH = _.later("write / in place of \\")
_NO_BRACKET = _.later("a bracket or a comma is missing")
_TWICE = _.later("this is given above already")
_NO_VALUE = _.later("the value cannot be read")
# By the start of tomllib's own words.
_CAUSES = {
    ("Expected '='", "Invalid statement", "Invalid initial"): _NO_KEY,
    ("Illegal character", "Found invalid character", "Unterminated", 'Expected "'): _NO_QUOTE,
    ("Unescaped", "Invalid hex", "Escaped character"): _BACKSLASH,
    ("Unclosed", "Expected ']"): _NO_BRACKET,
    ("Cannot", "Duplicate"): _TWICE,
}


class TomlSlip(NamedTuple):
    line: int
    written: str
    cause: Message

    def __str__(self) -> str:
        written = self.written[:_SHOWN] + "…" * (len(self.written) > _SHOWN)
        return f"{at_line(self.line)}, `{written}`: {self.cause}"


class MendedToml(NamedTuple):
    values: dict[str, Any] | None  # None if an error leaves the meaning of the rest in doubt.
    slips: list[TomlSlip]
    text: str  # As it was mended, line for line.


def at_line(number: int) -> str:
    return _("line {n}", n=number)


def read(text: str) -> MendedToml:
    """Reads on after an error, taking a value that cannot be read for text."""
    lines = text.replace("\r\n", "\n").split("\n")
    slips: list[TomlSlip] = []
    while len(slips) < _MOST_ERRORS:
        text = "\n".join(lines)
        try:
            return MendedToml(tomllib.loads(text), slips, text)
        except (ValueError, RecursionError) as error:
            words = str(error)
        number = _line_of(words, lines)
        cause = next((it for starts, it in _CAUSES.items() if words.startswith(starts)), _NO_VALUE)
        if any(slip.line == number for slip in slips):
            break
        slips.append(TomlSlip(number, lines[number - 1].strip(), cause))
        if (mended := _mended(lines[number - 1], cause)) is None:
            break
        lines[number - 1] = mended
    return MendedToml(None, slips, text)


def key_lines(text: str) -> dict[str, int]:
    """From each key and section, named as in `officers[2].name`, to its line."""
    lines, section = text.split("\n"), ""
    found: dict[str, int] = {}
    counts: Counter[str] = Counter()
    for first, _last, values in _statements(lines):
        is_header = lines[first - 1].lstrip().startswith("[")
        name, inner = "" if is_header else section, values
        while isinstance(inner, dict) and len(inner) == 1:
            ((key, inner),) = inner.items()
            name = f"{name}.{key}" if name else key
            found.setdefault(name, first)
            if is_header and (inner == [{}] or name in counts):
                counts[name] += inner == [{}]
                name += f"[{counts[name]}]"
                found.setdefault(name, first)
        section = name if is_header else section
    return found


def line_near(name: str, lines: dict[str, int]) -> int | None:
    """That of the key or, if it is missing, of its section."""
    while name and name not in lines:
        name = _LAST_STEP.sub("", name, count=1)
    return lines.get(name)


def _statements(lines: list[str]) -> Iterator[tuple[int, int, Any]]:
    """The first and last line of each, and what it holds, up to one that cannot be read."""
    done = 0
    for last in range(1, len(lines) + 1):
        if last - done > _LONGEST_STATEMENT:
            return
        with suppress(ValueError, RecursionError):
            yield done + 1, last, tomllib.loads("\n".join(lines[done:last]))
            done = last


def _line_of(error: str, lines: list[str]) -> int:
    """An open bracket or quote is noticed far below the line that has it."""
    noticed = int(found[1]) if (found := _AT_LINE.search(error)) else len(lines)
    unread = max((last for _first, last, _values in _statements(lines)), default=0) + 1
    return min(noticed, unread)


def _mended(line: str, cause: Message) -> str | None:
    assignment = _ASSIGNMENT.fullmatch(line[: _SHOWN * 20])
    if line.lstrip().startswith("[") or (assignment and _RUNS_ON.match(assignment[2])):
        return None
    if not assignment or cause is _TWICE:
        return ""
    value = assignment[2].strip().strip("\"'«»“”„[]")
    return assignment[1] + json.dumps(value, ensure_ascii=False)
