import pytest

from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from gmkit.games.tunisia.rules import RULES
from tests.games.tunisia.ground import Game

BUNDLED = (DATA / "tunisia" / "scenario.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("turns = 6", "", "key turns: it is missing"),
        (
            'goal = "tunis"',
            'goal = "tunsi"',
            "key goal: «tunsi» does not fit here. Did you mean tunis",
        ),
        ('goal = "tunis"', 'goal = "beja"', "key goal: the Allies hold it"),
        ('size = "medium"', 'size = "huge"', "key territories[1].size"),
        ("station = true", "staton = true", "key territories[1].staton: there is no such key"),
        (
            '["beja", "tebourba"]',
            '["bejja"]',
            "territories[1].rails: no territory has the id «bejja»",
        ),
        (
            '["beja", "tebourba"]',
            '["medjez"]',
            "territories[1].rails: a territory cannot be linked",
        ),
        ('id = "beja"', 'id = "Medjez"', "territories[2].id: «Medjez» names another"),
        ('id = "guards"', 'id = "old guards"', "armies[1].id: write one word"),
        ('name = "Guards"', 'name = "Guards, 1st"', "armies[1].name: leave the comma out"),
        ('id = "guards"', 'id = "axis"', "armies[1].id: «axis» is a word of the command"),
        ("cost = 200", "cost = 0", "armies[1].units[1].cost"),
        ("units = [", "squads = [", "armies[1].units: there must be at least one"),
        (
            'territory = "medjez"',
            'territory = "massicault"',
            "territories[9].owner: it has too few",
        ),
    ],
)
def test_a_fault_names_its_file_key_and_cause(tmp_path, old, new, complaint):
    path = tmp_path / "map.toml"
    path.write_text(BUNDLED.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInput, match=r"map\.toml") as caught:
        RULES.read_setup(path, None)
    assert complaint in str(caught.value)


def test_there_is_no_roster(tmp_path):
    with pytest.raises(BadInput, match="--roster"):
        RULES.read_setup(None, tmp_path / "roster.csv")


def test_a_least_scenario_in_russian(tmp_path):
    path = tmp_path / "карта.toml"
    text = """
        turns = 1
        goal = "Тунис"
        territories = [
            {id = "Тунис", size = "большая", owner = "ось"},
            {id = "Меджез", size = "малая", owner = "союзники", roads = ["Тунис"]},
        ]
        [[armies]]
        id = "1"
        name = "1-я армия"
        side = "союзники"
        territory = "меджез"
        units = [{id = "танки", cost = 10}]
    """
    path.write_text(text, encoding="utf-8")
    game = Game(scenario=path)
    assert "no [[missions]]" in game.refused("миссия меджез")
    assert game.play("марш 1-я армия тун").status["outcome"] == "allies"
