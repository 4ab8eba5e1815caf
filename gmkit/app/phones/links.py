"""The secret links: one for each field and one for the wall, kept in the game's file."""

from __future__ import annotations

import secrets
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term, unknown
from gmkit.core.rules import RuleSet
from gmkit.games.bely.state.nouns import FIELD_TERMS, FIELDS, PLACE_NAMES
from gmkit.journal import Journal, PhoneLink

_ = Translator(__name__)

WALL = "wall"
TERMS = (*FIELD_TERMS, Term("wall стена"))
NAMES = {field: PLACE_NAMES[field] for field in FIELDS} | {WALL: _.later("Wall")}

_TOKEN_BYTES = 16  # Any longer, and the QR code would outgrow a screen of 24 rows.


def check_game(rules: RuleSet[Any]) -> None:
    if rules.game != "bely":
        raise BadInput(_("Phones are for the game bely, and this is {game}", game=rules.game))


def scope_named(word: str) -> str:
    if (term := (cursor := Cursor(word)).take_term(TERMS)) and cursor.done:
        return term.code
    raise unknown(_.later("There is no link «{word}»", word=word), word, map(str, TERMS))


def provide(journal: Journal, withdraw: str | None = None) -> None:
    """Makes whichever links the game lacks, and a new one in place of that which is withdrawn."""
    with journal.writing():
        for link in journal.links():
            if link.scope == withdraw:
                journal.withdraw_link(link)
        present = {link.scope for link in journal.links()}
        for scope in NAMES:
            if scope not in present:
                journal.add_link(PhoneLink(secrets.token_urlsafe(_TOKEN_BYTES), scope, scope))
