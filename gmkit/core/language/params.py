"""The kinds of argument that verbs take. Each reads its words, and offers completions."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

from gmkit.core.errors import BadInput, GmkitError
from gmkit.core.i18n import Translator, Words
from gmkit.core.language.function_words import CONJUNCTIONS, FUNCTION_WORDS
from gmkit.core.language.line import BECAUSE, BETWEEN_REPORTS
from gmkit.core.language.words import Cursor, Mistyped, Offer, Term, unknown
from gmkit.core.text import normalize
from gmkit.core.time.calendar import parse_minutes

_ = Translator(__name__)

_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")
_FIGURE = re.compile(r"[-+\N{MINUS SIGN}№#]?[0-9][-0-9,.+]*")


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

    def recognizes(self, word: str, state: Any) -> bool:
        """Whether a word, met in free text, is plainly a value of this argument."""
        try:
            self.take(Cursor(word), state)
        except GmkitError:
            return False
        return True

    def check(self, cursor: Cursor, state: Any, others: Sequence[Param]) -> None:  # noqa: B027
        """Raises BadInput if the words ahead were rather meant for the verb's other arguments."""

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

    def recognizes(self, word: str, state: Any) -> bool:
        return any(term.has_form(word) for term in self.terms)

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

    def recognizes(self, word: str, state: Any) -> bool:
        return False


class Text(Word):
    """The rest of the line, as it was typed."""

    def take(self, cursor: Cursor, state: Any) -> str:
        return cursor.take_rest()


class Remark(Text):
    """Free text after other arguments. It is refused where it looks like more of them.

    `rivals` are what else a user may think that the verb takes. In quotes, any text will do.
    """

    def __init__(self, label: Words, *rivals: Param) -> None:
        self.label = label
        self._rivals = rivals

    def check(self, cursor: Cursor, state: Any, others: Sequence[Param]) -> None:
        words = [normalize(word).strip(",.:;!") for word in cursor.ahead()]
        if not (others or self._rivals) or words[0].startswith("«"):
            return
        # In `награда 2; ран 3` the second word after the semicolon is another report's argument.
        next_report = " ".join(cursor.ahead()).partition(BETWEEN_REPORTS)[2].split()[1:2]
        runs_on = any(self._is_argument(it.rstrip(";"), state, others) for it in next_report)
        if runs_on or self._holds_arguments(words, state, others):
            raise swallowed(cursor.take_rest())

    def _holds_arguments(self, words: list[str], state: Any, others: Sequence[Param]) -> bool:
        meant = [word for word in words if word and word not in FUNCTION_WORDS]
        if meant and all(self._is_argument(word, state, others) for word in meant):
            return True
        first, second = [*words, ""][:2]
        if first in CONJUNCTIONS or (is_figure(first) and not is_figure(second)):
            return self._is_argument(second, state, others)
        return first in FUNCTION_WORDS and any(it.recognizes(second, state) for it in self._rivals)

    def _is_argument(self, word: str, state: Any, others: Sequence[Param]) -> bool:
        return is_figure(word) or any(it.recognizes(word, state) for it in (*others, *self._rivals))


class Reason(Remark):
    """After `because`, it is taken as it stands."""

    def take(self, cursor: Cursor, state: Any) -> str:
        cursor.take_term([BECAUSE])
        if reason := cursor.take_rest():
            return reason
        raise BadInput(_("Give a reason, which stays in the log"))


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


def is_figure(word: str) -> bool:
    """Whether a word is a number or several, however written: +60, №2, 3,4."""
    return bool(_FIGURE.fullmatch(word))


def swallowed(text: str) -> Mistyped:
    """Refuses free text that may hold an argument, and offers it in quotes."""
    complaint = _("«{text}» would be kept as mere text. If it is, put it in quotes", text=text)
    return Mistyped(complaint, text, f"«{text}»")


TEXT = Remark(_.later("TEXT"))
REASON = Reason(_.later("REASON"))
# An entry's number, or its label in a script, or an automatic entry's key.
ENTRY = Word(_.later("N"))
LINE = Text(_.later("LINE"))
