"""A phone's report, and its way into the journal: once, however often it is sent."""

from __future__ import annotations

import math
from typing import Any, NamedTuple, Self

from gmkit.app.past_clock import reading_at
from gmkit.app.session import Session
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.facts import phone_author
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.core.time.instant import Instant
from gmkit.games.bely.phones.deciding import Decider, Result
from gmkit.games.bely.state.division import Division
from gmkit.journal import PhoneLink, Report

_ = Translator(__name__)

LONGEST_ID = 100
LONGEST_LINE = 500
OLDEST_SECONDS = 24 * 60 * 60
_LONGEST_JOURNEY = 30  # Seconds from a page to here. Any more is a step of the laptop's clock.


class Malformed(BadInput):
    """What a phone sent is no report at all."""


class Tap(NamedTuple):
    id: str
    line: str
    instant: Instant
    entry: int | None = None  # The one that an `undo` is meant for.

    @classmethod
    def read(cls, sent: object, now: Instant) -> Self:
        instant = tapped_at(sent, now)
        assert isinstance(sent, dict)
        name, line, entry = sent.get("id"), sent.get("line"), sent.get("entry")
        if not (isinstance(name, str) and 0 < len(name) <= LONGEST_ID and printable(name) == name):
            raise Malformed(_("`id` is text of 1 to {n} characters", n=LONGEST_ID))
        if not (isinstance(line, str) and line.strip()):
            raise Malformed(_("`line` is text, and not empty"))
        if entry is not None and type(entry) is not int:
            raise Malformed(_("`entry` is the number of an entry"))
        return cls(name, line, instant, entry)


def tapped_at(sent: object, now: Instant) -> Instant:
    """From `ago`, and from `sent`, by which a page tells how long its request took to come."""
    if not isinstance(sent, dict):
        raise Malformed(_("A report is a JSON object"))
    ago, left = sent.get("ago", 0), sent.get("sent", now.wall)
    if type(ago) not in (int, float) or not 0 <= ago <= OLDEST_SECONDS:
        raise Malformed(_("`ago` is from 0 to {n} seconds", n=OLDEST_SECONDS))
    if type(left) is not float or not math.isfinite(left):
        left = now.wall
    journey = now.wall - left
    return now.plus(-ago - (journey if 0 < journey < _LONGEST_JOURNEY else 0))


def receive(
    session: Session[Division], link: PhoneLink, tap: Tap, log_language: str
) -> dict[str, Any]:
    """The answer is saved with the entry. If the file fails it raises, and nothing is kept."""
    saved = session.timeline
    try:
        with session.journal.writing():
            if known := session.journal.report(link.token, tap.id):
                return known.answer
            answer = _enter(session, link.scope, tap, log_language)
            session.journal.add_report(Report(link.token, tap.id, answer, answer["entry"]))
    except BaseException:
        session.timeline = saved  # The session took its own part of the write for saved.
        raise
    return answer


def _enter(session: Session[Division], field: str, tap: Tap, log_language: str) -> dict[str, Any]:
    scene = session.look()
    try:
        if len(tap.line) > LONGEST_LINE:
            raise Refusal(_("A report holds at most {n} characters", n=LONGEST_LINE))
        decider = Decider(scene, session.preview_cached, field, log_language)
        line = printable(" ".join(tap.line.split()))
        decision = decider.decide(line, reading_at(scene, tap.instant), tap.entry)
    except (BadInput, Refusal) as error:
        return {"result": Result.REFUSED, "text": str(error), "entry": None}
    receipt = session.submit(decision.line, author=phone_author(field))
    return {"result": decision.result, "text": decision.text, "entry": receipt.entry.n}
