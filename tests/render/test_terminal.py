"""A table is laid out by gmkit, and must look as one that Rich lays out."""

import pytest
from rich.console import Console
from rich.table import Column, Table

from gmkit.app.example import example_game
from gmkit.core.view import Audience, Panel
from gmkit.games import GAMES
from gmkit.render import terminal


def drawn(renderable, width=200):
    parts = (part for line in Console(width=width).render_lines(renderable) for part in line)
    return [mark == " " or (mark, part.style or None) for part in parts for mark in part.text]


def by_rich(panel):
    titles = panel.columns or [""] * max(map(len, panel.rows))
    columns = (
        Column(terminal.text(title), justify="right" if index in panel.figures else "left")
        for index, title in enumerate(titles)
    )
    table = Table(
        *columns,
        box=None,
        show_header=bool(panel.columns),
        header_style="dim",
        padding=(0, 1, 0, 0),
        pad_edge=False,
    )
    for row in panel.rows:
        table.add_row(*map(terminal.text, row))
    return table


@pytest.mark.parametrize("game", GAMES)
def test_both_layouts_agree(game):
    scene = example_game(game)
    for panel in scene.rules.panels(scene, Audience.MASTER):
        assert drawn(terminal.table(panel)) == drawn(by_rich(panel))


@pytest.mark.parametrize(
    ("wrap", "lines"),
    [
        (True, [" 7 one two ", "   three   ", "12 four    "]),
        (False, [" 7 one two…", "12 four    "]),
    ],
)
def test_the_widest_column_gives_way(wrap, lines):
    panel = Panel("", [["7", "one two three"], ["12", "four"]], figures=[0])
    rendered = terminal.table_lines(Console(), panel, 11, wrap=wrap)
    assert ["".join(part.text for part in line) for line in rendered] == lines
