"""Gathers the debrief's parts, and fills in its template."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gmkit.core.i18n import Translator, language
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.games.bely.books import verdicts
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import (
    ATTACK_NAMES,
    FIELDS,
    OUTCOME_NAMES,
    PLACE_NAMES,
    UnitState,
)
from gmkit.reports.debrief.charts import axis, charts
from gmkit.reports.debrief.chronicle import chronicle, radio
from gmkit.reports.debrief.fates import fates

_ = Translator(__name__)


def page(
    scene: Scene[Division], *, secrets: bool = False, clips: Mapping[int, bytes] | None = None
) -> str:
    """The players' edition, or with `secrets` the master's. `clips` are MP3s, by entry."""
    state, timeline = scene.state, scene.timeline
    falls, officers = fates(scene, secrets=secrets)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    return environment.get_template("page.html.jinja").render(
        _=_,
        language=language(),
        secrets=secrets,
        title=scene.rules.title,
        outcome=state.outcome,
        verdict=OUTCOME_NAMES.get(state.outcome or "") or _("Undecided"),
        now=scene.clock.at,
        fields={str(PLACE_NAMES[field]): field in state.fallen for field in FIELDS},
        falls=falls,
        officers=officers,
        units=len(state.pieces),
        destroyed=len(state.in_state(UnitState.DESTROYED)),
        charts=charts(scene),
        axis=axis(scene),
        attacks=ATTACK_NAMES,
        days=list(chronicle(scene, secrets=secrets)),
        calls=list(radio(timeline, clips or {}, secrets=secrets)),
        verdicts=verdicts(state),
        unused=list(_unused(state)) if secrets else [],
    )


def _unused(state: Division) -> Iterator[str]:
    for number, order in enumerate(state.scenario.orders, 1):
        if number not in state.orders:
            yield _("Order {number}: {text}", number=number, text=order.text)
    for number, card in enumerate(state.scenario.rewards, 1):
        if number not in state.rewards:
            yield _("Reward card {number}: {text}", number=number, text=card)
