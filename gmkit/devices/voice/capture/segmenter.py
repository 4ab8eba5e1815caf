"""Cuts a receiver's sound into transmissions, by its level above a tracked noise floor."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from statistics import median
from typing import NamedTuple

import numpy as np

from gmkit.devices.voice.capture.keypad import read_keys
from gmkit.devices.voice.capture.samples import RATE, VOICE, WINDOW, Samples, spectra
from gmkit.devices.voice.events import LONGEST_CLIP_SECONDS, LOUD_FLOOR, Cut

_SECOND = 100  # Every length here is in frames of 10 ms.
_HOP = RATE // _SECOND

# Levels are in decibels of full scale.
_OPENS_ABOVE = 9.5
_HOLDS_ABOVE = 5.0
_LOWEST_FLOOR = -80.0
_STEADY_WITHIN = 3.0
_TAIL_RIPPLE = 9.0
_FLAT = 0.12  # Of a spectrum: a receiver's hiss has 0.25 to 0.56, and a vowel next to none.

_WARM_UP = 150
_FLOOR_MEMORY = 300
_CLICK = 3
_SHORTEST_WORD = 12
_PRE_ROLL = 30
_POST_ROLL = 20
_PAUSE = 100
_PAUSE_IN_CODE = 400  # A gloved hand is slow to find the next key.
_TAIL = range(4, 51)
_TAIL_DECAY = 12
_PAUSE_AFTER_TAIL = 25
_STEADY = 400


class Segment(NamedTuple):
    began: float  # Seconds into the sound. The samples start a little earlier.
    samples: Samples
    keys: str
    cut: Cut | None


class _Frame(NamedTuple):
    samples: Samples
    level: float
    flat: bool


@dataclass
class _Open:
    """A transmission that has not ended. It counts in `Segmenter._frames`."""

    first: int
    end: int  # After its last frame of sound.
    longest_run: int = 0


class Segmenter:
    def __init__(self) -> None:
        self.floor = _LOWEST_FLOOR
        self._unframed: Samples = np.empty(0, np.float32)
        self._warm_up: list[_Frame] | None = []
        self._frames: list[_Frame] = []  # The pre-roll, then any open transmission.
        self._passed = 0
        self._quiet: deque[float] = deque(maxlen=_FLOOR_MEMORY)
        self._run = 0  # For how many frames there has been sound.
        self._open: _Open | None = None

    @property
    def has_floor(self) -> bool:
        return self._warm_up is None

    @property
    def on_air(self) -> bool:
        return self._open is not None and self._open.longest_run >= _SHORTEST_WORD

    def hear(self, samples: Samples) -> Iterator[Segment]:
        frames = self._framed(samples)
        if self._warm_up is None:
            yield from filter(None, map(self._step, frames))
        else:
            self._warm_up += frames
            if len(self._warm_up) >= _WARM_UP:
                yield from self._start()

    def finish(self) -> Iterator[Segment]:
        """The sound has ended, and so has whatever was on air."""
        if self._warm_up:
            yield from self._start()
        if self._open and (segment := self._close(self._open)):
            yield segment

    def _framed(self, samples: Samples) -> list[_Frame]:
        samples = np.concatenate([self._unframed, samples])
        power = spectra(samples, _HOP)[:, VOICE]
        self._unframed = samples[len(power) * _HOP :]
        levels = 10 * np.log10(power.sum(axis=1))
        flat = np.exp(np.log(power).mean(axis=1)) > _FLAT * power.mean(axis=1)
        middles = samples[(WINDOW - _HOP) // 2 :][: len(power) * _HOP].reshape(-1, _HOP)
        return list(map(_Frame, middles, levels.tolist(), flat.tolist()))

    def _start(self) -> Iterator[Segment]:
        """Someone may be on air already, so the first floor is taken from his pauses."""
        frames, self._warm_up = self._warm_up or [], None
        self._adopt_floor(frames[:_WARM_UP])
        return filter(None, map(self._step, frames))

    def _step(self, frame: _Frame) -> Segment | None:
        self._frames.append(frame)
        self._passed += 1
        above = _HOLDS_ABOVE if self._open else _OPENS_ABOVE
        self._run = self._run + 1 if frame.level > self.floor + above else 0
        count = len(self._frames)
        if self._run > _CLICK:
            self._open = self._open or _Open(count - self._run, count)
            self._open.end = count
            self._open.longest_run = max(self._open.longest_run, self._run)
        if self._open is None:
            del self._frames[: -_PRE_ROLL - _CLICK]
            self._track_floor(frame.level)
            return None
        if count - self._open.first >= LONGEST_CLIP_SECONDS * _SECOND:
            self._adopt_floor(self._frames)
            return self._close(self._open, Cut.LONG)
        if self._run >= _STEADY and self._run % 10 == 0 and self._is_steady():
            self._adopt_floor(self._frames[-_STEADY:])
            return self._close(self._open, Cut.STUCK if self.floor > LOUD_FLOOR else None)
        return self._close(self._open) if self._has_ended(self._open) else None

    def _has_ended(self, sound: _Open) -> bool:
        pause = len(self._frames) - sound.end
        if pause == _PAUSE or (pause == _PAUSE_AFTER_TAIL and self._tail(sound)):
            keys = read_keys(self._joined(0, sound.end + _POST_ROLL))
            return keys.rfind("*") <= keys.rfind("#")
        return pause >= _PAUSE_IN_CODE

    def _close(self, sound: _Open, cut: Cut | None = None) -> Segment | None:
        tail = self._tail(sound)
        samples = self._joined(0, sound.end - tail - 1 if tail else sound.end + _POST_ROLL)
        began = (self._passed - len(self._frames) + sound.first) / _SECOND
        keys = read_keys(samples)
        said = sound.end - tail - sound.first >= _SHORTEST_WORD and self.on_air
        self._frames = self._frames[sound.end :][-_PRE_ROLL:]
        self._open, self._run = None, 0
        return Segment(began, samples, keys, cut) if said or keys else None

    def _tail(self, sound: _Open) -> int:
        """The length of the burst of noise with which a squelch closes, if there is one.

        Unlike a hissing consonant or a weak carrier, it is louder than the speech before it.
        """
        frames = self._frames[sound.first : sound.end]
        levels = [frame.level for frame in frames]
        loud = max(levels[-_TAIL_DECAY:]) - _TAIL_RIPPLE
        ends = len(frames) - next(n for n, it in enumerate(reversed(levels)) if it > loud) - 1
        burst = list(takewhile(lambda it: it.flat and it.level > loud, reversed(frames[:ends])))
        before = levels[: ends - len(burst)]
        speech = np.percentile(before, 90) if len(before) > _CLICK else _LOWEST_FLOOR
        if len(burst) in _TAIL and median(it.level for it in burst) > speech:
            return len(frames) - len(before)
        return 0

    def _is_steady(self) -> bool:
        levels = np.reshape([frame.level for frame in self._frames[-_STEADY:]], (-1, 10))
        return bool(np.ptp(levels.mean(axis=1)) < _STEADY_WITHIN)

    def _track_floor(self, level: float) -> None:
        """Only between transmissions, which would drag it up. It falls faster than it rises."""
        self._quiet.append(level)
        if self._passed % 10 == 0:
            latest = list(self._quiet)[-20:]
            if max(latest) < self.floor - _HOLDS_ABOVE:
                self._quiet = deque(latest, _FLOOR_MEMORY)
            self.floor = max(median(self._quiet), _LOWEST_FLOOR)

    def _adopt_floor(self, frames: list[_Frame]) -> None:
        self.floor = max(float(np.percentile([it.level for it in frames], 10)), _LOWEST_FLOOR)
        self._quiet.extend([self.floor] * _FLOOR_MEMORY)

    def _joined(self, start: int, end: int) -> Samples:
        return np.concatenate([frame.samples for frame in self._frames[start : max(end, 1)]])
