"""A rehearsal: the event as planned, and then trials that each change one thing."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.estimates import beyond_chance
from gmkit.games.bely.rehearsal.plan import Change, Plan
from gmkit.games.bely.rehearsal.record import Cause
from gmkit.games.bely.rehearsal.workers import Troupe
from gmkit.games.bely.state.goods import GOODS, Goods, Shares
from gmkit.games.bely.state.settings import Settings

# In a good scenario both fields hold in so many of the games.
HARDEST, EASIEST = 0.6, 0.9
_FEWEST_TRIAL_GAMES = 10
_MEDICINE_MARGIN = 1.4  # The wounded come unevenly, and cannot wait for a delivery.
_GERMAN_STEP, _FEWEST_GERMANS, _MOST_GERMANS = 3, 8, 99
_PRICE_STEP = 1.25


class Idea(StrEnum):
    SLOWER = "slower"
    FASTER = "faster"
    LETTER = "letter"
    GERMANS = "germans"
    PRICES = "prices"
    TANKS = "tanks"


class Trial(NamedTuple):
    idea: Idea
    batch: Batch
    gained: int  # Games in which both fields now hold, and as planned did not.
    lost: int

    @property
    def is_clear(self) -> bool:
        return beyond_chance(self.gained, self.lost)


class Study(NamedTuple):
    planned: Batch
    trials: list[Trial]

    @property
    def control(self) -> Batch:
        """Those of the planned games whose seeds the trials share."""
        return self.planned.first(len(self.trials[0].batch.games)) if self.trials else self.planned


def study(play: Troupe, settings: Settings, plan: Plan, games: int, *, trials: bool) -> Study:
    (planned,) = play([plan], games)
    ideas = dict(_ideas(planned, settings)) if trials else {}
    batches = play(list(ideas.values()), max(games // 4, min(games, _FEWEST_TRIAL_GAMES)))
    return Study(planned, [_trial(*pair, planned) for pair in zip(ideas, batches, strict=True)])


def good_letter(needed: Goods, prices: Goods) -> Shares | None:
    """Whole percents in proportion to what restoring everyone with fuel would have cost."""
    shells, medicine, fuel = (count * price for count, price in zip(needed, prices, strict=True))
    if not (total := shells + medicine * _MEDICINE_MARGIN + fuel):
        return None
    up_to_medicine, up_to_fuel = round(100 * shells / total), 100 - round(100 * fuel / total)
    percents = up_to_medicine, max(up_to_fuel - up_to_medicine, 0)
    return *map(str, percents), str(100 - sum(percents))


def _trial(idea: Idea, batch: Batch, planned: Batch) -> Trial:
    pairs = zip(batch.games, planned.games, strict=False)
    shifts = [tried.held_both - usual.held_both for tried, usual in pairs]
    return Trial(idea, batch, shifts.count(1), shifts.count(-1))


def _ideas(planned: Batch, settings: Settings) -> Iterator[tuple[Idea, Plan]]:
    plan, held = planned.plan, planned.held_both.value
    if plan.pace > 1:
        yield Idea.SLOWER, plan._replace(pace=plan.pace - 1)
    yield Idea.FASTER, plan._replace(pace=plan.pace + 1)
    letter = good_letter(planned.needed, settings.prices)
    if letter and letter != (plan.letter or settings.supply_shares):
        yield Idea.LETTER, plan._replace(letter=letter)
    if not HARDEST <= held <= EASIEST:
        for idea, changes in _remedies(planned, settings, harder=held > EASIEST):
            if settings.changed(dict(changes)) != settings:
                yield idea, plan._replace(changes=changes)


def _remedies(
    planned: Batch, settings: Settings, *, harder: bool
) -> Iterator[tuple[Idea, tuple[Change, ...]]]:
    germans = settings.germans_pieces + (_GERMAN_STEP if harder else -_GERMAN_STEP)
    yield Idea.GERMANS, (("germans.pieces", min(max(germans, _FEWEST_GERMANS), _MOST_GERMANS)),)
    if harder or planned.shortage_night:
        factor = _PRICE_STEP if harder else 1 / _PRICE_STEP
        prices = zip(GOODS, settings.prices, strict=True)
        yield Idea.PRICES, tuple((f"prices.{g.code}", round(p * factor)) for g, p in prices)
    if not harder and planned.main_cause is Cause.TANKS:
        yield Idea.TANKS, (("breakthroughs.chance", round(settings.breakthroughs_chance / 2, 2)),)
