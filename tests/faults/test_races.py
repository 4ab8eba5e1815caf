"""The console, the radio logger and `gmkit do`, all at one file while its clock runs."""

import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from gmkit.app.session import Session
from gmkit.core.history.common_facts import Heard
from tests.devices.radio.rigs import Cable
from tests.devices.sound.ear import until
from tests.faults.rig import (
    PATIENCE,
    Terminal,
    command,
    environment,
    gmkit,
    keys,
    lines,
    make_game,
    saved,
)

SHORT_DAYS = [('"20:00"', '"0:02"'), ('"10:00"', '"0:02"'), ("per_day = 0", "per_day = 1")]


def test_racing_writers_lose_nothing_and_repeat_nothing(tmp_path):
    file, over = make_game(tmp_path, changes=SHORT_DAYS), Event()
    stick = tmp_path / "stick"

    def repeat(name, enter):
        entered = []
        while not over.wait(0.05):
            enter(text := f"{name}-{len(entered)}")
            entered.append(text)
        return entered

    def do(text):
        done = gmkit(file, "do", f"adjust fuel 1 {text}")
        assert done.returncode == 0, done.stderr

    def submit(text):  # As `do`, without the time that a process takes to start.
        with Session.open(file) as session:
            session.submit(f"adjust fuel 1 {text}")

    def type_in(text):
        console.forget()
        console.type(f"adjust fuel 1 {text}\r")
        console.until(lambda: is_saved(text), text)

    def is_saved(text):
        return f"adjust fuel 1 {text}" in lines(file) and "√ #" in console.drawn

    with Cable(tmp_path) as cable, Terminal(file, "--mute", "--copies", stick) as console:
        listen = command(file, "radio", "listen", "--port", cable.port)
        with subprocess.Popen(listen, env=environment(file), stdout=subprocess.DEVNULL) as logger:
            try:
                until(lambda: saved(file), "the port to open")
                console.ready().enter("start")
                with ThreadPoolExecutor(5) as pool:
                    writers = {"do-a": do, "do-b": do, "quick": submit, "typed": type_in}
                    racing = [pool.submit(repeat, *writer) for writer in writers.items()]
                    radio = pool.submit(repeat, "air", lambda t: cable.send(f"{t}\n".encode()))
                    try:
                        until(lambda: "delivery:2" in keys(file), "the second delivery")
                    finally:
                        over.set()
                adjusted = [text for writer in racing for text in writer.result()]
                until(lambda: len(heard(file)) >= len(radio.result()), "the radio's messages")
            finally:
                logger.terminate()
            assert logger.wait(PATIENCE) == 0
        until(lambda: list(stick.glob("*.db")), "a copy")
        console.quit()

    entries = saved(file)
    assert heard(file) == radio.result()
    assert sorted(lines(file)) == sorted(["start", *(f"adjust fuel 1 {t}" for t in adjusted)])
    once = Counter(keys(file))
    assert set(once.values()) == {1}
    assert {"dusk:1", "delivery:1", "dawn:2", "barrage:2", "raid:2:1", "dusk:2"} <= once.keys()
    typed_and_due = [entry.entered for entry in entries if entry.line or entry.key]
    assert typed_and_due == sorted(typed_and_due)
    assert not (tmp_path / "game-errors.log").exists()


def test_opening_a_game_again_does_not_drop_the_lock_of_a_write_in_progress(tmp_path):
    file = make_game(tmp_path)
    intrude = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
    with Session.open(file) as session, session.journal.writing():
        saved(file)
        done = subprocess.run([sys.executable, "-c", intrude, file], capture_output=True)
    assert b"database is locked" in done.stderr


def test_a_console_that_finds_the_file_busy_says_so_and_keeps_the_line(tmp_path):
    file = make_game(tmp_path)
    with Terminal(file, "--mute") as console, Session.open(file) as other:
        console.ready()
        with other.journal.writing():
            console.type("start\r")
            console.sees("× NOT SAVED: another program is holding the file")
        console.until(lambda: lines(file) == ["start"], "the line to be saved")


def heard(file):
    return [message.text for entry in saved(file) if (message := entry.find(Heard))]
