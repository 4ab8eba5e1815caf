"""The words of this game, and of one division's officers and units, found in any text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from gmkit.core.language.morphology import analyse
from gmkit.core.phrasing.numerals import NUMERALS
from gmkit.core.phrasing.questions import without_conjunctions
from gmkit.core.phrasing.scanner import Scanner
from gmkit.core.phrasing.times import with_times
from gmkit.core.phrasing.tokens import BLANK, Token, condensed
from gmkit.core.phrasing.vetoes import corrected
from gmkit.core.phrasing.vocabulary import COMMON_WORDS, Vocabulary
from gmkit.core.text import normalize
from gmkit.games.bely.phrasing.asides import without_asides
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_TERMS

_PLACES = tuple(term.code for term in PLACE_TERMS)


@cache
def vocabulary() -> Vocabulary:
    here = Path(__file__).parent
    files = [COMMON_WORDS, *sorted(here.glob("*.toml")), *sorted(here.glob("reports/*.toml"))]
    return Vocabulary(files, NUMERALS)


def meaningful(words: Sequence[Token]) -> list[Token]:
    """Scanned words as the finders of units and amounts take them: condensed, and with times."""
    tokens = _with_tallies(condensed(without_asides(words)))
    return corrected(without_conjunctions(list(with_times(tokens))))


def _with_tallies(tokens: Sequence[Token]) -> list[Token]:
    """In «три единицы» and «сто единиц» the second word is not piece 1."""
    return [
        token.tagged("unit", "unit.tally")
        if token.text in ("единиц", "единицы") and before.is_a("number") and not token.gap
        else token
        for before, token in zip([BLANK, *tokens], tokens, strict=False)
    ]


def scanner(state: Division) -> Scanner:
    return _scanner(
        tuple((officer.id, officer.name) for officer in state.officers.values()),
        tuple(piece.unit.name for piece in state.pieces.values()),
        tuple(state.scenario.callsigns.items()),
    )


@lru_cache(maxsize=8)
def _scanner(
    officers: tuple[tuple[str, str], ...],
    units: tuple[str, ...],
    callsigns: tuple[tuple[str, str], ...],
) -> Scanner:
    names = {lemma: ("unit", "unit.name") for name in units for lemma in name_words(name)}
    for callsign, who in callsigns:
        if who in _PLACES:
            names[normalize(callsign)] = ("where", f"where.{who}")
    return Scanner(vocabulary(), dict(officers), names)


@lru_cache(maxsize=4096)
def name_words(name: str) -> frozenset[str]:
    """The words of a unit's name, and their lemmas."""
    words = re.findall(r"[^\W\d_]{3,}", normalize(name))
    return frozenset(words).union(form.lemma for word in words for form in analyse(word))


def place_of(token: Token) -> str:
    """The code of the place that a token tagged `where` names."""
    return next(code for code in _PLACES if token.is_a(f"where.{code}"))
