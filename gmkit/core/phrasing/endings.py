"""The reader that any game has: its own lines, with prepositions and case endings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.language.function_words import AWAY_FROM, TOWARDS
from gmkit.core.language.grammar import Command, Grammar, Reader
from gmkit.core.language.morphology import analyse, is_russian_word, nominatives
from gmkit.core.language.params import Text
from gmkit.core.text import normalize

_MOST_WORDS, _MOST_TRIES = 16, 64
_LINKS = TOWARDS | AWAY_FROM | {"и", "and", "the"}


class Endings(Reader):
    """«Марш гвардия в массико». The order of the words is still the verb's own."""

    def read(
        self, grammar: Grammar, text: str, state: Any, speaker: str | None = None
    ) -> list[str]:
        first, *words = text.split()
        verb = _verb(grammar, first)
        if verb is None or len(words) > _MOST_WORDS:
            return []
        for changed in islice(_variants(words), _MOST_TRIES):
            try:
                command = grammar.parse(" ".join([verb, *filter(None, changed)]), state)
            except BadInput:
                continue
            dropped = [n for n, word in enumerate(changed) if not word]
            return [command.text] if _keeps_its_sense(command, words, dropped) else []
        return []

    def may_read(self, grammar: Grammar, text: str, state: Any) -> bool:
        return _verb(grammar, text.split()[0]) is not None

    def preload(self) -> None:
        is_russian_word("слово")


def _verb(grammar: Grammar, word: str) -> str | None:
    """The verb as typed, or else the one whose past or present tense this is."""
    if grammar.verb(word):
        return word
    forms = (it for it in analyse(normalize(word)) if it.grammemes & {"past", "pres", "excl"})
    return next((it.lemma for it in forms if grammar.verb(it.lemma)), None)


def _variants(words: Sequence[str]) -> Iterator[list[str]]:
    """The words with ever more of them left out or put in the nominative."""
    others = {n: found for n, word in enumerate(words) if (found := _others(normalize(word)))}
    for count in range(len(others) + 1):
        for places in combinations(others, count):
            for choice in product(*(others[n] for n in places)):
                changes = dict(zip(places, choice, strict=True))
                yield [changes.get(n, word) for n, word in enumerate(words)]


def _others(word: str) -> list[str]:
    return [""] if word in _LINKS else [it for it in nominatives(word) if it != word][:2]


def _keeps_its_sense(command: Command, words: Sequence[str], dropped: Sequence[int]) -> bool:
    """Whether the prepositions that went agree with the order "what, from where, to where"."""
    given = zip(command.verb.params, command.arguments, strict=True)
    params = [param for param, argument in given if argument is not None]
    sources = [n for n in dropped if normalize(words[n]) in AWAY_FROM]
    goals = [n for n in dropped if normalize(words[n]) in TOWARDS]
    if sources and not (goals and max(sources) < max(goals)):
        return False
    # Free text would take whatever is left, so the guess that it rests on cannot be checked.
    ends_in_text = bool(params) and isinstance(params[-1], Text)
    return not ends_in_text and (goals[:1] != [0] or len(params) == 1)
