"""Giving a transmission its words, which may then propose a line as any message does."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from gmkit.core.entering.corrections import find_entry
from gmkit.core.entering.proposals import interpret, unescape
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.common_facts import Heard, is_spoken
from gmkit.core.history.facts import Entry
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext, Timeline

_ = Translator(__name__)

LONGEST_DRAFT = 3000  # So that a correction of it fits on the command line.


def transcript(timeline: Timeline[Any], entry: Entry, text: str, *, draft: bool) -> Transcript:
    old = _message(timeline, entry)
    new = interpret(timeline, replace(old, text=text[:LONGEST_DRAFT] if draft else text))
    outdates = timeline.index.acceptance(entry.n) if new.proposal != old.proposal else None
    return Transcript(entry.n, new.text, draft, new.speaker, new.proposal, outdates)


def said(
    context: LineContext[Any], reference: str, draft: str | None, text: str | None
) -> Transcript:
    entry = find_entry(context.timeline, reference)
    if not is_spoken(entry):
        raise Refusal(_("#{n} is not a voice message", n=entry.n))
    if not (text or draft or _message(context.timeline, entry).text):
        raise BadInput(_("Write what was said after the number"))
    return transcript(context.timeline, entry, unescape(text or ""), draft=bool(draft))


def _message(timeline: Timeline[Any], entry: Entry) -> Heard:
    message = timeline.index.worded(entry).find(Heard)
    assert message is not None
    return message
