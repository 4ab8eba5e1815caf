"""A word or a set phrase, with all that is known of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from gmkit.core.language.morphology import Form


class Gap(IntEnum):
    """How firmly a token is parted from the one before it."""

    NONE = 0
    AND = 1
    COMMA = 2
    STOP = 3
    THEN = 4  # No report runs across it.


class Token(NamedTuple):
    text: str  # Normalized, and with any slip put right.
    start: int = 0  # Where it was typed.
    end: int = 0
    tags: frozenset[str] = frozenset()  # None, for a word that is not known.
    forms: tuple[Form, ...] = ()
    value: Any = None  # A number, or the id of whoever is named.
    marks: str = ""  # The spaces and punctuation before it.
    gap: Gap = Gap.NONE
    preposition: str = ""
    after: frozenset[str] = frozenset()  # The words before it that `condensed` left out.
    parts: tuple[Token, ...] = ()  # The words of a set phrase, each by itself.

    def is_a(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def may_be(self, *grammemes: str) -> bool:
        """Whether one way to understand it has all of these."""
        return any(form.grammemes.issuperset(grammemes) for form in self.forms)

    def must_be(self, *grammemes: str) -> bool:
        """Whether each way to understand it has one of these."""
        return bool(self.forms) and all(not it.grammemes.isdisjoint(grammemes) for it in self.forms)

    @property
    def lemmas(self) -> set[str]:
        return {self.text, *(form.lemma for form in self.forms)}

    def tagged(self, *tags: str, value: Any = None) -> Token:
        return self._replace(tags=frozenset(tags), value=value)

    def through(self, last: Token) -> Token:
        """The same, covering the words up to `last` as well."""
        return self._replace(end=last.end)


def taken_apart(phrase: Token) -> list[Token]:
    """A condensed phrase's words, for where they are not meant as that phrase."""
    first, *others = phrase.parts
    words = condensed([first._replace(gap=phrase.gap), *others])
    own = [it._replace(preposition=it.preposition or phrase.preposition) for it in words[:1]]
    return [*own, *words[1:]]


def having(tokens: Iterable[Token], *tags: str) -> list[Token]:
    return [token for token in tokens if token.is_a(*tags)]


def condensed(tokens: Sequence[Token]) -> list[Token]:
    """The tokens that carry meaning, each with its preposition and the gap before it."""
    kept: list[Token] = []
    gap, preposition, after = Gap.NONE, "", set[str]()
    for token in tokens:
        gap = max(gap, token.gap)
        if token.is_a("link.preposition"):
            preposition = token.text
        elif token.is_a("link.then") and kept and token is not tokens[-1]:
            gap = Gap.THEN
        elif token.is_a("link.and", "link.but"):
            gap = max(gap, Gap.AND if token.is_a("link.and") else Gap.STOP)
        elif not token.is_a("filler") or token.is_a("veto"):
            kept.append(token._replace(gap=gap, preposition=preposition, after=frozenset(after)))
            gap, preposition, after = Gap.NONE, "", set()
            continue
        elif not token.is_a("filler.attribute"):
            preposition = ""  # It belonged to this word: «у нас».
        after |= token.lemmas
    return kept
