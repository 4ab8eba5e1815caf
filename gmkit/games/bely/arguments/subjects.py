"""A unit, an officer or a field, named for the log in any way that a line may name it."""

from __future__ import annotations

from gmkit.core.language.params import OneOf
from gmkit.core.language.words import Cursor
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import AnOfficer, OneUnit
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELD_TERMS


def named(state: Division, sort: str, word: str) -> str:
    cursor = Cursor(word)
    if sort == "unit":
        return f"unit:{OneUnit(offers.every_unit).take(cursor, state)[0]}"
    param = AnOfficer(offers.alive) if sort == "officer" else OneOf(*FIELD_TERMS)
    return f"{sort}:{param.take(cursor, state)}"
