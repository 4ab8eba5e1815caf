"""Whole commands in processes of their own, beside their peers."""

import shutil
import subprocess
import sys
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.games import DEFAULT_GAME, GAMES
from gmkit.tables import read_text
from tests.bench.evening import EVENT, SEED, saved_game, script
from tests.bench.figures import at_most

BIN = Path(sys.executable).parent
# Without numpy, which sqlite-utils would import, and so lose the race.
_EMPTY_COMMAND = (
    "import sys; sys.modules['numpy'] = None; import sqlite_utils, typer; typer.run(lambda: None)"
)


def status(folder):
    one, ten = (saved_game(folder / f"{n}.db", n) for n in (EVENT, 10 * EVENT))
    beancount, hledger = _ledgers(folder, 10 * EVENT)
    commands = {
        "one": _gmkit(one, "status"),
        "ten": _gmkit(ten, "status"),
        "json": _gmkit(ten, "status", "--json"),
        "empty": [sys.executable, "-c", _EMPTY_COMMAND],
        "beancount": [BIN / "bean-check", "--no-cache", beancount],
    }
    if shutil.which("hledger"):
        commands["hledger"] = ["hledger", "-f", hledger, "balance"]
    took = _race(commands, rounds=15)
    yield at_most("`status`, one event", 1.25, took["one"], "an empty command", took["empty"])
    yield at_most("`status`, ten events", 0.8, took["ten"], "`bean-check`", took["beancount"])
    yield at_most(
        "`status --json`, ten events", 0.8, took["json"], "`bean-check`", took["beancount"]
    )
    if "hledger" in took:
        yield at_most("`status`, ten events", None, took["ten"], "hledger", took["hledger"])


def other_games(folder):
    took = _race({game: _gmkit(_example(folder, game), "status") for game in GAMES}, rounds=7)
    live = took.pop(DEFAULT_GAME)
    for game, seconds in took.items():
        yield at_most(f"`status`, {game}", 1.5, seconds, "the live game", live)


def scripts(folder):
    game, empty = folder / "game.db", folder / "empty.db"
    new_game(empty, seed=SEED)
    commands = {}
    for events in (0, 1, 10):
        source = folder / f"{events}.txt"
        source.write_text("\n".join(script(events * EVENT)), encoding="utf-8")
        commands[events] = _gmkit(game, "script", source)
    took = _race(commands, rounds=7, prepare=lambda: shutil.copy(empty, game))
    yield at_most("A script ten times as long", 12, took[10], "the time", took[1])
    yield at_most("The same, less start-up", None, took[10] - took[0], "that", took[1] - took[0])


def _gmkit(file, *words):
    return [BIN / "gmkit", "-f", file, *words]


def _race(commands, rounds, prepare=lambda: None):
    """Each one's median seconds. They take turns, so that a busy spell slows them all."""
    times = defaultdict(list)
    for _round in range(1 + rounds):
        for name, command in commands.items():
            prepare()
            began = time.perf_counter()
            subprocess.run(command, capture_output=True, check=True)
            times[name].append(time.perf_counter() - began)
    return {name: median(seconds[1:]) for name, seconds in times.items()}


def _example(folder, game):
    new_game(file := folder / f"{game}.db", game, seed=SEED)
    with Session.open(file) as session:
        session.script(read_text(DATA / game / "example.txt"))
    return file


def _ledgers(folder, transactions):
    """The same spending for beancount and for hledger: two postings each, and one left to infer."""
    goods = ("Shells", "Medicine", "Fuel")
    beancount = [
        f"1941-10-01 open {top}:{good}" for top in ("Assets", "Expenses") for good in goods
    ]
    hledger = []
    for n, good in zip(range(transactions), cycle(goods)):
        date, words = f"1941-10-{1 + n * 31 // transactions:02}", f"Пополнение {n % 72 + 1}"
        postings = f"  Expenses:{good}  {100 + n % 900} {good.upper()}\n  Assets:{good}\n"
        beancount.append(f'{date} * "{words}"\n{postings}')
        hledger.append(f"{date} * {words}\n{postings}")
    files = folder / "peer.beancount", folder / "peer.journal"
    for file, lines in zip(files, (beancount, hledger), strict=True):
        file.write_text("\n".join(lines), encoding="utf-8")
    return files
