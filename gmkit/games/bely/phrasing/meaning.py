"""What a clause comes to: lines of the command language, or the reason why it gives none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.language.words import Term
from gmkit.games.bely.state.division import Officer
from gmkit.games.bely.state.nouns import AT_PLACE, PLACE_TERMS

_ = Translator(__name__)

PLACES = {term.code: term for term in PLACE_TERMS}
WHO, WHICH_UNITS, WHERE = _.later("who"), _.later("which units"), _.later("where")
GERMAN_PIECES = _.later("The Germans' pieces are not recorded")

Word = str | int | Term | Officer  # Terms and officers take the language of the sentence.
Spoken = tuple[Word, ...]


class Meaning(NamedTuple):
    lines: tuple[Spoken, ...]  # Each is a verb's code and its arguments.
    units: tuple[str, ...] = ()  # What the next clause speaks of, if it names none.
    officer: Officer | None = None  # And whom.
    sure: bool = True  # If not, it is only offered.
    stamp: str = ""

    @property
    def verb(self) -> Word:
        """Empty for a report that only repeats an earlier one, and so has no lines left."""
        return self.lines[0][0] if self.lines else ""


Meanings = Iterator[Meaning]


def means(
    *line: Word, units: tuple[str, ...] = (), officer: Officer | None = None, sure: bool = True
) -> Meaning:
    return Meaning((line,), units, officer, sure)


def for_each(officers: Sequence[Officer], lines: Sequence[Spoken]) -> Meanings:
    """One line for each of the officers, if there are any."""
    if officers:
        yield Meaning(tuple(lines), officer=officers[0] if len(officers) == 1 else None)


class Unclear(Exception):
    """The clause is this verb's, but something in it is wrong."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Missing(Unclear):
    """It lacks an argument. `begun` is as much of the line as is known."""

    def __init__(self, what: Words, *begun: Word) -> None:
        super().__init__(_.later("It does not say {what}", what=what))
        self.begun = begun


class Elsewhere(Unclear):
    def __init__(self, who: object, actual: str, said: str) -> None:
        places = {"actual": AT_PLACE[actual], "said": AT_PLACE[said]}
        super().__init__(_.later("{who} is {actual}, not {said}", who=who, **places))
