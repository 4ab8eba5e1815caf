"""Radio messages, and the lines that they propose. The radio alone never changes the game."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gmkit.core.entering.corrections import find_entry
from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.history.common_facts import Dismiss, Heard
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line
from gmkit.core.rules import LineContext, Timeline
from gmkit.core.text import normalize

_ = Translator(__name__)

NOBODY = "-"
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")


def interpret(timeline: Timeline[Any], message: Heard, aliases: Sequence[str] = ()) -> Heard:
    """The message with its speaker, and with the line that it reads as, if any."""
    callsigns = [name for name in (message.sender, *aliases) if name]
    speaker, text = timeline.rules.read_message(timeline.state, callsigns, message.text)
    proposal = None if message.duplicate or message.routine else _as_line(timeline, text.strip())
    return replace(message, speaker=speaker, proposal=proposal)


def pending(timeline: Timeline[Any], reference: str | None) -> Entry:
    """The proposal with this number, or else the oldest."""
    waiting = timeline.index.proposals()
    if reference is None:
        if not waiting:
            raise Refusal(_("No radio proposal is waiting"))
        return waiting[0]
    entry = find_entry(timeline, reference)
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


def _as_line(timeline: Timeline[Any], text: str) -> str | None:
    try:
        line = Line.parse(text)
        # Guessing what chatter might have meant is slower than a port at full speed.
        if not line.command or not timeline.rules.grammar.verb(line.command.split()[0]):
            return None
        command = timeline.rules.grammar.parse(line.command, timeline.state)
    except GmkitError:
        return None
    # Overruling the rules is for the master. And chatter is no command on another layout.
    plain = line.reason is None and not (line.keep or line.drop or line.label)
    spelled = normalize(line.command.split()[0]) in command.verb.term.normalized
    return text if plain and spelled and command.verb.by_radio else None
