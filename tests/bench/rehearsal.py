"""A rehearsal's time and memory, and the bundled balance: `python -m tests.bench.rehearsal`."""

import json
import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from gmkit.cli import main
from tests.bench.figures import under

_MAXRSS_IN_A_MEGABYTE = 1024 ** (2 if sys.platform == "darwin" else 1)


def measured(*options):
    """The command's document, its wall and processor seconds, and its largest process."""
    command = [sys.executable, "-m", "gmkit", "rehearse", "--games", "200", "--json", *options]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        document = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    wall, processor = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    return document, wall, processor, usage.ru_maxrss / _MAXRSS_IN_A_MEGABYTE


def report(*options):
    document = measured(*options)[0]
    low, high = document["intervals"]["held_both"]
    print(f"{options}: both fields hold in {document['held_both']:.1%} ({low:.0%} to {high:.0%})")
    return document


def figures(folder):
    document, wall, processor, megabytes = measured()
    games = document["games"] + sum(trial["games"] for trial in document["trials"])
    note = f"{games} games with the trials, {processor:.0f} s of processor"
    yield under("200 rehearsals", 60, wall, "s", note)
    yield under("Their largest process", 200, megabytes, "MB")
    _document, wall, processor, _megabytes = measured("--no-trials")
    yield under(
        "200 rehearsals without trials", 12, wall, "s", f"{processor:.0f} s of processor", 1
    )
    document, wall, processor, _megabytes = measured("--pace", "11", "--fit", folder / "fitted")
    held = f"{document['held_both']:.0%} to {document['fit']['held_both']:.0%}"
    note = f"from {held}, {processor:.0f} s of processor"
    yield under("Fitting the bundled scenario to 11 moves a day", 120, wall, "s", note)


if __name__ == "__main__":
    trials = {trial["trial"]: trial for trial in report()["trials"]}
    report("--no-trials", "--shares", "/".join(trials["letter"]["plan"]["letter"]))
    for players in (8, 9, 12, 16, 20):
        with TemporaryDirectory() as folder:
            main(["scenario", folder, "--players", str(players)])
            print(f"{players} players:", end=" ")
            report("--no-trials", "--scenario", f"{folder}/scenario.toml")
