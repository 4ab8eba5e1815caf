"""Reports that are allowed but unlikely, and reports read back."""

import textwrap
import tomllib

import pytest

from gmkit.core.bundle import DATA
from gmkit.core.i18n import speaking
from gmkit.games.bely.facts.lookalikes import lookalikes
from gmkit.games.bely.rehearsal.event import RehearsedEvent
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.state.scenario import Unit
from tests.play import DRILL, Transcript, drill, rules_of

EXAMPLE = (DATA / "bely" / "example.txt").read_text(encoding="utf-8")
DAY = "set raids.per_day 0\nstart\n@1/05:00\n"


def doubts(script):
    """Those of the script's last line, in the bundled division."""
    *before, line = (DAY + script).split("\n")
    receipt = Transcript("\n".join(before)).enter(line)
    return receipt.after.timeline.step(receipt.entry).doubts


def doubted_lines(timeline):
    return [step.entry.line or step.entry.kind for step in timeline.steps if step.doubts]


@pytest.mark.parametrize(
    ("script", "words", "remedies"),
    [
        ("capture 31", "Седов, who is at HQ. Was it 13 «13-я", ["capture 13"]),
        ("exhaust 14 51", "Was it 15", ["exhaust 14 15"]),
        ("exhaust 3 21", "at the bridge, but this report is from Bely", ["exhaust 3 12"]),
        (
            "exhaust 3 14 15",
            "3 «3-я стрелковая рота» is in Bely",
            ["exhaust 13 14 15", "exhaust 23 14 15"],
        ),
        ("@1/04:00 capture 31", "at HQ", ["@1/04:00 capture 13"]),
        ("a: capture 3\namend a capture 31", "at HQ", ["amend 6 capture 13"]),
        ("heard FIELD2 capture 12\naccept", "report is from Bridge", ["capture 21"]),
        ("heard FIELD1 wound 20\naccept", "report is from Bely", ["wound 12"]),
        ("heard FIELD2 *31#\naccept", "message is from Bridge", ["fall bridge"]),
        ("fall bridge 41", "at HQ", ["fall bridge 14"]),
        ("wound 2\ntreat 2\nexhaust 2", "waits at HQ", ["exhaust 1", "exhaust 3"]),
        ("capture 7\nexhaust 1", "last commander", []),
        ("@1/25:00 capture 3", "no fighting at night", ["@1/19:59 capture 3"]),
        ("transfer 25-30 sedov\nrelieve orlov panin", "no ready unit", []),
        ("прибыл Понин", "there is Панин", []),
        ("adjust fuel 600 found", "more than a night's delivery", []),
        ("count 100540 1652 309", "A digit too many", []),
        ("count 10054 1652 39", "A digit too many", []),
        ("tanks bridge 33", "far more than usual", ["tanks bridge 3"]),
        ("extend 30", "30 min", ["extend 00:30"]),
        ("letter 22 60 18", "The order is", ["letter 60 22 18"]),
        ("@1/21:00 deliver 1005 - -", "1005 shells is far", []),
        ("set prices.fuel 485", "in roubles", []),
    ],
)
def test_an_unlikely_line_is_entered_with_a_doubt(script, words, remedies):
    (doubt,) = doubts(script)
    assert words in str(doubt)
    assert list(doubt.remedies) == remedies


@pytest.mark.parametrize(
    "script",
    [
        "wound 2 8 14 20",
        "relieve orlov panin\nexhaust 3 25",
        "send panin bely\nsend panin bridge\nexhaust 3 25",
        "kill zuev\ntransfer 14 panin\ncapture 14",
        "@1/20:40 exhaust 3",
        "force capture 31 because he had run out there",
        "heard FIELD2 capture 14\naccept",
        "count 9404 1522 281",
        "count 100540 - -\nadjust shells 90486 accepted",
        "set breakthroughs.tanks 2d6\ntanks bely 11",
    ],
)
def test_a_likely_line_raises_none(script):
    assert doubts(script) == []


def test_a_relieved_officers_unit_is_at_hq_once_it_has_been_restored():
    assert doubts("wound 3\nrelieve orlov panin\ntreat 3\ncapture 3")


def test_a_doubt_does_not_tell_the_stock():
    (doubt,) = doubts("set screens.secret_stock true\ncount 1054 - -")
    assert "10054" not in f"{doubt} {doubt.remedies}"


@pytest.mark.parametrize("places", [True, False])
def test_the_example_game_raises_none_with_or_without_place(places):
    lines = (line for line in EXAMPLE.splitlines() if places or " place " not in line)
    script = "\n".join(lines)
    # Without `place` the reserves are overcounted, and the overrun of day 7 does not happen.
    game = Transcript(script if places else script.partition("@7/14:57")[0])
    assert doubted_lines(game.scene.timeline) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_rehearsed_game_raises_none(seed):
    event = RehearsedEvent(rules_of("bely"), Plan(), seed)
    event.play()
    assert doubted_lines(event.master.timeline) == []


def test_the_drill_raises_one_only_where_it_names_both_fields_in_a_report():
    cases = tomllib.loads((DRILL / "cases.toml").read_text(encoding="utf-8"))["case"]
    doubted = [line for it in cases for line in doubted_lines(drill(it["script"]).scene.timeline)]
    assert doubted == ["exhaust 3 4 11-12"]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("31", ["13"]),
        ("30", ["13"]),
        ("20", ["12"]),
        ("8", ["45"]),
        ("46", ["45"]),
        ("455", ["45"]),
    ],
)
def test_the_likely_unit(heard, meant):
    names = {"12": "", "13": "", "45": "8-я рота"}
    units = [Unit(id, name, "rifle", "", 0, 0, 0, 0) for id, name in names.items()]
    assert lookalikes(heard, units) == meant


def read_back(line):
    receipt = Transcript(DAY).enter(line)
    with speaking("ru"):
        return receipt.entry.facts[0].read_back(receipt.before.state)


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ("exhaust 14", "Мост, Зуев: 14 «14-я стрелковая рота» — истощено"),
        ("capture 13", "Мост, Зуев: 13 «13-я стрелковая рота» — захвачено, Зуев погибает"),
        ("capture 31", "Штаб, Седов: 31 «31-я стрелковая рота» — захвачено"),
        ("place 2-6 8-12", "Белый, Орлов: 2, 3, 4, 5, 6; Громов: 8, 9, 10, 11, 12 — выставлены"),
        ("kill zuev", "Мост: Зуев погибает"),
    ],
)
def test_a_report_is_read_back(line, spoken):
    assert read_back(line) == spoken


def test_three_units_of_three_officers_fit_two_rows_with_their_names():
    spoken = read_back("wound 5 10 23")
    assert spoken.count("пулемётный взвод") == 3
    assert len(textwrap.wrap(spoken, 78)) == 2


@pytest.mark.parametrize(
    ("line", "secret"),
    [("shot panin sedov", "Панин"), ("shot sedov sedov", "himself"), ("order", "Удерживать")],
)
def test_the_room_is_not_told_who_fired_or_what_an_order_says(line, secret):
    receipt = Transcript(DAY).enter(line)
    fact, scene = receipt.entry.facts[0], receipt.after
    assert secret in fact.describe(scene.state)
    effects = scene.timeline.step(receipt.entry).effects
    assert secret not in " ".join([fact.public_text(scene.state), *map(str, effects)])


def test_a_battle_before_the_start_is_doubted():
    assert doubted_lines(drill("place 2\ncapture 3").scene.timeline) == ["capture 3"]
