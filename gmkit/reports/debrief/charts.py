"""Stock, supply and the units' states over time, as figures for the page to draw.

Positions are percentages of a plot, so a chart takes any width and its words keep their size.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough, Raid
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import GOODS, TITLES, Goods
from gmkit.games.bely.state.nouns import STATE_NAMES, Attack, UnitState

_ = Translator(__name__)

_ATTACKS = {Barrage: Attack.BARRAGE, Raid: Attack.RAID, Breakthrough: Attack.BREAKTHROUGH}
_STACK = (
    UnitState.READY,
    UnitState.WOUNDED,
    UnitState.EXHAUSTED,
    UnitState.DESTROYED,
)  # From the bottom.
_MOST_DAY_LABELS = 12


class Sample(NamedTuple):
    x: float
    stock: Goods
    roubles: int
    units: Counter[UnitState]


class Layer(NamedTuple):
    code: str
    name: str
    outline: str  # An SVG path.
    area: str


class Chart(NamedTuple):
    title: str
    summary: str
    layers: Sequence[Layer]
    ticks: Sequence[tuple[float, int]]


class Mark(NamedTuple):
    x: float
    attack: Attack
    text: str


class Axis(NamedTuple):
    """What every chart shares."""

    days: Sequence[tuple[float, int]]  # The middle of each, and its number.
    nights: Sequence[tuple[float, float]]  # Where each begins, and its width.
    marks: Sequence[Mark]


class Scale(NamedTuple):
    """From a round figure at or below zero to one that covers the values."""

    low: int
    high: int
    step: int

    @classmethod
    def of(cls, values: Sequence[int]) -> Scale:
        low, high = min(0, *values), max(1, *values)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if 5 * step >= high - low)
        return cls(low // step * step, -(-high // step) * step, step)

    def y(self, value: int) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[tuple[float, int]]:
        return [(self.y(value), value) for value in range(self.low, self.high + 1, self.step)]


def charts(scene: Scene[Division]) -> list[Chart]:
    samples = list(_samples(scene))
    if not samples:
        return []
    xs = [sample.x for sample in samples]
    stocks = [
        _line(good.code, str(TITLES[index]), xs, [sample.stock[index] for sample in samples])
        for index, good in enumerate(GOODS)
    ]
    supply = _line("supply", _("Supply, roubles a night"), xs, [s.roubles for s in samples])
    return [_states(samples), *stocks, supply]


def axis(scene: Scene[Division]) -> Axis:
    calendar, days = scene.state.calendar, range(1, scene.clock.day + 1)
    dusks = [(_x(scene, calendar.dusk(day)), _x(scene, Moment(day + 1, 0))) for day in days]
    middles = [round((_x(scene, Moment(d, 0)) + _x(scene, Moment(d + 1, 0))) / 2, 2) for d in days]
    marks = [
        Mark(_x(scene, step.at), attack, f"{step.at} {step.entry.facts[0].describe(scene.state)}")
        for step in scene.timeline.steps
        if (attack := _ATTACKS.get(type(step.entry.facts[0])))
    ]
    return Axis(
        list(zip(middles, days, strict=True))[:: len(days) // _MOST_DAY_LABELS + 1],
        [(dusk, round(dawn - dusk, 2)) for dusk, dawn in dusks if dawn > dusk],
        marks,
    )


def _x(scene: Scene[Division], at: Moment) -> float:
    elapsed = scene.state.calendar.elapsed
    return round(min(100 * elapsed(at) / max(elapsed(scene.clock.at), 1), 100), 2)


def _samples(scene: Scene[Division]) -> Iterator[Sample]:
    """One for each moment of play at which something happened, after all that did."""
    state, steps = scene.rules.begin(), scene.timeline.steps
    for index, step in enumerate(steps, 1):
        for fact in step.entry.facts:
            fact.apply(state, Step(step.entry))
        if step.at.day and (index == len(steps) or steps[index].at > step.at):
            units = Counter(piece.state for piece in state.pieces.values())
            yield Sample(_x(scene, step.at), state.stock, state.supply // 100, units)


def _line(code: str, title: str, xs: Sequence[float], values: Sequence[int]) -> Chart:
    scale = Scale.of(values)
    summary = _(
        "from {first} to {last}; at the least {least}",
        first=values[0],
        last=values[-1],
        least=min(values),
    )
    return Chart(title, summary, [_layer(code, title, xs, values, scale)], scale.ticks)


def _states(samples: Sequence[Sample]) -> Chart:
    xs, scale = [s.x for s in samples], Scale.of([s.units.total() for s in samples])
    layers = []
    # Each is the sum of those under it, so the tallest is painted first.
    for depth, state in reversed(list(enumerate(_STACK, 1))):
        tops = [sum(sample.units[below] for below in _STACK[:depth]) for sample in samples]
        layers.append(_layer(state, str(STATE_NAMES[state]), xs, tops, scale))
    summary = _(
        "ready at the end: {ready} of {all}",
        ready=samples[-1].units[UnitState.READY],
        all=samples[-1].units.total(),
    )
    return Chart(_("Units"), summary, layers, scale.ticks)


def _layer(code: str, name: str, xs: Sequence[float], values: Sequence[int], scale: Scale) -> Layer:
    """A value holds until the next, so the line is all steps."""
    changes = zip(xs[1:], values[1:], values, strict=False)
    steps = "".join(f"H{x:g}V{scale.y(value):g}" for x, value, old in changes if value != old)
    outline = f"M0 {scale.y(values[0]):g}{steps}H100"
    return Layer(code, name, outline, f"{outline}V{scale.y(0):g}H0Z")
