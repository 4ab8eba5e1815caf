"""The command line. It always has the focus, so typing is never lost."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from textual.widgets import Input

from gmkit.core.i18n import Translator
from gmkit.core.language.line import LONGEST_LINE
from gmkit.tui.panes.no_relayout import NoRelayout

_ = Translator(__name__)


class CommandLine(Input, NoRelayout):
    def __init__(self, history: Iterable[str]) -> None:
        super().__init__(
            placeholder=_("Type a line. Tab: the to-do list. PgUp: the log. F1: help"),
            max_length=LONGEST_LINE,
            select_on_focus=False,
            compact=True,
        )
        self.cursor_blink = False  # A blink redraws twice a second, all evening.
        self._history = list(history)
        self._recalled = len(self._history)
        self._draft = ""
        self._choices: Sequence[str] = ()
        self._choice = 0

    def put(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(line)

    def remember(self, line: str) -> None:
        if self._history[-1:] != [line]:
            self._history.append(line)
        self._recalled = len(self._history)

    def recall(self, step: int) -> None:
        if self._recalled == len(self._history):
            self._draft = self.value
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.put([*self._history, self._draft][self._recalled])

    @property
    def choice(self) -> int | None:
        """Which of the offered lines is on the command line, as long as it is not edited."""
        return self._choice if self._choices and self._choices[self._choice] == self.value else None

    @property
    def is_sole_choice(self) -> bool:
        return len(self._choices) == 1

    def offer(self, lines: Sequence[str], index: int = 0) -> None:
        self._choices = lines
        if lines:
            self._choice = index % len(lines)
            self.put(lines[self._choice])

    def next_choice(self, step: int) -> None:
        self.offer(self._choices, self._choice + step)
