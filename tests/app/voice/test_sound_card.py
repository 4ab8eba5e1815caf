"""Sound that is played into a PulseAudio sink, and the programs that listen to it."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gmkit.app.session import Session
from gmkit.core.history.common_facts import Heard
from gmkit.devices.radio import LinkState, Notice
from gmkit.devices.sound import Speaker
from gmkit.devices.sound.clip_player import ClipPlayer
from gmkit.devices.voice.capture.samples import to_mp3
from gmkit.devices.voice.link import AudioLink
from tests.bench.terminal import SMALL, Terminal
from tests.devices.radio.listener import Listener
from tests.devices.radio.rigs import Inbox, wait_until
from tests.devices.voice.pulse import CABLE, pulse_server, worker_processes
from tests.devices.voice.traffic import babble, joined, on_air, silence, tones

F10 = "\x1b[21~"


@pytest.fixture
def pulse(monkeypatch):
    with pulse_server() as pulse:
        for name, value in pulse.env.items():
            monkeypatch.setenv(name, value)
        yield pulse


def notices(inbox):
    return [event.code for event in inbox.events if isinstance(event, Notice)]


def codes(inbox):
    return [event.code for event in inbox.events if not isinstance(event, Notice)]


def test_a_console_logs_clips_and_codes_and_plays_them_again(game, pulse, messages):
    with (
        Terminal("game.db", "--mute", "--audio", "cable", size=SMALL) as terminal,
        Session.open(Path("game.db")) as session,
        ThreadPoolExecutor() as field,
    ):
        terminal.sees("эфир пишется")
        terminal.type("resume\r")
        terminal.sees("√ #")
        began = session.look().clock.at
        sending = field.submit(pulse.play, on_air(babble(5)))
        terminal.sees("В ЭФИРЕ")
        terminal.watch(3)
        terminal.type("note meanwhile\r")
        sending.result()
        pulse.play(joined(silence(0.5), on_air(tones("101*1203#"))))
        terminal.sees("Мост: ♪")
        voice, code = messages()
        assert int(voice["at"][-2:]) - began.second % 60 in (0, 1, 2)
        assert voice["clip"] == {"seconds": pytest.approx(5.6, abs=0.3)}
        assert (code["text"], code["sender"], code["proposal"]) == ("*1203#", "101", "истощить 3")
        assert "already" in game("radio", "listen", "--audio", "Cable", status=2).err

        with AudioLink("Monitor of Speaker", room := Inbox()):
            wait_until(lambda: notices(room))
            terminal.type(F10)
            terminal.sees(f"♪ #{code['n']}")
            assert wait_until(lambda: codes(room)) == ["*1203#"]


def test_it_listens_beside_a_port_and_a_signal_loses_no_open_transmission(game, pulse, cable):
    with Listener(Path("game.db").resolve(), cable.port, "--audio", CABLE) as radio:
        wait_until(lambda: "recording" in radio.codes)
        cable.send(b"by modem\n")
        pulse.play(joined(silence(0.5), tones("*12"), silence(0.5)))
        assert radio.stop() == 0
        assert [entry.find(Heard).text for entry in radio.entries[-2:]] == ["by modem", "*12"]


def test_an_unplugged_card_is_picked_up_again_and_no_other_is_recorded_meanwhile(pulse):
    pulse.plug("Cable2")
    with AudioLink(CABLE, inbox := Inbox()) as link:
        wait_until(lambda: link.level)
        pulse.unplug("Cable")
        pulse.play(tones("*1#"), "Speaker")
        wait_until(lambda: link.state is LinkState.DOWN)
        assert "disconnected" in str(link.trouble)
        pulse.play(joined(silence(2), tones("*2#")), "Cable2")
        pulse.plug("Cable")
        wait_until(lambda: link.state is LinkState.LISTENING)
        pulse.play(joined(silence(0.3), tones("*3#")))
        wait_until(lambda: codes(inbox))
    assert (notices(inbox), codes(inbox)) == (["recording", "lost", "back"], ["*3#"])


def test_a_worker_that_dies_is_replaced_and_ends_with_the_link(pulse):
    with AudioLink(CABLE, inbox := Inbox()) as link:
        wait_until(lambda: link.level)
        os.kill(*worker_processes(os.getpid()), signal.SIGKILL)
        wait_until(lambda: "back" in notices(inbox))
    assert notices(inbox) == ["recording", "lost", "back"]
    wait_until(lambda: not worker_processes(os.getpid()))


@pytest.mark.parametrize(("name", "code"), [("Monitor", "many_inputs"), ("USB", "no_input")])
def test_a_name_must_fit_one_input(pulse, name, code):
    with AudioLink(name, inbox := Inbox()):
        assert wait_until(lambda: notices(inbox)) == [code]


def test_the_inputs_are_listed(pulse, gmkit):
    assert CABLE in gmkit("radio", "ports").out


def test_a_clip_neither_waits_for_a_cue_nor_cuts_it(pulse):
    with Speaker({}) as speaker:
        speaker.play("barrage")
        wait_until(lambda: speaker.ready)
        (player := ClipPlayer()).play(to_mp3(babble(1)))
        began = time.monotonic()
        wait_until(lambda: not player.playing)
        assert time.monotonic() - began > 1
        assert (player.trouble, speaker.trouble, speaker.playing) == (None, None, "barrage")
