"""The lines that ↑ and ↓ go through."""

from __future__ import annotations

from collections.abc import Iterable


class History:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = list(lines)
        self._place = len(self._lines)
        self._draft = ""

    def add(self, line: str) -> None:
        if self._lines[-1:] != [line]:
            self._lines.append(line)
        self.leave()

    def leave(self) -> None:
        """The next ↑ gives the latest line again."""
        self._place = len(self._lines)

    def recall(self, step: int, typed: str) -> str:
        """After the latest line comes what was `typed` before the first ↑."""
        if self._place == len(self._lines):
            self._draft = typed
        self._place = min(max(self._place + step, 0), len(self._lines))
        return [*self._lines, self._draft][self._place]
