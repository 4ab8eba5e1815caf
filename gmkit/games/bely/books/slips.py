"""The slips that a bookkeeper makes, each with its effect on the books and its likelihood."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from gmkit.games.bely.state.division import Count, Movement, Night
from gmkit.games.bely.state.goods import NOTHING, WHOLE, Goods, Shares, buy, share_parts
from gmkit.games.bely.state.scenario import Unit


class Kind(StrEnum):
    MISSED = "missed"
    TWICE = "twice"
    METHOD = "method"  # Fuel for a double norm, or the reverse.
    MIXED = "mixed"  # One norm without fuel, or two with it.
    NORM = "norm"  # Another unit's.
    COLUMN = "column"
    SIGN = "sign"
    DIGITS = "digits"
    CARRY = "carry"
    SUPPLY = "supply"
    SHARES = "shares"
    ROUNDING = "rounding"
    EARLY = "early"  # Tonight's delivery, before it was posted.
    EXTRA = "extra"  # A payment that the ledger lacks.
    UNEXPLAINED = "unexplained"


# The chance of a slip in one entry or one count, shared among its variants. These are judgements,
# not measurements: they only order the explanations, each of which is exact.
_IN_ENTRY = {
    Kind.MISSED: 0.02,
    Kind.TWICE: 0.008,
    Kind.METHOD: 0.008,
    Kind.NORM: 0.008,
    Kind.COLUMN: 0.006,
    Kind.DIGITS: 0.005,
    Kind.MIXED: 0.002,
    Kind.SIGN: 0.001,
}
_IN_DELIVERY = {Kind.SUPPLY: 0.1, Kind.SHARES: 0.1, Kind.ROUNDING: 0.02, Kind.EARLY: 0.2}
_IN_COUNT = {Kind.CARRY: 0.1, Kind.DIGITS: 0.03, Kind.COLUMN: 0.003}
# A payment without an entry: for a unit that waits for one, and for a unit that seems to need none.
_UNLOGGED, _UNCALLED_FOR = 0.002, 1e-7
# How much likelier the eye is to slip to these rows of the roster than to any other.
_NEXT_ROW = 10
_SAME_TYPE = 5


class Slip(NamedTuple):
    kind: Kind
    effect: Goods  # What it adds to the books, less the ledger.
    chance: float
    movement: Movement | None = None  # None for a slip in the balance itself.
    # What was used in error: a unit's id, a supply in kopecks, shares, or the figure counted.
    used: str | int | Shares | None = None
    also: tuple[Slip, ...] = ()  # Others of its kind that have the same effect.

    @property
    def unit(self) -> str | None:
        return self.movement.unit if self.movement else None

    @property
    def written(self) -> Goods:
        """What the books have in place of the movement."""
        return self.effect.plus(self.movement.change) if self.movement else self.effect


class Sources(NamedTuple):
    """What a bookkeeper works from, and so may misread."""

    units: tuple[Unit, ...]
    nights: tuple[Night, ...]
    shares: tuple[Shares, ...]  # Of every letter.
    losses: tuple[tuple[int, int], ...]  # For each destroyed unit, the day and its supply.


def of_whole(movement: Movement) -> Iterator[Slip]:
    yield from _variants(Kind.MISSED, movement, [NOTHING])
    yield from _variants(Kind.TWICE, movement, [movement.change.plus(movement.change)])


def in_movement(movement: Movement, sources: Sources) -> Iterator[Slip]:
    change = movement.change
    yield from of_whole(movement)
    yield from _variants(Kind.SIGN, movement, [NOTHING.minus(change)])
    yield from _variants(Kind.DIGITS, movement, _with_swapped_digits(change))
    columns = [Goods(*order) for order in permutations(change)]
    if unit := next((unit for unit in sources.units if unit.id == movement.unit), None):
        columns += _from_wrong_column(movement, unit)
        yield from _in_payment(movement, unit, sources.units)
    elif movement.kind in ("opening", "delivery"):
        yield from _in_delivery(movement, sources)
    yield from _variants(Kind.COLUMN, movement, columns)


def in_count(figures: Sequence[int | None]) -> Iterator[Slip]:
    """Slips in the sums and in the closing figures themselves."""
    counted = {good: figure for good, figure in enumerate(figures) if figure is not None}
    carries = [
        _only(good, sign * 10**place)
        for good, figure in counted.items()
        for place in range(1, len(str(abs(figure))) + 1)
        for sign in (1, -1)
    ]
    yield from (Slip(Kind.CARRY, off, _IN_COUNT[Kind.CARRY] / len(carries)) for off in carries)
    swaps = [(good, n, meant) for good, n in counted.items() for meant in _swapped_digits(n)]
    for good, figure, meant in swaps:
        chance = _IN_COUNT[Kind.DIGITS] / len(swaps)
        yield Slip(Kind.DIGITS, _only(good, figure - meant), chance, used=figure)
    for first, second in permutations(counted, 2):
        if (gap := counted[first] - counted[second]) > 0:
            effect = _only(first, gap).minus(_only(second, gap))
            yield Slip(Kind.COLUMN, effect, _IN_COUNT[Kind.COLUMN])


def unlogged(count: Count, sources: Sources, logged: Sequence[Movement]) -> Iterator[Slip]:
    """What the books may hold and the ledger lack. Their movements move nothing."""
    night = count.at.day
    if night < len(sources.nights) and sources.nights[night].posted is None:
        early = Movement(count.n, count.at, "delivery", NOTHING, night=night)
        yield Slip(Kind.EARLY, sources.nights[night].due, _IN_DELIVERY[Kind.EARLY], early)
    paid = {(m.kind, m.unit) for m in logged if m.unit not in count.unrestored}
    for unit in sources.units:
        chance = _UNLOGGED if unit.id in count.unrestored else _UNCALLED_FOR
        for kind in ("refit",) if unit.is_tank else ("refit", "treat"):
            for double in (False, True) if (kind, unit.id) not in paid else ():
                payment = Movement(count.n, count.at, kind, NOTHING, unit.id, double)
                yield Slip(Kind.EXTRA, _spent(kind, unit, double), chance, payment)


def _variants(kind: Kind, movement: Movement, written: Iterable[Goods]) -> Iterator[Slip]:
    wrong = [change for change in dict.fromkeys(written) if change != movement.change]
    for change in wrong:
        yield Slip(kind, change.minus(movement.change), _IN_ENTRY[kind] / len(wrong), movement)


@lru_cache(maxsize=4096)
def _spent(kind: str, unit: Unit, double: bool) -> Goods:
    cost = unit.treat_cost if kind == "treat" else unit.refit_cost
    return NOTHING.minus(cost(double=double))


def _in_payment(movement: Movement, unit: Unit, units: Sequence[Unit]) -> Iterator[Slip]:
    """§3.2"""
    kind, fuel = movement.kind, Goods(fuel=unit.fuel)
    yield from _variants(Kind.METHOD, movement, [_spent(kind, unit, not movement.double)])
    mixed = [_spent(kind, unit, False).plus(fuel), _spent(kind, unit, True).minus(fuel)]
    yield from _variants(Kind.MIXED, movement, mixed)
    row = units.index(unit)
    weights = [
        _NEXT_ROW if abs(place - row) == 1 else _SAME_TYPE if other.type == unit.type else 1
        for place, other in enumerate(units)
    ]
    share = _IN_ENTRY[Kind.NORM] / sum(weights)
    for other, weight in zip(units, weights, strict=True):
        effect = _spent(kind, other, movement.double).minus(movement.change)
        if effect != NOTHING:
            yield Slip(Kind.NORM, effect, share * weight, movement, other.id)


def _from_wrong_column(movement: Movement, unit: Unit) -> list[Goods]:
    """The roster's shells read for its medicine, or the reverse, and written in either column."""
    other_kind = "refit" if movement.kind == "treat" else "treat"
    shells, medicine, fuel = _spent(other_kind, unit, movement.double)
    return [Goods(shells, medicine, fuel), Goods(medicine, shells, fuel)]


