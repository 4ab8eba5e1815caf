"""Tiny sound files, made on the spot."""

from io import BytesIO

import numpy as np
import soundfile

FORMATS = ("WAV", "MP3", "OGG", "FLAC")


def tone(hertz=440, seconds=0.3, *, kind="WAV", rate=44_100, channels=1, level=0.5, subtype=None):
    """It fades as it goes, so that no stretch of it is like another."""
    t = np.arange(round(seconds * rate)) / rate
    wave = level * np.sin(2 * np.pi * hertz * t) * np.linspace(1, 0.5, len(t))
    file = BytesIO()
    soundfile.write(file, np.tile(wave[:, None], channels), rate, subtype, format=kind)
    return file.getvalue()
