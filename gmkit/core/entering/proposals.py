"""Radio messages, and the lines that they propose. The radio alone never changes the game."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gmkit.core.entering.corrections import find_entry
from gmkit.core.entering.rewording import reader_of, strict_parts
from gmkit.core.errors import BadInput, GmkitError, Refusal
from gmkit.core.history.common_facts import Dismiss, Heard
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Command, Grammar
from gmkit.core.language.line import Line, joined
from gmkit.core.rules import LineContext, Timeline
from gmkit.core.text import normalize

_ = Translator(__name__)

NOBODY = "-"
# The bell that asks a radio to ring, and the full stop that a phone's keyboard adds.
_TRIMMINGS = re.compile(r"[\a🔔]|(?<!\.)[.!](?=[\s\a🔔]*$)")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")


def interpret(timeline: Timeline[Any], message: Heard, aliases: Sequence[str] = ()) -> Heard:
    """The message with its speaker, and with the line that it reads as, if any."""
    callsigns = [name for name in (message.sender, *aliases) if name]
    bare = _TRIMMINGS.sub("", message.text)
    speaker, text = timeline.rules.read_message(timeline.state, callsigns, bare)
    unread = message.duplicate or message.routine
    proposal = None if unread else _as_line(timeline, text.strip(), speaker)
    return replace(message, speaker=speaker, proposal=proposal)


def pending(timeline: Timeline[Any], reference: str | None) -> Entry:
    """The proposal with this number, or else the oldest."""
    waiting = timeline.index.proposals()
    if reference is None:
        if not waiting:
            raise Refusal(_("No radio proposal is waiting"))
        return waiting[0]
    entry = timeline.index.worded(find_entry(timeline, reference))
    if entry not in waiting:
        raise Refusal(_("#{n} is not a radio proposal that waits for an answer", n=entry.n))
    return entry


def proposed_line(entry: Entry) -> str:
    message = entry.find(Heard)
    return (message and message.proposal) or ""


def dismiss(context: LineContext[Any], reference: str | None) -> Dismiss:
    return Dismiss(pending(context.timeline, reference).n)


def heard(
    context: LineContext[Any],
    repeat: str | None,
    routine: str | None,
    sender: str,
    text: str | None,
) -> Heard:
    name = None if sender == NOBODY else unescape(sender)
    message = Heard(unescape(text or ""), name, duplicate=bool(repeat), routine=bool(routine))
    return interpret(context.timeline, message)


def escape(text: str, *, spaces: bool = False) -> str:
    """`text` as `heard` reads it back: on one line, or with `spaces` as one word."""
    odd = r"[\\\s\x00-\x1f\x7f-\x9f]" if spaces else r"[\\\x00-\x1f\x7f-\x9f]|[^\S ]|^ | $"
    odd += r"|[\u202a-\u202e\u2066-\u2069]"  # The marks that reverse the reading order.
    return re.sub(odd, lambda found: f"\\u{ord(found[0]):04x}", text)


def unescape(text: str) -> str:
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return plain.encode(errors="replace").decode()


def _as_line(timeline: Timeline[Any], text: str, speaker: str | None) -> str | None:
    grammar, state = timeline.rules.grammar, timeline.state
    try:
        line = Line.parse(text)
        # Overruling the rules is for the master.
        if not line.command or line.reason is not None or line.keep or line.drop or line.label:
            return None
        if command := _strictly(grammar, line.command, state):
            return text if command.verb.by_radio else None
        # Guessing what chatter might have meant is slower than a port at full speed.
        reader = reader_of(grammar)
        parts = strict_parts(grammar, line.command, state)
        if not parts and reader.may_read(grammar, line.command, state):
            parts = [Line.parse(it) for it in reader.read(grammar, line.command, state, speaker)]
        verbs = [grammar.parse(part.command, state).verb for part in parts]
    except GmkitError:
        return None
    # One entry holds them all, and it has one moment.
    stamps = {part.stamp or line.stamp for part in parts}
    alone = len(parts) == 1 or not any(verb.sets_clock for verb in verbs)
    if len(stamps) != 1 or not alone or not all(verb.by_radio for verb in verbs):
        return None
    return Line(joined(part.command for part in parts), stamps.pop()).typed


def _strictly(grammar: Grammar, text: str, state: Any) -> Command | None:
    """Chatter is no command on another layout."""
    word = text.split()[0]
    if (verb := grammar.verb(word)) and normalize(word) in verb.term.normalized:
        with suppress(BadInput):
            return grammar.parse(text, state)
    return None
