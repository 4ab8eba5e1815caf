"""The words of a line, and the terms that they may spell in either language."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Message, Translator, language
from gmkit.core.text import is_cyrillic, is_inflected, nearest, normalize, other_layout, word_set

_ = Translator(__name__)

_WORD = re.compile(r"\S+")
# Words in their own right, though on the other layout their keys spell a verb or a keyword.
REAL_WORDS = word_set("туче утв шт ин")


class Term:
    """A verb, place or keyword: its English form, which is stored, its Russian, and others."""

    def __init__(self, spellings: str) -> None:
        self.spellings = tuple(spellings.split())
        self.code, self.russian = self.spellings[:2]
        self.normalized = frozenset(map(normalize, self.spellings))

    @property
    def shortest(self) -> str:
        """Its abbreviation in the language that is spoken, if it has one."""
        own = (word for word in self.spellings if is_cyrillic(word) == (language() == "ru"))
        word = min(own, key=len, default="")
        return word if len(word) < min(len(str(self)), 4) else ""

    def has_form(self, word: str) -> bool:
        """Whether a word is one of its spellings, in any case."""
        typed = normalize(word)
        return typed in self.normalized or any(is_inflected(typed, it) for it in self.normalized)

    def __str__(self) -> str:
        return self.russian if language() == "ru" else self.code


class Offer(NamedTuple):
    """A word that completion proposes."""

    text: str
    note: str = ""
    only_if_begun: bool = False  # Another spelling, not to be listed beside the first.


class Cursor:
    """Hands out a line's words in order, and remembers those that were mended."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans = [word.span() for word in _WORD.finditer(text)]
        self._mended: dict[int, str] = {}
        self.position = 0

    @property
    def done(self) -> bool:
        return self.position >= len(self._spans)

    @property
    def text(self) -> str:
        """The whole line, as mended."""
        text = self._text
        for position, word in sorted(self._mended.items(), reverse=True):
            start, end = self._spans[position]
            text = text[:start] + word + text[end:]
        return text

    def peek(self) -> str:
        return "" if self.done else self._text[slice(*self._spans[self.position])]

    def ahead(self) -> list[str]:
        """The words that are left, without taking them."""
        return [self._text[start:end] for start, end in self._spans[self.position :]]

    def take(self) -> str:
        word = self.peek()
        self.position += 1
        return word

    def take_rest(self) -> str:
        rest = "" if self.done else self._text[self._spans[self.position][0] :]
        self.position = len(self._spans)
        return rest.rstrip()

    def take_as(self, word: str) -> None:
        """Takes the next word, which should have been typed as `word`."""
        self._mended[self.position] = word
        self.position += 1

    def take_term(self, terms: Iterable[Term]) -> Term | None:
        """Takes the next word if it spells one of `terms`, on either keyboard layout."""
        word = self.peek()
        typed, swapped = normalize(word), on_other_layout(word)
        for term in terms:
            if typed in term.normalized:
                self.take()
                return term
            if swapped in term.normalized:
                self.take_as(swapped)
                return term
        return None


class Mistyped(BadInput):
    """Some words of a line are at fault, and any of `guesses` might stand in their place."""

    def __init__(self, text: str, words: str, *guesses: str) -> None:
        super().__init__(text)
        self.words = words
        self.guesses = guesses

    def mended(self, line: str) -> list[str]:
        """The line with each of the guesses."""
        places = list(re.finditer(rf"(?<!\w){re.escape(self.words)}(?!\w)", line))
        if not places:
            return []
        start, end = places[-1].span()
        return [line[:start] + guess + line[end:] for guess in self.guesses]


def terms_by_code(*spellings: str) -> dict[str, Term]:
    return {term.code: term for term in map(Term, spellings)}


def on_other_layout(word: str) -> str:
    """The normalized term that the same keys would spell, unless the word is a real one."""
    return "" if normalize(word) in REAL_WORDS else normalize(other_layout(word))


def unknown(complaint: Message, word: str, known: Iterable[str]) -> BadInput:
    """Says that `word` is unknown, and names the nearest that is known."""
    known = list(known)
    # A word or two of letters is near to too much, on the other layout most of all.
    guess = nearest(word, known) or (len(word) > 2 and nearest(other_layout(word), known))
    if guess:
        return did_you_mean(complaint, word, guess)
    if 0 < len(known) <= 16:
        text = _("{complaint}. Try: {known}", complaint=complaint, known=", ".join(known))
        return Mistyped(text, word, *known)
    return BadInput(str(complaint))


def did_you_mean(complaint: Message, word: str, guess: str) -> Mistyped:
    text = _("{complaint}. Did you mean {guess}?", complaint=complaint, guess=guess)
    return Mistyped(text, word, guess)
