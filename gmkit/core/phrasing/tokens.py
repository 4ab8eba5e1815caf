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
    dashed: bool = False  # A spaced dash before it is no gap, since it may join: «3 — ранена».
    preposition: str = ""
    after: frozenset[str] = frozenset()  # The words that `condensed` left out, and their tags.
    parts: tuple[Token, ...] = ()  # The words of a set phrase, each by itself.

    def is_a(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def may_be(self, *grammemes: str) -> bool:
        """Whether one way to understand it has all of these."""
        return any(form.grammemes.issuperset(grammemes) for form in self.forms)

    def must_be(self, *grammemes: str) -> bool:
        """Whether each way to understand it has one of these."""
        return bool(self.forms) and all(not it.grammemes.isdisjoint(grammemes) for it in self.forms)

    def governs(self, following: Token) -> bool:
        """Whether this is a noun to which the next number or name belongs: «доклад 3»."""
        if not self.may_be("NOUN") or self.may_be("VERB") or self.parts or following.gap:
            return False
        numbered = following.is_a("digits", "cardinal") and not self.preposition
        return numbered or (following.is_a("person") and following.must_be("gent", "accs"))

    def counts(self, following: Token) -> bool:
        """Whether this is a number of what the next noun names: «3 хода»."""
        adjoins = self.is_a("digits", "cardinal") and not (following.gap or following.preposition)
        return adjoins and following.may_be("NOUN", "gent") and not following.parts

    @property
    def lemmas(self) -> set[str]:
        return {self.text, *(form.lemma for form in self.forms)}

    def tagged(self, *tags: str, value: Any = None) -> Token:
        return self._replace(tags=frozenset(tags), value=value)

    def through(self, last: Token) -> Token:
        """The same, covering the words up to `last` as well."""
        return self._replace(end=last.end)


BLANK = Token("")


def taken_apart(phrase: Token) -> list[Token]:
    """A condensed phrase's words, for where they are not meant as that phrase."""
    first, *others = phrase.parts
    words = condensed([first._replace(gap=phrase.gap), *others])
    own = [
        it._replace(preposition=it.preposition or phrase.preposition, after=it.after | phrase.after)
        for it in words[:1]
    ]
    return [*own, *words[1:]]


def having(tokens: Iterable[Token], *tags: str) -> list[Token]:
    return [token for token in tokens if not token.tags.isdisjoint(tags)]


def stretches(tokens: Iterable[Token], gap: Gap = Gap.AND) -> list[list[Token]]:
    """The tokens, cut wherever they are parted at least so firmly."""
    found: list[list[Token]] = []
    for token in tokens:
        if token.gap >= gap or not found:
            found.append([])
        found[-1].append(token)
    return found


def condensed(tokens: Sequence[Token]) -> list[Token]:
    """The tokens that carry meaning, each with its preposition and the gap before it."""
    kept: list[Token] = []
    gap, dashed, preposition, after = Gap.NONE, False, "", set[str]()
    for token, following in zip(tokens, [*tokens[1:], BLANK], strict=False):
        gap, dashed = max(gap, token.gap), dashed or token.dashed
        # «Надо» is a form of «над» too.
        matters = token.is_a("veto") or (token.is_a("filler.telling") and token.governs(following))
        if token.is_a("link.preposition") and not matters:
            preposition = token.text
        elif token.is_a("link.then") and kept and following is not BLANK:
            gap = Gap.THEN
        elif token.is_a("link.and", "link.but"):
            gap = max(gap, Gap.AND if token.is_a("link.and") else Gap.STOP)
        elif not token.is_a("filler") or matters:
            kept.append(
                token._replace(
                    gap=gap, dashed=dashed, preposition=preposition, after=frozenset(after)
                )
            )
            gap, dashed, preposition, after = Gap.NONE, False, "", set()
            continue
        elif not token.is_a("filler.attribute"):
            preposition = ""  # It belonged to this word: «у нас».
        after |= token.lemmas | token.tags
    return kept
