"""A link's QR code, over all of the console but its command line."""

from __future__ import annotations

from itertools import zip_longest

from textual.strip import Strip

from gmkit.app.phones.codes import Code, Codes
from gmkit.app.phones.phones import Phones
from gmkit.render import terminal
from gmkit.render.qr import qr_rows
from gmkit.tui.panes import Pane

_GAP = 2


class CodePane(Pane[Code]):
    DEFAULT_CSS = "CodePane { display: none; layer: cover; background: $background; }"

    def __init__(self, phones: Phones) -> None:
        super().__init__()
        self.codes = Codes(phones)

    def follow(self, rows: int) -> None:
        code = self.codes.shown()
        self.display = code is not None
        if code:
            self.fit_height(rows)
            self.show(code)

    def draw(self, shown: Code) -> list[Strip]:
        rows = qr_rows(shown.url)
        side = len(rows[0])
        code = [self.strips(row, side)[0] + Strip.blank(_GAP) for row in rows]
        room = self.size.width - side - _GAP
        words = [
            line for row in ("", *shown.caption) for line in self.strips(terminal.text(row), room)
        ]
        blank = Strip.blank(side + _GAP)
        return [left + right for left, right in zip_longest(code, words, fillvalue=blank)]
