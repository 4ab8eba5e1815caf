"""What the players' screen shows under its clock, in a terminal and in a browser alike."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.clock import Reading
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Audience, Panel, Span, Tone
from gmkit.render import terminal

ANNOUNCEMENTS = 4


def panels(scene: Scene[Any]) -> list[Panel]:
    """The rule set's own, and last the latest announcements."""
    latest = scene.rules.announcements(scene)[-ANNOUNCEMENTS:]
    news = Panel("", [[Span(phase_at(scene, at), Tone.FAINT), text] for at, text in latest])
    return [*scene.rules.panels(scene, Audience.PLAYERS), news]


def phase_at(scene: Scene[Any], at: Moment) -> str:
    """Such as «Night 2»: players would take 23:00 for the time of day."""
    return terminal.phase_name(scene._replace(clock=Reading.stopped(at)))
