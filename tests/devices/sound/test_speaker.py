"""The speaker with its real player process, heard at an ALSA device."""

import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from gmkit.core.i18n import speaking
from gmkit.devices.sound import CUES, Speaker
from gmkit.devices.sound.players import crashes
from gmkit.devices.sound.recording import BYTES_A_SECOND, decode
from gmkit.devices.sound.speaker import BAD_CHOICE, BROKE_OFF, NO_PLAYER, NO_SPEAKER
from tests.devices.sound.ear import PLAYERS, listening, opening, player_processes, until
from tests.devices.sound.samples import FORMATS, tone
from tests.machine import require

SHORT = {cue: tone(300 + 100 * number, 0.2) for number, cue in enumerate(CUES)}
LONG = tone(250, 30, rate=8000)


def whole(cue):
    return decode(SHORT[cue])


def start_of_long():
    return decode(LONG)[: BYTES_A_SECOND // 10]


def its_process():
    [pid] = until(lambda: player_processes(os.getpid()), "the player process")
    return pid


def is_running(pid):
    try:
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    except OSError:
        return False


def finish(speaker):
    until(lambda: speaker.playing is None, "the cues to end")


@pytest.fixture
def ear(tmp_path, monkeypatch):
    monkeypatch.delenv("GMKIT_PLAYER", raising=False)
    with listening(tmp_path) as ear:
        for name, value in ear.env.items():
            monkeypatch.setenv(name, value)
        yield ear


@pytest.fixture(params=PLAYERS)
def player(request, ear, monkeypatch):
    require(find_spec(request.param), request.param)
    monkeypatch.setenv("GMKIT_PLAYER", request.param)
    return request.param


def test_the_barrage_arrives_and_lights_out_replaces_it(ear, player):
    with Speaker({}) as speaker:
        speaker.play("barrage")
        ear.wait_for(opening("barrage"))
        speaker.play("raid", replace=False)
        speaker.play("lights-out")
        ear.wait_for(opening("lights-out"))
        assert (speaker.playing, speaker.player, speaker.trouble) == ("lights-out", player, None)
    assert ear.heard.index(opening("lights-out")) < 40 * BYTES_A_SECOND
    assert opening("raid") not in ear.heard


def test_own_files_of_each_format_wait_their_turn_and_play_whole(ear, player):
    own = {CUES[n]: tone(300 + 100 * n, 0.2, kind=kind) for n, kind in enumerate(FORMATS)}
    with Speaker(SHORT | own) as speaker:
        for cue in own:
            speaker.play(cue, replace=False)
        assert speaker.playing == "barrage"
        finish(speaker)
        ear.wait_for(decode(own["tanks"]))
        assert speaker.trouble is None
    places = [ear.heard.index(decode(data)) for data in own.values()]
    assert places == sorted(places)


def test_silence_stops_the_cue_and_drops_the_queue(ear, player):
    with Speaker(SHORT | {"barrage": LONG}) as speaker:
        speaker.play("barrage")
        speaker.play("raid", replace=False)
        ear.wait_for(start_of_long())
        speaker.silence()
        assert speaker.playing is None
        until(ear.is_quiet, "silence")
        speaker.play("warning", replace=False)
        ear.wait_for(whole("warning"))
    assert len(ear.heard) < 20 * BYTES_A_SECOND
    assert whole("raid") not in ear.heard


def test_without_a_speaker_it_warns_and_uses_one_that_turns_up(ear, player, capfd):
    ear.unplug()
    with Speaker(SHORT) as speaker:
        until(lambda: speaker.trouble, "a warning")
        speaker.play("barrage")
        finish(speaker)
        assert (speaker.trouble, speaker.ready, speaker.player) == (NO_SPEAKER, False, None)
        ear.plug_in()
        until(lambda: speaker.ready, "the speaker")
        speaker.play("raid")
        ear.wait_for(whole("raid"))
        assert speaker.trouble is None
    assert whole("barrage") not in ear.heard
    assert capfd.readouterr() == ("", "")


def test_the_next_cue_goes_to_a_new_default_device(ear, player, tmp_path):
    with listening(tmp_path / "other") as other, Speaker(SHORT) as speaker:
        speaker.play("barrage")
        ear.wait_for(whole("barrage"))
        ear.plug_in(other)
        speaker.play("raid")
        other.wait_for(whole("raid"))
    assert whole("raid") not in ear.heard


def test_a_device_that_stalls_is_reported_and_the_next_cue_plays(ear, player):
    raid = tone(250, 2)
    start = decode(raid)[: BYTES_A_SECOND // 10]
    ear.stall_after = len(start) * 2
    with Speaker(SHORT | {"raid": raid}) as speaker:
        speaker.play("raid")
        until(lambda: speaker.trouble, "a warning")
        assert (speaker.trouble, speaker.playing) == (BROKE_OFF, None)
        ear.stall_after = None
        speaker.play("tanks")
        ear.wait_for(whole("tanks"))
        assert speaker.trouble is None
    assert ear.heard.count(start) == 1


@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_player_that_dies_or_hangs_is_reported_and_its_cue_is_not_repeated(
    ear, fate, monkeypatch
):
    monkeypatch.setattr("gmkit.devices.sound.speaker._BEATS_TO_HANG", 3)
    with Speaker(SHORT | {"barrage": LONG}) as speaker:
        speaker.play("barrage")
        speaker.play("raid", replace=False)
        ear.wait_for(start_of_long())
        os.kill(its_process(), signal.Signals[fate])
        ear.wait_for(whole("raid"))
        assert speaker.trouble == BROKE_OFF
    assert ear.heard.count(start_of_long()) == 1


def test_a_cue_that_a_dying_player_never_took_is_played_by_the_next(ear):
    with Speaker(SHORT) as speaker:
        until(lambda: speaker.ready, "the speaker")
        speaker.play("warning")
        finish(speaker)
        os.kill(its_process(), signal.SIGKILL)
        speaker.play("barrage")
        ear.wait_for(whole("barrage"))
        assert speaker.trouble is None


@pytest.mark.parametrize("python", ["/bin/false", "/no/such/python"])
def test_a_player_that_cannot_start_is_reported_and_tried_again(ear, monkeypatch, python):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", python)
        speaker = Speaker(SHORT)
        speaker.start()
        until(lambda: speaker.trouble, "a warning")
    with speaker:
        assert speaker.trouble == NO_PLAYER
        speaker.play("raid")
        ear.wait_for(whole("raid"))
        until(lambda: speaker.trouble is None, "the warning to go")


def test_a_damaged_own_sound_gives_way_to_the_bundled_one(ear):
    with Speaker(SHORT | {"warning": b"damaged"}) as speaker:
        speaker.play("warning")
        ear.wait_for(opening("warning"))
        with speaking("ru"):
            assert "«предупреждение (warning)» повреждена" in str(speaker.trouble)


def test_an_unknown_player_is_reported_and_simpleaudio_is_preferred(ear, monkeypatch):
    require(find_spec("simpleaudio"), "simpleaudio")
    monkeypatch.setenv("GMKIT_PLAYER", "gramophone")
    with Speaker(SHORT) as speaker:
        until(lambda: speaker.ready, "the speaker")
        assert (speaker.player, speaker.trouble) == ("simpleaudio", BAD_CHOICE)


def test_a_simpleaudio_that_will_not_import_gives_way_to_miniaudio(ear, monkeypatch, tmp_path):
    (tmp_path / "simpleaudio.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    with Speaker(SHORT) as speaker:
        until(lambda: speaker.ready, "the speaker")
        assert (speaker.player, speaker.trouble) == ("miniaudio", None)


@pytest.mark.parametrize(
    ("python", "version", "avoided"),
    [((3, 12), "1.0.4", True), ((3, 11), "1.0.4", False), ((3, 13), None, False)],
)
def test_the_simpleaudio_that_crashes_is_avoided(python, version, avoided):
    assert crashes(python, version) is avoided


def test_closing_ends_the_player_for_good(ear):
    with Speaker(SHORT) as speaker:
        pid = its_process()
    speaker.play("raid")
    until(lambda: not is_running(pid), "the player to end")
    assert speaker.playing is None


def test_the_player_dies_with_a_killed_console(ear):
    program = "from gmkit.devices.sound import *; Speaker({}).play('barrage'); input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as console:
        ear.wait_for(opening("barrage"))
        [pid] = player_processes(console.pid)
        console.kill()
    until(lambda: not is_running(pid), "the player to end")


def test_importing_loads_no_sound_library():
    program = "import sys, gmkit.devices.sound; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"miniaudio", "simpleaudio", "numpy"} & set(loaded)
