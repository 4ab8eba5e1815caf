"""Lines that are easily typed with something else in mind."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gmkit.app.command_line.suggestions import taking_back
from gmkit.core.entering.transaction import Receipt
from gmkit.core.entering.verbs import UNDO
from gmkit.core.history.common_facts import is_correction, phone_of
from gmkit.core.history.effects import Problem
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Audience

_ = Translator(__name__)

_FRESH_PHASE_SECONDS = 3


def of_undo(receipt: Receipt[Any], *, after_unsaved: bool) -> Iterator[Problem]:
    """`undo` passes over a correction, and over a line that was never saved."""
    first = receipt.parts[0]
    if not _is_undo(first.before, first.entry):
        return
    typed = (e for e in reversed(first.before.timeline.entries) if e.origin is Origin.TYPED)
    last = next(entry for entry in typed if not phone_of(entry))
    if after_unsaved:
        yield Problem(_.later("The last line was not saved, so this undoes an older one"))
    elif is_correction(last) and not _is_undo(first.before, last):
        message = _.later("It is not the correction #{n} that will go", n=last.n)
        yield Problem(message, remedies=[taking_back(first.before, last, Audience.ROOM)])


def of_skip(receipt: Receipt[Any]) -> Iterator[Problem]:
    """A phase that has only just come by itself is not the one that the master wants over."""
    first = receipt.parts[0]
    (timeline, clock), calendar = first.before, first.before.timeline.calendar
    if calendar and first.entry.facts[0].skips:
        dusk = calendar.dusk(clock.day)
        began = dusk if clock.at >= dusk else clock.at._replace(second=0)
        if timeline.index.anchor.at < began and clock.second - began.second < _FRESH_PHASE_SECONDS:
            yield Problem(_.later("This phase has only just begun, and all of it would go"))


def _is_undo(scene: Scene[Any], entry: Entry) -> bool:
    return bool(entry.line and scene.rules.grammar.verb(entry.line.split()[0]) is UNDO)
