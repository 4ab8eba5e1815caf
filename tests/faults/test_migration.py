"""The first write to a file of format 1, and all that may befall it."""

import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from gmkit.app.session import Session
from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.history.common_facts import Heard
from tests.faults.evening import evening
from tests.faults.rig import PATIENCE, disk_full, gmkit, quick_processes, saved
from tests.faults.writer import write_one
from tests.journal.damage import format_1, spoil
from tests.play import Watch


@pytest.fixture
def file(tmp_path):
    return format_1(tmp_path, "bely-rare")


def version(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def copies(file):
    return [copy.read_bytes() for copy in file.parent.glob("game-format1-*.db")]


def test_only_a_write_migrates_and_it_leaves_one_copy_of_the_old_file(file):
    image, before = file.read_bytes(), saved(file)
    with Session.open(file, Watch()) as session:
        session.tick()
        with pytest.raises(BadInput):
            session.submit("no such verb")
        assert (file.read_bytes(), copies(file)) == (image, [])
        session.submit("note one")
        session.submit("note two")
    assert (version(file), copies(file), saved(file)[:-2]) == (2, [image], before)
    assert [entry.author for entry in saved(file)[-3:]] == [None, "command line", "command line"]


def test_a_console_and_a_radio_logger_play_on_whichever_migrates(tmp_path):
    for console_first in (True, False):
        file = format_1(tmp_path, "bely-rare")
        with Session.open(file, Watch()) as logger, evening(file, Watch()) as master:
            writes = [
                lambda: master.do("note typed"),
                lambda: logger.record(lambda timeline: [(0.0, Heard("heard"))]),
            ]
            for write in (writes if console_first else writes[::-1]) * 2:
                write()
            master.do(1)
            assert master.troubles == ""
            assert master.live.session.timeline.entries == saved(file)
        assert sorted(entry.author for entry in saved(file)[-4:]) == ["console"] * 2 + ["port"] * 2


def test_wherever_the_room_runs_out_the_old_file_stays_as_it_was(file):
    image, before = file.read_bytes(), saved(file)
    with Session.open(file, Watch()) as session:
        for room in range(0, 200_000, 2039):
            try:
                with disk_full(after=room):
                    session.submit("note at last")
                break
            except (NotSaved, BadInput) as error:
                refusal = str(error)
            assert "the disk is full" in refusal
            assert (saved(file), file.read_bytes()) == (before, image)
            assert copies(file) in ([], [image])
    assert room > len(image)
    assert (version(file), copies(file), saved(file)[:-1]) == (2, [image], before)


def test_a_read_only_file_is_read_and_is_neither_copied_nor_changed(file):
    image = file.read_bytes()
    file.chmod(0o444)
    done = gmkit(file, "do", "note x", hampered="no_privileges")
    assert done.returncode == 2
    assert "NOT SAVED: the file or its folder is read-only" in done.stderr
    assert gmkit(file, "log", hampered="no_privileges").returncode == 0
    assert (file.read_bytes(), copies(file)) == (image, [])


def test_a_file_with_a_damaged_index_is_not_given_checksums(file):
    spoil(file, b"\x19\x08\x01dusk:1", b"\x19\x08\x01dusk:7")
    image = file.read_bytes()
    with Session.open(file, Watch()) as session, pytest.raises(BadInput, match="damaged"):
        session.submit("note x")
    assert file.read_bytes() == image


def test_a_kill_leaves_the_old_file_or_the_new_one_and_its_copy(tmp_path):
    processes = quick_processes()
    dice, kills, torn = random.Random(1941), 0, 0
    while kills < 15 or not torn:
        assert kills < 200, "no kill fell inside the migration"
        (folder := tmp_path / str(kills := kills + 1)).mkdir()
        file = format_1(folder)
        image, before = file.read_bytes(), saved(file)
        writer = processes.Process(target=write_one, args=(file, "note first"))
        writer.start()
        # The copy is the last thing before the commit, which is when the file itself changes.
        sign = dice.choice(["game.db-journal", "game-format1-*.db"])
        while writer.is_alive() and not any(folder.glob(sign)):
            pass
        time.sleep(dice.random() ** 2 * 0.005)
        writer.kill()
        writer.join(PATIENCE)
        torn += Path(f"{file}-journal").exists()
        after = saved(file)
        assert (after[: len(before)], len(after) - len(before)) == (before, version(file) - 1)
        write_one(file, "note second")
        assert (version(file), copies(file)) == (2, [image])
    print(f"{kills} kills, {torn} inside the migration")
