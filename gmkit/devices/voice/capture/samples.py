"""The one form in which the radio's sound is handled, and its short-time spectrum."""

from __future__ import annotations

from io import BytesIO

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

# Mono, from −1 to 1.
Samples = NDArray[np.float32]

RATE = 16_000
WINDOW = RATE // 50
_FFT_SIZE = 512
HERTZ_A_BIN = RATE / _FFT_SIZE
_TAPER = np.hanning(WINDOW).astype(np.float32)
_SCALE = 2 / (_FFT_SIZE * float(np.sum(_TAPER**2)))
_SILENCE = 1e-14  # Keeps a logarithm finite.
_PEAK = 0.9
_MOST_GAIN = 30


def bins(low_hertz: float, high_hertz: float) -> slice:
    return slice(round(low_hertz / HERTZ_A_BIN), round(high_hertz / HERTZ_A_BIN) + 1)


# What a radio passes. Mains hum and a card's offset lie outside it.
VOICE = bins(300, 3000)


def spectra(samples: Samples, hop: int) -> Samples:
    """A row for each 20 ms window, whose bins add up to the window's mean power."""
    if len(samples) < WINDOW:
        return np.empty((0, _FFT_SIZE // 2 + 1), np.float32)
    windows = sliding_window_view(samples, WINDOW)[::hop] * _TAPER
    power: Samples = np.abs(np.fft.rfft(windows, _FFT_SIZE)) ** 2 * _SCALE + _SILENCE
    return power


def to_mp3(samples: Samples) -> bytes:
    """Brought to one loudness, since a clip is played in a noisy room."""
    gain = _PEAK / max(float(np.abs(samples).max()), _PEAK / _MOST_GAIN)
    file = BytesIO()
    soundfile.write(file, samples * gain, RATE, format="MP3")
    return file.getvalue()
