"""«Set-up», «Army»: army lists, and the files that they come in."""

import pytest

from gmkit.app.doctor import Doctor, SetupFiles
from gmkit.core.errors import BadInput
from gmkit.core.view import Tone
from tests.games.disk_wars.support import ARENA, disk
from tests.play import Transcript

HEADER = "name,race,alignment,attack,defence,toughness,speed,cost,caster,missiles,traits\n"
DWARVES = (
    HEADER + "Thane,dwarf,good,1,1,1,1,38\nMiner,dwarf,good,1,1,1,1,37\n"
    "Knight,human,good,1,1,1,1,19\nRanger,elf,good,1,1,1,1,18\nOx,,neutral,1,1,1,1,19\n"
)


@pytest.fixture
def load(tmp_path):
    def load(army, scenario="", disks=None):
        if disks:
            (tmp_path / "disks.csv").write_text(disks, encoding="utf-8")
            scenario = f'disks = "disks.csv"\n{scenario}'
        rows = army if "\n" in army else "name,count\n" + army.replace("; ", "\n")
        (roster := tmp_path / "mine.csv").write_text(rows, encoding="utf-8")
        (file := tmp_path / "s.toml").write_text(scenario, encoding="utf-8")
        return Transcript(game="disk-wars", scenario=file, roster=roster)

    return load


def review(game):
    return [span.text for span in game.rules.review(game.state)]


def fault(load, *files, **more):
    with pytest.raises(BadInput) as caught:
        load(*files, **more)
    return str(caught.value)


def test_ten_bards_cost_fifty(load):
    game = load("Эльфийский бард,10", "starting = 1")
    assert review(game) == ["mine: cost 50 of 50; disks: 10, spells: 0; race elf: 50 of 50"]
    bard = disk(game, "Elven bard")
    assert [bard[key] for key in ("attack", "defence", "toughness", "speed")] == [1, 1, 2, 4]
    assert "needs two armies" in game.refused("start")


def test_thirty_eight_of_dwarves_are_half_without_the_spells(load):
    game = load("Thane,1; Knight,1; Ranger,1; Fireball,5", "budget = 100", DWARVES)
    assert review(game) == ["mine: cost 100 of 100; disks: 3, spells: 5; race dwarf: 38 of 75"]


def test_thirty_seven_are_not_and_raceless_disks_count(load):
    cause = fault(load, "Miner,1; Knight,1; Ox,1; Fireball,5", "budget = 100", DWARVES)
    assert "the largest, dwarf, has 37 of 75 («Army»)" in cause


@pytest.mark.parametrize(
    "army",
    ["Swordsman,1; Axeman,1", "Queen,1; Griffin,1", "Sorceress,2", "Brawler,2; Griffin,1"],
)
def test_legal_armies(load, army):
    assert len(review(load(army))) == 1


@pytest.mark.parametrize(
    ("army", "cause"),
    [
        ("Elven bard,10; Spark,1", "costs 52, over 50 («Set-up»)"),
        ("Swordsman,2; Brawler,1", "good disks (Swordsman) cannot serve with evil ones (Brawler)"),
        ("Griffin,1", "has 0 of 9"),
        ("Warlord,1; Brawler,1; Warlord,1", "Warlord is unique; copies: 2"),
        ("Sorceress,3", "limited to 2; copies: 3"),
        ("Queen,1; Axeman,1", "Queen is a champion, and serves with no other race: Axeman"),
        ("Swordman,1", "row 2, column “name”: the catalogues have no «Swordman». Did you mean Sw"),
        ("Archer,-1", "column “count”: write a whole number from 0 to 99"),
        ("Archer,99; Archer,99; Archer,99", "at most 200"),
        ("Fireball,1", "mine has no disks"),
        ("name,count\n", "mine has no disks"),
        ("player,name,count\ndraw,Archer,1", "cannot be a player's name"),
    ],
)
def test_illegal_and_unreadable_lists(load, army, cause):
    told = fault(load, army)
    assert "mine.csv" in told
    assert cause in told


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("X,elf,good,1,1,0,1,1", "column “toughness”: write a whole number from 1"),
        ("X,elf,good,,1,1,1,1", "column “attack”"),
        ("X,elf,kind,1,1,1,1,1", "column “alignment”"),
        ("X,elf,good,1,1,1,1,1,,2", "a number and a kind"),
        ("X,elf,good,1,1,1,1,1,,,flyng", "Did you mean flying?"),
        ("X,elf,good,1,1,1,1,1,,,slays", "a figure goes after"),
        ("X,elf,good,1,1,1,1,1\nИкс / x,elf,good,1,1,1,1,1", "is in row 2 too"),
        ("Spark,elf,good,1,1,1,1,1", "a disk's name too"),
    ],
)
def test_bad_catalogues(load, row, cause):
    lines = (line + "," * (HEADER.count(",") - line.count(",")) for line in row.split("\n"))
    assert cause in fault(load, "X,1", disks=HEADER + "\n".join(lines))


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ("budjet = 60", "key budjet: there is no such key. Did you mean budget?"),
        ('home = "forrest"', "key home"),
        ("[players.mint]\nstarting = 1", "key players.mint"),
        ('spells = "none.csv"', "none.csv"),
    ],
)
def test_bad_scenarios(load, scenario, cause):
    assert cause in fault(load, "Archer,1", scenario)


def test_russian_tables_and_one_players_own_terms(load):
    disks = (
        "Название;Раса;Характер;Атака;Защита;Живучесть;Скорость;Цена;Заклинатель;Стрелы;Свойства\n"
        "Маг;Гном;Добрый;1;2;3;4;5;II;2 огненных шара;Первый удар, против злых +2\n"
    )
    army = "Игрок;Название;Кол-во\nАня;маг;1\n;Маг;\nБоря;МАГ;1\n"
    game = load(army, '[players."аня"]\nstarting = 1\nhome = "лес"', disks)
    assert [it["reinforcements"] for it in game.status["players"]] == [["2"], ["3"]]
    assert disk(game, "Маг")["terrain"] == ["forest"]
    mage = game.state.scenario.profiles["Маг"]
    assert (mage.caster, mage.missile, mage.missiles) == (2, "fireball", 2)
    assert mage.traits == {"first-strike": 1, "vs-evil": 2}


def test_the_doctor_checks_a_list_without_a_game(tmp_path):
    def findings(**files):
        return list(Doctor(tmp_path / "none.db").scenario(SetupFiles("disk-wars", **files)))

    (roster := tmp_path / "list.csv").write_text("name,count\nWarlord,2\nArcher,1\n")
    (finding,) = findings(roster=roster)
    assert finding.tone is Tone.BAD
    assert (finding.text.count("«Set-up»"), finding.text.count("«Army»")) == (0, 2)
    assert "Orcs: cost 50 of 50" in findings()[-1].text
    assert [it.text[:5] for it in findings(scenario=ARENA) if it.tone is Tone.WARN] == [
        "Black",
        "Blue:",
    ]
