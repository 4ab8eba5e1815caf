"""The command line's fixed part: files, languages, exit statuses and JSON."""

import io
import re
import sys
from pathlib import Path

import pytest

from gmkit.cli.app import COMMANDS
from tests.play import DRILL


@pytest.fixture
def begun(gmkit):
    gmkit("new", "--scenario", DRILL / "scenario.toml", "--seed", 1)
    gmkit("script", DRILL / "day-one.txt")
    return gmkit


def test_the_file_is_the_option_else_the_variable_else_game_db(gmkit, monkeypatch):
    odd = "четвёртая #1%20.db" if sys.platform == "win32" else "четвёртая #1%20?.db"
    gmkit("new")
    monkeypatch.setenv("GMKIT_FILE", "second.db")
    gmkit("new")
    gmkit("-f", "third.db", "new")
    gmkit("new", f"--file={odd}")
    gmkit("status", "-f", odd)
    made = {path.name for path in Path().iterdir()}
    assert made == {"game.db", "second.db", "third.db", odd}


def test_new_never_overwrites(begun):
    before = Path("game.db").read_bytes()
    assert "never overwritten" in begun("new", status=2).err
    assert Path("game.db").read_bytes() == before


@pytest.mark.parametrize("command", ["status", "log", "do note x", "script -", "reconcile"])
def test_without_a_game_nothing_is_made(gmkit, command):
    assert "gmkit new" in gmkit(*command.split(), status=2).err
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("do treat 2", 1, "(§3.2)"),
        ("do @9/00:00 note x", 1, "in the future"),
        ("do traet 2", 2, "Did you mean treat?"),
        ("do kill orlvo", 2, "Did you mean orlov?"),
        ("do exhaust 25", 2, "the nearest is 24"),
        ("do", 2, "missing"),
        ("stauts", 2, "Did you mean status?"),
        ("status --jsno", 2, "Did you mean --json?"),
        ("status --at noon", 2, "is not a time"),
        ("status --at 3/00:00", 1, "has not reached"),
        ("status --lang de", 2, "ru or en"),
        ("status -f", 2, "needs a value"),
        ("new -f other.db --game chess", 2, "war-chest"),
        ("run", 2, "needs a terminal"),
    ],
)
def test_a_failure_has_its_status_and_goes_to_standard_error(begun, words, status, said):
    ran = begun(*words.split(), status=status)
    assert said in ran.err
    assert ran.out == ""


def test_do_takes_negative_numbers_and_names_what_undo_voids(begun):
    before = begun("status", "--json").json["stock"]["fuel"]
    begun("do", "@-2", "adjust", "fuel", "-20", "burnt")
    assert begun("status", "--json").json["stock"]["fuel"] == before - 20
    assert "burnt" in begun("do", "undo").out
    assert begun("status", "--json").json["stock"]["fuel"] == before


def test_a_script_is_entered_whole_or_not_at_all(begun, monkeypatch):
    before = begun("log", "--json").json
    script = "# remark\r\n@2/01:00 wound 3\r\ntreat 4\r\n".encode("utf-8-sig")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(script)))
    assert "line 3, `treat 4`" in begun("script", "-", status=1).err
    assert begun("log", "--json").json == before


@pytest.mark.parametrize("command", ["status", "log"])
def test_json_is_the_same_in_both_languages_and_the_tables_are_not(begun, command):
    assert begun(command, "--json", "--lang", "ru").out == begun(command, "--json").out
    assert "снаряд" in begun("--lang", "ru", command).out.lower()
    assert "снаряд" not in begun(command).out.lower()


def test_the_systems_language_is_the_last_resort(begun, monkeypatch):
    monkeypatch.delenv("GMKIT_LANG")
    monkeypatch.setenv("LANGUAGE", "ru_RU:en")
    assert "Запасы" in begun("status").out


def test_readers_leave_the_file_as_it_is(begun):
    begun("do", "resume")
    before = Path("game.db").read_bytes()
    for command in ("status", "log", "reconcile", "commands", "export script"):
        begun(*command.split())
    assert Path("game.db").read_bytes() == before


def test_nobodys_words_steer_the_terminal(begun):
    begun("do", "radio", "[bold]x[/] \x1b[2J \x9b \u202e")
    for words in (["log"], ["log", "--json"], ["do", "undo"]):
        out = begun(*words).out
        assert "[bold]x[/]" in out
        assert not set(out) & set("\x1b\x9b\u202e")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(gmkit, command):
    assert gmkit(command, "--help").out.startswith(f"gmkit {command}")
    assert f"  {command} " in gmkit("--help").out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("status --at", "--at"),
        ("status --json=1", "--json"),
        ("status -x", "-x"),
        ("status one two", "«one two»"),
        ("status -f", "--file"),
        ("export", "script|csv"),
        ("radio", "gmkit radio --help"),
        ("radio lisen", "«lisen»"),
        ("radio listen", "--port"),
        ("radio listen --port x --baud fast", "«fast»"),
        ("rehearse --days 100", "от 1 до 99"),
    ],
)
def test_a_usage_error_is_all_in_russian_but_for_what_is_typed(gmkit, words, said):
    error = gmkit("--lang", "ru", *words.split(), status=2).err
    assert said in error
    typed = re.findall("[a-z]+", f"gmkit help {words} {said} xlsx html book audio voiceless")
    assert set(re.findall("[A-Za-z]{2,}", error)) <= set(typed)


def test_help_may_be_asked_for_after_other_options(gmkit):
    assert gmkit("status", "--at", "1/00:00", "--json", "--help").out.startswith("gmkit status")
