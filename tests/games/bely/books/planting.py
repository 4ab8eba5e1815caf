"""Seeded days, and a bookkeeper who errs in them. It shares no arithmetic with the search."""

from random import Random
from typing import NamedTuple

from gmkit.games.bely.arguments import offers
from gmkit.games.bely.state.nouns import UnitState
from tests.play import Transcript

PRICES = (97, 227, 485)
LETTERS = ("60 22 18", "62 20 18", "58 25 17", "64 21 15")
SLIPS = (
    *("missed", "twice", "method", "norm", "column"),
    *("delivery", "supply", "shares", "digits", "carry"),
)


class Planted(NamedTuple):
    kind: str  # As `reconcile --json` should give it.
    unit: str | None
    effect: tuple[int, ...]
    spot: object  # Two slips are never planted in one spot.


def days(seed, last=4):
    """The bundled game on each night up to `last`, its books agreed on the nights before."""
    random = Random(seed)
    game = Transcript("set breakthroughs.chance 0\nstart", seed=seed)
    for day in range(1, last + 1):
        _play_day(game, day, random)
        yield game
        game.enter("count {} {} {}".format(*game.state.stock))


def _play_day(game, day, random):
    for minute in 1, 16:  # After the barrage, and after the raid.
        game.enter(f"@{day}/{minute:02}:00")
        while payers := [p for p in offers.able_to_pay(game.state) if not p.unit.is_tank]:
            game.enter(f"wound {random.choice(payers).unit.id}")
        _restore(game, "treat", offers.wounded(game.state), random)
    at_hq = game.state.reserves("hq")
    units = [piece.unit.id for piece in random.sample(at_hq, 15)]
    game.enter(f"exhaust {' '.join(units[:13])}")
    game.enter(f"capture {' '.join(units[13 : random.randint(14, 15)])}")
    if day % 2:
        shares = "/".join(game.state.shares(day))
        game.enter(f"letter {random.choice([s for s in LETTERS if s.replace(' ', '/') != shares])}")
    game.enter(f"@{day}/24:00")
    _restore(game, "refit", game.state.in_state(UnitState.EXHAUSTED), random)


def _restore(game, verb, pieces, random):
    """With fuel three times in four, or else as the stock allows."""
    for piece in pieces:
        unit = piece.unit
        ways = [False, True] if random.random() < 0.75 else [True, False]
        for double in [False] if unit.is_tank else ways:
            cost = _cost(verb, unit, double)
            if all(need <= have for need, have in zip(cost, game.state.stock, strict=True)):
                game.enter(f"{verb} {unit.id}{' double' * double}")
                break


def _cost(verb, unit, double):
    norms = (unit.shells, 0) if verb == "refit" else (0, unit.medicine)
    return (2 * norms[0], 2 * norms[1], 0) if double else (*norms, unit.fuel)


def _bought(kopecks, shares):
    return [kopecks * int(s) // (100 * price) for s, price in zip(shares, PRICES, strict=True)]


def plant(slip, state, random):
    """A slip of this sort in today's books, or None if it cannot happen or changes nothing."""
    today = [m for m in state.movements if m.at.day == state.day]
    if slip == "carry":
        good = random.randrange(3)
        size = 10 ** random.randint(1, max(len(str(state.stock[good])) - 1, 1))
        effect = [random.choice((size, -size)) * (index == good) for index in range(3)]
        return Planted(slip, None, tuple(effect), good)
    if slip in ("delivery", "supply", "shares"):
        movement = next(m for m in today if m.kind == "delivery")
        before, night = state.nights[-2:]
        written = {
            "delivery": (0, 0, 0),
            "supply": _bought(before.supply, night.shares),
            "shares": _bought(night.supply, before.shares),
        }[slip]
        effect = tuple(a - b for a, b in zip(written, movement.change, strict=True))
    else:
        movement = random.choice([m for m in today if m.unit])
        written = _miswritten(slip, movement, state, random)
        effect = tuple(-a - b for a, b in zip(written, movement.change, strict=True))
    kind = "missed" if slip == "delivery" else slip
    return Planted(kind, movement.unit, effect, movement) if any(effect) else None


def _miswritten(slip, movement, state, random):
    unit = state.pieces[movement.unit].unit
    cost = list(_cost(movement.kind, unit, movement.double))
    if slip in ("missed", "twice"):
        return [figure * 2 * (slip == "twice") for figure in cost]
    if slip == "method":
        return _cost(movement.kind, unit, not movement.double)
    if slip == "norm":
        return _cost(movement.kind, random.choice(state.scenario.units), movement.double)
    if slip == "column":
        first, second = random.sample(range(3), 2)
        cost[first], cost[second] = cost[second], cost[first]
        return cost
    good = random.choice([good for good, figure in enumerate(cost) if figure])
    digits = list(str(cost[good]))
    place = random.randrange(len(digits) - 1)
    digits[place : place + 2] = digits[place + 1], digits[place]
    cost[good] = int("".join(digits))
    return cost


def counted(game, *effects):
    """The scene once the players have reported the stock with these errors. `game` stays as is."""
    before = game.scene
    figures = map(sum, zip(game.state.stock, *effects, strict=True))
    scene = game.enter("count {} {} {}".format(*figures)).after
    game.transaction.scene = before
    return scene
