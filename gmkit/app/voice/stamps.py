"""The game time at which a transmission began, though the clock has run, or stopped, since."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.history.clock import Anchor, Reading
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Stamp
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.core.time.instant import Instant

_ = Translator(__name__)


def moment_at(timeline: Timeline[Any], then: Instant) -> Moment:
    """What the clock read at an instant of the past."""
    anchor = next((it for it in reversed(_anchors(timeline)) if then.since(it.instant) >= 0), None)
    if anchor is None or timeline.calendar is None:
        return SETUP
    if anchor.running:
        return anchor.run_until(then, timeline.calendar).at
    # A script moves a stopped clock without anchoring it.
    return timeline.index.reached if anchor == timeline.index.anchor else anchor.at


def recorder_clock(scene: Scene[Any], start: str) -> Callable[[float], Moment]:
    """From the seconds of a file that began at the game time `start`, and ran through pauses."""
    timeline, clock = scene
    calendar, began = timeline.calendar, Stamp.parse(start).resolve(clock.at, timeline.calendar)
    assert calendar is not None
    if began > clock.at:
        message = _("--from {at} is in the future: the clock reads {now}", at=began, now=clock.at)
        raise BadInput(message)
    for anchor, following in pairwise([*_anchors(timeline), clock]):
        ran_to = anchor.run_until(following.instant, calendar).at
        if anchor.running and anchor.at <= began <= ran_to:
            lead = calendar.elapsed(began) - calendar.elapsed(anchor.at) - anchor.second % 1
            if calendar.next_phase(began) != calendar.next_phase(anchor.at):
                lead += anchor.extra
            origin = anchor.instant.plus(max(lead, 0))
            break
    else:  # The clock never ran through that moment, as in a game that was typed in from paper.
        return lambda seconds: calendar.moment(calendar.elapsed(began) + int(seconds))
    return lambda seconds: moment_at(timeline, origin.plus(seconds))


def _anchors(timeline: Timeline[Any]) -> list[Reading]:
    return [anchor.reading for entry in timeline.entries if (anchor := entry.find(Anchor))]
