"""What has passed between a field's phone and the master, and what came of each report."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice, takewhile

from gmkit.core.entering.proposals import proposed_line
from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Accept, Cause, Heard, is_retraction, phone_of, voided_by
from gmkit.core.history.facts import Entry
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Todo, Urgency
from gmkit.core.views.logbook import describe
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.messages import Tell
from gmkit.games.bely.facts.papers import Reward
from gmkit.games.bely.phones.pieces import Document
from gmkit.games.bely.phones.wording import told
from gmkit.games.bely.state.division import Division

_LATEST = 30
_MESSAGE_SECONDS = 90


class Status(StrEnum):
    ENTERED = "entered"
    WAITING = "waiting"
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"
    AMENDED = "amended"
    VOID = "void"
    SENT = "sent"  # A message to the master.
    RECEIVED = "received"  # One from him.


TAKEN_BACK = (Status.VOID, Status.AMENDED, Status.DISMISSED)


def history(timeline: Timeline[Division], field: str) -> list[Document]:
    """The latest first."""
    last = last_report(timeline, field)
    return [_row(timeline, it, it is last) for it in islice(_exchanged(timeline, field), _LATEST)]


def unanswered(timeline: Timeline[Division], wall: float) -> Iterator[Todo]:
    """The latest messages from the phones. Unlike a call by radio, they make no sound."""
    answered = set[str]()
    for entry in takewhile(
        lambda it: wall - it.wall < _MESSAGE_SECONDS, reversed(timeline.entries)
    ):
        field = phone_of(entry)
        if isinstance(first := entry.facts[0], Tell):
            answered.add(first.field)
        elif field and field not in answered and status(timeline, entry) is Status.SENT:
            yield Todo(
                Urgency.NOW,
                describe(timeline, entry),
                line("tell", word_for(timeline.state, field), ""),
            )


def last_report(timeline: Timeline[Division], field: str) -> Entry | None:
    """A message is no report, and only the master ends a pause."""
    others = (Status.SENT, Status.RECEIVED)
    entries = _exchanged(timeline, field)
    return next((e for e in entries if _sort(e) not in others and not e.find(Anchor)), None)


def status(timeline: Timeline[Division], entry: Entry) -> Status:
    if not timeline.stands(entry):
        later = _standing_after(timeline, entry)
        amended = any(entry.n in voided_by(other, Cause.AMENDED) for other in later)
        return Status.AMENDED if amended else Status.VOID
    if _sort(entry) is not Status.WAITING or entry in timeline.index.proposals():
        return _sort(entry)
    if accepted := _acceptance(timeline, entry):
        return Status.AMENDED if voided_by(accepted, Cause.AMENDED) else Status.ACCEPTED
    return Status.DISMISSED


def described(timeline: Timeline[Division], entry: Entry) -> str:
    """A proposal is told as the report that it would be."""
    state, first = timeline.state, entry.facts[0]
    if proposed := proposed_line(entry):
        return told(timeline, proposed)
    return first.text if isinstance(first, Tell) else first.describe(state)


def _row(timeline: Timeline[Division], entry: Entry, last: bool) -> Document:
    found, text, at = status(timeline, entry), described(timeline, entry), entry.at
    accepted = _acceptance(timeline, entry) if found is Status.ACCEPTED else None
    # Of a card the field learns only the number.
    card = accepted and (reward := accepted.find(Reward)) and reward.public_text(timeline.state)
    return {
        "entry": entry.n,
        "time": minutes(at.second) if at.day == timeline.state.day else str(at),
        "text": card or text,
        "status": found,
        "units": proposed_line(entry).split()[1:] if found is Status.WAITING else [],
        "notable": bool(card) or found in (Status.DISMISSED, Status.RECEIVED),
        "last": last and found not in TAKEN_BACK,
    }


def _sort(entry: Entry) -> Status:
    """Its status before anybody has answered or corrected it."""
    if entry.find(Tell):
        return Status.RECEIVED
    if entry.find(Heard):
        return Status.WAITING if proposed_line(entry) else Status.SENT
    return Status.ENTERED


def _exchanged(timeline: Timeline[Division], field: str) -> Iterator[Entry]:
    for entry in reversed(timeline.entries):
        first = entry.facts[0]
        received = isinstance(first, Tell) and first.field == field and timeline.stands(entry)
        if received or (phone_of(entry) == field and not is_retraction(entry)):
            yield entry


def _standing_after(timeline: Timeline[Division], entry: Entry) -> Iterator[Entry]:
    return filter(timeline.stands, timeline.entries[entry.n :])


def _acceptance(timeline: Timeline[Division], proposal: Entry) -> Entry | None:
    later = _standing_after(timeline, proposal)
    return next((e for e in later if (it := e.find(Accept)) and it.entry == proposal.n), None)
