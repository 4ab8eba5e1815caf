"""Made-up radio traffic: a human voice from Debian, keypad tones, hiss and squelch tails."""

import gzip
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from gmkit.devices.voice.capture.keypad import COLUMNS, KEYS, ROWS
from gmkit.devices.voice.capture.samples import RATE
from tests.machine import require

VOICE = Path("/usr/share/asterisk/sounds/ru")
_SCRIPT = Path("/usr/share/doc/asterisk-core-sounds-ru/core-sounds-ru.txt.gz")


class Sent(NamedTuple):
    began: float
    ended: float  # Before the squelch's tail.


def amplitude(decibels):
    return 10 ** (decibels / 20)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def joined(*sounds):
    return np.concatenate(sounds).astype(np.float32)


def at_level(sound, decibels):
    return (sound * amplitude(decibels) / np.sqrt(np.mean(sound**2))).astype(np.float32)


def through_radio(sound, rate=RATE):
    """Cut to 300–3000 Hz."""
    spectrum, hertz = np.fft.rfft(sound), np.fft.rfftfreq(len(sound), 1 / rate)
    spectrum[(hertz < 300) | (hertz > 3000)] = 0
    return np.fft.irfft(spectrum, len(sound) * RATE // rate)


def noise(seconds, decibels, seed=0):
    """Repeated after a power of two, which is quick to filter."""
    count = round(seconds * RATE)
    white = np.random.default_rng(seed).standard_normal(2 ** min(count.bit_length(), 17))
    return at_level(np.resize(through_radio(white), count), decibels)


def dull_noise(seconds, decibels, seed=0):
    """As a receiver's de-emphasis leaves it, falling by 6 dB an octave."""
    return at_level(through_radio(np.cumsum(noise(seconds, decibels, seed))), decibels)


def tones(keys, *, on=0.1, off=0.1, level=-15, twist=0, pitch=(1, 1), seed=0):
    dice, time = np.random.default_rng(seed), np.arange(round(on * RATE)) / RATE
    sounds = []
    for key in keys:
        row, column = divmod(KEYS.index(key), 4)
        low, high = (
            np.sin(2 * np.pi * (hertz * time + dice.random()))
            for hertz in (ROWS[row] * pitch[0], COLUMNS[column] * pitch[1])
        )
        sounds += [at_level(low + high * amplitude(twist), level), silence(off)]
    return joined(*sounds)


def babble(seconds, level=-20):
    """Syllables of a buzz, for a test that needs no human voice."""
    time = np.arange(round(seconds * RATE)) / RATE
    buzz = sum(np.sin(2 * np.pi * 130 * n * time) / n for n in range(3, 12))
    return at_level(buzz * (0.15 + np.abs(np.sin(2 * np.pi * 2 * time))), level)


@cache
def phrases():
    """From each recording's name to its words."""
    require(VOICE.is_dir() and _SCRIPT.exists(), "Debian's asterisk-core-sounds-ru-wav")
    lines = re.findall(r"^([\w/-]+): *(.+)", gzip.decompress(_SCRIPT.read_bytes()).decode(), re.M)
    return {
        name: words.strip()
        for name, words in sorted(lines)
        if (VOICE / f"{name}.wav").exists() and re.match("[А-Яа-яЁё]", words)
    }


def spoken(*names):
    """The recordings in a row, overdriven as by someone who shouts into a radio."""
    phrases()
    voice = joined(*(soundfile.read(VOICE / f"{name}.wav")[0] for name in names))
    heard = np.flatnonzero(np.abs(voice) > 0.02 * np.abs(voice).max())
    voice = voice[heard[0] : heard[-1]]
    padded = np.pad(voice, (0, -len(voice) % 4096))
    return through_radio(np.tanh(3 * padded / np.abs(voice).max()), 8000)[: 2 * len(voice)]


def on_air(sound, *, level=-20, above_hiss=20, tail=0.2, seed=0):
    """With the carrier's hiss from a little before to a little after, and then the tail."""
    sound = joined(silence(0.15), at_level(sound, level), silence(0.15))
    sound += noise(len(sound) / RATE, level - above_hiss, seed)
    burst = dull_noise if seed % 2 else noise
    return joined(sound, burst(tail, level + 8, seed)) if tail else sound


def channel(*sounds, floor=-70, gap=1.5):
    """Each in turn, on a cable with its own noise."""
    sound = joined(silence(gap), *(part for it in sounds for part in (it, silence(gap))))
    return np.clip(sound + noise(len(sound) / RATE, floor), -1, 1)


def traffic(minutes, *, level, floor, seed):
    """The sound, and when each transmission was sent.

    Some have pauses, a carrier without hiss, or no tail. There are clicks between them, and hum.
    """
    dice, names = np.random.default_rng(seed), sorted(phrases())
    parts, sent, now = [silence(2)], [], 2
    while now < minutes * 60:
        said = [spoken(name) for name in dice.choice(names, dice.integers(1, 4))]
        paused = [part for it in said for part in (silence(dice.uniform(0.1, 0.7)), it)]
        tail = dice.choice([0, 0.1, 0.2, 0.3])
        sound = on_air(
            joined(*paused[1:]),
            level=level + dice.uniform(-5, 5),
            above_hiss=dice.choice([10, 20, 30, 60]),
            tail=tail,
            seed=len(sent),
        )
        gap = silence(dice.uniform(0.6 if tail else 1.3, 6))
        if len(gap) > 3 * RATE:
            gap[len(gap) // 2 :][:40] = amplitude(level + 10)
        sent.append(Sent(now, now + len(sound) / RATE - tail))
        parts += [sound, gap]
        now += (len(sound) + len(gap)) / RATE
    sound = joined(*parts)
    hum = amplitude(floor + 15) * np.sin(2 * np.pi * np.arange(RATE // 50) * 50 / RATE)
    sound += noise(now, floor, seed) + np.resize(hum, len(sound)).astype(np.float32)
    return np.clip(sound, -1, 1), sent


def saved(path, sound):
    soundfile.write(path, sound, RATE)
    return path


def number(n):
    """The names of the recordings that say it."""
    parts = [n] if n <= 20 or n % 10 == 0 else [n - n % 10, n % 10]
    return [f"digits/{part}" for part in parts]
