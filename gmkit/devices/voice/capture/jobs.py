"""A worker's jobs: listening to a sound card, and reading a recorder's file."""

from __future__ import annotations

import mmap
import time
from array import array
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import miniaudio
import numpy as np

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import normalize
from gmkit.devices.sound.players import REAL_BACKENDS
from gmkit.devices.sound.recording import NOT_SOUND
from gmkit.devices.voice.capture.samples import RATE, Samples, to_mp3
from gmkit.devices.voice.capture.segmenter import Segment, Segmenter
from gmkit.devices.voice.events import Absent, Level, Opened, Transmission, sender_and_code
from gmkit.devices.worker import Parent

_ = Translator(__name__)

LONGEST_FILE_HOURS = 12

_FORMAT = miniaudio.SampleFormat.FLOAT32
_BLOCK_MS = 100
_SAMPLES_A_LEVEL = RATE // 5
_SETTLING_SECONDS = 0.3  # A card starts with silence or a thump, which is not its noise floor.
_LOOK_AGAIN_SECONDS = 0.5
# A card that is pulled out may still say that it runs, and only fall silent.
_STALL_SECONDS = 3.0
_FULL_SCALE = 0.99


def input_names(parent: Parent) -> None:
    parent.tell([device["name"] for device in _inputs()])


def listen(parent: Parent, name: str, whole_name: bool) -> None:
    """Until it gets an order, the card is lost, or the computer has slept."""
    while len(found := _named(name, whole_name)) != 1:
        parent.tell(Absent(len(found)))
        with suppress(Empty):
            parent.orders.get(timeout=_LOOK_AGAIN_SECONDS)
            return
    blocks: SimpleQueue[tuple[float, Samples]] = SimpleQueue()
    device = miniaudio.CaptureDevice(
        _FORMAT,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BLOCK_MS,
        device_id=found[0]["id"],
        backends=REAL_BACKENDS,
        app_name="gmkit",
    )
    feed = _stamping(blocks)
    next(feed)
    device.start(feed)
    with suppress(Empty):
        settled = blocks.get(timeout=_STALL_SECONDS)[0] + _SETTLING_SECONDS
        while blocks.get(timeout=_STALL_SECONDS)[0] < settled:
            pass
        parent.tell(Opened(found[0]["name"]))
        _follow(parent, blocks)
    parent.tell(EOFError())  # Now, since closing a card that is gone may hang.


def read_file(parent: Parent, path: Path) -> None:
    reporter = _Reporter(parent)
    with path.open("rb") as file:
        # miniaudio cannot open a Cyrillic name on Windows.
        data = miniaudio.ffi.from_buffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    try:
        for block in miniaudio.stream_memory(data, _FORMAT, 1, RATE, _SAMPLES_A_LEVEL):
            reporter.hear(_samples(block))
            if reporter.seconds > LONGEST_FILE_HOURS * 3600:
                raise BadInput(_("only its first {n} hours were read", n=LONGEST_FILE_HOURS))
    except miniaudio.MiniaudioError:
        raise BadInput(str(NOT_SOUND)) from None
    finally:
        reporter.finish()


def _follow(parent: Parent, blocks: SimpleQueue[tuple[float, Samples]]) -> None:
    reporter, heard_at = _Reporter(parent), time.time()
    with suppress(Empty):
        while parent.orders.empty() or not blocks.empty():
            at, samples = blocks.get(timeout=_STALL_SECONDS)
            if at - heard_at > _STALL_SECONDS:
                break
            # Reckoned back from the latest block, since a card's clock drifts from the computer's.
            heard_at, reporter.origin = at, at - reporter.seconds - len(samples) / RATE
            reporter.hear(samples)
    reporter.finish()


class _Reporter:
    """Tells the parent of each transmission, and of the level between them."""

    def __init__(self, parent: Parent) -> None:
        self.origin = 0.0  # The time of the first sample.
        self.seconds = 0.0
        self._parent = parent
        self._segmenter = Segmenter()
        self._unmeasured: list[Samples] = []

    def hear(self, samples: Samples) -> None:
        self.seconds += len(samples) / RATE
        self._tell(self._segmenter.hear(samples))
        self._unmeasured.append(samples)
        if self._segmenter.has_floor and sum(map(len, self._unmeasured)) >= _SAMPLES_A_LEVEL:
            sizes, self._unmeasured = np.abs(np.concatenate(self._unmeasured)), []
            peak, clipped = 20 * np.log10(sizes.max() + 1e-5), np.mean(sizes > _FULL_SCALE)
            on_air, floor = self._segmenter.on_air, self._segmenter.floor
            self._parent.tell(Level(on_air, floor, float(peak), float(clipped)))

    def finish(self) -> None:
        self._tell(self._segmenter.finish())

    def _tell(self, segments: Iterable[Segment]) -> None:
        for began, samples, keys, cut in segments:
            sound = round(len(samples) / RATE, 1), to_mp3(samples)
            self._parent.tell(
                Transmission(self.origin + began, *sound, *sender_and_code(keys), cut)
            )


def _stamping(blocks: SimpleQueue[tuple[float, Samples]]) -> Generator[None, array[float], None]:
    while True:
        block = yield
        blocks.put((time.time(), _samples(block)))


def _samples(block: array[float]) -> Samples:
    """A file of floats may hold any."""
    return np.clip(np.nan_to_num(np.frombuffer(block, np.float32)), -1, 1)


def _named(name: str, whole_name: bool) -> list[dict[str, Any]]:
    fitting = [it for it in _inputs() if normalize(name) in normalize(it["name"])]
    exact = [it for it in fitting if normalize(name) == normalize(it["name"])]
    return exact if exact or whole_name else fitting


def _inputs() -> list[dict[str, Any]]:
    try:
        return list(miniaudio.Devices(REAL_BACKENDS).get_captures())
    except miniaudio.MiniaudioError:
        return []
