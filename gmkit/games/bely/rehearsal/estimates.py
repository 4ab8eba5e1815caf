"""Figures from a sample of games, each with its 95% confidence interval."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96
_CHANCE = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    centre = (hits + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(hits * (games - hits) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(hits / games, max(centre - half, 0), min(centre + half, 1))


def in_percent(share: Estimate) -> str:
    return f"{share.value:.0%} ({share.low * 100:.0f}–{share.high * 100:.0f})"


def mean(counts: Sequence[int]) -> Estimate:
    """By the normal approximation. One game gives no interval."""
    centre = fmean(counts)
    half = _Z * stdev(counts) / sqrt(len(counts)) if len(counts) > 1 else 0
    return Estimate(centre, max(centre - half, 0), centre + half)


def beyond_chance(gained: int, lost: int) -> bool:
    """The two-sided sign test, on the pairs of games that ended differently."""
    pairs = gained + lost
    as_uneven = 2 * sum(comb(pairs, n) for n in range(min(gained, lost) + 1))
    return bool(as_uneven / 2**pairs < _CHANCE)
