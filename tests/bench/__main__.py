"""`make bench`, or `make bench ARGS="status enter"` for some parts. See docs/speed.md."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import (
    commands,
    console,
    gipf,
    phones,
    phrasing,
    radio,
    reconcile,
    rehearsal,
    replay,
    sound,
    voice,
)

PARTS = {
    # First, because a child's peak memory is never less than this process's when it began.
    "rehearsal": rehearsal.figures,
    "status": commands.status,
    "enter": console.enter,
    "corrections": console.corrections,
    "script": commands.scripts,
    "sound": sound.figures,
    "idle": console.idle,
    "radio": radio.figures,
    "phrasing": phrasing.figures,
    "phones": phones.figures,
    "listening": voice.listening,
    "transcripts": voice.transcripts,
    "reconcile": reconcile.figures,
    "replay": replay.figures,
    "gipf": gipf.figures,
    "games": commands.other_games,
}


def main(names):
    if unknown := set(names) - set(PARTS):
        return f"No such part: {' '.join(sorted(unknown))}. The parts are: {' '.join(PARTS)}"
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}, load {os.getloadavg()[0]:.1f}\n")
    print("| What | Target | Figure | |\n|---|---|---|---|")
    missed = False
    for name in names or PARTS:
        with TemporaryDirectory() as folder:
            for figure in PARTS[name](Path(folder)):
                print(figure, flush=True)
                missed |= figure.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
