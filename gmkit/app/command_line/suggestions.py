"""The lines that Tab goes through."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gmkit.app.command_line.pastes import joined
from gmkit.core.entering.verbs import AMEND, RESTORE, SAID, VOID
from gmkit.core.history.common_facts import (
    Accept,
    Cause,
    Heard,
    Restore,
    Void,
    is_correction,
    voided_by,
)
from gmkit.core.history.facts import Entry
from gmkit.core.language.completion import Completion
from gmkit.core.language.grammar import Grammar
from gmkit.core.language.line import MODIFIERS, STAMP_MARKS, Line
from gmkit.core.rules import Scene
from gmkit.core.view import Audience
from gmkit.core.views.logbook import record


def completions(completion: Completion) -> list[str]:
    stem, offers, _verb = completion
    # With nothing else to go through, the space lets the next Tab offer the next word.
    return [stem + offer.text + " " * (len(offers) == 1) for offer in offers]


def remedies(grammar: Grammar, lines: Iterable[str]) -> list[str]:
    """With their verbs in the master's language."""
    return list(dict.fromkeys(_spoken(grammar, line) for line in lines))


def corrections(scene: Scene[Any], entry: Entry, audience: Audience) -> list[str]:
    if not scene.timeline.stands(entry):
        return [f"{RESTORE.term} {entry.n}"]
    words = _own_line(scene, entry, audience) or ""
    lines = [f"{VOID.term} {entry.n}", f"{AMEND.term} {entry.n} {words}"]
    if (heard := scene.timeline.index.worded(entry).find(Heard)) and heard.seconds is not None:
        return [f"{SAID.term} {entry.n} {heard.text}", lines[0]]
    return lines


def taking_back(scene: Scene[Any], correction: Entry, audience: Audience) -> str:
    """The line that leaves the game as it was before a correction."""
    match correction.facts[0]:
        case Void(entries):
            return f"{RESTORE.term} {entries[0]}"
        case Restore(entries):
            return f"{VOID.term} {entries[0]}"
    old = scene.timeline.entry(voided_by(correction, Cause.AMENDED)[0])
    assert old is not None
    if words := _own_line(scene, old, audience):
        line = Line(words, reason=old.forced).written(None if old.at == correction.at else old.at)
        return f"{AMEND.term} {correction.n} {line}"
    return joined([f"{VOID.term} {correction.n}", f"{RESTORE.term} {old.n}"])


def _own_line(scene: Scene[Any], entry: Entry, audience: Audience) -> str | None:
    """What was typed, unless it is withheld or only names another entry."""
    if is_correction(entry) or entry.find(Accept):
        return None
    return record(scene.timeline, entry, audience).line


def _spoken(grammar: Grammar, line: str) -> str:
    word, space, rest = line.partition(" ")
    if word.startswith(STAMP_MARKS) or any(word in term.spellings for term in MODIFIERS):
        return f"{word}{space}{_spoken(grammar, rest)}"
    verb = next((verb for verb in grammar if verb.term.code == word), None)
    if verb is AMEND:
        number, gap, inner = rest.partition(" ")
        rest = f"{number}{gap}{_spoken(grammar, inner)}"
    return f"{verb.term if verb else word}{space}{rest}"
