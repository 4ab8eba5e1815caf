"""What holds in any game, shown on long random ones with late reports, force and corrections."""

from collections import Counter
from random import Random

import pytest
from hypothesis import settings

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.entering.transaction import Transaction
from gmkit.core.history.facts import Origin
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import minutes
from tests.games.bely.lines import Master, random_game
from tests.play import DRILL, NOON, Watch, drill
from tests.random_play import attempt

# These look at the dice, the attacks to come, or the messages and their numbers.
OF_THE_PRESENT = ("set", "raid", "postpone", "calloff", "accept", "dismiss", "said")
GAMES = settings().max_examples // 8


@pytest.fixture(scope="module", params=range(GAMES))
def played(request):
    return random_game(Random(request.param), 300)


def story(timeline):
    return [
        (step.entry.n, list(map(str, step.effects)), list(map(str, step.problems)))
        for step in timeline.steps
    ]


def test_stock_is_deliveries_and_adjustments_less_payments(played):
    timeline = played[0].scene.timeline
    stock = [0, 0, 0]
    for index, step in enumerate(timeline.steps):
        fact, changes = step.entry.facts[0], []
        waived = fact.kind == "settle" and fact.reason is not None
        if fact.kind in ("opening", "delivery", "settle", "adjust") and not waived:
            changes = [fact.goods]
        elif fact.kind in ("treat", "refit"):
            pieces = timeline.first(index).state.pieces
            # A line that names a reinforcement which was voided has nobody to pay for.
            known = set(fact.units) <= set(pieces)
            changes = [payment(fact, pieces[unit].unit) for unit in fact.units if known]
        elif fact.kind != "confirm" and any("tanks reach HQ" in str(e) for e in step.effects):
            percent = timeline.first(index).state.settings.breakthroughs_stock_lost
            changes = [[-(max(count, 0) * percent // 100) for count in stock]]
        stock = [sum(column) for column in zip(stock, *changes, strict=True)]
    assert list(timeline.state.stock) == stock


def payment(fact, unit):
    norms, fuel = (2, 0) if fact.double else (1, unit.fuel)
    if fact.kind == "treat":
        return 0, -norms * unit.medicine, -fuel
    return -norms * unit.shells, 0, -fuel


def test_an_incremental_fold_equals_a_full_one(played):
    timeline = played[0].scene.timeline
    full = Timeline(timeline.rules, timeline.seed).extended(timeline.entries)
    assert (full.state, story(full)) == (timeline.state, story(timeline))


def test_a_game_read_back_from_its_file_is_the_same_game(played, tmp_path):
    game, lines = played
    new_game(tmp_path / "game.db", scenario=DRILL / "scenario.toml", seed=1)
    with Session.open(tmp_path / "game.db", Watch()) as writer:
        writer.script("\n".join(lines))
    with Session.open(tmp_path / "game.db", Watch()) as reader:
        scene = reader.look()
    unsigned = tuple(entry._replace(author=None) for entry in scene.timeline.entries)
    assert unsigned[: len(game.entries)] == game.entries
    assert (scene.state, scene.rules.report(scene)) == (game.state, game.status)


def test_ticking_twice_equals_ticking_once(played):
    timeline = played[0].scene.timeline
    assert Transaction(timeline, NOON).scene.timeline.entries == timeline.entries
    standing = filter(timeline.stands, timeline.entries)
    keys = Counter(entry.key for entry in standing if entry.key)
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_line_and_its_undo_change_nothing(seed):
    random = Random(seed)
    game, _lines = random_game(random, 100)
    for _turn in range(100):
        master, before = Master(random, game.scene), game.scene
        if not attempt(game, master.framed(master.past() + master.report())):
            continue
        fresh = game.entries[len(before.timeline.entries) :]
        # A new setting may make a delivery or a roll due at once, and those are facts.
        if all(entry.origin is Origin.TYPED for entry in fresh):
            game.enter("undo")
            assert (game.state, game.scene.clock.at) == (before.state, before.clock.at)


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_report_that_comes_late_counts_as_if_it_had_been_on_time(seed):
    random, prompt, late = Random(seed), drill("start"), drill("start\n@1/22:59")
    for minute in range(46):
        report = Master(random, prompt.scene).report()
        if report.split()[0] not in OF_THE_PRESENT:
            line = f"@1/{minutes(minute * 30)} {report}"
            assert attempt(prompt, line) == attempt(late, line), line
    assert prompt.play("@2/05:00").status == late.play("@2/05:00").status
