"""Slips that a word alone does not show: it is short, is near several, or is a real word too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmkit.core.language.morphology import is_russian_word
from gmkit.core.phrasing.scanner import Scanner
from gmkit.core.phrasing.tokens import Token
from gmkit.core.text import is_cyrillic

_SHORTEST, _MOST_TOKENS = 3, 6
_TELLING = (".says", ".lost", ".replaces", ".self", ".double")
_THINGS = ("where", "person", "good", "type", "attack")


def suspect(tokens: Sequence[Token]) -> Token | None:
    """The one word that keeps a short sentence from being read, if it could be a slip."""
    unknown = [it for it in tokens if not it.tags]
    if len(unknown) != 1 or len(tokens) > _MOST_TOKENS or any(it.is_a("veto") for it in tokens):
        return None
    word = unknown[0]
    return word if len(word.text) >= _SHORTEST and word.text.isalpha() else None


def is_surely_a_slip(word: Token, meant: Token) -> bool:
    """«Потерн» is in the dictionary, but only as "of posterns". «Спал» may well be meant."""
    if meant.is_a("person") and meant.text[0] != word.text[0]:
        return False
    if not is_cyrillic(word.text):
        # With no English dictionary, "filled" and "tried" may be meant; "kiled" hardly is.
        new_letter = not set(word.text) <= set(meant.text)
        return max(len(word.text), len(meant.text)) >= (9 if new_letter else 6)
    if not is_russian_word(word.text):
        return True
    return not word.preposition and all(
        {"NOUN", "plur", "gent"} <= it.grammemes and "anim" not in it.grammemes for it in word.forms
    )


def respellings(word: Token, scanner: Scanner) -> Iterator[Token]:
    """One word for each sense that it may have had. None, if it may have been a denial."""
    near = scanner.near(word.text)
    if not any(it.is_a("veto.not", "veto.doubt") for it in near):
        telling = (it for it in near if it.is_a(*_THINGS) or _tells(it))
        yield from {(it.tags, it.forms[:1] * it.is_a("person")): it for it in telling}.values()


def _tells(word: Token) -> bool:
    return any(tag.endswith(_TELLING) for tag in word.tags) and not word.is_a("veto")
