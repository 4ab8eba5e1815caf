"""A rehearsal's results: panels with plots for a terminal, and the document of `--json`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil
from typing import Any

from gmkit.core.i18n import Translator, language
from gmkit.core.view import Cell, Panel, Span, Todo, Tone
from gmkit.games.bely.rehearsal.advice import advice, changed_keys
from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.estimates import Estimate
from gmkit.games.bely.rehearsal.fitting import Fit
from gmkit.games.bely.rehearsal.odds import Odds
from gmkit.games.bely.rehearsal.record import Cause
from gmkit.games.bely.rehearsal.study import Idea, Study, Trial
from gmkit.games.bely.state.goods import GOODS, TITLES
from gmkit.games.bely.state.nouns import FIELDS, PLACE_NAMES
from gmkit.games.gipf.bots import Strength
from gmkit.games.gipf.wording import STRENGTHS

_ = Translator(__name__)

_CAUSES = {
    Cause.NO_PIECE: _.later("No piece to move"),
    Cause.CAPTURE: _.later("Commander taken"),
    Cause.BARRAGE: _.later("Barrage"),
    Cause.TANKS: _.later("Tanks"),
}
_DEADLY = (Cause.CAPTURE, Cause.BARRAGE, Cause.TANKS)
_WIDE, _NARROW, _TINY = 30, 20, 8  # The cells of a bar.


def heading(title: str, seed: int, planned: Batch) -> list[str]:
    plan = planned.plan
    lines = [
        _("A rehearsal of «{title}»", title=title),
        _(
            "Games: {games}. Days: {days}. Moves a day: {pace}. Seed: {seed}.",
            games=len(planned.games),
            days=plan.days,
            pace=plan.pace,
            seed=seed,
        ),
        _(
            "Soviet bots: {soviets}. German bots: {germans}. Letter: {letter}.",
            soviets=STRENGTHS[Strength(plan.soviets)],
            germans=STRENGTHS[Strength(plan.germans)],
            letter="/".join(plan.letter) if plan.letter else _("none"),
        ),
    ]
    return [*lines, _("Brackets and ± give 95% confidence intervals; ░ reaches to the upper end.")]


def panels(study: Study) -> Iterator[Panel]:
    batch = study.planned
    days = range(1, batch.plan.days + 1)
    one_lost = batch.share(lambda game: not (game.held_both or game.defeat))
    yield _shares(
        _("How it ends"),
        [
            (_("Both fields hold"), batch.held_both),
            (_("One is lost"), one_lost),
            (_("Defeat"), batch.defeat),
        ],
    )
    if batch.main_cause:
        yield _shares(
            _("Games in which a field falls: where, why and when"),
            _that_happen((PLACE_NAMES[field], batch.falls(field=field)) for field in FIELDS),
            _that_happen((name, batch.falls(cause=cause)) for cause, name in _CAUSES.items()),
            _that_happen((_("Day {n}", n=day), batch.falls(day=day)) for day in days),
        )
    goods = zip(TITLES, GOODS, strict=True)
    yield _shares(
        _("The first shortage: the stock cannot restore every unit"),
        _that_happen((title, batch.shortages(good=good.code)) for title, good in goods),
        [
            *_that_happen((_("Night {n}", n=day), batch.shortages(night=day)) for day in days),
            (_("No shortage"), batch.share(lambda game: not game.shortage)),
        ],
    )
    yield _deaths(batch)
    if batch.dawns:
        yield _stock(batch)
    if study.trials:
        yield _trials(study)
    yield Panel(_("What to change"), [["•", words] for words in advice(study)])


def caveat() -> str:
    return _(
        "Bots are not people. They make no plans, get every relief in time, never miscount,"
        " use no reward cards and never surrender. Use these figures to compare scenarios, and"
        " not to foretell the evening."
    )


def document(study: Study, seed: int, fit: Fit | None) -> dict[str, Any]:
    batch = study.planned
    days = range(1, batch.plan.days + 1)
    return {
        **_summary(batch),
        "seed": seed,
        "falls": {
            "field": {field: _json(batch.falls(field=field)) for field in FIELDS},
            "cause": {cause: _json(batch.falls(cause=cause)) for cause in Cause},
            "day": {day: _json(batch.falls(day=day)) for day in days},
        },
        "first_shortage": {
            "good": {good.code: _json(batch.shortages(good=good.code)) for good in GOODS},
            "night": {day: _json(batch.shortages(night=day)) for day in days},
        },
        "deaths": {"all": _json(batch.deaths())} | {c: _json(batch.deaths(c)) for c in _DEADLY},
        "nights": [
            {
                "night": dawn.night,
                "games": dawn.games,
                **{good.code: _json(stock) for good, stock in zip(GOODS, dawn.stock, strict=True)},
                "ready_units": _json(dawn.ready),
            }
            for dawn in batch.dawns
        ],
        "trials": [
            {"trial": idea, **_summary(tried), **shift._asdict()}
            for idea, tried, shift in study.trials
        ],
        "fit": fit and {**_summary(fit.after), "in_range": fit.after.is_in_range},
    }


def sentence(item: Todo) -> str:
    return " — ".join(filter(None, (item.text, item.detail)))


def odds_document(odds: Odds) -> dict[str, Any]:
    return {**_summary(odds.as_it_is), "change": odds.mended and _summary(odds.mended)}


def _summary(batch: Batch) -> dict[str, Any]:
    shares = {"held_both": batch.held_both, "defeat": batch.defeat}
    return {
        "games": len(batch.games),
        **{name: round(share.value, 4) for name, share in shares.items()},
        "intervals": {name: [round(end, 4) for end in share[1:]] for name, share in shares.items()},
        "plan": {**batch.plan._asdict(), "changes": changed_keys(batch.plan) or None},
    }


def _json(estimate: Estimate) -> dict[str, float]:
    return {name: round(figure, 4) for name, figure in estimate._asdict().items()}


def _that_happen(rows: Iterable[tuple[object, Estimate]]) -> list[tuple[object, Estimate]]:
    return [row for row in rows if row[1].value]


def _shares(title: str, *groups: list[tuple[object, Estimate]]) -> Panel:
    rows: list[list[Cell]] = []
    for group in filter(None, groups):
        rows += [[]] * bool(rows)
        rows += ([str(name), *_percent(share), _bar(share, 1, _WIDE)] for name, share in group)
    return Panel(title, rows, figures=(1, 2))


def _deaths(batch: Batch) -> Panel:
    total = batch.deaths()
    causes = _that_happen((_CAUSES[cause], batch.deaths(cause)) for cause in _DEADLY)
    rows: list[list[Cell]] = [
        [
            str(name),
            _decimal(deaths.value),
            Span(f"({_decimal(deaths.low)}–{_decimal(deaths.high)})", Tone.FAINT),
            _bar(deaths, total.high, _WIDE),
        ]
        for name, deaths in [(_("In all"), total), *causes]
    ]
    return Panel(_("Officers killed in a game"), rows, figures=(1, 2))


def _stock(batch: Batch) -> Panel:
    table = [(*dawn.stock, dawn.ready) for dawn in batch.dawns]
    columns = [list(_means(column)) for column in zip(*table, strict=True)]
    rows = [[str(night), *cells] for night, cells in enumerate(zip(*columns, strict=True), 1)]
    names = [_("Night"), *map(str, TITLES), _("Ready units")]
    return Panel(_("Left after each night's refits, on average"), rows, names, figures=(0,))


def _means(column: tuple[Estimate, ...]) -> Iterator[Cell]:
    errors = [ceil(mean.high - mean.value) for mean in column]
    figures = [
        (f"{mean.value:.0f}", f"±{error}" if error else "")
        for mean, error in zip(column, errors, strict=True)
    ]
    left, right = (max(map(len, side)) for side in zip(*figures, strict=True))
    top = max(mean.high for mean in column)
    for mean, (value, margin) in zip(column, figures, strict=True):
        numbers = Span(value.rjust(left)), Span(f"{margin.ljust(right)} ", Tone.FAINT)
        yield [*numbers, *_bar(mean, top, _TINY - max(left + right - 8, 0))]


def _trials(study: Study) -> Panel:
    named = [(_("As planned"), study.control), *((_name(t), t.batch) for t in study.trials)]
    rows: list[list[Cell]] = [
        [
            name,
            *_percent(batch.held_both),
            _bar(batch.held_both, 1, _NARROW),
            _rounded(batch.defeat.value),
            _("night {n}", n=batch.shortage_night) if batch.shortage_night else "—",
        ]
        for name, batch in named
    ]
    title = _("Trials, on the seeds of games 1–{n}", n=len(study.control.games))
    columns = ["", "", "", _("Both fields hold"), _("Defeat"), _("Shortage")]
    return Panel(title, rows, columns, figures=(1, 2, 4))


def _name(trial: Trial) -> str:
    plan = trial.batch.plan
    match trial.idea:
        case Idea.SLOWER | Idea.FASTER:
            return _("Moves a day: {pace}", pace=plan.pace)
        case Idea.LETTER:
            return _("Letter {shares}", shares="/".join(plan.letter or ()))
        case Idea.GERMANS:
            return _("German pieces: {n}", n=plan.changes[0][1])
        case Idea.NORMS:
            return _("Norms at {n}%", n=plan.norms)
        case Idea.TANKS:
            if dice := dict(plan.changes).get("breakthroughs.tanks"):
                return _("Tanks: {dice}", dice=dice)
            return _("Rarer tanks")
        case Idea.MID_GAME:
            return _("Pace {pace}, Germans {n}", pace=plan.pace, n=plan.changes[0][1])


def _percent(share: Estimate) -> list[Cell]:
    interval = f"({share.low * 100:.0f}–{share.high * 100:.0f})"
    return [Span(_rounded(share.value), Tone.STRONG), Span(interval, Tone.FAINT)]


def _rounded(share: float) -> str:
    """Neither 0% nor 100% unless it is so."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _decimal(figure: float) -> str:
    return f"{figure:.2f}".replace(".", "," if language() == "ru" else ".")


def _bar(estimate: Estimate, top: float, width: int) -> list[Span]:
    """Only the two blocks that every console font has."""
    sure, most = (round(width * end / (top or 1)) for end in (estimate.value, estimate.high))
    return [Span("█" * sure, Tone.GOOD), Span("░" * (most - sure), Tone.FAINT)]
