"""A widget that draws itself as lines, only when what it shows has changed."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest
from typing import Generic, NamedTuple, Self, TypeVar

from rich.cells import cell_len
from rich.console import RenderableType
from rich.style import Style
from rich.text import Text
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from gmkit.tui.panes.no_relayout import NoRelayout

T = TypeVar("T")


class _Finished(NamedTuple):
    """A row as Textual has framed and coloured it."""

    strip: Strip
    drawn: Strip | None  # Kept alive, so that no other line takes its `id`.


class Pane(NoRelayout, Generic[T]):
    """It never takes the focus, and a fault in drawing it costs nothing but its own picture."""

    ALLOW_SELECT = False

    @dataclass
    class Failed(Message):
        error: Exception

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.shown: T | None = None
        self._lines: list[Strip] | None = None
        self._drawn_at = Size()
        self._painting: list[Strip] = []
        self._style: Style | None = None
        self._finished: dict[object, _Finished] = {}
        self.auto_links = False

    def draw(self, shown: T) -> list[Strip]:
        raise NotImplementedError

    def show(self, shown: T) -> None:
        if shown != self.shown:
            self.shown = shown
            self.redraw()

    def redraw(self) -> None:
        """Painting costs more than drawing, so only the lines that differ are painted again."""
        old, self._lines = self._lines, None
        if old is None or self._drawn_at != self.size:
            self.refresh()
            return
        pairs = enumerate(zip_longest(old, self.lines))
        width = self._drawn_at.width
        if changed := [Region(0, y, width, 1) for y, (was, now) in pairs if was != now]:
            self.refresh(*changed)

    @property
    def lines(self) -> list[Strip]:
        if self._lines is None or self._drawn_at != self.size:
            self._lines, self._drawn_at = [], self.size
            try:
                if self.shown is not None and self.size.width:
                    self._lines = self.draw(self.shown)
            except Exception as error:
                # While the screen is painting, a message would bubble no higher than the screen.
                self.app.post_message(self.Failed(error))
        return self._lines

    def refresh(self, *regions: Region, **options: bool) -> Self:
        if not regions:  # Its colours or its frame may have changed.
            self._finished, self._style = {}, None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual frames and colours a line again when it only moves, as all of a log's do."""
        self._painting = self.lines
        drawn = dict(enumerate(self._painting[: self._drawn_at.height], self.gutter.top))
        # A drawn line is known by its identity, and a row of the frame by its place.
        keys = {y: (crop, id(drawn[y]) if y in drawn else y) for y in crop.line_range}
        known = self._finished
        if new := [y for y, key in keys.items() if key not in known]:
            part = crop._replace(y=new[0], height=new[-1] + 1 - new[0])
            for y, strip in zip(part.line_range, super().render_lines(part), strict=True):
                known[keys[y]] = _Finished(strip, drawn.get(y))
        self._finished = {key: known[key] for key in keys.values()}
        return [known[key].strip for key in keys.values()]

    def render_line(self, y: int) -> Strip:
        # Textual walks the whole tree for the style, which is too slow to do for each line.
        self._style = self._style or self.rich_style
        line = self._painting[y] if y < len(self._painting) else Strip([])
        return line.adjust_cell_length(self._drawn_at.width).apply_style(self._style)

    def strips(self, renderable: RenderableType, width: int | None = None) -> list[Strip]:
        console, width = self.app.console, max(width or self.size.width, 1)
        if isinstance(renderable, Text) and _is_one_line(renderable, width):
            return [Strip(renderable.render(console)).extend_cell_length(width)]
        options = console.options.update(width=width, highlight=False)
        return Strip.from_lines(console.render_lines(renderable, options.reset_height()))

    def hanging(self, margin: Text, body: Text, width: int) -> list[Strip]:
        """`body`, wrapped to the right of `margin`."""
        first, blank = self.strips(margin, len(margin))[0], Strip.blank(len(margin))
        lines = self.strips(body, max(width - len(margin), 1))
        return [(blank if index else first) + line for index, line in enumerate(lines)]

    def cut(self, lines: list[Strip], rows: int, mark: str = "…") -> list[Strip]:
        """At most `rows` of the lines, with `mark` if there were more."""
        if len(lines) <= rows:
            return lines
        last = lines[rows - 1]
        end = min(cell_len(last.text.rstrip()), self.size.width - len(mark))
        return [*lines[: rows - 1], last.crop(0, end) + self.strips(Text(mark), len(mark))[0]]

    def row_at(self, point: Offset) -> int | None:
        """Which of its lines is at that point of the screen, if any."""
        region = self.content_region
        return point.y - region.y if region.contains_point(point) else None

    def fit_height(self, rows: int) -> None:
        """Asks for a new layout only if the height is new, since a layout is slow."""
        if self.styles.height is None or self.styles.height.value != rows:
            self.styles.height = rows

    def fit_width(self, columns: int) -> None:
        if self.styles.width is None or self.styles.width.value != columns:
            self.styles.width = columns


def _is_one_line(text: Text, width: int) -> bool:
    """Most are, and need none of Rich's slow wrapping."""
    return text.cell_len <= width and "\n" not in text.plain and not (text.style or text.justify)
