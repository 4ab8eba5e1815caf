"""What all the screens do alike."""

import subprocess
import sys

BARS = """
from textual.scrollbar import ScrollBar

usual = ScrollBar.renderer
from gmkit.tui.full_screen import FullScreenApp

print(ScrollBar.renderer is usual)
FullScreenApp()
print(ScrollBar.renderer.VERTICAL_BARS)
"""


def test_scroll_bars_become_whole_cells_when_an_app_is_made_and_not_on_import():
    said = subprocess.check_output([sys.executable, "-c", BARS], text=True)
    assert said.splitlines() == ["True", "[' ']"]
