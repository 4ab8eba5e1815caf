"""Widgets whose change of size costs one layout of the screen, and not two."""

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


class NoRelayout(Widget):
    """Textual lays out again for a new virtual size, in case of scrollbars. These have none."""

    virtual_size = Reactive(Size(), layout=False, repaint=False)


class Row(Horizontal, NoRelayout):
    pass


class Column(Vertical, NoRelayout):
    pass
