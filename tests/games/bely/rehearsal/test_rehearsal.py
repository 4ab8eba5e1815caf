"""Rehearsals, and the `rehearse` command."""

import json

import pytest

from gmkit.app.session import Session
from gmkit.core.errors import Refusal
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.facts.restoring import Refit
from gmkit.games.bely.facts.units import Exhaust
from gmkit.games.bely.rehearsal.estimates import beyond_chance, mean, share
from gmkit.games.bely.rehearsal.event import RehearsedEvent
from gmkit.games.bely.rehearsal.master import Master
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.record import Cause, EventRecord, Shortage
from gmkit.games.bely.rehearsal.staff import Staff
from gmkit.games.bely.rehearsal.study import good_letter
from gmkit.games.bely.rehearsal.transcript import transcript
from gmkit.games.bely.state.goods import Goods
from gmkit.render.script import rebuilds, script
from tests.play import DRILL, Transcript, drill, rules_of

SMALL = ("--scenario", str(DRILL / "scenario.toml"))


@pytest.fixture
def rehearse(gmkit):
    def run(*words, status=0):
        ran = gmkit("rehearse", *words, status=status)
        return ran.err if status else ran.out

    return run


@pytest.mark.parametrize(
    ("scenario", "plan"),
    [
        (None, Plan()),
        (None, Plan(3, 12, "medium", "easy", ("60", "22", "18"), (("raids.per_day", 4),))),
        (None, Plan(3, changes=(("wounded.treated", "exhausted"), ("prices.fuel", 999)))),
        (DRILL / "scenario.toml", Plan(changes=(("breakthroughs.chance", 1.0),))),
    ],
)
def test_an_event_typed_in_line_by_line_ends_the_same(scenario, plan):
    rules = rules_of("bely", scenario)
    event = RehearsedEvent(rules, plan, seed=5)
    event.play()
    typed = Transcript(transcript(event.master.scene), scenario=scenario, seed=5)
    assert typed.status == rules.report(event.master.scene)
    played = [entry.facts[0] for entry in event.master.timeline.entries]
    assert [entry.facts[0] for entry in typed.entries[:-1]] == played


@pytest.mark.parametrize(
    "changes",
    [
        {"wounded.deadline": "dawn", "prices.medicine": 9000},
        {"breakthroughs.chance": 1.0, "breakthroughs.tanks": "9", "breakthroughs.defeat": True},
        {"breakthroughs.chance": 1.0, "breakthroughs.defenders": "exhausted"},
        {"raids.per_day": 20, "losses.dead_reserve": "exhausted"},
        {"germans.pieces": 8, "germans.gipf_pieces": 1, "germans.removed": "exhausted"},
        {"germans.pieces": 99, "germans.gipf_pieces": 9, "losses.fallen_board": "exhausted"},
        {"clock.day": 2, "clock.night": 2, "raids.per_day": 2},
    ],
)
def test_the_staff_gives_no_order_that_the_rules_refuse(changes):
    rules = rules_of("bely", DRILL / "scenario.toml")
    for seed in range(3):
        event = RehearsedEvent(rules, Plan(4, 5, changes=tuple(changes.items())), seed)
        record, state = event.play(), event.master.state
        assert {fall.field for fall in record.falls} == state.fallen
        assert len(record.deaths) == sum(not o.alive for o in state.officers.values())
        assert min(state.stock) >= 0
        assert not state.alerts


def test_a_debt_that_cannot_be_paid_is_reported_as_empty():
    master = Master(rules_of("bely", DRILL / "scenario.toml"), 1, EventRecord().observe)
    master.wait(Moment(1, 60), lambda: None)
    master.enter(Exhaust(("2", "3", "4")))
    Staff(master).pay_debts()
    assert (master.state.debts, master.state.officers["orlov"].fate) == ((), "dead")


def test_the_umpire_refuses_what_the_rules_refuse():
    with pytest.raises(Refusal, match="is ready, not exhausted"):
        Master(rules_of("bely"), 1, EventRecord().observe).enter(Refit(("2",)))


