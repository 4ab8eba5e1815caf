"""How damage is told, and `gmkit rescue`."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gmkit.app.session import Session
from gmkit.journal import Journal
from tests.faults.rig import make_game, saved
from tests.journal.damage import PAGE, attach, contents, format_1, full_example, spoil
from tests.play import Watch

# The lines are entries 1, 5, 6, 7 and 8; the dusk is 9, and its delivery 10.
EVENING = "start\n@1/03:00 wound 2 6\nnote вода\n@1/05:00 exhaust 3\nvoid 7\n@2/01:00 note last"


@pytest.fixture
def file(tmp_path):
    return make_game(tmp_path, EVENING)


def rescue(gmkit, *more, **options):
    before = Path("game.db").read_bytes()
    ran = gmkit("rescue", "game.db", "-o", "new.db", *more, **options)
    assert Path("game.db").read_bytes() == before
    return ran


def status(gmkit, file="game.db"):
    return gmkit("-f", file, "status", "--json").json


@pytest.mark.parametrize(
    ("old", "new", "n"),
    [
        ("wound 2 6", "wound 2 7", 5),
        ('"kind":"wound"', '"kind":"woune"', 5),
        ('"wound","v":1', '"wound","v":3', 5),
        ("вода", b"\xd0\x32\xd0\xbe\xd0\xb4\xd0\xb0", 6),
        ("note last", "note lost", 13),
    ],
)
def test_damage_is_named_and_costs_one_entry(file, gmkit, old, new, n):
    before = saved(file)
    spoil(file, old, new)
    for command in (["status"], ["doctor", "--mute"]):
        said = gmkit(*command, status=2).said
        assert f"game.db is damaged: entry #{n} cannot be read" in said
        assert "`gmkit rescue game.db -o rescued.db`" in said
    assert rescue(gmkit, "--json").json == {"saved": 12, "lost": [n], "remade": [], "copied": []}
    after = saved(Path("new.db"))
    assert (after[: n - 1], after[n - 1].kind, after[n:]) == (before[: n - 1], "lost", before[n:])
    assert "every checksum is right" in gmkit("-f", "new.db", "doctor", "--mute").said


def test_a_last_entry_that_its_page_no_longer_counts_is_missed_and_found(file, gmkit):
    before, image = saved(file), bytearray(file.read_bytes())
    image[image.index(b"note last") // PAGE * PAGE + 4] -= 1
    file.write_bytes(image)
    assert "entry #13 cannot be read" in gmkit("status", status=2).said
    rescue(gmkit)
    assert saved(Path("new.db")) == before


@pytest.mark.parametrize("version", [0, 1, 3, 66])
def test_a_file_does_not_pass_for_another_format(file, gmkit, version):
    before = saved(file)
    with closing(sqlite3.connect(file)) as database:
        database.execute(f"PRAGMA user_version = {version}")
    assert "damaged" in gmkit("status", status=2).said
    rescue(gmkit)
    assert saved(Path("new.db")) == before


def test_a_lost_line_is_listed_and_can_be_typed_back_in_its_place(file, gmkit):
    before = status(gmkit)
    spoil(file, '"kind":"wound"', '"kind":"woune"')
    said = rescue(gmkit).said
    assert "Lost: #5" in said
    assert "#5 may have been: wound 2 6" in said
    assert "`amend 5 LINE`" in said
    assert status(gmkit, "new.db") != before
    gmkit("-f", "new.db", "do", "amend 5 wound 2 6")
    assert status(gmkit, "new.db") == before


@pytest.mark.parametrize("lost", ["note вода", "exhaust 3"])
def test_corrections_keep_their_targets_in_the_game_and_in_its_script(file, gmkit, tmp_path, lost):
    spoil(file, lost, lost.upper())
    rescue(gmkit)
    assert [e["n"] for e in gmkit("-f", "new.db", "log", "--json").json if e["void"]] == [7]
    make_game(tmp_path, gmkit("-f", "new.db", "export", "script").out, name="rebuilt.db")
    assert status(gmkit, "rebuilt.db") == status(gmkit, "new.db")


@pytest.mark.parametrize(("key", "n"), [("dusk:1", 9), ("delivery:1", 10)])
def test_an_automatic_entry_is_made_again(file, gmkit, key, n):
    before = status(gmkit)
    spoil(file, key, key.upper())
    assert rescue(gmkit, "--json").json == {"saved": 12, "lost": [n], "remade": [n], "copied": []}
    assert status(gmkit, "new.db") == before


def test_a_lost_pause_does_not_set_the_clock_going(file, gmkit):
    with Session.open(file) as session:
        session.submit("resume")
        session.submit("pause")
    spoil(file, '"kind":"pause"', '"kind":"PAUSE"')
    assert "The clock is held" in rescue(gmkit).err
    with Session.open(Path("new.db"), lambda: session.now().plus(3600)) as later:
        assert (str(later.look().clock.at)[:4], later.look().clock.running) == ("2/01", False)


def test_a_copy_fills_the_gaps_that_it_reaches(file, gmkit):
    Path("copies").mkdir()
    copy = shutil.copy(file, "copies/game-20260509-193000-night1.db")
    gmkit("do", "note after the copy")
    before = saved(file)
    spoil(file, "wound 2 6", "wound 2 7")
    spoil(file, "after the copy", "after the cozy")
    assert f"--copy {Path(copy)}" in gmkit("rescue", "game.db", "-o", "alone.db").err
    told = rescue(gmkit, "--copy", copy, "--json").json
    assert (told["saved"], told["lost"], told["copied"]) == (13, [14], [5])
    assert saved(Path("new.db"))[:-1] == before[:-1]


@pytest.mark.parametrize("seed", [1, 2])
def test_another_game_is_no_copy(file, gmkit, tmp_path, seed):
    make_game(tmp_path, EVENING, seed=seed, name="other.db")
    spoil(file, "wound 2 6", "wound 2 7")
    assert "other.db is no copy of" in rescue(gmkit, "--copy", "other.db", status=2).err
    assert not Path("new.db").exists()


def test_a_file_that_is_cut_short_keeps_what_is_left(tmp_path, gmkit):
    whole = contents(shutil.copy(full_example(tmp_path), tmp_path / "game.db"))
    os.truncate("game.db", Path("game.db").stat().st_size - 6 * PAGE - 100)
    ran = rescue(gmkit, "--json")
    count, lost = ran.json["saved"], ran.json["lost"]
    assert 200 < count < len(whole.entries) == count + len(lost)
    assert [entry for entry in saved(Path("new.db")) if entry.n not in lost] == [
        entry for entry in whole.entries if entry.n not in lost
    ]
    assert "Radio recordings that are lost: 1" in ran.err


def test_a_withdrawn_link_never_comes_back(file, gmkit):
    with Session.open(file) as session:
        attach(session)
    image = file.read_bytes()  # A page fills from its end, so the withdrawal comes first.
    file.write_bytes(image.replace(b"t2bely", b"t3bely", 1))
    assert "the phones' links cannot be read" in gmkit("status", status=2).said
    assert "links are lost" in rescue(gmkit).err
    assert contents(Path("new.db")).links == []


def test_a_write_that_a_crash_cut_short_is_not_rescued(file, gmkit, tmp_path):
    before = saved(whole := file.rename(tmp_path / "whole.db"))
    with closing(Journal(whole)) as journal, journal.writing() as store:
        store.connection.execute("PRAGMA cache_size = 1")  # So that it spills into the file.
        journal.append([before[-1]._replace(n=n, line="x" * 3000) for n in range(14, 99)])
        shutil.copy(whole, file)
        shutil.copy(f"{whole}-journal", f"{file}-journal")
    assert b"xxxx" in file.read_bytes()
    assert rescue(gmkit, "--json").json["lost"] == []
    assert saved(Path("new.db")) == before
    assert Path("game.db-journal").exists()


@pytest.mark.parametrize("new", ['"kind":"woune"', '"kind":"wound\'', '"kinf":"wound"'])
def test_format_1_is_rescued_as_far_as_it_allows(tmp_path, gmkit, new):
    file = format_1(tmp_path)
    before, copy = saved(file), shutil.copy(file, "copy.db")
    file.write_bytes(file.read_bytes().replace(b'"kind":"wound"', new.encode(), 1))
    ran = rescue(gmkit, "--json")
    [n] = ran.json["lost"]
    assert (before[n - 1].kind, ran.json["saved"]) == ("wound", len(before) - 1)
    assert "had no checksums" in ran.err
    assert f"entry #{n} cannot be read" in gmkit("status", status=2).said
    gmkit("rescue", file, "-o", "filled.db", "--copy", copy)
    assert saved(Path("filled.db")) == before


def test_format_1_takes_its_scenario_from_a_new_game(tmp_path, gmkit):
    before = saved(file := format_1(tmp_path))
    with Session.open(file, Watch()) as session:
        Journal.create(Path("fresh.db"), session.header, {})
    spoil(file, '"officers":', '"officers";')
    assert "The scenario in game.db is damaged" in rescue(gmkit, status=2).err
    rescue(gmkit, "--copy", "fresh.db")
    assert saved(Path("new.db")) == before


def test_it_overwrites_nothing_and_refuses_what_is_no_game(file, gmkit):
    before = file.read_bytes()
    assert "never overwritten" in gmkit("rescue", file, "-o", file, status=2).err
    assert "not a gmkit game" in gmkit("rescue", "scenario.toml", "-o", "new.db", status=2).err
    assert "There is no game" in gmkit("rescue", "none.db", "-o", "new.db", status=2).err
    assert "no such folder" in gmkit("rescue", file, "-o", "none/new.db", status=2).err
    assert (file.read_bytes(), Path("new.db").exists()) == (before, False)
