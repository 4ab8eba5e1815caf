"""Warnings that the clock brings. Each holds for a few seconds, and is said as it begins."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Reminder
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import UnitState

_ = Translator(__name__)

WARNING_CUE = "warning"
_HOLDS_SECONDS = 5
_WARNING_SECONDS = 60
# As parts of the day: 10:00, then 15:00 and 18:00 of twenty minutes.
_WOUNDED_AT_HQ = 0.5
_STILL_UNTREATED = (0.75, 0.9)


def warning_seconds(phase_length: int) -> int:
    """How long before its end a phase has its warning."""
    return min(_WARNING_SECONDS, phase_length // 4)


def reminders(scene: Scene[Division]) -> Iterator[Reminder]:
    state, clock = scene.state, scene.clock
    if not state.day:
        return
    lengths, left = state.calendar.lengths(state.day), clock.left(state.calendar)
    notice = warning_seconds(lengths.night if state.night else lengths.day)
    if 0 <= notice - left < _HOLDS_SECONDS:
        if state.night:
            text = _("Dawn in {time}: officers to their fields", time=minutes(notice))
        else:
            text = _("Lights-out in {time}", time=minutes(notice))
        yield Reminder(f"warning:{state.day}:{state.night}", text, WARNING_CUE)

    def is_now(part: float) -> bool:
        return 0 <= clock.second - int(lengths.day * part) < _HOLDS_SECONDS

    if is_now(_WOUNDED_AT_HQ):
        yield Reminder("at HQ", _("The barrage's wounded must have reached HQ by now (§2.5)"))
    wounded = [piece.unit.id for piece in state.in_state(UnitState.WOUNDED)]
    for part in _STILL_UNTREATED:
        if wounded and is_now(part):
            text = _.plural(
                "Still untreated: unit {units} (§3.2)",
                "Still untreated: units {units} (§3.2)",
                len(wounded),
                units=", ".join(wounded),
            )
            yield Reminder(f"untreated:{part}", text)
