"""The drill at 1/06:00, with 6 wounded and 7 exhausted, in which the cases are said."""

import csv
from copy import copy
from functools import cache
from pathlib import Path

from tests.play import drill

SITUATION = "start\n@1/00:30 wound 6\n@1/01:00 exhaust 7\n@1/06:00"


def cases():
    """What is said and what it means; `-` for what must change nothing. All model-written."""
    with Path(__file__).with_name("cases.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["said"], row["means"]) for row in rows]


@cache
def _played():
    return drill(SITUATION)


def situation():
    game = copy(_played())
    game.transaction = copy(game.transaction)
    return game


def lines(game, said):
    """The strict lines that are entered for what is said."""
    return [part.entry.line for part in game.enter(said).parts]


def outcome(*said):
    """All that some lines change, but for their own wording."""
    game = situation()
    moments = {part.entry.at for part in game.transaction.enter(*said).parts}
    state = game.state
    spots = {unit: (piece.spot, piece.field) for unit, piece in state.pieces.items()}
    books = state.letters, [count.figures for count in state.counts]
    return moments, game.status, spots, books, game.scene.clock.extra
