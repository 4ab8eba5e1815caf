"""The game time of each second of a recorder's file, though the clock stopped meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from gmkit.app.past_clock import reading_at
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Stamp
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment

_ = Translator(__name__)


def recorder_clock(scene: Scene[Any], start: str) -> Callable[[float], Moment]:
    """From the seconds of a file that began at the game time `start`, and ran through pauses."""
    timeline, clock = scene
    calendar, began = timeline.calendar, Stamp.parse(start).resolve(clock.at, timeline.calendar)
    assert calendar is not None
    if began > clock.at:
        message = _("--from {at} is in the future: the clock reads {now}", at=began, now=clock.at)
        raise BadInput(message)
    readings = [*(anchor for _entry, anchor in timeline.index.anchors), clock]
    for anchor, following in pairwise(readings):
        ran_to = anchor.run_until(following.instant, calendar).at
        if anchor.running and anchor.at <= began <= ran_to:
            lead = calendar.elapsed(began) - calendar.elapsed(anchor.at) - anchor.second % 1
            if calendar.next_phase(began) != calendar.next_phase(anchor.at):
                lead += anchor.extra
            origin = anchor.instant.plus(max(lead, 0))
            break
    else:  # The clock never ran through that moment, as in a game that was typed in from paper.
        return lambda seconds: calendar.moment(calendar.elapsed(began) + int(seconds))
    return lambda seconds: reading_at(scene, origin.plus(seconds)).at
