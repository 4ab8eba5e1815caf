"""The command line's editor. The console hands it each key, and waits until that is done."""

from __future__ import annotations

from textual.events import Key
from textual.widgets import Input

from gmkit.core.i18n import Translator
from gmkit.tui.panes.no_relayout import NoRelayout

_ = Translator(__name__)

# Input's own keys, which would each go through two message queues and be overtaken.
_ACTIONS = {
    key: binding.action
    for binding in Input.BINDINGS
    if not isinstance(binding, tuple)
    for key in binding.key.split(",")
} | {"ctrl+backspace": "delete_left_word"}


class CommandLine(Input, NoRelayout):
    def __init__(self) -> None:
        super().__init__(
            placeholder=_("Type a line. Tab: the to-do list. PgUp: the log. F1: help"),
            select_on_focus=False,
            compact=True,
        )
        self.cursor_blink = False  # A blink redraws twice a second, all evening.

    @staticmethod
    def takes(key: Key) -> bool:
        return key.is_printable or key.key in _ACTIONS

    async def press(self, key: Key) -> None:
        if key.is_printable:
            self.write(key.character or "")
        else:
            await self.run_action(_ACTIONS[key.key])

    def write(self, text: str) -> None:
        self.replace(text, *self.selection)

    def show(self, text: str) -> None:
        if text != self.value:
            self.value = text
            self.cursor_position = len(text)
