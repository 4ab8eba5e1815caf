"""Files that are cut, foreign or newer, and files that change under a live console."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.cli.app import COMMANDS
from gmkit.core.errors import BadInput, GmkitError
from gmkit.journal import Journal
from gmkit.journal.schema import ENTRIES
from tests.faults.evening import evening
from tests.faults.rig import keys, lines, make_game, saved
from tests.machine import skip_on_windows
from tests.play import DRILL, Watch

PAGE = 4096
USES = [
    "run --mute",
    "wall",
    "doctor --mute",
    "new",
    "print",
    "do note x",
    f"script {DRILL / 'day-one.txt'}",
    "status",
    "status --json",
    "log",
    "reconcile",
    "replay",
    "export script",
    "export csv",
    "export xlsx",
    "export html",
    "commands",
    "radio listen --port no-such-port",
    "phones --bind 127.0.0.1:8765",
]
WITHOUT_A_GAME = {"menu", "rescue", "scenario", "rehearse"}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    script = (DRILL / "day-one.txt").read_text(encoding="utf-8") + f"note {'x' * 3900}\n" * 3
    return make_game(tmp_path_factory.mktemp("whole"), script).read_bytes()


@pytest.fixture
def file(tmp_path, whole):
    (file := tmp_path / "game.db").write_bytes(whole)
    return file


def sql(*statements):
    def spoil(file):
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            for statement in statements:
                database.execute(statement)

    return spoil


def with_fact(fact):
    """As another gmkit would write it, with a right checksum."""

    def spoil(file):
        with closing(Journal(file)) as journal, journal.writing() as store:
            n = store.totals["entries"] + 1
            row = (n, 1, 1500, 1, 1500, 0, "typed", n, 0, None, None, f"[{fact}]", None, None)
            store.add(ENTRIES, [row])

    return spoil


def with_game(**change):
    def spoil(file):
        with closing(Journal(file)) as journal:
            header = journal.header()._replace(**change)
        file.unlink()
        Journal.create(file, header, {})

    return spoil


def foreign_database(file):
    file.unlink()
    sql("PRAGMA journal_mode = WAL", "CREATE TABLE entries (n)")(file)


SPOILT = {
    "empty": (lambda file: os.truncate(file, 0), "cut short"),
    "cut in the header": (lambda file: os.truncate(file, 50), "cut short"),
    "cut at a page": (lambda file: os.truncate(file, file.stat().st_size - PAGE), "cut short"),
    "cut by a byte": (lambda file: os.truncate(file, file.stat().st_size - 1), "cut short"),
    "text": (lambda file: file.write_text("start\n" * 99), "not a gmkit game"),
    "noise": (lambda file: file.write_bytes(random.Random(1).randbytes(9999)), "not a gmkit game"),
    "another database": (foreign_database, "not a gmkit game"),
    "newer tables": (
        sql("PRAGMA user_version = 3", "ALTER TABLE totals RENAME TO sums"),
        "newer gmkit",
    ),
    "newer rules": (with_game(rules_version=99), "newer gmkit"),
    "newer game": (with_game(game="stalingrad"), "newer gmkit"),
    "newer kind": (with_fact('{"kind": "parachute", "v": 1}'), "newer gmkit"),
    "newer fact": (with_fact('{"kind": "note", "v": 2, "text": ""}'), "newer gmkit"),
    "garbled fact": (with_fact('{"kind": "note", "v": 1, "txet": ""}'), "damaged"),
    "garbled scenario": (with_game(scenario={}), "damaged"),
    "a lost entry": (
        sql("DROP TRIGGER no_entries_delete", "DELETE FROM entries WHERE n = 5"),
        "damaged",
    ),
}


def test_every_command_is_tried_below():
    assert {use.split()[0] for use in USES} == COMMANDS.keys() - WITHOUT_A_GAME


@pytest.mark.parametrize("fault", SPOILT)
def test_every_command_refuses_a_bad_file_and_leaves_it_alone(file, fault, capsys, monkeypatch):
    spoil, cause = SPOILT[fault]
    spoil(file)
    before = file.read_bytes()
    monkeypatch.chdir(file.parent)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    for use in USES:
        assert main(use.split()) == 2, use
        assert ("never overwritten" if use == "new" else cause) in capsys.readouterr().err, use
        assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file]), use


def test_a_file_cut_anywhere_is_refused(file, whole):
    edges = {page + off for page in range(PAGE, len(whole), PAGE) for off in (-1, 0, 1)}
    for size in sorted({*range(120), *range(0, len(whole), 211), *edges}):
        file.write_bytes(whole[:size])
        with pytest.raises(BadInput, match="cut short"):
            Session.open(file)
        assert (file.read_bytes(), list(file.parent.iterdir())) == (whole[:size], [file])


@pytest.mark.parametrize(("make", "cause"), [("mkdir", "a folder"), ("mkfifo", "not a gmkit")])
def test_what_is_no_file_is_refused(tmp_path, make, cause):
    if make == "mkfifo":
        skip_on_windows("pipes among its files")
    getattr(os, make)(tmp_path / "game.db")
    with pytest.raises(BadInput, match=cause):
        Session.open(tmp_path / "game.db")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET line = 'x'",
        "DELETE FROM entries",
        "REPLACE INTO entries SELECT * FROM entries WHERE n = 1",
        "REPLACE INTO entries SELECT 99, day, second, entered_day, entered_second, wall, origin,"
        " place, take, line, forced, facts, key, author, checksum FROM entries"
        " WHERE key = 'dusk:1'",
        "UPDATE game SET seed = 2",
        "DELETE FROM game",
        "REPLACE INTO game (rowid, seed) VALUES (1, 2)",
        "DELETE FROM spare_game",
    ],
)
def test_not_even_sql_rewrites_a_journal(file, whole, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(statement)(file)
    assert file.read_bytes() == whole


def test_a_crashed_games_leftovers_do_not_spoil_a_new_game_of_its_name(file):
    leftover = file.with_name("game.db-journal")
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("PRAGMA synchronous = OFF")  # The journal is then complete at once.
        database.execute("BEGIN")
        database.execute("DROP TABLE entries")
        torn = leftover.read_bytes()
    file.unlink()
    leftover.write_bytes(torn)
    new_game(file)
    assert saved(file) == ()


def another_game(file):
    return make_game(file.parent, "start\n" + "note other\n" * 40, seed=2, name="other.db")


DISPLACED = {
    "deleted": lambda file, older: file.unlink(),
    "moved": lambda file, older: file.rename(file.with_name("moved.db")),
    "replaced by another game": lambda file, older: another_game(file).replace(file),
    "overwritten by another game": lambda file, older: shutil.copyfile(another_game(file), file),
    "overwritten by an older copy": lambda file, older: file.write_bytes(older),
    "overwritten by text": lambda file, older: file.write_text("x" * 9999),
    "emptied": lambda file, older: os.truncate(file, 0),
}


@pytest.mark.parametrize("fault", DISPLACED)
def test_a_console_whose_file_is_lost_rescues_the_game_and_plays_on(file, whole, fault):
    if fault in ("deleted", "moved", "replaced by another game"):
        skip_on_windows("way to remove an open file")
    with evening(file, Watch()) as master:
        master.do("resume", "note the last line", 290)
        entries = saved(file)
        DISPLACED[fault](file, whole)
        stranger = file.exists() and file.read_bytes()
        assert master.do(10) == "2/00:00 running"
        assert master.cues == ["barrage"]
        with pytest.raises(GmkitError):
            master.do("note not for a stranger")
        assert (file.exists() and file.read_bytes()) == stranger

        [rescued] = (file.parent / "copies").glob("*-rescued.db")
        assert f"The whole game is in {rescued}" in master.troubles
        assert saved(rescued) == entries
        # Windows lets an open file be written over, but not replaced.
        (shutil.copyfile if sys.platform == "win32" else os.replace)(rescued, file)
        assert master.do(1, "note back") == "2/00:01 running"
        assert (master.cues, master.troubles) == (["barrage"], "")
    assert lines(file)[-2:] == ["note the last line", "note back"]
    assert keys(file).count("barrage:2") == 1


def test_a_file_that_is_moved_back_is_taken_up_again(file):
    skip_on_windows("way to remove an open file")
    with evening(file, Watch()) as master:
        moved = file.rename(file.with_name("moved.db"))
        master.do(1)
        assert "was moved, deleted or replaced" in master.troubles
        moved.rename(file)
        master.do(1, "note back")
        assert master.troubles == ""
    assert lines(file)[-1] == "note back"
