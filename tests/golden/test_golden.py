"""Journals as earlier releases wrote them. They must always mean what they meant then."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from gmkit.app.new_game import new_game
from gmkit.cli import main
from gmkit.games import rule_set
from gmkit.journal import FORMAT, Journal, PhoneLink
from tests.golden.make import HERE, account
from tests.journal.damage import contents

JOURNALS = sorted(HERE.glob("format*/*.db"))
ADD_ONE = "write it in a new tests/golden/bely-NAME.txt, and run python -m tests.golden.make bely"


@pytest.fixture(params=JOURNALS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def golden(request):
    return request.param


@pytest.fixture
def copy(golden, tmp_path):
    return shutil.copy(golden, tmp_path / "game.db")


def query(file, sql):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(sql).fetchall()


def cut_to(expected, found):
    """`found` without the fields that later releases have added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: cut_to(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(cut_to, expected, found))
    return found


def test_it_means_what_it_meant(golden, copy):
    expected = json.loads(golden.with_suffix(".json").read_text(encoding="utf-8"))
    assert cut_to(expected, json.loads(json.dumps(account(copy)))) == expected


@pytest.mark.parametrize("language", ["en", "ru"])
def test_it_is_shown_unchanged_and_takes_a_new_line(golden, copy, language, capsys):
    options = ["-f", str(copy), "--lang", language]
    assert [main([*options, command]) for command in ("status", "log")] == [0, 0]
    assert copy.read_bytes() == golden.read_bytes()
    assert main([*options, "do", "note years later"]) == 0
    assert "years later" in capsys.readouterr().out


def test_it_means_the_same_after_a_write_has_migrated_it(copy):
    before = account(copy), contents(copy).entries
    with closing(Journal(copy)) as journal:
        journal.add_link(PhoneLink("token", "wall", ""))
        journal.check()
    assert query(copy, "PRAGMA user_version") == [(FORMAT,)]
    assert (account(copy), contents(copy).entries) == before


def test_new_tables_need_a_new_format(tmp_path):
    new_game(tmp_path / "game.db")
    tables = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(tmp_path / "game.db", tables) == query(HERE / f"format{FORMAT}/bely.db", tables)


def test_every_kind_of_fact_of_bely_is_in_one_at_its_present_version():
    stored = {
        (fact["kind"], fact["v"])
        for file in HERE.glob("format*/bely*.db")
        for (facts,) in query(file, "SELECT facts FROM entries")
        for fact in json.loads(facts)
    }
    kinds = rule_set("bely").kinds
    assert {(kind, fact.version) for kind, fact in kinds.items()} - stored == set(), ADD_ONE
