"""A bad scenario is told by its file, key and cause."""

import pytest

from gmkit.core.errors import BadInput
from tests.games.afro_arub.support import Game, edited


@pytest.mark.parametrize(
    ("old", "new", "key", "cause"),
    [
        ("b b c c c ~", "b b c c c", "map", "row 2"),
        ("~ ~ * ~ ~ *", "~ ~ z ~ ~ *", "map", "«z» at 0311"),
        ('{ id = "grey"', '# { id = "grey"', "states", "three states"),
        ('port = "0603"', 'port = "0101"', "states[1].port", "province b"),
        ('"Акация", state = "green"', '"Акация", state = "grey"', "players", "equally many"),
        ('"Акация", state = "green"', '"Акация", state = "gren"', "players[1].state", "green?"),
        (", president = true", "", "players", "green needs exactly one"),
        ('id = "cedar"', 'id = "Acacia"', "players[3].id", "taken"),
        ('id = "cedar"', 'id = "2 b"', "players[3].id", "one word"),
        ('province = "c"', 'province = "a"', "players[3].province", "taken"),
        ('capital = "0202"', 'capital = "0902"', "players[1].capital", "province a"),
        ('["0102", "0401",', '["0202", "0401",', "players[1].villages", "three villages"),
        ('0101 = "booze"', '0110 = "booze"', "deposits.0110", "no land"),
        ('"booze"', '"boose"', "deposits.0101", "booze?"),
        ('class = "armour"', 'class = "armor"', "units[10].class", "armour?"),
        ("mbubuz = 20, ", "", "units[6].money", "price"),
        ("strength = 8", "strength = 0", "units[7].strength", "from 1"),
        ("strength = 8", "strength = 8, radius = 5", "units[7].radius", "no such key"),
        ('id = "guns"', 'id = "ammo"', "units[8].id", "taken"),
        ("land_cap = 6", "land_kap = 6", "peace.land_kap", "land_cap?"),
    ],
)
def test_faults(tmp_path, old, new, key, cause):
    with pytest.raises(BadInput) as caught:
        Game(scenario=edited(tmp_path, (old, new)))
    assert f"mine.toml, key {key}:" in str(caught.value)
    assert cause in str(caught.value)


def test_russian_words_and_a_ships_own_radius(tmp_path):
    changes = ('"booze"', '"Алмазы"'), ('class = "ship"', 'class = "корабль", radius = 2')
    game = Game("buy fig gunboat", scenario=edited(tmp_path, *changes))
    assert (game.deposit("0101")["good"], game.unit(13)["radius"]) == ("diamonds", 2)
