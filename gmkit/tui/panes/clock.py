"""The clock: three rows high on the console, and as large as will fit for the players."""

from __future__ import annotations

from operator import add

from rich.align import Align
from rich.text import Text
from textual.strip import Strip

from gmkit.tui.panes.pane import Pane

_FIGURES = dict(
    zip(
        "0123456789:",
        (
            "### #.# #.# #.# ###",
            ".#. ##. .#. .#. ###",
            "### ..# ### #.. ###",
            "### ..# ### ..# ###",
            "#.# #.# ### ..# ..#",
            "### #.. ### ..# ###",
            "### #.. ### #.# ###",
            "### ..# ..# ..# ..#",
            "### #.# ### #.# ###",
            "### #.# ### ..# ###",
            ". # . # .",
        ),
        strict=True,
    )
)
_FIGURE_HEIGHT = 5
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def _dots(time: str) -> list[str]:
    figures = (_FIGURES[figure].split() for figure in time)
    return [".".join(parts) for parts in zip(*figures, strict=True)]


class ClockPane(Pane[str]):
    """Textual's own digits are made of heavy lines, which Windows' classic console lacks."""

    def show(self, shown: str) -> None:
        if len(shown) != len(self.shown or ""):
            self.fit_width(len(_dots(shown)[0]) + self.styles.padding.width)
        super().show(shown)

    def draw(self, shown: str) -> list[Strip]:
        rows = _dots(shown)
        rows.insert(0, "." * len(rows[0]))
        halves = (map(add, *pair) for pair in zip(rows[::2], rows[1::2], strict=True))
        return [self.strips(Text("".join(map(_HALVES.__getitem__, row))))[0] for row in halves]


class WallClock(Pane[str]):
    def draw(self, shown: str) -> list[Strip]:
        rows = _dots(shown)
        width, height = self.size
        # A cell is about twice as high as it is wide.
        across = max(min(width // len(rows[0]), height // _FIGURE_HEIGHT * 2 + 1), 1)
        down = max(min(height // _FIGURE_HEIGHT, (across + 1) // 2), 1)
        dots = str.maketrans({"#": "█" * across, ".": " " * across})
        margin = [Strip([])] * ((height - down * _FIGURE_HEIGHT) // 2)
        lines = (Text(row.translate(dots), no_wrap=True) for row in rows)
        return margin + [self.strips(Align.center(line))[0] for line in lines for _ in range(down)]
