"""A recorder's file, from the command line to the exports."""

import base64
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import miniaudio
import numpy as np
import pytest
import soundfile

from gmkit.app.past_clock import reading_at
from gmkit.app.session import Session
from gmkit.app.voice import clip_log
from gmkit.app.voice.stamps import recorder_clock
from gmkit.core.errors import NotSaved
from gmkit.devices.voice.capture.keypad import read_keys
from gmkit.devices.voice.speech import models
from gmkit.journal import Journal
from tests.devices.voice.traffic import babble, channel, noise, on_air, saved, silence, tones
from tests.play import Watch


def test_each_transmission_is_an_entry_and_a_code_is_a_proposal(game, tape, messages):
    before = game("status", "--json").json
    assert "→ exhaust 3?" in game("radio", "listen", "--audio", tape).out
    voice, code = messages()
    assert (voice["text"], voice["sender"], voice["proposal"]) == ("", None, None)
    assert (code["text"], code["sender"], code["proposal"]) == ("*1203#", "101", "exhaust 3")
    assert voice["clip"] == {"seconds": pytest.approx(2.6, abs=0.1)}
    assert voice["at"] == code["at"] == "1/05:00"
    assert "Bridge: ♪ 2 s: *1203#" in game("log").out
    assert game("status", "--json").json == before


@pytest.mark.parametrize(("ending", "rate"), [("mp3", 44_100), ("flac", 8000), ("ogg", 48_000)])
def test_any_usual_file_is_read(game, messages, ending, rate):
    sound = channel(tones("*1203#"))
    sound = np.interp(np.arange(0, len(sound), 16_000 / rate), np.arange(len(sound)), sound)
    soundfile.write(file := f"tape.{ending}", np.column_stack([sound, 0 * sound]), rate)
    game("radio", "listen", "--audio", file)
    assert [it["text"] for it in messages()] == ["*1203#"]


def test_a_file_is_stamped_from_a_stated_time_but_never_in_the_future(game, tape, messages):
    game("radio", "listen", "--audio", tape, "--from", "1/04:45")
    assert [it["at"] for it in messages()] == ["1/04:55", "1/05:00"]
    assert "future" in game("radio", "listen", "--audio", tape, "--from", "2/00:00", status=2).err


def test_a_recorder_runs_on_through_a_pause(game):
    watch = Watch()
    with Session.open(Path("game.db"), watch) as session:
        for line, seconds in [("resume", 30), ("pause", 300), ("resume", 20), ("note late", 0)]:
            session.submit(line)
            watch.wait(seconds)
        clock = recorder_clock(session.look(), "1/05:10")
        assert [str(clock(it)) for it in (5, 100, 330)] == ["1/05:15", "1/05:30", "1/05:40"]
        # A line that is typed while somebody speaks does not move his beginning.
        assert str(reading_at(session.look(), watch().plus(-15)).at) == "1/05:35"


def test_a_code_that_is_sent_again_proposes_once(game, messages):
    code = tones("*1203#")
    game("radio", "listen", "--audio", saved("tape.wav", channel(code, code, silence(30), code)))
    assert [it["proposal"] for it in messages()] == ["exhaust 3", None, "exhaust 3"]


def test_a_stuck_squelch_is_told_of(game, messages):
    ran = game("radio", "listen", "--audio", saved("tape.wav", channel(noise(60, -15))))
    assert "hisses without a break" in ran.err
    assert [it["clip"]["seconds"] < 5 for it in messages()] == [True]


def test_past_the_games_limit_codes_are_still_logged(game, tape, messages, monkeypatch):
    monkeypatch.setattr(clip_log, "MOST_AUDIO_MEGABYTES", 0.001)
    assert game("radio", "listen", "--audio", tape).err.count("all the sound that it may") == 1
    assert [(it["clip"], it["proposal"]) for it in messages()] == [
        (None, None),
        (None, "exhaust 3"),
    ]


