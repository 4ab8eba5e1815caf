"""Making a name fit its label. The page runs no script, so the width of a text is estimated."""

from __future__ import annotations

import re
from itertools import combinations, pairwise
from typing import NamedTuple

# In ems of bold Arial, rounded up.
_WIDEST, _CAPITAL, _SMALL, _DIGIT = 1.05, 0.78, 0.63, 0.57
_WIDE = frozenset("ЖМФШЩЫЮMWжмфшщыюmw@%—▲")
_BREAK = re.compile(r"(?<=[ -])(?=\w)")
_MOST_LINES, _MOST_BREAKS = 3, 8


class Lettering(NamedTuple):
    text: str  # In lines.
    size: float


def fitted(text: object, width: float, height: float, largest: float) -> Lettering:
    """The largest type in which the text fits a box, broken only at spaces and hyphens."""
    words = str(text)
    breaks = [found.start() for found in _BREAK.finditer(words)][:_MOST_BREAKS]
    ways = []
    for cuts in (cuts for n in range(_MOST_LINES) for cuts in combinations(breaks, n)):
        lines = [words[start:end].strip() for start, end in pairwise([0, *cuts, len(words)])]
        size = min(largest, height / len(lines), width / (max(map(_ems, lines)) or 1))
        ways.append(Lettering("\n".join(lines), round(size, 3)))
    return max(ways, key=lambda way: way.size)


def _ems(line: str) -> float:
    return sum(
        _WIDEST if it in _WIDE else _CAPITAL if it.isupper() else _DIGIT if it.isdigit() else _SMALL
        for it in line
    )
