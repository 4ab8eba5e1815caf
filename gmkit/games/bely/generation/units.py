"""The units of an invented division.

Their number and their mean norms decide the balance, and the number of officers hardly does.
So every division has the same units, and only deals them differently.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from gmkit.core.dice import Dice
from gmkit.games.bely.state.goods import SUPPLY_BY_THE_RULES, Goods
from gmkit.games.bely.state.nouns import TANK
from gmkit.games.bely.state.scenario import Unit

_CANDIDATES = 12


class Arm(NamedTuple):
    type: str
    name: str  # Around the piece's number.
    units: int
    supply: int  # In proportion to the others'.
    shells: range
    medicine: range
    fuel: range


# In the order of dealing: the fields come first, and want the tanks (§3.4). No norm is twice
# another, so a double payment is never taken for another unit's plain one.
ARMS = (
    Arm(TANK, "{}-й танковый взвод", 4, 356, range(1090, 1140), range(1), range(98, 112)),
    Arm("artillery", "{}-я батарея", 8, 275, range(990, 1090), range(170, 186), range(50, 61)),
    Arm("machine-gun", "{}-й пулемётный взвод", 16, 230,
        range(780, 920), range(148, 170), range(34, 44)),
    Arm("rifle", "{}-я стрелковая рота", 44, 175, range(571, 730), range(94, 148), range(22, 35)),
)  # fmt: skip


def dealt(officers: Sequence[str]) -> list[Unit]:
    """Numbered officer by officer, each one's cheapest first."""
    arms = [arm for arm in ARMS for _unit in range(arm.units)]
    cards = zip(cycle(range(len(officers))), _norms(arms), arms, _supplies(arms))
    return [
        Unit(str(n), arm.name.format(n), arm.type, officers[owner], supply, *norms)
        for n, (owner, norms, arm, supply) in enumerate(sorted(cards), 1)
    ]


def _supplies(arms: Sequence[Arm]) -> list[int]:
    """Whole roubles that add up to the supply of §3.3, in kopecks."""
    roubles, weight = SUPPLY_BY_THE_RULES // 100, sum(arm.supply for arm in arms)
    shares = [roubles * arm.supply // weight for arm in arms]
    return [100 * (share + (n < roubles - sum(shares))) for n, share in enumerate(shares)]


def _norms(arms: Sequence[Arm]) -> Iterator[Goods]:
    """No two units share a norm of shells or of medicine, so a missed payment names its unit.

    Paying one unit's norm for another leaves the difference of the two, so of several draws each
    unit takes the one that repeats the fewest differences.
    """
    dice = Dice(1, 0, "norms")
    chosen: list[Goods] = []
    differences: set[tuple[int, int]] = set()
    for arm in arms:
        shells = [n for n in arm.shells if all(n != other.shells for other in chosen)]
        medicine = [n for n in arm.medicine if not n or all(n != o.medicine for o in chosen)]
        draws = [Goods(*map(dice.pick, (shells, medicine, arm.fuel))) for _n in range(_CANDIDATES)]
        best = min(draws, key=lambda norms: len(_differences(norms, chosen) & differences))
        differences |= _differences(best, chosen)
        chosen.append(best)
        yield best


def _differences(norms: Goods, others: Sequence[Goods]) -> set[tuple[int, int]]:
    gaps = (max(norms, other).minus(min(norms, other)) for other in others)
    return {(gap.shells, gap.fuel) for gap in gaps}
