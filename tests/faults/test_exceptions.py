"""Bugs, planted: each goes to a log file and a warning, and the game goes on."""

import threading

import pytest

from gmkit.app import radio_log
from gmkit.app.live_game import LiveGame
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.devices.radio import PortSettings
from gmkit.devices.sound import Speaker
from gmkit.games.bely.rules import Bely
from gmkit.tui.panes.log import LogPane
from tests.devices.radio.rigs import Cable
from tests.devices.sound.ear import listening, opening, until
from tests.faults.rig import PATIENCE, Terminal, lines, make_game, saved
from tests.tui.console.rig import console

F3 = "\x1bOR"


def planted(*arguments, **options):
    raise ZeroDivisionError("planted")


def faults_logged(folder):
    return (folder / "game-errors.log").read_text().count("ZeroDivisionError: planted")


@pytest.fixture
def live(tmp_path):
    with Session.open(make_game(tmp_path)) as session, LiveGame(session) as live:
        yield live


def warns(live):
    return any("gmkit hit a fault" in todo.text for todo in live.troubles())


@pytest.mark.parametrize(
    ("owner", "name"), [(LogPane, "draw"), (Bely, "panels"), (Bely, "todo"), (Bely, "reminders")]
)
async def test_the_clock_and_the_command_line_outlive_a_view(tmp_path, monkeypatch, owner, name):
    async with console(tmp_path, "start\n@1/19:50", size=(120, 40)) as master:
        monkeypatch.setattr(owner, name, planted)
        await master.enter("resume")
        await master.wait(11)
        await master.enter("note still here")
        await master.sees("gmkit hit a fault")
        await master.sees("NIGHT")
        assert master.typed[-1] == "note still here"
        assert master.sounds[-1] == "lights-out"
        logged = faults_logged(tmp_path)
        await master.wait(1)
        assert 0 < logged == faults_logged(tmp_path)
        monkeypatch.undo()
        master.live.crash_log.file = None


def test_a_fault_that_fells_the_screen_reopens_it_with_the_line_as_it_was(tmp_path):
    file = make_game(tmp_path)
    with Terminal(file, "--mute", hampered="broken_key") as terminal:
        terminal.ready().enter("start")
        terminal.type("note half a li")
        terminal.sees("note half a li")
        terminal.type(F3)
        terminal.sees("gmkit hit a fault")
        terminal.type("ne\r")
        until(lambda: "note half a line" in lines(file), "the line to be saved")
        terminal.quit()
        assert "Traceback" not in terminal.drawn
    assert faults_logged(tmp_path) == 1


def test_a_screen_that_cannot_stay_up_ends_with_a_message(tmp_path):
    file, env = make_game(tmp_path), {"GMKIT_TRACEBACK": ""}
    with Terminal(file, "--mute", hampered="broken_screen", env=env) as terminal:
        assert terminal.process.wait(PATIENCE) == 2
        until(lambda: "gmkit hit a fault (ZeroDivisionError)" in terminal.drawn, "the message")
        assert "Traceback" not in terminal.drawn


def test_a_fault_in_any_thread_is_logged(live, tmp_path):
    thread = threading.Thread(target=planted)
    thread.start()
    thread.join()
    assert warns(live)
    assert faults_logged(tmp_path) == 1


def test_the_speaker_plays_again_after_a_fault_in_its_thread(live, tmp_path, monkeypatch):
    with listening(tmp_path / "ear") as ear:
        for name, value in ear.env.items():
            monkeypatch.setenv(name, value)
        with monkeypatch.context() as patch:
            patch.setattr(Speaker, "_note", planted)
            live.plug_speaker()
            until(lambda: live.speaker.trouble, "a warning")
        assert warns(live)
        live.submit("start")
        ear.wait_for(opening("barrage"))
        live.speaker.close()
    assert faults_logged(tmp_path) == 1


def test_the_radio_keeps_its_message_through_a_fault_in_its_thread(live, tmp_path, monkeypatch):
    file = tmp_path / "game.db"
    with Cable(tmp_path) as cable:
        live.plug_radio(PortSettings(cable.port))
        until(lambda: saved(file), "the port to open")
        with monkeypatch.context() as patch:
            patch.setattr(radio_log, "interpret", planted)
            cable.send(b"tanks at the bridge\n")
            until(lambda: warns(live), "a warning")
        until(lambda: saved(file)[-1].kind == "radio", "the message")
    assert faults_logged(tmp_path) == 1


def test_a_bug_in_a_command_is_one_line_and_a_log_file(tmp_path, monkeypatch, capsys):
    status = ["-f", str(make_game(tmp_path)), "status", "--json"]
    monkeypatch.setattr(Bely, "report", planted)
    with pytest.raises(ZeroDivisionError):
        main(status)
    monkeypatch.delenv("GMKIT_TRACEBACK")
    assert main(status) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.endswith(f"{tmp_path / 'game-errors.log'}\n")
    assert faults_logged(tmp_path) == 1


def test_a_bug_in_a_rule_saves_no_part_of_the_line(live, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("gmkit.games.bely.facts.days.Dawn.perform", planted)
        with pytest.raises(ZeroDivisionError):
            live.submit("start")
    assert saved(tmp_path / "game.db") == ()
    assert live.submit("start").entry.n == 1
