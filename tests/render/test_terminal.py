"""A table that fits is laid out by gmkit, and must look as one that Rich lays out."""

import pytest
from rich.console import Console

from gmkit.app.example import example_game
from gmkit.core.view import Audience
from gmkit.games import GAMES
from gmkit.render import terminal


def drawn(renderable):
    parts = (part for line in Console(width=200).render_lines(renderable) for part in line)
    return [mark == " " or (mark, part.style or None) for part in parts for mark in part.text]


@pytest.mark.parametrize("game", GAMES)
def test_both_layouts_agree(game):
    scene = example_game(game)
    for panel in scene.rules.panels(scene, Audience.MASTER):
        table = terminal.table(panel)
        assert drawn(table) == drawn(table._squeezed())
