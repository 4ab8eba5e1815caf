"""The changes that the rules leave to the master, each as a ladder of plans, the least first.

The rules fix the supply, the shares, the prices, the clock and the daily barrage and raid (§1.2,
§2.5, §3.3). They give no norms, and say nothing of the Germans' pieces or the number of tanks.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any

from gmkit.games.bely.rehearsal.plan import AS_WRITTEN, Plan
from gmkit.games.bely.state.scenario import Scenario
from gmkit.games.bely.state.settings import Settings
from gmkit.games.bely.state.values import highest_roll

Ladder = Sequence[Plan]

_USUAL = Settings()
_NORM_RUNG = 1.02  # About five games in a hundred.
_LOWEST_NORMS, _HIGHEST_NORMS = 5, 10_000
_FEWEST_GERMANS = 8
_MOST_TANKS = 15


def lower_norms(plan: Plan) -> Ladder:
    return _norms(plan, 1 / _NORM_RUNG, AS_WRITTEN)


def higher_norms(plan: Plan, scenario: Scenario) -> Ladder:
    """As long as a delivery can pay each norm."""
    units, delivery = scenario.units, scenario.delivery
    dearest = (max(getattr(unit, good) for unit in units) for good in delivery._fields)
    room = (100 * brought // norm for brought, norm in zip(delivery, dearest, strict=True) if norm)
    return _norms(plan, _NORM_RUNG, min([_HIGHEST_NORMS, *room]))


def fewer_germans(plan: Plan, settings: Settings) -> Ladder:
    pieces = range(settings.germans_pieces - 1, _FEWEST_GERMANS - 1, -1)
    return [_with(plan, settings, {"germans.pieces": n}) for n in pieces]


def more_germans(plan: Plan, settings: Settings) -> Ladder:
    """Up to the usual number, with which they never run out."""
    pieces = range(settings.germans_pieces + 1, _USUAL.germans_pieces + 1)
    return [_with(plan, settings, {"germans.pieces": n}) for n in pieces]


def fewer_tanks(plan: Plan, settings: Settings) -> Ladder:
    chance = settings.breakthroughs_chance
    chances = [round(chance * quarters / 4, 2) for quarters in (3, 2, 1, 0)] if chance else []
    return [_with(plan, settings, {"breakthroughs.chance": each}) for each in chances]


def more_tanks(plan: Plan, settings: Settings) -> Ladder:
    chance = max(settings.breakthroughs_chance, _USUAL.breakthroughs_chance)
    highest = range(max(highest_roll(settings.breakthroughs_tanks), 3) + 1, _MOST_TANKS + 1)
    return [
        _with(
            plan, settings, {"breakthroughs.chance": chance, "breakthroughs.tanks": f"1d3+{n - 3}"}
        )
        for n in highest
    ]


def _norms(plan: Plan, rung: float, highest: int) -> Ladder:
    percents = (round(AS_WRITTEN * rung**n) for n in count(1))
    within = takewhile(lambda percent: _LOWEST_NORMS <= percent <= highest, percents)
    return [plan._replace(norms=percent) for percent in dict.fromkeys(within)]


def _with(plan: Plan, settings: Settings, values: dict[str, Any]) -> Plan:
    new = ((key, value) for key, value in values.items() if value != settings.value(key))
    return plan._replace(changes=(*plan.changes, *new))
