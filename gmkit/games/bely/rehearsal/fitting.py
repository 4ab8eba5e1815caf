"""Balancing a scenario: the change that brings it to the middle of the range."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gmkit.games.bely.rehearsal import ladders
from gmkit.games.bely.rehearsal.batch import EASIEST, HARDEST, Batch
from gmkit.games.bely.rehearsal.ladders import Ladder
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.sampling import Sampler
from gmkit.games.bely.rehearsal.workers import MOST_GAMES, Play
from gmkit.games.bely.state.scenario import Scenario

_AIM = (HARDEST + EASIEST) / 2
_NEAR = 0.08  # Further from the aim, luck could put the confirmation out of the range.
_HALF = 50


class Fit(NamedTuple):
    before: Batch
    after: Batch  # On seeds that had no part in the choice.


def fit(play: Play, scenario: Scenario, before: Batch) -> Fit:
    """One kind of change if one will do, and else the nearest that it finds."""
    plan, games = before.plan, len(before.games)
    if not before.is_surely_in_range:
        sampler, rising = Sampler(play, games), before.held_both.value < _AIM
        best = before
        for ladder in filter(None, (_easier if rising else _harder)(plan, scenario)):
            best = min(best, sampler.nearest(ladder, _AIM, rising=rising), key=_miss)
            if _miss(best) <= _NEAR:
                break
        plan = best.plan
    return Fit(before, play([plan], games, MOST_GAMES)[0])


def _miss(batch: Batch) -> float:
    return abs(batch.held_both.value - _AIM)


def _easier(plan: Plan, scenario: Scenario) -> Iterator[Ladder]:
    """Norms below a half make the book-keeping idle, so they come last."""
    settings, norms = scenario.settings, ladders.lower_norms(plan)
    yield [rung for rung in norms if rung.norms >= _HALF]
    yield ladders.fewer_germans(plan, settings)
    yield (calmer := ladders.fewer_tanks(plan, settings))
    yield norms
    yield ladders.fewer_germans([plan, *calmer][-1]._replace(norms=_HALF), settings)


def _harder(plan: Plan, scenario: Scenario) -> Iterator[Ladder]:
    yield (germans := ladders.more_germans(plan, scenario.settings))
    plan = [plan, *germans][-1]
    yield (norms := ladders.higher_norms(plan, scenario))
    yield ladders.more_tanks([plan, *norms][-1], scenario.settings)
