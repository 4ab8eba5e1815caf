"""Words cut short: «Медик.», «остал.», «подр-е», «снрд»."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gmkit.core.language.morphology import inflections, is_russian_word
from gmkit.core.phrasing.tokens import Token
from gmkit.core.phrasing.vocabulary import Vocabulary
from gmkit.core.text import is_cyrillic

TITLE_WORDS = ("title", "role", "good", "span")
# What an abbreviation may stand for, the likeliest first.
_SORTS = (
    ("good",),
    ("role",),
    ("treat.says", "refit.says", "adjust.says", "kind"),
    ("title",),
    ("span",),
)
_SENSES = tuple(tag for sort in _SORTS for tag in sort)
_UNITS = ("type", "unit.formation")
_WHOLE = (*_SENSES, *_UNITS, "person", "link", "number", "cell", "time", "veto")
_SHORTEST, _LONGEST = 3, 20
_VOWELS = re.compile("[аеиоуыэюяьй]")


class Abbreviations:
    def __init__(self, vocabularies: Iterable[Vocabulary]) -> None:
        self._tags: dict[str, frozenset[str]] = {}
        for vocabulary in vocabularies:
            for word in filter(is_cyrillic, vocabulary.words):
                tags = vocabulary.tags(vocabulary.match([Token(word)])[1])
                if not tags.isdisjoint(_SENSES):
                    self._tags[word] = tags | self._tags.get(word, frozenset())
        self._meant = lru_cache(maxsize=4096)(self._look_up)

    def read(self, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
        """The tokens, with the tags of the words that they stand for."""
        if any(it.is_a(*_UNITS) for it in tokens):  # «3 мин. батарея» is the roster's to read.
            yield from tokens
            return
        tokens = self._joined(tokens)
        is_title = sum(not it.is_a(*TITLE_WORDS, "link") for it in tokens) == 1
        for token in tokens:
            word = text[token.start : token.end].lower()
            is_cut = is_title or text.startswith(".", token.end) or not is_russian_word(word)
            if not token.forms and word in self._tags:  # Listed, so the guess at it is dropped.
                yield token._replace(tags=self._tags[word])
            elif is_cut and not token.is_a(*_WHOLE) and _SHORTEST <= len(word) <= _LONGEST:
                yield token._replace(tags=self._meant(word) or token.tags)
            else:
                yield token

    def _joined(self, tokens: Sequence[Token]) -> list[Token]:
        """With «мед-ты» and «б/припасы» as one word each."""
        found: list[Token] = []
        for token in tokens:
            halves = found and token.marks in ("-", "/") and is_cyrillic(token.text)
            short = halves and len(found[-1].text + token.text) < _SHORTEST  # «№ п/п»
            if halves and not short and (tags := self._meant(found[-1].text, token.text)):
                found[-1] = found[-1].through(token)._replace(tags=tags)
            else:
                found.append(token)
        return found

    def _look_up(self, head: str, tail: str = "") -> frozenset[str]:
        """No tags, if the word may as well be one good as another, or a receipt as a payment."""
        whole = [tags for word, tags in self._tags.items() if _shortens(head, tail, word)]
        for sort in _SORTS:
            if own := [tags for tags in whole if not tags.isdisjoint(sort)]:
                shared = frozenset.intersection(*own)
                senses = (it for it in shared if "." in it and it.startswith(sort))
                return shared if any(senses) else frozenset()
        return frozenset()


def _shortens(head: str, tail: str, word: str) -> bool:
    if word.startswith(head[:_SHORTEST]):
        forms = (it for it in inflections(word) if len(it) > len(head + tail))
        return any(it.startswith(head) and it.endswith(tail) for it in forms)
    return not tail and word[0] == head[0] and _VOWELS.sub("", word).startswith(head)
