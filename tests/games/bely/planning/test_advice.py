from functools import reduce
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.core.i18n import speaking
from gmkit.core.view import Audience
from gmkit.core.views.agenda import agenda
from gmkit.games.bely.facts.restoring import Refit, Treat
from gmkit.games.bely.planning.advice import best_plan
from gmkit.games.bely.state.goods import NOTHING, Goods
from gmkit.games.bely.state.scenario import Unit
from tests.play import Transcript, drill


def units(prefix, most):
    norms = st.tuples(st.sampled_from(["rifle", "rifle", "tank"]), *[st.integers(0, 30)] * 3)
    norms |= st.just(("rifle", 12, 7, 5))  # Rosters often give a type one set of norms.
    return st.lists(norms, max_size=most).map(
        lambda rows: [Unit(f"{prefix}{n}", "", r[0], "", 0, *r[1:]) for n, r in enumerate(rows)]
    )


def merit(payments):
    """What a plan is judged by, and what it costs."""
    cost = reduce(Goods.plus, (kind.cost(u, double=d) for kind, u, d in payments), NOTHING)
    kinds = [kind for kind, _, _ in payments]
    return (kinds.count(Treat), kinds.count(Refit), -cost.shells, -cost.medicine), cost


def every_plan(wounded, exhausted):
    menus = [[None, (Treat, u, False), (Treat, u, True)] for u in wounded]
    menus += [[None, (Refit, u, False), None if u.is_tank else (Refit, u, True)] for u in exhausted]
    return (list(filter(None, picks)) for picks in product(*menus))


@settings(max_examples=max(300, settings().max_examples))
@given(st.builds(Goods, *[st.integers(-5, 90)] * 3), units("w", 3), units("e", 4))
def test_no_plan_beats_the_advice(stock, wounded, exhausted):
    named = {unit.id: unit for unit in wounded + exhausted}
    plan = best_plan(stock, wounded, exhausted)
    payments = [(type(deed), named[unit], deed.double) for deed in plan for unit in deed.units]
    score, cost = merit(payments)
    rivals = map(merit, every_plan(wounded, exhausted))
    assert score == max(rival for rival, price in rivals if stock.covers(price))
    assert stock.covers(cost)
    assert len({unit.id for _, unit, _ in payments}) == len(payments)
    assert not any(kind is Refit and unit.is_tank and double for kind, unit, double in payments)


def advised(game, audience=Audience.MASTER):
    items = agenda(game.scene, audience)
    return [item for item in items if item.text.startswith(("Advice", "Совет"))]


def states(game, state):
    return [unit["id"] for unit in game.status["units"] if unit["state"] == state]


def test_the_nights_advice_can_be_entered_and_leaves_nothing_to_add():
    game = Transcript("start\n@1/21:00 mark 25-72 exhausted a drill\n@1/24:00")
    before = len(states(game, "exhausted"))
    items = advised(game)
    assert [item.line.endswith("double") for item in items] == [False, True]
    for item in items:
        game.enter(item.line)
    restored = before - len(states(game, "exhausted"))
    assert f"in all {restored} of {before}" in items[0].detail
    assert advised(game) == []
    for unit in states(game, "exhausted"):
        game.refused(f"refit {unit}")


def test_the_advice_is_to_wait_for_a_delivery_that_restores_more():
    game = Transcript("start\n@1/21:00 mark 25-72 exhausted a drill")
    assert [item.line for item in advised(game)] == ["deliver"]


def test_by_day_it_speaks_only_when_fuel_will_not_do_for_all():
    game = drill("start\n@1/01:00 wound 2 6 10")
    assert advised(game) == []
    game.enter("adjust fuel -280 a fire")
    lines = [item.line for item in advised(game)]
    assert len(lines) == 2
    game.play("\n".join(lines))
    assert states(game, "wounded") == []


def test_the_room_sees_no_advice():
    game = drill("start\n@1/01:00 wound 2 6 10\nadjust fuel -280 a fire\nexhaust 3 11")
    for moment in ("@1/02:00", "@1/24:00"):
        game.play(moment)
        assert advised(game)
        assert advised(game, Audience.ROOM) == advised(game, Audience.PLAYERS) == []


def test_russian_advice_offers_russian_lines():
    game = drill("start\n@1/12:00 exhaust 3 11\n@1/24:00")
    with speaking("ru"):
        assert [item.line for item in advised(game)] == ["пополнить 3 11"]
