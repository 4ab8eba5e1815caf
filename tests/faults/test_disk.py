"""A full disk and a read-only file."""

import time

import pytest

from gmkit.app.session import Session
from gmkit.core.errors import BadInput, NotSaved
from gmkit.tui.console.app import key_clock
from tests.devices.sound.ear import until
from tests.faults.rig import Terminal, disk_full, gmkit, keys, lines, make_game, saved
from tests.play import Watch
from tests.tui.console import rig


def test_wherever_the_room_runs_out_a_script_is_saved_whole_or_not_at_all(tmp_path):
    file = make_game(tmp_path, "start")
    before = saved(file)
    script = "\n".join(["raid", *[f"note {'x' * 3000}"] * 4, "skip", "skip"])
    with Session.open(file, Watch()) as session:
        for room in range(0, 200_000, 1021):
            try:
                with disk_full(after=room):
                    session.script(script)
                break
            except (NotSaved, BadInput) as error:
                refusal = str(error)
            assert "the disk is full" in refusal
            assert saved(file) == session.timeline.entries == before
    assert room > 40_000
    assert lines(file) == ["start", *script.split("\n")]
    assert keys(file).count("delivery:1") == 1


@pytest.mark.parametrize(
    ("hampered", "mode", "cause"),
    [("no_room", 0o644, "the disk is full"), ("no_privileges", 0o444, "read-only")],
)
def test_do_says_that_the_line_was_not_saved_and_gives_it_back(tmp_path, hampered, mode, cause):
    file = make_game(tmp_path, "start")
    before = file.read_bytes()
    file.chmod(mode)
    done = gmkit(file, "do", "wound 2 6", hampered=hampered)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("NOT SAVED")
    assert cause in done.stderr
    assert done.stderr.endswith("again: wound 2 6\n")
    assert file.read_bytes() == before
    assert gmkit(file, "status", "--json", hampered=hampered).returncode == 0
    file.chmod(0o644)
    with Session.open(file) as session:
        session.submit("wound 2 6")
    assert lines(file) == ["start", "wound 2 6"]


def test_a_new_game_that_does_not_fit_leaves_no_file(tmp_path):
    done = gmkit(tmp_path / "game.db", "new", hampered="no_room")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert done.stderr.startswith("Cannot make")


def test_the_console_keeps_the_line_until_there_is_room(tmp_path):
    file = make_game(tmp_path, "start")
    with Terminal(file, "--mute") as console:
        console.ready().enter("resume")
        with disk_full(pid=console.pid):
            console.type("wound 2 6\r")
            console.sees("× NOT SAVED: the disk is full")
            assert "wound 2 6" not in lines(file)
        time.sleep(0.5)  # An Enter that comes as the refusal is drawn does not answer it.
        console.type("\r")
        until(lambda: "wound 2 6" in lines(file), "the line to be saved")
        console.quit()
    assert lines(file) == ["start", "resume", "wound 2 6"]


async def test_a_preview_that_was_on_its_way_does_not_hide_the_refusal(tmp_path):
    async with rig.console(tmp_path, "start") as master:
        await master.type("wound 2")
        with disk_full():
            master.console.prompt.enter(key_clock())
        master.console._foresee()
        await master.wake()
        assert "× NOT SAVED" in master.screen


def test_the_console_opens_a_read_only_file_and_writes_once_it_may(tmp_path):
    file = make_game(tmp_path, "start")
    file.chmod(0o444)
    with Terminal(file, "--mute", hampered="no_privileges") as console:
        console.ready().type("wound 2 6\r")
        console.sees("× NOT SAVED: the file or its folder is read-only")
        file.chmod(0o644)
        time.sleep(0.5)  # An Enter that comes as the refusal is drawn does not answer it.
        console.type("\r")
        until(lambda: "wound 2 6" in lines(file), "the line to be saved at the first try")


def test_the_console_opens_on_a_full_disk(tmp_path):
    with Terminal(make_game(tmp_path, "start"), "--mute", hampered="no_room") as console:
        console.ready().type("note x\r")
        console.sees("× NOT SAVED: the disk is full")
