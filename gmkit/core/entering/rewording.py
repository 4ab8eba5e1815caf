"""What is tried when the strict grammar cannot read a line: several lines, or plain words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Reader
from gmkit.core.language.line import BETWEEN_REPORTS, DROP, KEEP, Line
from gmkit.core.phrasing.endings import Endings
from gmkit.core.text import normalize

_ = Translator(__name__)

MOST_REPORTS = 20


class NoCommand(BadInput):
    """The strict grammar's complaint about some words, with the state that it read them against."""

    def __init__(self, complaint: BadInput, command: str, state: Any) -> None:
        super().__init__(str(complaint), *complaint.remedies)
        self.command = command
        self.state = state


def reader_of(grammar: Grammar) -> Reader:
    return grammar.reader or Endings()


def preload(grammar: Grammar) -> None:
    """Loads the dictionary and the vocabulary, so that no sentence waits. Safe in any thread."""
    reader_of(grammar).preload()


def reworded(grammar: Grammar, text: str, line: Line, unread: NoCommand) -> list[Line]:
    """The strict lines that `text` stands for, each in the frame of `line`, which is its parse."""
    if line.command != unread.command:
        return [_amendment(grammar, line, unread)]
    # «Убрать» and «оставить» are everyday words as well, and modify only a change of the past.
    first = normalize(text.split()[0])
    if first in (KEEP.russian, DROP.russian) and not (line.stamp or line.reason):
        try:
            return _read(grammar, Line(text.strip()), unread)
        except BadInput:
            if not all(it.stamp for it in _read(grammar, line, unread)):
                raise
    return _read(grammar, line, unread)


def strict_parts(grammar: Grammar, command: str, state: Any) -> list[Line]:
    """The lines of `ран 3; ист 4`, or none unless the strict grammar reads each."""
    parts = command.split(BETWEEN_REPORTS)
    if not 1 < len(parts) <= MOST_REPORTS:
        return []
    try:
        lines = [Line.parse(part) for part in parts if part.strip()]
        for line in lines:
            grammar.parse(line.command, state)
    except BadInput:
        return []
    return lines


def _read(grammar: Grammar, line: Line, unread: NoCommand) -> list[Line]:
    try:
        parts = strict_parts(grammar, line.command, unread.state) or [
            Line.parse(it) for it in reader_of(grammar).read(grammar, line.command, unread.state)
        ]
        if not parts:
            raise unread
    except BadInput as error:
        offers = (line._replace(command=it).typed for it in error.remedies)
        raise BadInput(str(error), *offers) from None
    return _framed(line, parts)


def _framed(line: Line, parts: Sequence[Line]) -> list[Line]:
    """A stamp holds until the next; a label names the first entry."""
    if line.stamp and parts[0].stamp:
        raise BadInput(_("The line says twice when it happened"))
    framed = []
    for part in parts:
        line = line._replace(command=part.command, stamp=part.stamp or line.stamp)
        own = part.reason or line.reason, part.keep or line.keep, part.drop or line.drop
        framed.append(Line(line.command, line.stamp, line.label, *own))
        line = line._replace(label=None)
    return framed


def _amendment(grammar: Grammar, line: Line, unread: NoCommand) -> Line:
    """`amend N WORDS`, with a strict line for the words."""
    *head, text = line.command.split(maxsplit=2)
    if len(head) < 2 or (inner := Line.parse(text)).command != unread.command:
        raise unread

    def around(words: str) -> Line:
        return line._replace(command=" ".join([*head, words]))

    try:
        first, *others = reworded(grammar, text, inner, unread)
    except BadInput as error:
        raise BadInput(str(error), *(around(it).typed for it in error.remedies)) from None
    if others:
        raise BadInput(_("An entry is amended by one report, and these are several"))
    return around(first.typed)
