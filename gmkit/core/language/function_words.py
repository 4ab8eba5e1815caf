"""Prepositions and conjunctions, which the strict grammar must not take for anything else."""

from __future__ import annotations

import re

from gmkit.core.text import normalize, word_set

TOWARDS = word_set("в во на к ко до по под за через to at in into on onto by for")
AWAY_FROM = word_set("из с со от у from")
CONJUNCTIONS = word_set("и да плюс and plus + &")
_OTHERS = word_set("а но не ни о об для без при про a an the of with is no not")
FUNCTION_WORDS = TOWARDS | AWAY_FROM | CONJUNCTIONS | _OTHERS

# These never stand before a word that looks like a nominative, so `отп с мост` is Седов.
_NEED_AN_ENDING = word_set("с со к ко о об у от до из по да без для при")
_INFLECTED = re.compile(r"\w{2,}(?:[аеиуыюя]|[оеы]м|[ое]й|го)\W*")


def is_function_word(word: str, following: str) -> bool:
    """Whether a word is at work as a preposition or the like, and so is no start of a name."""
    word = normalize(word)
    if word in _NEED_AN_ENDING:
        return bool(_INFLECTED.fullmatch(normalize(following)))
    return word in FUNCTION_WORDS and bool(following)
