"""Beside the board: who plays, the count of pieces, and the last turns."""

from __future__ import annotations

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from gmkit.core.i18n import Translator
from gmkit.games.gipf import notation, wording
from gmkit.games.gipf.match import Match, Opponent
from gmkit.games.gipf.position import Side
from gmkit.games.gipf.rules import tally
from gmkit.tui.gipf.board import piece

_ = Translator(__name__)

_TURNS_SHOWN = 4


class Sidebar(Vertical):
    def compose(self) -> ComposeResult:
        yield Static(id="tally")
        yield Static(id="turns")

    def show(self, match: Match, opponent: Opponent) -> None:
        players = (_player(side, match, opponent) for side in Side)
        self.query_one("#tally", Static).update(Group(*players, "", *_tally(match)))
        self.query_one("#turns", Static).update(Text("\n").join(_turns(match)))


def _player(side: Side, match: Match, opponent: Opponent) -> Text:
    who: object = _("you")
    if opponent.side is None:
        who = _("a person")
    elif side is opponent.side:
        who = _("bot, {strength}", strength=wording.STRENGTHS[opponent.strength])
    return Text.assemble(piece(side, match.position), f" {match.name(side)}: {who}")


def _tally(match: Match) -> list[Table | Text]:
    panel = tally(match)
    table = Table(box=None, pad_edge=False)
    table.add_column()
    for side in Side:
        table.add_column(piece(side, match.position), justify="right")
    for row in panel.rows:
        table.add_row(*map(str, row))
    return [table, Text(panel.legend)] if panel.legend else [table]


def _turns(match: Match) -> list[Text]:
    """The newest first, so that it is the oldest that a short screen cuts off."""
    numbered = list(enumerate(match.played, 1))[-_TURNS_SHOWN:]
    return [
        Text.assemble(f"{n:>2} ", piece(turn.mover, turn.before), f" {notation.write(turn)}")
        for n, (_entry, turn) in reversed(numbered)
    ]
