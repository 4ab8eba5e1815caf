"""The journal as a script which, on the same scenario and seed, rebuilds the game.

Lines keep their order of entry, so corrections and late reports are made again as they were made.
What happened by itself is only a comment: the same dice bring it about again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from gmkit.core.entering.proposals import NOBODY, escape
from gmkit.core.entering.transaction import Transaction
from gmkit.core.entering.verbs import (
    ACCEPT,
    AMEND,
    DISMISS,
    DRAFT,
    HEARD,
    NOTE,
    REPEAT,
    RESTORE,
    ROUTINE,
    SAID,
    VOID,
)
from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import (
    Accept,
    Cause,
    Dismiss,
    Heard,
    Keep,
    Restore,
    Void,
    voided_by,
)
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line
from gmkit.core.language.words import Cursor
from gmkit.core.rules import Scene, Timeline
from gmkit.core.text import printable
from gmkit.core.time.calendar import SETUP
from gmkit.core.time.instant import Instant
from gmkit.core.views.logbook import describe

_ = Translator(__name__)


def script(scene: Scene[Any]) -> str:
    return "".join(f"{printable(line)}\n" for line in _lines(scene))


def rebuilds(scene: Scene[Any], text: str) -> bool:
    """Whether playing `text` on a new game gives this one, but for a clock that is stopped."""
    transaction = Transaction(Timeline(scene.rules, scene.timeline.seed), Instant(0), scripted=True)
    try:
        transaction.play(text)
    except GmkitError:
        return False
    timeline, clock = transaction.scene
    report = scene.rules.report
    return clock.at == scene.clock.at and report(Scene(timeline, scene.clock)) == report(scene)


def _lines(scene: Scene[Any]) -> Iterator[str]:
    timeline = scene.timeline
    making = f"gmkit new --game {scene.rules.game} --seed {timeline.seed}"
    yield f"# {scene.rules.title}"
    yield "# " + _("On the same scenario: `{new}`, then `gmkit script FILE`", new=making)
    named = {n for entry in timeline.entries for n in _named_by(entry)}
    stamped = reached = SETUP  # Where the script's stamps have taken the clock, and the game's.
    for entry in timeline.entries:
        if entry.origin is Origin.AUTO or (_is_notice(entry) and entry.n not in named):
            yield from _comment(timeline, entry)
        else:
            # Only an undone jump of the clock is entered earlier than the clock had got.
            now = max(reached, entry.entered)
            at = entry.entered if _places_itself(entry) else entry.at
            if now not in (stamped, at):
                yield f"@{now}"
            label = f"{_label(entry.n)}: " if entry.n in named else ""
            yield label + _line(timeline, entry).written(None if now == SETUP else at)
            stamped = entry.entered
        anchor = entry.find(Anchor)
        reached = anchor.reading.at if anchor else max(reached, entry.entered)
    if scene.clock.at != stamped:
        yield f"@{scene.clock.at}"


def _comment(timeline: Timeline[Any], entry: Entry) -> Iterator[str]:
    if entry.facts[0].permanent:
        yield ""
    if not entry.find(Anchor):
        yield f"# {entry.at} {describe(timeline, entry)}"


def _line(timeline: Timeline[Any], entry: Entry) -> Line:
    reason = entry.forced and _on_one_line(entry.forced)
    keep, drop = bool(entry.find(Keep)), bool(voided_by(entry, Cause.DROPPED))
    return Line(_command(timeline, entry), reason=reason, keep=keep, drop=drop)


def _command(timeline: Timeline[Any], entry: Entry) -> str:
    """Entries are named by label or key, because a rebuilt journal may number them otherwise."""

    def name(n: int) -> str:
        target = timeline.entry(n)
        return target.key if target and target.origin is Origin.AUTO and target.key else _label(n)

    first = entry.facts[0]
    typed = first.retyped(_on_one_line(entry.line or ""))
    if amended := voided_by(entry, Cause.AMENDED):
        inner = Line.parse(typed.split(maxsplit=2)[2])
        command = inner.command
        if isinstance(first, Dismiss):
            command = f"{DISMISS.term} {name(first.entry)}"
        elif isinstance(first, Transcript):
            command = _said(first, name(first.entry))
        moved = Line(command).written(entry.at if inner.stamp else None)
        return f"{AMEND.term} {name(amended[0])} {moved}"
    match entry.find(Accept) or first:
        case Transcript() as words:
            return _said(words, name(words.entry))
        case Accept(n):
            return f"{ACCEPT.term} {name(n)}"
        case Dismiss(n):
            return f"{DISMISS.term} {name(n)}"
        case Void(numbers):
            return f"{VOID.term} {name(numbers[0])}"
        case Restore(numbers):
            return f"{RESTORE.term} {name(numbers[0])}"
        case Heard() as message if entry.origin is Origin.PORT:
            return _heard(message)
    return typed or f"{NOTE.term} {describe(timeline, entry)}"


def _heard(message: Heard) -> str:
    sender = escape(message.sender or "", spaces=True)
    if sender == NOBODY or Cursor(sender).take_term([REPEAT, ROUTINE]):
        sender = _no_keyword(sender)
    marks = [REPEAT] * message.duplicate + [ROUTINE] * message.routine
    return " ".join(map(str, [HEARD.term, *marks, sender or NOBODY, escape(message.text)])).strip()


def _said(words: Transcript, label: str) -> str:
    text = escape(words.text)
    if Cursor(text).take_term([DRAFT]):
        text = _no_keyword(text)
    return " ".join(map(str, [SAID.term, label, *[DRAFT] * words.draft, text])).strip()


def _no_keyword(text: str) -> str:
    return f"\\u{ord(text[0]):04x}{text[1:]}"


def _named_by(entry: Entry) -> Iterator[int]:
    for fact in entry.facts:
        if isinstance(fact, Accept | Dismiss | Transcript):
            yield fact.entry
        elif isinstance(fact, Void) and fact.cause in (Cause.VOIDED, Cause.AMENDED):
            yield from fact.entries
    if isinstance(first := entry.facts[0], Restore):
        yield from first.entries


def _places_itself(entry: Entry) -> bool:
    """`amend` and `accept` take the moment of the entry that they name."""
    return bool(entry.find(Accept) or voided_by(entry, Cause.AMENDED))


def _is_notice(entry: Entry) -> bool:
    return entry.origin is Origin.PORT and not isinstance(entry.facts[0], Heard | Transcript)


def _label(n: int) -> str:
    return f"e{n}"


def _on_one_line(text: str) -> str:
    return re.sub(r"\s", " ", text)
