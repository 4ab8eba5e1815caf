"""What to change in the scenario, in words: only what a trial has shown, with its amount."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.rehearsal.batch import EASIEST, HARDEST, RANGE, Batch
from gmkit.games.bely.rehearsal.plan import AS_WRITTEN, Plan
from gmkit.games.bely.rehearsal.study import Idea, Study, Trial
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)


def advice(study: Study) -> Iterator[str]:
    held = study.planned.held_both
    if held.value < HARDEST:
        yield _("Too hard: both fields should hold in {aim} of games.", aim=RANGE)
    elif held.value > EASIEST:
        yield _("Too easy: both fields should hold in {aim} of games.", aim=RANGE)
    else:
        yield _("Nothing needs changing: both fields hold in {aim} of games.", aim=RANGE)
    if held.low < HARDEST < held.high or held.low < EASIEST < held.high:
        yield _("The interval crosses the edge of that range: more --games would settle it.")
    for trial in study.trials:
        yield from _lesson(trial, study)
    if study.is_fragile:
        yield from _fragility(study)


def changed_keys(plan: Plan) -> str:
    """As they are written in a scenario, in any language."""
    shown = ((key, SETTINGS[key].kind.show(value).replace(",", ".")) for key, value in plan.changes)
    return ", ".join(f"{key} = {value}" for key, value in shown)


def _lesson(trial: Trial, study: Study) -> Iterator[str]:
    plan, shift = trial.batch.plan, _shift(trial.batch, study.control)
    easy = study.planned.held_both.value > EASIEST
    mends = trial.shift.is_clear and trial.shift.helps != easy
    match trial.idea:
        case Idea.SLOWER | Idea.FASTER if trial.shift.is_clear and not study.is_fragile:
            yield _("Pace matters: at {pace} a day {shift}.", pace=plan.pace, shift=shift)
        case Idea.LETTER if trial.shift.helps:
            shares = "/".join(plan.letter or ())
            yield _("A letter of {shares} helps: {shift}.", shares=shares, shift=shift)
        case Idea.NORMS if mends and easy:
            yield _("Raise every norm by {n}%: {shift}.", n=plan.norms - AS_WRITTEN, shift=shift)
        case Idea.NORMS if mends:
            yield _("Lower every norm by {n}%: {shift}.", n=AS_WRITTEN - plan.norms, shift=shift)
        case Idea.GERMANS | Idea.TANKS if mends:
            yield _("Try {keys}: {shift}.", keys=changed_keys(plan), shift=shift)


def _fragility(study: Study) -> Iterator[str]:
    slower, faster = (study.of(idea)[0].batch for idea in (Idea.SLOWER, Idea.FASTER))
    yield _(
        "Fragile: both fields hold in {often} at {slow} moves a day, and in {seldom} at {fast}."
        " With the secrets shown, the night checklist gives the odds at your players' pace.",
        often=_held(slower),
        slow=slower.plan.pace,
        seldom=_held(faster),
        fast=faster.plan.pace,
    )
    if helpful := [trial.batch for trial in study.of(Idea.MID_GAME) if trial.shift.helps]:
        plan = helpful[-1].plan
        ((key, pieces),) = plan.changes
        yield _(
            "If the pace is {pace}, enter `{line}` on night {night}, and tell the technicians:"
            " {shift}.",
            pace=plan.pace,
            line=line("set", SETTINGS[key].term, pieces),
            night=plan.changed_on,
            shift=_shift(helpful[-1], faster),
        )


def _shift(tried: Batch, usual: Batch) -> str:
    return _("both fields hold in {tried}, against {usual}", tried=_held(tried), usual=_held(usual))


def _held(batch: Batch) -> str:
    return f"{batch.held_both.value:.0%}"
