"""One table of verbs drives parsing, completion, help and the reference page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Fact
from gmkit.core.i18n import Message, Translator
from gmkit.core.language.function_words import FUNCTION_WORDS
from gmkit.core.language.params import Param
from gmkit.core.language.words import Cursor, Mistyped, Term, did_you_mean, on_other_layout
from gmkit.core.text import is_cyrillic, normalize, one_slip_from, other_layout

_ = Translator(__name__)

Decision = Fact[Any] | Sequence[Fact[Any]]


class Verb(NamedTuple):
    """`decide` is a fact's class, made from the arguments, or a function of a context and them."""

    term: Term
    params: tuple[Param, ...]
    decide: Callable[..., Decision]
    summary: Message
    example: Message
    by_radio: bool = True  # Whether a radio message may propose it.
    sets_clock: bool = False
    runs_on: bool = False  # Several lines that are pasted after it are one.

    @property
    def usage(self) -> str:
        params = (f"[{p.usage}]" if p.optional else p.usage for p in self.params)
        return " ".join((str(self.term), *params))

    def read(self, cursor: Cursor, state: Any) -> list[Any]:
        arguments: list[Any] = []
        misfit = None  # Why an optional argument was passed over: the likeliest fault.
        for param in self.params:
            start, word = cursor.position, cursor.peek()
            if word:
                param.check(cursor, state, [other for other in self.params if other is not param])
            try:
                if cursor.done and not param.optional:
                    raise self._misuse(_("{what} is missing", what=param.usage))
                arguments.append(None if cursor.done else param.take(cursor, state))
                misfit = None
            except BadInput as error:
                if not param.optional or param.is_announced(word):
                    raise
                cursor.position, misfit = start, misfit or error
                arguments.append(None)
        while not cursor.done:
            if (place := self._passed_over(cursor.peek(), arguments)) is None:
                raise misfit or self._misuse(_("«{words}» is left over", words=cursor.take_rest()))
            arguments[place], misfit = self.params[place].take(cursor, state), None
        return arguments

    def facts(self, context: object, arguments: Sequence[Any]) -> list[Fact[Any]]:
        leading = () if isinstance(self.decide, type) else (context,)
        decision = self.decide(*leading, *arguments)
        return [decision] if isinstance(decision, Fact) else list(decision)

    def _passed_over(self, word: str, arguments: Sequence[Any]) -> int | None:
        """Optional arguments that begin with a keyword may come in any order."""
        places = (n for n, param in enumerate(self.params) if param.is_announced(word))
        return next((n for n in places if arguments[n] is None), None)

    def _misuse(self, fault: str) -> BadInput:
        return BadInput(
            _(
                "{fault}. Write `{usage}`, as in `{example}`",
                fault=fault,
                usage=self.usage,
                example=self.example,
            )
        )


class Command(NamedTuple):
    verb: Verb
    arguments: list[Any]
    text: str  # As typed, with a wrong keyboard layout put right.


class Reader(ABC):
    """Turns what the strict grammar cannot read into lines that it can."""

    @abstractmethod
    def read(
        self, grammar: Grammar, text: str, state: Any, speaker: str | None = None
    ) -> list[str]:
        """The lines that the text means, or none if the grammar's own complaint should stand.

        `speaker` is whoever said it on the radio, if the game knows the callsign.
        Raises `Answer` for a question, and `BadInput` where it can say better what is wrong.
        """

    @abstractmethod
    def may_read(self, grammar: Grammar, text: str, state: Any) -> bool:
        """A quick test that turns most chatter away."""

    @abstractmethod
    def preload(self) -> None: ...


class Grammar:
    def __init__(
        self, sections: Mapping[Any, Sequence[Verb]], reader: Reader | None = None
    ) -> None:
        self.sections = sections
        self.reader = reader  # If the game has more than prepositions and endings.
        self._spelled = {spelling: verb for verb in self for spelling in verb.term.normalized}

    def __iter__(self) -> Iterator[Verb]:
        return (verb for verbs in self.sections.values() for verb in verbs)

    def verb(self, word: str) -> Verb | None:
        return self._spelled.get(normalize(word)) or self._spelled.get(on_other_layout(word))

    def line(self, verb: str, *words: object) -> str:
        """A line to offer, its verb in the user's language. An empty last word invites more."""
        found = self.verb(verb)
        assert found is not None
        return " ".join(map(str, (found.term, *words)))

    def parse(self, text: str, state: Any) -> Command:
        """Reads a line of the command language. A refusal offers the line with each guess."""
        try:
            return self._parse(text, state)
        except Mistyped as error:
            raise BadInput(str(error), *error.mended(text)) from None

    def _parse(self, text: str, state: Any) -> Command:
        cursor = Cursor(text)
        word = cursor.peek()
        verb = self.verb(word)
        if verb is None:
            raise self._unknown(word)
        if normalize(word) not in verb.term.normalized:
            # Most likely all of the line is in the wrong layout; failing that, some of its words.
            swapped = Cursor(other_layout(text, like=word))
            try:
                return _read(verb, swapped, state)
            except BadInput:
                if FUNCTION_WORDS.intersection(normalize(swapped.text).split()):
                    raise
        return _read(verb, cursor, state)

    def _unknown(self, word: str) -> BadInput:
        complaint = _.later("There is no command «{word}»", word=word)
        for typed in (word, other_layout(word)):
            spoken = [v.term.russian if is_cyrillic(typed) else v.term.code for v in self]
            begun = [it for it in spoken if len(typed) > 2 and it.startswith(normalize(typed))]
            if guesses := [*one_slip_from(normalize(typed), spoken), *begun]:
                return did_you_mean(complaint, word, guesses[0])
        return BadInput(str(complaint))


def _read(verb: Verb, cursor: Cursor, state: Any) -> Command:
    cursor.take_term([verb.term])
    arguments = verb.read(cursor, state)
    return Command(verb, arguments, cursor.text)