def test_an_entry_is_never_saved_without_its_clip(game, tape, messages, monkeypatch):
    def full(*arguments):
        raise NotSaved("the disk is full")

    monkeypatch.setattr(Journal, "add_clip", full)
    assert "disk is full" in game("radio", "listen", "--audio", tape, status=2).err
    assert messages() == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"not sound" * 100, "not WAV, MP3"),
        (b"\0\0\0\x20ftypM4A ", "M4A"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(game, data, cause):
    if data is not None:
        Path("tape.wav").write_bytes(data)
    assert cause in game("radio", "listen", "--audio", "tape.wav", status=2).err


@pytest.mark.parametrize("words", [[], ["--audio", " "], ["--audio", "USB", "--from", "1/00:00"]])
def test_no_input_is_ever_chosen_by_default(game, words):
    assert "--audio" in game("radio", "listen", *words, status=2).err


def test_dtr_warns_that_it_keys_an_aioc(game):
    assert "AIOC" in game("doctor", "--mute", "--dtr").err


@pytest.mark.parametrize(("extra", "advice"), [(None, "[speech]"), (True, "gmkit radio model")])
def test_without_the_extra_or_the_model_the_sound_is_kept(
    game, tape, messages, monkeypatch, extra, advice
):
    monkeypatch.setenv("GMKIT_MODELS", "nowhere")
    monkeypatch.setattr(models, "find_spec", lambda name: extra)
    assert advice in game("radio", "listen", "--audio", tape, "--transcribe").err
    assert len(messages()) == 2
    assert advice in game("radio", "transcribe", status=2).err


@pytest.mark.parametrize(
    ("sound", "verdict"),
    [
        (lambda: channel(on_air(babble(3))), "The level is good"),
        (lambda: channel(on_air(babble(3), level=-50), floor=-85), "too low. Turn"),
        (lambda: channel(on_air(babble(3), level=0)), "clipped"),
        (lambda: noise(8, -25), "never quiet"),
        (lambda: channel(silence(3)), "Nobody was heard"),
    ],
)
def test_the_doctor_judges_the_level(game, sound, verdict):
    said = game("doctor", "--mute", "--audio", saved("tape.wav", sound())).said
    assert verdict in said
    assert re.search(r"Peaks of -?\d+ dB", said)


def test_the_program_itself_never_loads_numpy(game, tape):
    command = [sys.executable, "-v", "-m", "gmkit", "radio", "listen", "--audio", tape]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "import 'sqlite_utils'" in loaded
    assert "import 'numpy'" not in loaded


class TestAfterwards:
    @pytest.fixture(autouse=True)
    def _logged(self, game, tape):
        game("radio", "listen", "--audio", tape)
        game("do", "said 6 <b>мост</b> держится")

    def test_words_that_are_added_are_the_messages_own_and_are_found(self, game):
        found = game("log", "--json", "--search", "держится", "--kind", "radio").json
        assert [(it["n"], it["text"]) for it in found] == [(6, "<b>мост</b> держится")]

    def test_each_clip_is_exported_as_the_sound_that_it_was(self, game):
        game("export", "audio", "-o", "out/clips")
        _voice, code = files = sorted(Path("out/clips").iterdir())
        assert [file.name for file in files] == ["0006_1_05-00.mp3", "0007_1_05-00.mp3"]
        sound = miniaudio.decode(code.read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, 16_000)
        assert read_keys(np.asarray(sound.samples)) == "101*1203#"

    def test_the_debrief_carries_only_standing_clips_and_only_when_asked(self, game):
        assert "<audio" not in game("export", "html").out
        game("do", "void 7")
        game("export", "audio", "-o", "clips")
        page = game("export", "html", "--audio").out
        (carried,) = re.findall(r'<audio [^>]*base64,([^"]+)', page)
        assert [base64.b64decode(carried)] == [it.read_bytes() for it in Path("clips").iterdir()]
        assert "&lt;b&gt;мост" in page
        assert "media-src data:" in page

    def test_a_voiceless_copy_has_all_but_the_sound(self, game, messages):
        game("export", "voiceless", "-o", "copy.db")
        assert messages("-f", "copy.db") == [it | {"clip": None} for it in messages()]
        assert game("-f", "copy.db", "status", "--json").json == game("status", "--json").json
        assert b"LAME" in Path("game.db").read_bytes()
        assert b"LAME" not in Path("copy.db").read_bytes()

    def test_a_damaged_clip_costs_no_other(self, game):
        with closing(sqlite3.connect("game.db")) as database:
            (mp3,) = database.execute("SELECT mp3 FROM clips WHERE entry = 6").fetchone()
        data = bytearray(Path("game.db").read_bytes())
        data[data.index(mp3[-3000:][:16])] ^= 1
        Path("game.db").write_bytes(data)
        assert "#6" in game("export", "audio", "-o", "clips").err
        assert [file.name for file in Path("clips").iterdir()] == ["0007_1_05-00.mp3"]
