"""What a link may know, as JSON. A part that changes only with the journal is a `view`."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Message, Translator, speaking
from gmkit.core.rules import Scene
from gmkit.core.view import Panel, spans_of
from gmkit.games.bely.phones import schedule
from gmkit.games.bely.phones.history import history
from gmkit.games.bely.phones.view import field_view
from gmkit.games.bely.state.division import Division
from gmkit.render import terminal, wall

_ = Translator(__name__)

Document = dict[str, Any]

_CUE_GRACE = 5  # Seconds for which a cue that has begun is still listed.


def of_field(scene: Scene[Division], field: str, log_language: str) -> Document:
    with speaking(log_language):
        view = field_view(scene.timeline, field)
    return {"field": _worded(view), "history": history(scene.timeline, field)}


def of_wall(scene: Scene[Division]) -> Document:
    return {"panels": [_panel(panel) for panel in wall.panels(scene) if panel.rows]}


def timing(scene: Scene[Division], *, cues: bool) -> Document:
    """Times are in seconds from `at`, which is by the laptop's clock."""
    clock = scene.clock
    coming = list(schedule.phases(clock, scene.state.calendar)) if clock.day else []
    phases = [
        {
            "name": wall.phase_at(scene, phase.start),
            "until": _("until dawn") if phase.night else _("until lights-out"),
            "night": phase.night,
            "ends": phase.ends,
        }
        for phase in coming
    ]
    if not phases or clock.mode is Mode.ENDED:
        left = 0 if clock.day else clock.left(scene.state.calendar)
        phases = [{"name": terminal.phase_name(scene), "until": "", "night": False, "ends": left}]
    return {
        "at": clock.instant.wall,
        "running": clock.running,
        "held": clock.mode is Mode.LAPSED,
        "note": "" if clock.running else terminal.clock_note(scene).text,
        "phases": phases,
        "cues": [
            {"key": f"{cue} {phase.start}", "cue": cue, "at": at}
            for phase in coming
            for cue, at in phase.cues.items()
            if cues and clock.running and at > -_CUE_GRACE
        ],
    }


def _panel(panel: Panel) -> Document:
    rows = [[[span._asdict() for span in spans_of(cell)] for cell in row] for row in panel.rows]
    return {"columns": list(panel.columns), "rows": rows}


def _worded(value: Any) -> Any:
    """With every message put into the language that is spoken."""
    if isinstance(value, Message):
        return str(value)
    if isinstance(value, dict):
        return {key: _worded(item) for key, item in value.items()}
    return [_worded(item) for item in value] if isinstance(value, list) else value
