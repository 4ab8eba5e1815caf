"""A console that is told to stop, or whose window is closed."""

import signal
from pathlib import Path

import pytest

from gmkit.app.session import Session
from gmkit.core.history.clock import HEARTBEAT_LAPSE, Mode
from gmkit.core.time.instant import Instant
from tests.devices.sound.ear import listening, opening, player_processes, until
from tests.devices.sound.test_speaker import is_running
from tests.faults.rig import PATIENCE, Terminal, lines, make_game
from tests.machine import skip_on_windows

skip_on_windows("signals")

import termios  # noqa: E402


def mode_later(file):
    with Session.open(file, lambda: Instant.now().plus(HEARTBEAT_LAPSE + 1)) as session:
        return session.look().clock.mode


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_loses_nothing_ends_the_sound_and_holds_the_clock(tmp_path, number):
    file = make_game(tmp_path)
    with listening(tmp_path / "ear") as ear, Terminal(file, env=ear.env) as console:
        console.ready().enter("start")
        console.enter("wound 2")
        ear.wait_for(opening("barrage"))
        [player] = player_processes(console.pid)
        if number == signal.SIGHUP:
            console.hang_up()
        console.process.send_signal(number)
        assert console.process.wait(PATIENCE) != 0
        until(lambda: not is_running(player), "the player to end")
        if number == signal.SIGTERM:
            assert termios.tcgetattr(console.tty)[3] & termios.ECHO
    assert lines(file) == ["start", "wound 2"]
    assert mode_later(file) is Mode.LAPSED


def test_a_console_that_the_master_quits_lets_the_clock_run_on(tmp_path):
    file = make_game(tmp_path)
    with Terminal(file, "--mute") as console:
        console.ready().enter("start")
        console.quit()
    assert mode_later(file) is Mode.RUNNING


def is_stopped(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "T"


def is_echoing(terminal):
    return bool(termios.tcgetattr(terminal.tty)[3] & termios.ECHO)


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
@pytest.mark.parametrize(
    ("verb", "parts"),
    [
        ("run", ["Shells", "To do", "Log", "Quit"]),
        ("replay", ["Shells", "To do", "Log"]),
        ("wall", ["DAY 1", "██"]),
        ("menu", ["Main menu", "New game", "Quit"]),
    ],
)
def test_a_screen_is_whole_after_a_stop_and_fg(tmp_path, monkeypatch, verb, parts, stop):
    monkeypatch.chdir(tmp_path)
    file = make_game(tmp_path, "start")
    with Terminal(file, *["--mute"] * (verb == "run"), verb=verb) as terminal:
        usual = termios.tcgetattr(terminal.tty)
        usual[3] |= termios.ECHO | termios.ICANON
        for part in parts:
            terminal.sees(part)
        terminal.process.send_signal(stop)
        until(lambda: is_stopped(terminal.pid), "it to stop")
        assert is_echoing(terminal) == (stop == signal.SIGTSTP)
        termios.tcsetattr(terminal.tty, termios.TCSANOW, usual)  # As a shell does.
        terminal.forget()
        terminal.process.send_signal(signal.SIGCONT)
        for part in parts:
            terminal.sees(part)
        until(lambda: not is_echoing(terminal), "it to take the keyboard")
        if verb == "run":
            terminal.enter("note every key arrives, and in its order")
        terminal.quit()
        assert is_echoing(terminal)


def test_ctrl_z_stops_nothing_and_keeps_the_line(tmp_path):
    file = make_game(tmp_path, "start")
    with Terminal(file, "--mute") as console:
        console.ready().type("note one\x1a two\r")
        until(lambda: "note one two" in lines(file), "the line to be saved")
