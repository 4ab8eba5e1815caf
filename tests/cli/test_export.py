from pathlib import Path

import pytest

FORMATS = ("script", "csv", "xlsx", "html")

pytestmark = pytest.mark.usefixtures("beside_example")


def test_the_script_rebuilds_the_status_and_the_log(gmkit):
    gmkit("export", "script", "-o", "script.txt")
    gmkit("-f", "again.db", "new", "--seed", "1")
    gmkit("-f", "again.db", "script", "script.txt")
    assert gmkit("-f", "again.db", "status", "--json") == gmkit("status", "--json")
    first, again = (
        [{**entry, "wall": 0} for entry in gmkit("-f", file, "log", "--json").json]
        for file in ("game.db", "again.db")
    )
    assert again == first


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_goes_to_a_pipe_or_a_file_and_never_over_the_game(gmkit, form):
    before = Path("game.db").read_bytes()
    gmkit("export", form, "-o", "out")
    written = Path("out").read_bytes().decode(errors="replace")
    assert written[:4] == gmkit("export", form).out[:4] != ""
    assert "never overwritten" in gmkit("export", form, "-o", "./game.db", status=2).err
    assert Path("game.db").read_bytes() == before


@pytest.mark.parametrize("form", FORMATS[1:])
def test_only_a_script_is_made_of_another_game(gmkit, form):
    gmkit("-f", "gipf.db", "new", "--game", "gipf")
    assert "gipf" in gmkit("-f", "gipf.db", "export", form, status=2).err
    assert "--game gipf" in gmkit("-f", "gipf.db", "export", "script").out


@pytest.mark.parametrize("command", [["replay"], ["log"], ["export", "html"]])
def test_a_cut_or_foreign_file_is_named_as_such(gmkit, command):
    Path("cut.db").write_bytes(Path("game.db").read_bytes()[:-5000])
    Path("other.db").write_text("a shopping list, " * 20)
    assert "cut short" in gmkit("-f", "cut.db", *command, status=2).err
    assert "not a gmkit game" in gmkit("-f", "other.db", *command, status=2).err


def test_an_unknown_format_is_answered_with_the_nearest(gmkit):
    assert "html" in gmkit("export", "htm", status=2).err
