"""SIGKILL at random moments of writing. GMKIT_KILLS=200 is the long run."""

import os
import random
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from gmkit.app.session import Session
from tests.faults.rig import PATIENCE, make_game, quick_processes, saved
from tests.faults.writer import STEPS, enter, write
from tests.play import Watch

KILLS = int(os.environ.get("GMKIT_KILLS", "25"))
ROLLED = [("per_day = 0", "per_day = 2"), ("chance = 0", "chance = 0.5")]


def undisturbed(file):
    """The journal before the first step, and after each."""
    with Session.open(file, Watch()) as session:
        journals = [session.timeline.entries]
        for step in STEPS:
            enter(session, step)
            journals.append(session.timeline.entries)
    return journals


def kill_a_writer(processes, file, first, dice):
    """Returns how many steps it had acknowledged, and whether it was still at work."""
    delay, aimed = dice.random(), dice.random() < 0.6
    heard, told = processes.Pipe(duplex=False)
    writer = processes.Process(target=write, args=(file, first, told))
    writer.start()
    told.close()
    with heard:
        assert heard.poll(PATIENCE)
        done = heard.recv()
        # Most of a step is spent on the rules, so most kills wait for it to touch the disk.
        # By its folder: to look at the file is to hold it, and Wine then puts off its deletion.
        journal = Path(f"{file}-journal")
        while aimed and writer.is_alive() and journal not in journal.parent.iterdir():
            pass
        time.sleep(delay**2 * (0.003 if aimed else 0.03))
        writer.kill()
        writer.join()
        with suppress(EOFError):
            while True:
                done = heard.recv()
    assert writer.exitcode <= 0  # It finished or was killed, and did not fail.
    return done, writer.exitcode < 0


def test_a_kill_leaves_each_acknowledged_step_and_no_part_of_another(tmp_path):
    fresh = make_game(tmp_path, "start", changes=ROLLED, name="fresh.db")
    journals = undisturbed(shutil.copy(fresh, tmp_path / "undisturbed.db"))
    processes = quick_processes()
    dice, file = random.Random(1941), None
    step, kills, torn = len(STEPS), 0, 0
    while kills < KILLS or not torn:
        assert kills < KILLS + 200, "no kill fell inside a transaction"
        if step == len(STEPS):
            step, file = 0, shutil.copy(fresh, tmp_path / f"game-{kills}.db")
        acknowledged, killed = kill_a_writer(processes, file, step, dice)
        kills += killed
        torn += Path(f"{file}-journal").exists()
        # Equal entries: the same rolls and deliveries, each once, whatever was cut short.
        step = journals.index(saved(file))
        assert step in (acknowledged, acknowledged + 1)
        with closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    print(f"{kills} kills, {torn} inside a transaction")