def _in_delivery(movement: Movement, sources: Sources) -> Iterator[Slip]:
    """§3.3"""
    number = movement.night or 0
    if number >= len(sources.nights):
        return
    night, earlier = sources.nights[number], sources.nights[:number]
    # An earlier night's supply, or one that still holds a unit lost today; and the supply as it
    # has been corrected since the delivery was posted.
    supplies = [night.supply, *(old.supply for old in earlier)]
    supplies += (night.supply + supply for day, supply in sources.losses if day == number)
    likeliest = {night.supply, *(old.supply for old in earlier[-1:] + earlier[:1])}
    for supply in dict.fromkeys(supplies):
        written = buy(supply + night.carried, night.shares, night.prices)
        chance = _IN_DELIVERY[Kind.SUPPLY] / (2 if supply in likeliest else 2 * len(supplies))
        yield Slip(Kind.SUPPLY, written.minus(movement.change), chance, movement, supply)
    for shares in dict.fromkeys([*(old.shares for old in earlier), *sources.shares]):
        if shares != night.shares:
            effect = buy(night.money, shares, night.prices).minus(movement.change)
            yield Slip(Kind.SHARES, effect, _IN_DELIVERY[Kind.SHARES], movement, shares)
    nearest = Goods(
        *(
            (2 * night.money * share_parts(share) + WHOLE * price) // (2 * WHOLE * price)
            for share, price in zip(night.shares, night.prices, strict=True)
        )
    )
    if nearest != night.due:
        effect = nearest.minus(movement.change)
        yield Slip(Kind.ROUNDING, effect, _IN_DELIVERY[Kind.ROUNDING], movement)


def _only(good: int, figure: int) -> Goods:
    return Goods(*(figure * (index == good) for index in range(len(NOTHING))))


def _with_swapped_digits(change: Goods) -> Iterator[Goods]:
    for good, figure in enumerate(change):
        yield from (change.plus(_only(good, wrong - figure)) for wrong in _swapped_digits(figure))


def _swapped_digits(figure: int) -> Iterator[int]:
    digits, sign = str(abs(figure)), -1 if figure < 0 else 1
    for place in range(len(digits) - 1):
        left, right = digits[place], digits[place + 1]
        if left != right:
            yield sign * int(digits[:place] + right + left + digits[place + 2 :])
