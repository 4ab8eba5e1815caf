"""The keys of a DTMF keypad, to the limits of ITU-T Q.24."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gmkit.devices.voice.capture.samples import (
    HERTZ_A_BIN,
    RATE,
    VOICE,
    WINDOW,
    Samples,
    bins,
    spectra,
)

KEYS = "123A456B789C*0#D"
ROWS = (697, 770, 852, 941)
COLUMNS = (1209, 1336, 1477, 1633)

_HOP = RATE // 200
_WINDOWS_AT_ONCE = 2000
_OFF_PITCH = 0.025  # Q.24 accepts 1.5%, and rejects 3.5%.
_TWIST_DB = (-10, 8)  # The high tone against the low. Q.24 accepts from −8 to +4.
_LOBE = np.arange(-2, 3)  # The bins round a peak that hold a tone's power.
_LEAST_PURITY = 0.8  # The two tones' share of all the power.
_QUIETEST = 1e-7
# In hops. Tones of 40 ms and 23 ms fill at least 7 windows and at most 5. A dropout of 10 ms
# spoils about 3, and a pause of 40 ms at least 7.
_SHORTEST_TONE = 6
_LONGEST_DROPOUT = 5
_LONG_PAUSE = 80


@dataclass
class _Press:
    key: str
    first: int
    last: int
    windows: int = 1


class _Tone(NamedTuple):
    """The strongest of one group of tones, in each window."""

    number: NDArray[np.intp]
    in_tune: NDArray[np.bool_]
    power: Samples


def read_keys(samples: Samples) -> str:
    """A space stands for a pause longer than a radio makes within its own ID code."""
    presses: list[_Press] = []
    for at, key in _keyed_windows(samples):
        if presses and presses[-1].key == key and at - presses[-1].last - 1 <= _LONGEST_DROPOUT:
            presses[-1].last = at
            presses[-1].windows += 1
        else:
            presses.append(_Press(key, at, at))
    keys, released = "", 0
    for press in presses:
        if press.windows >= _SHORTEST_TONE:
            keys += " " * (press.first - released > _LONG_PAUSE) + press.key
            released = press.last
    return keys.strip()


def _keyed_windows(samples: Samples) -> Iterator[tuple[int, str]]:
    step = _WINDOWS_AT_ONCE * _HOP
    for start in range(0, len(samples), step):
        power = spectra(samples[start : start + step + WINDOW - _HOP], _HOP)
        low, high = _strongest(power, ROWS), _strongest(power, COLUMNS)
        pair, twist = low.power + high.power, 10 * np.log10(high.power / low.power)
        pure = pair > np.maximum(_LEAST_PURITY * power[:, VOICE].sum(axis=1), _QUIETEST)
        even = (twist > _TWIST_DB[0]) & (twist < _TWIST_DB[1])
        for at in np.flatnonzero(low.in_tune & high.in_tune & pure & even):
            yield start // _HOP + int(at), KEYS[low.number[at] * len(COLUMNS) + high.number[at]]


def _strongest(power: Samples, pitches: tuple[int, ...]) -> _Tone:
    band = bins(pitches[0] * 0.94, pitches[-1] * 1.06)
    peak = band.start + power[:, band].argmax(axis=1)
    lobe = np.take_along_axis(power, peak[:, None] + _LOBE, axis=1)
    # The top of a parabola through three bins gives the pitch to a hertz or two.
    before, top, after = np.log(lobe[:, 1:-1]).T
    hertz = (
        peak + (after - before) / np.maximum(2 * (2 * top - before - after), 1e-6)
    ) * HERTZ_A_BIN
    off = np.abs(hertz[:, None] / pitches - 1)
    return _Tone(off.argmin(axis=1), off.min(axis=1) < _OFF_PITCH, lobe.sum(axis=1))
