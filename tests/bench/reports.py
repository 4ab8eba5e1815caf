"""The reports that a master would type, in a game that can go on for ever."""

from gmkit.core.errors import GmkitError
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.facts.debts import payable
from gmkit.games.bely.state.division import debtor_of
from gmkit.games.bely.state.nouns import FIELDS, HQ, UnitState

_FEWEST_IN_RESERVE = 5
_CALLS = (
    "Берёза: немцы пошли от северного края, держимся",
    "Ольха: давят по центру, просим держать смену наготове",
    "Штаб: берегите пулемётные взводы, пополнять их дорого",
)


def reports(state, dice):
    """Lines that suit the game as it stands, the most pressing first. The rules may refuse some."""
    for debt in state.debts[:1]:
        payers = [piece for piece in offers.able_to_pay(state) if payable(state, piece) == debt]
        yield f"wound {_some(payers, dice, debt.pieces)}"
        yield f"waive {debtor_of(debt)} отдать нечего"
    if state.by_day:
        yield from _by_day(state, dice)
    else:
        yield from _by_night(state, dice)
    yield f"radio {dice.choice(_CALLS)}"


def _by_day(state, dice):
    field, chance = dice.choice(FIELDS), dice.random()
    reserve = state.reserves(field)
    if (wounded := state.in_state(UnitState.WOUNDED)) and chance < 0.5:
        yield f"treat {_some(wounded, dice, 1)} double"
        yield "adjust medicine 600 санитарный фургон"
    elif len(reserve) < _FEWEST_IN_RESERVE:
        fresh = max(state.posted(HQ), key=lambda officer: len(state.reserve(officer.id)))
        yield f"relieve {dice.choice(state.posted(field)).name} {fresh.name}"
    elif chance < 0.45:
        yield f"place {_some(reserve, dice, 1)}"
    elif chance < 0.8:
        led = [piece for piece in state.board(field) if not state.leader(piece.unit.id)]
        yield f"exhaust {_some(led, dice, 2)}"


def _by_night(state, dice):
    chance, count = dice.random(), state.counts[-1] if state.counts else None
    if count and any(count.difference) and count.movements == len(state.movements):
        yield "adjust {:+} {:+} {:+} верим книге игроков".format(*count.difference)
    elif (exhausted := state.in_state(UnitState.EXHAUSTED)) and chance < 0.8:
        yield f"refit {_some(exhausted, dice, 2)}"
        yield "adjust 3000 0 200 трофейный обоз"
    elif chance > 0.85:
        # One time in three the players' books miss a refit, and gmkit searches for the slip.
        refits = [movement.change for movement in state.movements if movement.kind == "refit"]
        books = state.stock.minus(refits[-1]) if refits and chance > 0.95 else state.stock
        yield "count {} {} {}".format(*books)


def _some(pieces, dice, most):
    return " ".join(piece.unit.id for piece in dice.sample(pieces, min(most, len(pieces))))


def first_allowed(lines, enter):
    for line in lines:
        try:
            enter(line)
        except GmkitError:
            continue
        return line
    raise AssertionError("even a radio message was refused")
