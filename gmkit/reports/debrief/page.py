"""Gathers the debrief's parts, and fills in its template."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gmkit.core.history.effects import Weight
from gmkit.core.i18n import Translator, language
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.books import verdicts
from gmkit.games.bely.facts.attacks import Breakthrough
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import (
    AT_PLACE,
    ATTACK_NAMES,
    FATE_NAMES,
    FIELDS,
    OUTCOME_NAMES,
    PLACE_NAMES,
    Fate,
    UnitState,
)
from gmkit.reports.debrief.charts import axis, charts
from gmkit.reports.debrief.chronicle import chronicle, radio

_ = Translator(__name__)


class Lot(NamedTuple):
    """What became of an officer or a field."""

    name: str
    title: str
    fate: str
    lost: bool
    at: Moment | None = None
    how: str = ""


def page(
    scene: Scene[Division], *, secrets: bool = False, clips: Mapping[int, bytes] | None = None
) -> str:
    """The players' edition, or with `secrets` the master's. `clips` are MP3s, by entry."""
    state, timeline = scene.state, scene.timeline
    playing = [officer for officer in state.officers.values() if officer.fate is not Fate.ABSENT]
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
        fields=[_field(scene, field) for field in FIELDS],
        officers=sorted((_officer(scene, o) for o in playing), key=lambda o: (not o.lost, o.at)),
        units=len(state.pieces),
        destroyed=len(state.in_state(UnitState.DESTROYED)),
        charts=charts(scene),
        axis=axis(scene),
        attacks=ATTACK_NAMES,
        days=list(chronicle(timeline, secrets=secrets)),
        calls=list(radio(timeline, clips or {}, secrets=secrets)),
        verdicts=verdicts(state),
        unused=list(_unused(state)) if secrets else [],
    )


def _field(scene: Scene[Division], field: str) -> Lot:
    name = str(PLACE_NAMES[field])
    if field not in scene.state.fallen:
        return Lot(name, "", _("held"), lost=False)
    return Lot(name, "", _("fell"), True, *_last_turn(scene, f"field:{field}"))


def _officer(scene: Scene[Division], officer: Officer) -> Lot:
    lot = Lot(officer.name, officer.title, str(FATE_NAMES[officer.fate]), not officer.alive)
    if officer.alive:
        return lot._replace(how=str(AT_PLACE[officer.post]))
    at, how = _last_turn(scene, f"officer:{officer.id}")
    return lot._replace(at=at, how=how)


def _last_turn(scene: Scene[Division], subject: str) -> tuple[Moment, str]:
    """When its fate was sealed, and by what: the entry, then the rule."""
    for step in reversed(scene.timeline.steps):
        turns = [e for e in step.effects if e.weight is Weight.TURNING and subject in e.subjects]
        if turns:
            # A breakthrough's first effect only repeats its entry.
            causes = turns[1:] if step.entry.find(Breakthrough) and turns[1:] else turns
            report = step.entry.facts[0].describe(scene.state)
            return step.at, " → ".join([report, *map(str, causes)])
    return scene.clock.at, ""


def _unused(state: Division) -> Iterator[str]:
    for number, order in enumerate(state.scenario.orders, 1):
        if number not in state.orders:
            yield _("Order {number}: {text}", number=number, text=order.text)
    for number, card in enumerate(state.scenario.rewards, 1):
        if number not in state.rewards:
            yield _("Reward card {number}: {text}", number=number, text=card)
