"""What to change in the scenario, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.record import Cause
from gmkit.games.bely.rehearsal.study import EASIEST, HARDEST, Idea, Study, Trial
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)

_CURES = {
    Cause.CAPTURE: _.later("Fields are mostly lost with the last commander: post more officers."),
    Cause.BARRAGE: _.later("Fields are mostly lost to the barrage: add units to the roster."),
    Cause.TANKS: _.later(
        "Fields are mostly lost to tanks: lower breakthroughs.tanks, or add tanks to the roster."
    ),
}


def advice(study: Study) -> Iterator[str]:
    planned, held = study.planned, study.planned.held_both
    aim = f"{HARDEST * 100:.0f}–{EASIEST:.0%}"
    if held.value < HARDEST:
        yield _("Too hard: both fields should hold in {aim} of games.", aim=aim)
        yield from _cure(planned)
    elif held.value > EASIEST:
        yield _("Too easy: both fields should hold in {aim} of games.", aim=aim)
    else:
        yield _("Nothing needs changing: both fields hold in {aim} of games.", aim=aim)
    if held.low < HARDEST < held.high or held.low < EASIEST < held.high:
        yield _("The interval crosses the edge of that range: more --games would settle it.")
    for trial in study.trials:
        yield from _lesson(trial, study.control)


def changed_keys(plan: Plan) -> str:
    """As they are written in a scenario, in any language."""
    shown = ((key, SETTINGS[key].kind.show(value).replace(",", ".")) for key, value in plan.changes)
    return ", ".join(f"{key} = {value}" for key, value in shown)


def _cure(planned: Batch) -> Iterator[str]:
    if planned.main_cause in _CURES:
        yield str(_CURES[planned.main_cause])
    elif planned.main_cause and planned.shortage_night:
        yield _("Fields run out of pieces as the stock runs out: raise supply, or lower the norms.")
    elif planned.main_cause:
        yield _("Fields run out of pieces while stock remains: add units to the roster.")


def _lesson(trial: Trial, control: Batch) -> Iterator[str]:
    plan = trial.batch.plan
    tried, usual = (f"{batch.held_both.value:.0%}" for batch in (trial.batch, control))
    shift = _("both fields hold in {tried}, against {usual}", tried=tried, usual=usual)
    if trial.idea is Idea.LETTER:
        shares = "/".join(plan.letter or ())
        if trial.is_clear and trial.gained > trial.lost:
            yield _("A letter of {shares} helps: {shift}.", shares=shares, shift=shift)
        else:
            yield _("No sure gain from a letter of {shares}: {shift}.", shares=shares, shift=shift)
    elif plan.changes and trial.is_clear:
        yield _("Try {keys}: {shift}.", keys=changed_keys(plan), shift=shift)
    elif plan.changes:
        yield _("No sure change from {keys}: {shift}.", keys=changed_keys(plan), shift=shift)
    elif trial.is_clear:
        yield _("Pace matters: at {pace} a day {shift}.", pace=plan.pace, shift=shift)
