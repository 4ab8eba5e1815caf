"""The rows above the command line."""

from __future__ import annotations

from rich.text import Text
from textual.strip import Strip

from gmkit.app.command_line.preview import Preview
from gmkit.render import terminal
from gmkit.tui.panes import Pane

_EXTRA_ROWS = 5
_TALL_SCREEN = 36


class PreviewPane(Pane[Preview]):
    """For what the master has to read whole, it grows over the foot of the log. Nothing moves."""

    is_cut = False

    @property
    def usual_rows(self) -> int:
        return 4 if self.app.size.height >= _TALL_SCREEN else 2

    def tell(self, preview: Preview) -> None:
        self.show(preview)
        self.fit_height(max(len(self.lines), self.usual_rows))

    def draw(self, shown: Preview) -> list[Strip]:
        lines = self.strips(Text("\n").join(map(terminal.text, shown.rows)))
        rows = self.usual_rows + _EXTRA_ROWS * (not shown.brief)
        self.is_cut = len(lines) > rows and not shown.brief
        return self.cut(lines, rows, " … F3" if self.is_cut else "…")
