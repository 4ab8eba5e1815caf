"""The kinds of argument that verbs take. Each reads its words, and offers completions."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, Words
from gmkit.core.language.words import Cursor, Offer, Term, unknown
from gmkit.core.time.calendar import parse_minutes

_ = Translator(__name__)

_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")


class Param(ABC):
    label: Words
    optional = False
    repeats = False  # Takes any number of words, so completion goes on offering it.

    @abstractmethod
    def take(self, cursor: Cursor, state: Any) -> Any:
        """Reads at least one word, or raises BadInput."""

    def offers(self, state: Any) -> Iterable[Offer]:
        return ()

    def offers_after(self, earlier: Sequence[Any], state: Any) -> Iterable[Offer]:
        """For an argument whose offers depend on those before it."""
        return self.offers(state)

    def is_announced(self, word: str) -> bool:
        """Whether `word` shows that this argument is meant, so that it cannot be passed over."""
        return False

    @property
    def maybe(self) -> Self:
        """The same argument, which is None when it is left out."""
        param = copy(self)
        param.optional = True
        return param

    @property
    def usage(self) -> str:
        return str(self.label)


class OneOf(Param):
    def __init__(self, *terms: Term, label: Words = "") -> None:
        self.terms = terms
        self.label = label

    @property
    def usage(self) -> str:
        return str(self.label) or "|".join(map(str, self.terms))

    def take(self, cursor: Cursor, state: Any) -> str:
        if term := cursor.take_term(self.terms):
            return term.code
        word = cursor.peek()
        known = [str(term) for term in self.terms]
        raise unknown(_.later("«{word}» does not fit here", word=word), word, known)

    def offers(self, state: Any) -> Iterable[Offer]:
        return (Offer(str(term)) for term in self.terms)


class Number(Param):
    def __init__(self, label: Words, low: int, high: int) -> None:
        self.label = label
        self.low = low
        self.high = high

    def take(self, cursor: Cursor, state: Any) -> int:
        word = cursor.take()
        number = parse_integer(word)
        if number is None or not self.low <= number <= self.high:
            raise BadInput(
                _(
                    "«{word}» is not a whole number from {low} to {high}",
                    word=word,
                    low=self.low,
                    high=self.high,
                )
            )
        return number


class Minutes(Param):
    label = _.later("MM:SS")

    def take(self, cursor: Cursor, state: Any) -> int:
        word = cursor.take()
        if seconds := parse_minutes(word):
            return seconds
        raise BadInput(_("«{word}» is not a length of time such as 2:00", word=word))


class Word(Param):
    def __init__(self, label: Words) -> None:
        self.label = label

    def take(self, cursor: Cursor, state: Any) -> str:
        return cursor.take()


class Text(Word):
    """The rest of the line, as it was typed."""

    def take(self, cursor: Cursor, state: Any) -> str:
        return cursor.take_rest()


class Keyed(Param):
    """Another argument after its keyword, as in `roll 5`. With `bare`, the keyword may go."""

    def __init__(self, keyword: Term, value: Param, *, bare: bool = False) -> None:
        self._keyword = keyword
        self._value = value
        self._bare = bare
        self.label = value.label

    @property
    def usage(self) -> str:
        return f"{self._keyword} {self._value.usage}"

    def is_announced(self, word: str) -> bool:
        return Cursor(word).take_term([self._keyword]) is not None

    def take(self, cursor: Cursor, state: Any) -> Any:
        if not self._bare:
            OneOf(self._keyword).take(cursor, state)
        else:
            cursor.take_term([self._keyword])
        if cursor.done:
            raise BadInput(_("{what} is missing", what=self._value.usage))
        return self._value.take(cursor, state)

    def offers(self, state: Any) -> Iterable[Offer]:
        values = [offer for offer in self._value.offers(state) if not offer.only_if_begun]
        keyed = [Offer(f"{self._keyword} {offer.text}", offer.note) for offer in values]
        return keyed or [Offer(str(self._keyword))]


def parse_integer(word: str) -> int | None:
    word = word.rstrip(",").replace("\N{MINUS SIGN}", "-")
    return int(word) if _INTEGER.fullmatch(word) else None


TEXT = Text(_.later("TEXT"))
REASON = Text(_.later("REASON"))
# An entry's number, or its label in a script, or an automatic entry's key.
ENTRY = Word(_.later("N"))
LINE = Text(_.later("LINE"))
