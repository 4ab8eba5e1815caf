"""Whether two words are forms of one, as somebody who searches would have it."""

from __future__ import annotations

import re
from functools import lru_cache

from gmkit.core.language.morphology import analyse
from gmkit.core.text import is_cyrillic, is_inflected

_VERBAL = frozenset({"INFN", "VERB", "PRTF", "PRTS", "GRND"})
# What tells the two aspects of a verb apart: погибнуть and погибать, лечить and вылечить.
_VERB_ENDING = re.compile(r"(?:(?<=[бвмпф])л)?(?:ну|[аяеи]?ва|ыва|[аяеи])?ть(?=(?:ся)?$)")
_ASPECT_PREFIXES = ("по", "вы", "за", "с", "на", "у")
_SHORTEST_STEM = 3
_LONGEST_PREPOSITION = 5
_ENGLISH_ENDING = re.compile(r"(?<=..)(?:(?<=([bdgmnpt]))\1)?(?:ing|ed|es|(?<!s)s|e)$")
_IRREGULAR = (
    "fall fell fallen, lose lost, lead led, shoot shot, take took taken, give gave given,"
    " go goes went gone, send sent, hold held, break broke broken, die dying dead, pay paid,"
    " leave left, retake retook retaken, supply supplies supplied, delivery deliveries"
)
_ENGLISH = {form: it.split()[0] for it in _IRREGULAR.split(",") for form in it.split()}


def are_forms(word: str, other: str) -> bool:
    """Both are normalized. Only Russian words load the dictionary."""
    if is_cyrillic(word) != is_cyrillic(other):
        return False
    if not is_cyrillic(word):
        return _english_stem(word) == _english_stem(other)
    (lemmas, verbs), (other_lemmas, other_verbs) = _russian(word), _russian(other)
    return (
        not lemmas.isdisjoint(other_lemmas)
        or any(_are_aspects(*sorted((a, b), key=len)) for a in verbs for b in other_verbs)
        # No dictionary has every surname.
        or (word[:2] == other[:2] and (is_inflected(word, other) or is_inflected(other, word)))
    )


def is_preposition(word: str) -> bool:
    return len(word) <= _LONGEST_PREPOSITION and any("PREP" in it.grammemes for it in analyse(word))


def _english_stem(word: str) -> str:
    return _ENGLISH_ENDING.sub("", _ENGLISH.get(word, word))


@lru_cache(maxsize=20_000)
def _russian(word: str) -> tuple[frozenset[str], frozenset[str]]:
    """Its lemmas, and the stems of those that are verbs."""
    forms = analyse(word)
    verbs = (_VERB_ENDING.sub("", it.lemma) for it in forms if it.grammemes & _VERBAL)
    return frozenset(it.lemma for it in forms), frozenset(verbs)


def _are_aspects(short: str, long: str) -> bool:
    prefixed = long.endswith(short) and long.removesuffix(short) in _ASPECT_PREFIXES
    return short == long or (prefixed and len(short) >= _SHORTEST_STEM)
