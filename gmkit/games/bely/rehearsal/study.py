"""A rehearsal: the event as planned, and then trials that each change one thing."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from gmkit.games.bely.rehearsal.batch import EASIEST, HARDEST, Batch
from gmkit.games.bely.rehearsal.estimates import beyond_chance
from gmkit.games.bely.rehearsal.ladders import fewer_germans, fewer_tanks, more_germans, more_tanks
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.record import Cause
from gmkit.games.bely.rehearsal.workers import Play
from gmkit.games.bely.state.goods import Goods, Shares
from gmkit.games.bely.state.settings import Settings

_FEWEST_TRIAL_GAMES = 10
_MEDICINE_MARGIN = 1.4  # The wounded come unevenly, and cannot wait for a delivery.
_GERMAN_STEP, _NORM_STEP = 3, 15
_FRAGILE = 0.5  # What two more moves a day take off the share of games that hold.
_PACE_KNOWN = 2  # The night by which the master has seen his players' pace.


class Idea(StrEnum):
    SLOWER = "slower"
    FASTER = "faster"
    LETTER = "letter"
    GERMANS = "germans"
    NORMS = "norms"
    TANKS = "tanks"
    MID_GAME = "mid_game"  # Is held against FASTER, and not against the plan.


class Shift(NamedTuple):
    """Between two batches on the same seeds."""

    gained: int  # Games in which both fields now hold, and did not.
    lost: int

    @property
    def is_clear(self) -> bool:
        return beyond_chance(self.gained, self.lost)

    @property
    def helps(self) -> bool:
        return self.is_clear and self.gained > self.lost


class Trial(NamedTuple):
    idea: Idea
    batch: Batch
    shift: Shift


class Study(NamedTuple):
    planned: Batch
    trials: list[Trial]

    @property
    def control(self) -> Batch:
        """Those of the planned games whose seeds the trials share."""
        return self.planned.first(len(self.trials[0].batch.games)) if self.trials else self.planned

    def of(self, idea: Idea) -> list[Trial]:
        return [trial for trial in self.trials if trial.idea is idea]

    @property
    def is_fragile(self) -> bool:
        paces = [trial.batch for trial in (*self.of(Idea.SLOWER), *self.of(Idea.FASTER))]
        if len(paces) < 2:
            return False
        slower, faster = paces
        drop = slower.held_both.value - faster.held_both.value
        return drop >= _FRAGILE and compare(faster, slower).is_clear


def study(play: Play, settings: Settings, plan: Plan, games: int, *, trials: bool) -> Study:
    (planned,) = play([plan], games)
    ideas = dict(_ideas(planned, settings)) if trials else {}
    games = max(games // 4, min(games, _FEWEST_TRIAL_GAMES))
    batches = zip(ideas, play(list(ideas.values()), games), strict=True)
    result = Study(
        planned, [Trial(idea, batch, compare(batch, planned)) for idea, batch in batches]
    )
    if result.is_fragile:
        faster = result.of(Idea.FASTER)[0].batch
        weaker = fewer_germans(faster.plan._replace(changed_on=_PACE_KNOWN), settings)
        for rescue in weaker[_GERMAN_STEP - 1 :: _GERMAN_STEP]:
            (batch,) = play([rescue], games)
            result.trials.append(Trial(Idea.MID_GAME, batch, shift := compare(batch, faster)))
            if shift.helps and batch.held_both.value >= HARDEST:
                break
    return result


def good_letter(needed: Goods, prices: Goods) -> Shares | None:
    """Whole percents in proportion to what restoring everyone with fuel would have cost."""
    shells, medicine, fuel = (count * price for count, price in zip(needed, prices, strict=True))
    if not (total := shells + medicine * _MEDICINE_MARGIN + fuel):
        return None
    up_to_medicine, up_to_fuel = round(100 * shells / total), 100 - round(100 * fuel / total)
    percents = up_to_medicine, max(up_to_fuel - up_to_medicine, 0)
    return *map(str, percents), str(100 - sum(percents))


def compare(tried: Batch, usual: Batch) -> Shift:
    pairs = zip(tried.games, usual.games, strict=False)
    shifts = [one.held_both - other.held_both for one, other in pairs]
    return Shift(shifts.count(1), shifts.count(-1))


def _ideas(planned: Batch, settings: Settings) -> Iterator[tuple[Idea, Plan]]:
    plan, held = planned.plan, planned.held_both.value
    if plan.pace > 1:
        yield Idea.SLOWER, plan._replace(pace=plan.pace - 1)
    yield Idea.FASTER, plan._replace(pace=plan.pace + 1)
    letter = good_letter(planned.needed, settings.prices)
    if letter and letter != (plan.letter or settings.supply_shares):
        yield Idea.LETTER, plan._replace(letter=letter)
    if held < HARDEST:
        yield Idea.NORMS, plan._replace(norms=plan.norms - _NORM_STEP)
        germans, tanks = fewer_germans(plan, settings), fewer_tanks(plan, settings)
    elif held > EASIEST:
        yield Idea.NORMS, plan._replace(norms=plan.norms + _NORM_STEP)
        germans, tanks = more_germans(plan, settings), more_tanks(plan, settings)
    else:
        return
    if germans:
        yield Idea.GERMANS, germans[:_GERMAN_STEP][-1]
    if tanks and (held > EASIEST or planned.main_cause is Cause.TANKS):
        yield Idea.TANKS, tanks[:2][-1]
