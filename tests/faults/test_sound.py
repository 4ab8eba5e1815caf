"""Real consoles, heard at an ALSA device. A raid is queued behind any cue, so it marks the end."""

import os
import signal
import time
from importlib.util import find_spec

import pytest

from gmkit.app.session import Session
from tests.devices.radio.rigs import Cable
from tests.devices.sound.ear import PLAYERS, listening, opening, player_processes, until
from tests.faults.rig import Terminal, disk_full, keys, make_game, saved
from tests.machine import require


@pytest.fixture
def ear(tmp_path):
    with listening(tmp_path / "ear") as ear:
        yield ear


def tally(ear):
    return {cue: ear.heard.count(opening(cue)) for cue in ("barrage", "lights-out", "raid")}


def raid(console, ear):
    console.enter("raid")
    ear.wait_for(opening("raid"))


@pytest.mark.parametrize("player", PLAYERS)
def test_each_cue_sounds_once_and_not_again_after_a_restart(tmp_path, ear, player):
    require(find_spec(player), player)
    file, env = make_game(tmp_path), ear.env | {"GMKIT_PLAYER": player}
    with Terminal(file, env=env) as console:
        console.ready().enter("start")
        ear.wait_for(opening("barrage"))
        console.enter("skip")
        ear.wait_for(opening("lights-out"))
    with Terminal(file, env=env) as console:
        console.ready().enter("skip")
        until(lambda: tally(ear)["barrage"] == 2, "the second dawn's barrage")
    with Terminal(file, env=env) as console:
        raid(console.ready(), ear)
    assert tally(ear) == {"barrage": 2, "lights-out": 1, "raid": 1}


def test_of_two_consoles_one_sounds_and_the_other_takes_over(tmp_path, ear):
    file = make_game(tmp_path)
    with listening(tmp_path / "other") as other, Terminal(file, env=ear.env) as first:
        first.ready()
        with Terminal(file, env=other.env) as second:
            second.sees("another console has the sound")
            second.enter("start")
            ear.wait_for(opening("barrage"))
            first.kill()
            second.sees("sound on")
            raid(second, other)
        assert tally(ear) == {"barrage": 1, "lights-out": 0, "raid": 0}
        assert tally(other) == {"barrage": 0, "lights-out": 0, "raid": 1}


def test_lights_out_sounds_on_a_full_disk_and_the_radio_waits_for_room(tmp_path, ear):
    file = make_game(tmp_path, "start\n@1/19:58")
    with Cable(tmp_path) as cable, Terminal(file, "--port", cable.port, env=ear.env) as console:
        until(lambda: saved(file)[-1].kind == "link", "the port to open")
        console.ready()
        with disk_full(pid=console.pid):
            with Session.open(file) as other:
                other.submit("resume")
            cable.send(b"all quiet\n")
            ear.wait_for(opening("lights-out"))
            console.sees("could not be saved")
            assert "dusk:1" not in keys(file)
        until(lambda: {"dusk", "radio"} <= {e.kind for e in saved(file)}, "all to be saved")
        console.type("skip\r")
        console.sees("only just begun")
        time.sleep(0.5)  # An Enter at once is taken for a bounce.
        console.type("\r")
        ear.wait_for(opening("barrage"))
    assert tally(ear) == {"barrage": 1, "lights-out": 1, "raid": 0}


def test_a_player_killed_in_mid_cue_costs_only_the_rest_of_that_cue(tmp_path, ear):
    with Terminal(make_game(tmp_path), env=ear.env) as console:
        console.ready().enter("start")
        ear.wait_for(opening("barrage"))
        [player] = player_processes(console.pid)
        os.kill(player, signal.SIGKILL)
        console.sees("The last sound broke off")
        raid(console, ear)
    assert tally(ear) == {"barrage": 1, "lights-out": 0, "raid": 1}
