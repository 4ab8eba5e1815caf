"""Scenarios and rosters: a fault names its file, its key or row, and its cause."""

import re
from pathlib import Path

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.errors import BadInput
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.games.bely.state.settings import SETTINGS, Settings
from tests.games.bely.support import OPENING, expect
from tests.play import DRILL, Transcript, drill

DOCS = Path(__file__).parents[4] / "docs"
OFFICER = '[[officers]]\nid = "orlov"\n'
HEADER = "id,type,officer,supply,shells,medicine,fuel\n"
UNIT = "1,rifle,orlov,175,650,130,28\n"


def write(folder, scenario, roster=HEADER + UNIT):
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    (folder / "mine.toml").write_text(f'roster = "roster.csv"\n{scenario}', encoding="utf-8")
    return folder / "mine.toml"


def fault(folder, *texts):
    with pytest.raises(BadInput) as caught:
        new_game(folder / "game.db", scenario=write(folder, *texts))
    assert {path.name for path in folder.iterdir()} == {"mine.toml", "roster.csv"}
    return str(caught.value)


@pytest.mark.parametrize(
    ("toml", "key", "cause"),
    [
        ("titel = 'x'", "titel", "Did you mean title?"),
        ("game = 'chess'", "game", "does not fit"),
        ("clock = 5", "clock", "a section, [clock]"),
        ("[clock]\ndya = '5:00'", "clock.dya", "Did you mean day?"),
        ("[clock]\nday = '0:00'", "clock.day", "not a length"),
        ("[clock]\nday = 00:20:00", "clock.day", "text in quotes"),
        ("[supply]\nshares = [60, 20, 10]", "supply.shares", "add up to 90"),
        ("[supply]\ndelivery = '23:00'", "supply.delivery", "counts from lights-out"),
        ("[prices]\nfuel = 0", "prices.fuel", "cannot be zero"),
        ("[prices]\nfuel = 4.855", "prices.fuel", "not a sum in roubles"),
        ("[wounded]\ndeadline = 'down'", "wounded.deadline", "Did you mean dawn?"),
        ("[raids]\nper_day = -1", "raids.per_day", "from 0 to 20"),
        ("[raids]\nto = '25:00'", "raids.to", "the day ends at 20:00"),
        ("[breakthroughs]\nchance = 40", "breakthroughs.chance", "0.4 or 40%"),
        ("[breakthroughs]\ntanks = 'many'", "breakthroughs.tanks", "such as 1d3+1"),
        ("[[raids.scripted]]", "raids.scripted[1].at", "it is missing"),
        ("[[raids.scripted]]\nat = '1/21:00'", "raids.scripted[1].at", "before 20:00"),
        ("[[raids.scripted]]\nofficer = 'orlow'", "raids.scripted[1].officer", "mean orlov?"),
        ("[[breakthroughs.scripted]]\nfield = 'hq'", "breakthroughs.scripted[1].field", "«hq»"),
        ("[[orders]]\ntxet = 'Hold'", "orders[1].text", "Is «txet» meant for it?"),
        ("[radio.codes]\n7 = 'place'", "radio.codes.7", "two digits"),
        ("[radio.codes]\n77 = 'undo'", "radio.codes.77", "no report that a radio may make"),
        ("[sounds]\nbarage = 'a.mp3'", "sounds.barage", "Did you mean barrage?"),
        (OFFICER, "officers[2].id", "an officer orlov already"),
        ("[[officers]]\nid = 'мост'", "officers[1].id", "is no place"),
        ("[[officers]]\nid = 'a'\npost = 'brige'", "officers[1].post", "Did you mean bridge?"),
        ("[[officers]]\nid = 'a'\nleads = 1", "officers[1].leads", "give him a post"),
        ("[[officers]]\nid = 'a'\npost = 'bely'\nleads = 9", "officers[1].leads", "no unit 9"),
        ("[[officers]]\nid = 'a'\npost = 'bely'\nleads = 1", "officers[1].leads", "no reserve"),
    ],
)
def test_a_faulty_scenario(tmp_path, toml, key, cause):
    words = fault(tmp_path, f"{toml}\n{OFFICER}")
    assert f"mine.toml, key {key}: " in words
    assert cause in words


def test_a_scenario_that_is_no_toml(tmp_path):
    assert re.search("mine.toml is not valid TOML.*line 2", fault(tmp_path, "title = «Дом»"))


def test_a_missing_sound_is_found_before_the_game_is_made(tmp_path):
    assert "boom.mp3" in fault(tmp_path, f"[sounds]\nbarrage = 'boom.mp3'\n{OFFICER}")


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        (UNIT, "id", "in row 2 too"),
        ("2 a,rifle,orlov,175,650,130,28", "id", "no spaces or commas"),
        ("2,,orlov,175,650,130,28", "type", "write a word"),
        ("2,rifle,orlow,175,650,130,28", "officer", "Did you mean orlov?"),
        ("2,rifle,orlov,175.0001,650,130,28", "supply", "whole kopecks"),
        ("2,rifle,orlov,175,many,130,28", "shells", "many"),
        ("2,rifle,orlov,175,650,130,-28", "fuel", "cannot be negative"),
    ],
)
def test_a_faulty_roster(tmp_path, row, column, cause):
    words = fault(tmp_path, OFFICER, HEADER + UNIT + row)
    assert f"roster.csv, row 3, column “{column}”" in words
    assert cause in words


def test_a_roster_as_a_russian_master_writes_it(tmp_path):
    roster = (
        "№;Тип;Командир;Снабжение;Снаряды;Медикаменты;Топливо\n"
        "Т1;Танковый взвод;капитан Орлов;356,50;1 125;—;105\n"
    )
    toml = '[[officers]]\nname = "Орлов"\ntitle = "капитан"'
    game = Transcript("exhaust т1", scenario=write(tmp_path, toml, roster))
    assert game.state.scenario.units == (("Т1", "", "tank", "орлов", 35650, 1125, 0, 105),)


def test_every_key_left_out_has_a_default(tmp_path):
    (tmp_path / "empty.toml").touch()
    game = expect(Transcript("start", scenario=tmp_path / "empty.toml"), stock=OPENING)
    assert game.state.settings == Settings()


def test_the_journal_embeds_both_files(tmp_path):
    new_game(tmp_path / "game.db", scenario=write(tmp_path, f"[clock]\nday = 5\n{OFFICER}"))
    write(tmp_path, "spoilt", "spoilt")
    with Session.open(tmp_path / "game.db") as session:
        state = session.look().state
    assert (state.supply, state.settings.clock_day) == (17500, 300)


def test_a_new_game_never_overwrites(tmp_path):
    (tmp_path / "game.db").write_text("mine")
    with pytest.raises(BadInput):
        new_game(tmp_path / "game.db", scenario=DRILL / "scenario.toml")
    assert (tmp_path / "game.db").read_text() == "mine"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", SETTINGS)
def test_a_setting_reads_back_what_it_shows(key, language):
    term, kind, _meaning = SETTINGS[key]
    with speaking(language):
        line = f"set {term} {kind.show(Settings().value(key))}"
    assert drill(line).state.settings.value(key) == Settings().value(key)
