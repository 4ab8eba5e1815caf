from pathlib import Path

import pytest

from gmkit.core.bundle import DATA
from gmkit.games import GAMES, rule_set


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", [game for game in GAMES if (DATA / game).is_dir()])
def test_the_copy_is_the_bundled_scenario(gmkit, game, language):
    ran = gmkit("scenario", "my game/files", "--game", game, "--lang", language)
    copy = Path("my game/files/scenario.toml")
    assert f'gmkit new --scenario "{copy}"' in ran.err
    assert rule_set(game).read_setup(copy, None) == rule_set(game).read_setup(None, None)


def test_an_edit_of_the_copied_roster_reaches_the_game(gmkit):
    gmkit("scenario")
    roster = Path("roster.csv")
    roster.write_bytes(roster.read_bytes().replace(b"orlov,171", b"orlov,271"))
    gmkit("new", "--scenario", "scenario.toml")
    assert '"supply_kopecks": 1510400' in gmkit("status", "--json").out


def test_one_file_in_the_way_stops_all(gmkit, tmp_path):
    Path("roster.csv").write_text("mine")
    assert "roster.csv exists" in gmkit("scenario", status=2).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_file_is_no_folder(gmkit):
    Path("notes").write_text("mine")
    assert "it is a file" in gmkit("scenario", "notes", status=2).err


def test_an_unknown_game(gmkit):
    assert "Did you mean bely?" in gmkit("scenario", "--game", "belyj", status=2).err
