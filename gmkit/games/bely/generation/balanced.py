"""The balanced copy of a scenario, and the plain list of what changed in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from gmkit.core.i18n import Translator
from gmkit.games.bely.generation.files import ROSTER, SCENARIO, changed_copy
from gmkit.games.bely.rehearsal.batch import RANGE, Batch
from gmkit.games.bely.rehearsal.estimates import in_percent
from gmkit.games.bely.rehearsal.fitting import Fit
from gmkit.games.bely.rehearsal.plan import AS_WRITTEN, with_norms
from gmkit.games.bely.state.goods import TITLES, Goods
from gmkit.games.bely.state.scenario import Scenario, Unit
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)

CHANGES = "changes.txt"
NAMES = (SCENARIO, ROSTER, CHANGES)


def balanced_files(
    source: Path | None, scenario: Scenario, sounds: Mapping[str, Path], fit: Fit
) -> dict[str, bytes]:
    plan = fit.after.plan
    units = with_norms(scenario.units, plan.norms)
    files = changed_copy(source, dict(plan.changes), units, scenario.officers, sounds)
    lines = [*summary(scenario, fit), *_each_unit(scenario.units, units), ""]
    return files | {CHANGES: "\r\n".join(lines).encode("utf-8-sig")}  # For any Notepad.


def summary(scenario: Scenario, fit: Fit) -> Iterator[str]:
    plan = fit.after.plan
    yield _(
        "Days: {days}. Moves a day: {pace}. As it was, both fields held in {share}.",
        days=plan.days,
        pace=plan.pace,
        share=_held(fit.before),
    )
    if plan.norms != AS_WRITTEN:
        yield "• " + _("Every norm is about {n}% of what it was. On average:", n=plan.norms)
        changed = with_norms(scenario.units, plan.norms)
        for title, good in zip(TITLES, Goods._fields, strict=True):
            old, new = (fmean(getattr(u, good) for u in it) for it in (scenario.units, changed))
            yield f"    {title}: {old:.0f} → {new:.0f}"
    for key, value in plan.changes:
        _term, kind, meaning = SETTINGS[key]
        yield f"• {key}: {kind.show(scenario.settings.value(key))} → {kind.show(value)}. {meaning}."
    if plan == fit.before.plan:
        yield "• " + _("Nothing is changed.")
    yield _("On fresh seeds both fields hold in {share}.", share=_held(fit.after))
    if not fit.after.is_in_range:
        yield _(
            "That is outside {aim}, and the nearest that norms, Germans and tanks could get.",
            aim=RANGE,
        )


def _held(batch: Batch) -> str:
    return _("{share} of {games} games", share=in_percent(batch.held_both), games=len(batch.games))


def _each_unit(before: Sequence[Unit], after: Sequence[Unit]) -> Iterator[str]:
    if changed := [(old, new) for old, new in zip(before, after, strict=True) if old != new]:
        yield from ("", " / ".join(map(str, TITLES)))
    for old, new in changed:
        norms = (f"{unit.shells} / {unit.medicine} / {unit.fuel}" for unit in (old, new))
        yield f"{old}: {' → '.join(norms)}"
