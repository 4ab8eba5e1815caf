"""A console that is told to stop, or whose window is closed."""

import signal
import termios

import pytest

from gmkit.app.session import Session
from gmkit.core.history.clock import HEARTBEAT_LAPSE, Mode
from gmkit.core.time.instant import Instant
from tests.devices.sound.ear import listening, opening, player_processes, until
from tests.devices.sound.test_speaker import is_running
from tests.faults.rig import PATIENCE, Terminal, lines, make_game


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
