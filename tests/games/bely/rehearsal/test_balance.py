"""Advice and fitting, mostly against made-up worlds whose odds are known."""

import json
from pathlib import Path

import pytest

from gmkit.core.dice import Dice
from gmkit.games.bely.generation.balanced import balanced_files
from gmkit.games.bely.rehearsal.advice import advice
from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.fitting import Fit, fit
from gmkit.games.bely.rehearsal.plan import Plan, with_norms
from gmkit.games.bely.rehearsal.record import Cause, EventRecord, Fall
from gmkit.games.bely.rehearsal.study import study
from gmkit.games.bely.rules import Bely
from gmkit.games.bely.state.scenario import Scenario
from gmkit.games.bely.state.settings import Settings
from tests.play import DRILL, rules_of

LOST = EventRecord([Fall("bridge", 5, Cause.CAPTURE)])


def germans(plan):
    return dict(plan.changes).get("germans.pieces", 18)


def tanks(plan):
    return int(dict(plan.changes).get("breakthroughs.tanks", "1d3+1")[4:])


class World:
    def __init__(self, odds):
        self.odds, self.numbers = odds, []

    def __call__(self, plans, games, after=0):
        self.numbers.append(numbers := range(after, after + games))
        return [Batch(plan, [self.game(plan, n) for n in numbers]) for plan in plans]

    def game(self, plan, number):
        return EventRecord() if Dice(number, 0, "luck").chance(self.odds(plan)) else LOST


def advised(odds):
    return list(advice(study(World(odds), Settings(), Plan(), 80, trials=True)))


def test_only_what_a_trial_showed_to_help_is_advised():
    assert advised(lambda plan: plan.norms < 100) == [
        "Too hard: both fields should hold in 60–90% of games.",
        "Lower every norm by 15%: both fields hold in 100%, against 0%.",
    ]
    assert advised(lambda plan: tanks(plan) == 1)[1:] == [
        "Try breakthroughs.tanks = 1d3+3: both fields hold in 0%, against 100%."
    ]


def test_a_change_that_does_harm_is_not_advised():
    assert not any("germans" in it for it in advised(lambda plan: 0.5 * (germans(plan) == 18)))


def test_a_fragile_scenario_comes_with_a_change_for_mid_game():
    def odds(plan):
        return {8: 1, 9: 0.75}.get(plan.pace, germans(plan) <= 12 and plan.changed_on == 2)

    fragile, change = advised(odds)[-2:]
    assert fragile.startswith("Fragile: both fields hold in 100% at 8 moves a day, and in 0% at 10")
    assert change.startswith("If the pace is 10, enter `set germans.pieces 12` on night 2")
    assert not any("Fragile" in words for words in advised(lambda plan: 0.75))


@pytest.mark.parametrize(
    ("odds", "changed"),
    [
        (lambda plan: 0.75, []),
        (lambda plan: (105 - plan.norms) / 40, ["norms"]),
        (lambda plan: (200 - plan.norms) / 50, ["norms"]),
        (lambda plan: (19 - germans(plan)) / 8, ["germans.pieces"]),
        (lambda plan: 1.1 - tanks(plan) / 10, ["norms", "breakthroughs.tanks"]),
    ],
)
def test_a_fit_finds_the_range_and_confirms_it_on_other_seeds(odds, changed):
    world = World(odds)
    after = fit(world, rules_of("bely").scenario, *world([Plan()], 200)).after
    assert 0.65 <= odds(after.plan) <= 0.85
    assert ["norms"] * (after.plan.norms != 100) + [*dict(after.plan.changes)] == changed
    *search, confirmation = world.numbers
    assert confirmation.start >= max(numbers.stop for numbers in search)
    assert sum(map(len, world.numbers)) <= 1600


def test_a_fit_that_fails_changes_nothing_and_says_so():
    world, scenario = World(lambda plan: 0), rules_of("bely").scenario
    files = balanced_files(None, scenario, {}, fit(world, scenario, *world([Plan()], 40)))
    assert "Nothing is changed" in files["changes.txt"].decode()
    assert "outside 60–90%" in files["changes.txt"].decode()


def test_the_copy_is_what_was_rehearsed_and_keeps_the_rest(tmp_path):
    source, copy = tmp_path / "mine.toml", tmp_path / "copy"
    text = (
        "# Моё\r\nroster = 'r.csv'\r\nsounds.raid = 'raid.wav'\r\n[[officers]]\r\nname = 'Ким'\r\n"
    )
    source.write_bytes(text.encode("cp1251"))
    rows = "id,name,type,officer,supply,shells,medicine,fuel\n1,=1+1,сапёры,Ким,1.50,600,100,30\n"
    (tmp_path / "r.csv").write_text(rows, "utf-8")
    stored, sounds = Bely.read_setup(source, None)
    scenario = Scenario.from_stored(stored)
    changes = ("germans.pieces", 12), ("breakthroughs.chance", 0.2)
    plan = Plan(norms=80, changes=changes)
    fitted = Fit(Batch(Plan(), [LOST]), Batch(plan, [EventRecord()] * 3 + [LOST]))
    copy.mkdir()
    for name, data in balanced_files(source, scenario, sounds, fitted).items():
        (copy / name).write_bytes(data)
    again = Bely.read_setup(copy / "scenario.toml", None)
    assert Scenario.from_stored(again.scenario) == scenario._replace(
        units=with_norms(scenario.units, 80), settings=scenario.settings.changed(dict(changes))
    )
    assert again.sounds == sounds
    assert "# Моё" in (copy / "scenario.toml").read_text("utf-8")
    assert ";=" not in (copy / "roster.csv").read_text("utf-8")
    listed = (copy / "changes.txt").read_text("utf-8")
    assert "germans.pieces: 18 → 12" in listed
    assert "600 / 100 / 30 → 480 / 80 / 24" in listed


def test_the_command_writes_a_copy_and_never_over_one(gmkit):
    words = "rehearse", "--scenario", DRILL / "scenario.toml", "--fit", "fitted", "--jobs", 1
    document = json.loads(gmkit(*words, "--games", 2, "--days", 1, "--pace", 2, "--json").out)
    assert document["fit"]["plan"]["pace"] == 2
    gmkit("new", "--scenario", "fitted/scenario.toml")
    before = Path("fitted/roster.csv").read_bytes()
    assert "never overwritten" in gmkit(*words, status=2).err
    assert Path("fitted/roster.csv").read_bytes() == before
