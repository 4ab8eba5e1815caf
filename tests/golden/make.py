"""Makes the golden journals that are missing, for the present format.

    python -m tests.golden.make GAME…

Each game named gets one from its example, and one from each GAME-NAME.txt here.
A journal that exists is never made again; its expectation is, if that was deleted.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from gmkit.app.new_game import new_game
from gmkit.app.rescue import rescue
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.entering.proposals import interpret
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.link_notices import Notice
from gmkit.core.time.calendar import Moment
from gmkit.journal import FORMAT
from tests.play import DRILL, Watch

HERE = Path(__file__).parent


def account(file):
    """What the journal means, without the wording, which is free to change."""
    with Session.open(file, Watch()) as session:
        scene = session.look()
    timeline, report = scene.timeline, scene.rules.report
    dawns = (Moment(day, 0) for day in range(2, scene.clock.day + 1))
    return {
        "status": [report(scene)],
        "as known at each dawn": [report(scene.rewound(at, as_known=True)) for at in dawns],
        "log": [
            {
                "n": entry.n,
                "at": str(entry.at),
                "kinds": [fact.kind for fact in entry.facts],
                "line": entry.line,
                "forced": entry.forced,
                "void": not timeline.stands(entry),
                "flagged": bool((step := timeline.step(entry)) and step.problems),
            }
            for entry in timeline.entries
        ],
    }


def make(file, game, script, scenario=None):
    new_game(file, game, scenario, seed=1)
    with Session.open(file, Watch()) as session:
        session.script(script.read_text(encoding="utf-8"), script.name)
        if scenario:
            session.record(lambda timeline: _from_the_port(timeline, session.now().wall))


def make_rescued(file):
    """With the fact that only `gmkit rescue` stores."""
    with TemporaryDirectory() as folder:
        new_game(damaged := Path(folder, "game.db"), scenario=DRILL / "scenario.toml", seed=1)
        with Session.open(damaged, Watch()) as session:
            session.script("start\nnote to be lost\nwound 2\nvoid 5")
        damaged.write_bytes(damaged.read_bytes().replace(b"be lost", b"be last"))
        rescue(damaged, file)


def _from_the_port(timeline, wall):
    """What no typed line makes."""
    message = Heard("тихо", "7", raw="тихо".encode().hex(), rssi=-99.0, snr=4.5)
    notice = Notice("back", "COM3", seconds=12)
    return [(wall, notice), (wall, interpret(timeline, message, ["7"]))]


def _one_record_a_line(document):
    parts = (
        f'"{name}": [\n' + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"
        for name, rows in document.items()
    )
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main(games):
    (folder := HERE / f"format{FORMAT}").mkdir(exist_ok=True)
    for game in games:
        scripts = {game: DATA / game / "example.txt"}
        scripts |= {script.stem: script for script in HERE.glob(f"{game}-*.txt")}
        for name, script in scripts.items():
            file, on_drill = folder / f"{name}.db", game == "bely" and name != game
            if not file.exists():
                try:
                    make(file, game, script, DRILL / "scenario.toml" if on_drill else None)
                except Exception:
                    file.unlink(missing_ok=True)
                    raise
                file.with_suffix(".json").unlink(missing_ok=True)
    if "bely" in games and not (rescued := folder / "bely-rescued.db").exists():
        make_rescued(rescued)
    for file in HERE.glob("format*/*.db"):
        if not (expected := file.with_suffix(".json")).exists():
            expected.write_text(_one_record_a_line(account(file)), encoding="utf-8")
            print("Made", expected.relative_to(HERE))


if __name__ == "__main__":
    main(sys.argv[1:])
