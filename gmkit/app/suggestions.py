"""The lines that Tab goes through."""

from __future__ import annotations

import re
from typing import Any

from gmkit.core.entering.verbs import AMEND, RESTORE, VOID
from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.history.facts import Entry
from gmkit.core.language.completion import complete
from gmkit.core.language.line import Line
from gmkit.core.rules import Scene

_QUOTED = re.compile(r"`([^`]+)`")
_PLACEHOLDER = re.compile(r"(?<= )[A-ZА-ЯЁ_]{3,}\b.*|(?<= )N\b.*")


def completions(scene: Scene[Any], line: str) -> list[str]:
    stem, offers, _verb = complete(scene.rules.grammar, scene.state, line)
    # With nothing else to go through, the space lets the next Tab offer the next word.
    return [stem + offer.text + " " * (len(offers) == 1) for offer in offers]


def remedies(scene: Scene[Any], error: GmkitError) -> list[str]:
    """The lines that a refusal quotes as ways out, up to the first word left for the master."""
    if error.remedies and "force" not in error.remedies[0] and "силой" not in error.remedies[0]:
        return list(error.remedies)
    if not isinstance(error, Refusal):  # Other errors quote examples, which would do harm.
        return []
    quoted = (_PLACEHOLDER.sub("", line) for line in _QUOTED.findall(str(error)))
    return [line for line in dict.fromkeys(quoted) if _is_a_line(scene, line)]


def corrections(scene: Scene[Any], entry: Entry, *, hide: bool) -> list[str]:
    if not scene.timeline.stands(entry):
        return [f"{RESTORE.term} {entry.n}"]
    amendable = entry.line and scene.rules.grammar.verb(entry.line.split()[0]) is not AMEND
    words = entry.open_line if amendable and entry.open_line and not hide else ""
    return [f"{VOID.term} {entry.n}", f"{AMEND.term} {entry.n} {words}"]


def _is_a_line(scene: Scene[Any], text: str) -> bool:
    try:
        # A forced line is offered without its reason.
        command = Line.parse(f"{text}?" if text.endswith(" ") else text).command
    except GmkitError:
        return False
    return bool(command) and scene.rules.grammar.verb(command.split()[0]) is not None
