"""Each limit of docs/journal.md: what is at it passes, and what is past it is refused in words."""

import os

import pytest

from gmkit.app.session import Session
from gmkit.core.entering.transaction import MOST_SCRIPT_LINES
from gmkit.core.errors import BadInput, NotSaved, Refusal
from gmkit.core.language.line import LONGEST_LINE, LONGEST_SCRIPT_LINE
from gmkit.core.scenario import LONGEST_SCENARIO, MOST_SECTIONS
from gmkit.core.time.calendar import LAST_DAY, LONGEST_LEAP
from gmkit.games.bely.loading.roster import MOST_UNITS
from gmkit.journal import faults
from tests.faults.evening import evening
from tests.faults.rig import ROOT, lines, make_game
from tests.play import Watch, drill


def test_a_line(tmp_path):
    with Session.open(make_game(tmp_path)) as session:
        session.submit("note ".ljust(LONGEST_LINE, "я"))
        with pytest.raises(BadInput, match=f"at most {LONGEST_LINE} characters"):
            session.submit("note ".ljust(LONGEST_LINE + 1, "я"))
    assert "at most" in drill().misread("note ".ljust(LONGEST_SCRIPT_LINE + 1, "я"))


def test_a_script():
    drill("#\n" * MOST_SCRIPT_LINES)
    with pytest.raises(BadInput, match=f"at most {MOST_SCRIPT_LINES} lines"):
        drill("note x\n" * (MOST_SCRIPT_LINES + 1))


@pytest.mark.parametrize("units", ["1-999999999", "999999998-999999999", "1-" + "9" * 3000])
def test_a_range(units):
    assert "There is no unit" in drill("start").misread(f"exhaust {units}")


def test_a_stamp():
    game = drill("start")
    for day in (LONGEST_LEAP + 2, LAST_DAY):
        assert f"at most {LONGEST_LEAP} days" in game.refused(f"@{day}/00:00")
    assert "is not a time" in game.misread(f"@{LAST_DAY + 1}/00:00")
    assert game.play(f"@{LONGEST_LEAP + 1}/00:00").status["clock"]["day"] == LONGEST_LEAP + 1


def test_the_time_that_a_held_clock_may_catch_up(tmp_path):
    with evening(make_game(tmp_path), Watch()) as master:
        master.do("start")
        master.watch.wait(7 * 24 * 3600)
        with pytest.raises(Refusal, match=f"More than {LONGEST_LEAP} game days"):
            master.do("resume elapsed")
        assert master.do("resume") == "1/00:00 running"


def test_extensions():
    game = drill("start\n" + "extend 60:00\n" * 4)
    assert "at most 240:00 in all" in game.refused("extend 0:01")
    assert game.play("skip\nextend 60:00").scene.clock.extra == 3600


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("#" * LONGEST_SCENARIO, f"at most {LONGEST_SCENARIO} characters"),
        ('[[orders]]\ntext = "x"\n' * (MOST_SECTIONS + 1), f"orders: .* at most {MOST_SECTIONS}"),
    ],
    ids=["size", "sections"],
)
def test_a_scenario(tmp_path, more, cause):
    with pytest.raises(BadInput, match=cause):
        make_game(tmp_path, more=more)
    assert not (tmp_path / "game.db").exists()


def test_the_entries_of_a_game(tmp_path, monkeypatch):
    monkeypatch.setattr(faults, "MOST_ENTRIES", 2)
    file = make_game(tmp_path, "note 1\nnote 2")
    with Session.open(file) as session, pytest.raises(NotSaved, match="at most 2 entries"):
        session.submit("note 3")
    assert lines(file) == ["note 1", "note 2"]
    monkeypatch.setattr(faults, "MOST_ENTRIES", 1)
    with pytest.raises(BadInput, match="too large"):
        Session.open(file)


def test_the_size_of_a_game(tmp_path, monkeypatch):
    file = make_game(tmp_path)
    monkeypatch.setattr(faults, "MOST_MEGABYTES", 1)
    with Session.open(file) as session, pytest.raises(NotSaved, match="and 1 MB"):
        session.script(f"note {'x' * 30_000}\n" * 20)
    assert lines(file) == []
    os.truncate(file, 1_000_001)
    with pytest.raises(BadInput, match="too large"):
        Session.open(file)


def test_the_manual_states_them():
    table = (ROOT / "docs/journal.md").read_text(encoding="utf-8").partition("## Limits")[2]
    limits = (
        *(LONGEST_LINE, LONGEST_SCRIPT_LINE, MOST_SCRIPT_LINES, LAST_DAY, LONGEST_LEAP),
        *(LONGEST_SCENARIO, MOST_SECTIONS, MOST_UNITS, faults.MOST_ENTRIES, faults.MOST_MEGABYTES),
    )
    assert [limit for limit in limits if f" {limit:,} " not in table] == []