@pytest.mark.parametrize(
    ("lines", "line", "cause", "deaths"),
    [
        ("exhaust 10-12", "@2/00:00", Cause.BARRAGE, 1),
        ("", "tanks bridge 9", Cause.TANKS, 1),
        ("follow bridge\nexhaust 10-12", "enemy bridge a5-b5", Cause.NO_PIECE, 0),
        (
            "follow bridge c3=G d4=G e5=G f5=9 b5=GG",
            "enemy bridge a1-b2 x b2 c3 d4 e5 f5",
            "capture",
            1,
        ),
    ],
)
def test_a_fall_is_put_down_to_its_cause(lines, line, cause, deaths):
    timeline = drill(f"start\n{lines}\n{line}").scene.timeline
    record, before = EventRecord(), timeline.first(len(timeline.steps) - 1).state
    record.observe(timeline.entries[-1].facts[0], before, timeline.state)
    assert [(fall.field, fall.cause) for fall in record.falls] == [("bridge", cause)]
    assert record.deaths == [cause] * deaths


def test_a_shortage_names_the_good_that_ran_out():
    plan = Plan(3, changes=(("supply.shares", ("5", "45", "50")),))
    assert RehearsedEvent(rules_of("bely"), plan, 1).play().shortage == Shortage(1, "shells")


def test_intervals_match_the_textbook():
    assert share(81, 263) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean([1, 2, 3, 4]) == pytest.approx((2.5, 1.235, 3.765), abs=1e-3)
    pairs = (0, 0), (5, 0), (6, 0), (1, 8), (8, 2)
    assert [pair for pair in pairs if beyond_chance(*pair)] == [(6, 0), (1, 8)]


def test_a_good_letter_follows_the_cost_of_what_was_needed():
    assert good_letter(Goods(600, 100, 130), Goods(1, 1, 2)) == ("60", "14", "26")
    assert good_letter(Goods(), Goods(1, 1, 2)) is None


def test_a_seed_gives_one_result_on_any_number_of_cores(rehearse, tmp_path):
    words = (*SMALL, "--games", "3", "--days", "3", "--json")
    alone = rehearse(*words, "--jobs", "1")
    assert rehearse(*words, "--jobs", "2", "--lang", "ru") == alone
    document, other = json.loads(alone), json.loads(rehearse(*words, "--jobs", "1", "--seed", "2"))
    assert document["nights"] != other["nights"]
    assert document["games"] == 3
    assert 0 <= document["held_both"] <= 1 - document["defeat"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("language", "caveat"), [("en", "not people"), ("ru", "не люди")])
def test_the_report_has_plots_and_a_caveat(rehearse, language, caveat):
    report = rehearse(*SMALL, "--games", "1", "--days", "2", "--lang", language)
    assert caveat in report
    assert "█" in report


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_saved_game_is_the_one_that_was_counted(rehearse, tmp_path, language):
    words = (*SMALL, "--days", "1", "--lang", language, "--json")
    (night,) = json.loads(rehearse(*words, "--games", "1", "--no-trials"))["nights"]
    rehearse(*words, "--save", "1")
    with Session.open(tmp_path / "rehearsal-1.db") as session:
        scene = session.look()
    assert scene.clock.at == Moment(1, 23 * 60)
    assert scene.state.stock == tuple(night[good]["value"] for good in Goods._fields)
    assert rebuilds(scene, script(scene))
    assert "rehearsal-1.db" in rehearse(*words, "--save", "1", status=2)


def test_the_staff_names_commanders_where_the_scenario_does_not(rehearse, tmp_path):
    (tmp_path / "roster.csv").write_text(
        "id,type,officer,supply,shells,medicine,fuel\n"
        + "".join(f"{n},rifle,{'ab'[n % 2]},100,1,1,1\n" for n in range(1, 21))
    )
    (tmp_path / "s.toml").write_text(
        'roster = "roster.csv"\n[[officers]]\nid = "a"\n[[officers]]\nid = "b"\n'
    )
    words = ("--scenario", "s.toml", "--games", "1", "--days", "1", "--pace", "1", "--json")
    assert json.loads(rehearse(*words))["held_both"] == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "--games"),
        ("--shares 60/22/19", "add up to 101"),
        ("--soviets brilliant", "brilliant"),
        ("--scenario none.toml", "none.toml"),
        ("-o game.db", "--save"),
    ],
)
def test_bad_options_are_named(rehearse, words, cause):
    assert cause in rehearse(*words.split(), status=2)
