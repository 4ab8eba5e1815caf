"""Russian words by the dictionary, which is loaded only when a word is first looked up."""

from __future__ import annotations

from functools import cache, lru_cache
from threading import Lock
from typing import Any, NamedTuple

from gmkit.core.text import is_cyrillic, normalize

_LOADING = Lock()


class Form(NamedTuple):
    """One way to understand a word."""

    lemma: str
    grammemes: frozenset[str]  # OpenCorpora's: NOUN, datv, plur, futr…


@lru_cache(maxsize=20_000)
def analyse(word: str) -> tuple[Form, ...]:
    """All that a normalized word may be. One that the dictionary lacks is judged by its ending."""
    parses = _dictionary().parse(word) if is_cyrillic(word) else ()
    return tuple(Form(normalize(it.normal_form), frozenset(it.tag.grammemes)) for it in parses)


def is_russian_word(word: str) -> bool:
    return is_cyrillic(word) and bool(_dictionary().word_is_known(normalize(word)))


def inflections(lemma: str) -> set[str]:
    """The forms in which a report might use a word: all but gerunds and long participles."""
    parses = _dictionary().parse(lemma) if is_cyrillic(lemma) else ()
    own = {it.tag.POS: it for it in parses if normalize(it.normal_form) == lemma}
    forms = (form for parse in own.values() for form in parse.lexeme)
    return {lemma, *(normalize(it.word) for it in forms if it.tag.POS not in ("GRND", "PRTF"))}


def nominatives(word: str) -> list[str]:
    """What a word in some case would be as a heading: «арбалетчики» and «арбалетчик»."""
    parses = _dictionary().parse(word) if is_cyrillic(word) else ()
    forms = (it.inflect({"nomn"}) for it in parses if it.tag.case)
    spellings = [*(it.word for it in forms if it), *(it.normal_form for it in parses)]
    return list(dict.fromkeys(map(normalize, spellings)))


def _dictionary() -> Any:
    with _LOADING:
        return _load()


@cache
def _load() -> Any:
    import pymorphy3  # With its dictionary, 80 ms and 23 MB that a strict line does not need.

    return pymorphy3.MorphAnalyzer(probability_estimator_cls=None)  # Every parse is tried.
