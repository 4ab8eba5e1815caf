"""The example game that each rule set bundles, played in memory."""

from __future__ import annotations

from typing import Any

from gmkit.core.bundle import DATA
from gmkit.core.entering.transaction import Transaction
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.instant import Instant
from gmkit.games import rule_set
from gmkit.tables import read_text

SEED = 1


def example_game(game: str) -> Scene[Any]:
    kind = rule_set(game)
    rules = kind.from_scenario(kind.read_setup(None, None).scenario)
    transaction = Transaction(Timeline(rules, SEED), Instant.now(), scripted=True)
    transaction.play(read_text(DATA / game / "example.txt"))
    return transaction.finish()
