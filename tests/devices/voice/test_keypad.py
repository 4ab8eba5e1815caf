import re
import shutil
import subprocess

import numpy as np
import pytest

from gmkit.devices.voice.capture.keypad import KEYS, read_keys
from gmkit.devices.voice.capture.samples import RATE
from tests.devices.voice.traffic import joined, noise, phrases, silence, spoken, tones
from tests.machine import require

EVERY_KEY_TWICE = "".join(key * 2 for key in KEYS)
FASTEST = {"on": 0.04, "off": 0.04}


def heard(sound, hiss=-45):
    """At several places against the decoder's windows."""
    sounds = (joined(silence(0.1 + shift / RATE), sound, silence(0.1)) for shift in range(0, 80, 9))
    return {read_keys(it + noise(len(it) / RATE, hiss, len(it))) for it in sounds}


@pytest.mark.parametrize("pace", [{}, FASTEST], ids=["usual", "fastest"])
@pytest.mark.parametrize(
    "limit",
    [
        {},
        {"twist": -8},
        {"twist": 4},
        *({"pitch": (low, high)} for low in (0.985, 1.015) for high in (0.985, 1.015)),
        {"pitch": (1.015, 0.985), "twist": -8},
    ],
    ids=str,
)
def test_a_key_within_the_limits_is_read(pace, limit):
    assert heard(tones(EVERY_KEY_TWICE, **pace, **limit)) == {EVERY_KEY_TWICE}


@pytest.mark.parametrize(
    "fault",
    [
        {"on": 0.023},
        {"twist": -30},
        {"twist": 30},
        *({"pitch": pitch} for off in (0.965, 1.035) for pitch in ((off, 1), (1, off))),
    ],
    ids=str,
)
def test_a_tone_beyond_the_limits_is_no_key(fault):
    assert heard(tones(KEYS, **fault)) == {""}


@pytest.mark.parametrize("at", [0.015, 0.03, 0.045, 0.06, 0.075])
def test_a_flutter_does_not_double_a_key(at):
    sound = tones(KEYS).reshape(len(KEYS), -1)
    sound[:, round(at * RATE) :][:, : RATE // 100] = 0
    assert heard(sound.ravel()) == {KEYS}


def test_keys_are_read_through_noise_and_overdrive_and_when_faint():
    assert heard(tones(KEYS), hiss=-25) == {KEYS}
    assert heard(np.clip(tones(KEYS, level=0), -1, 1)) == {KEYS}
    assert heard(tones(KEYS, level=-55), hiss=-80) == {KEYS}


def test_a_key_that_is_held_is_one_key_and_a_long_pause_is_marked():
    assert read_keys(joined(tones("5", on=12, off=0.6), tones("*1"))) == "5 *1"


def test_multimon_reads_the_same_keys():
    require(shutil.which("multimon-ng"), "multimon-ng")
    keys = "".join(np.random.default_rng(1).choice(list(KEYS), 200))
    sound = tones(keys) + noise(40, -40)
    theirs = np.interp(np.arange(0, len(sound), RATE / 22050), np.arange(len(sound)), sound)
    ran = subprocess.run(
        ["multimon-ng", "-q", "-a", "DTMF", "-t", "raw", "-"],
        input=(theirs * 32767).astype("<i2").tobytes(),
        capture_output=True,
        check=True,
    )
    assert read_keys(sound) == "".join(re.findall(r"DTMF: (.)", ran.stdout.decode())) == keys


def test_twenty_minutes_of_speech_hold_no_key():
    speech = {name: spoken(name).astype(np.float32) for name in phrases()}
    assert sum(map(len, speech.values())) > 20 * 60 * RATE
    assert {name: keys for name, sound in speech.items() if (keys := read_keys(sound))} == {}
