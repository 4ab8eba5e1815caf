"""The bundled sounds, measured as they are decoded for the speaker."""

import shutil
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from gmkit.core.bundle import SOUNDS
from gmkit.devices.sound import CUES, bundled, inspect
from gmkit.devices.sound.recording import CHANNELS, RATE, decode

each_cue = pytest.mark.parametrize("cue", CUES)


def as_signal(data):
    return np.frombuffer(decode(data), np.int16)[::CHANNELS] / 32_768


@cache
def signal(cue):
    return as_signal(bundled(cue))


def spectra(cue, seconds):
    """The pitches, and the power at each of them in each stretch of the cue."""
    size = int(seconds * RATE)
    blocks = signal(cue)[: len(signal(cue)) // size * size].reshape(-1, size)
    return np.fft.rfftfreq(size, 1 / RATE), 2 * np.abs(np.fft.rfft(blocks) / size) ** 2


def test_the_barrage_gives_officers_time_to_run_back():
    assert 45 <= inspect(bundled("barrage")).seconds <= 60


def test_together_they_are_under_4_mb():
    assert sum(len(bundled(cue)) for cue in CUES) < 4_000_000


@each_cue
def test_a_cue_starts_at_once_without_a_click_and_never_clips(cue):
    level = np.abs(signal(cue))
    assert level[: RATE // 20].max() > 0.05
    assert level[0] < 0.01
    assert level[-RATE // 100 :].max() < 0.002
    assert level.max() < 0.95


@each_cue
def test_all_are_equally_loud_on_a_laptops_speaker(cue):
    hertz, power = spectra(cue, 0.4)
    heard = np.sort(power[:, hertz >= 200].sum(axis=1))
    assert 10 * np.log10(heard[len(heard) // 2 :].mean()) == pytest.approx(-14, abs=1)
    assert heard.sum() > 0.6 * power.sum()


def test_the_bugle_plays_only_its_natural_harmonics():
    hertz, power = spectra("lights-out", 0.2)
    harmonic = hertz / 116.54
    assert power[:, abs(harmonic - harmonic.round()) < 0.15].sum() > 0.9 * power.sum()


def test_the_script_makes_the_sound_that_is_bundled(tmp_path):
    for script in SOUNDS.glob("*.py"):
        shutil.copy(script, tmp_path)
    subprocess.run([sys.executable, tmp_path / "synthesise.py", "warning"], check=True)
    # Builds of the encoder differ in their last bits.
    made = as_signal((tmp_path / "warning.mp3").read_bytes())
    assert np.std(made - signal("warning")) < 0.1 * np.std(made)
