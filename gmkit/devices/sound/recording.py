"""A WAV, MP3, OGG or FLAC file: whether it can be played, and its samples."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.devices.sound import ogg

_ = Translator(__name__)

# Every sound is played in this one form.
RATE = 44_100
CHANNELS = 2
SAMPLE_BYTES = 2
FRAME_BYTES = CHANNELS * SAMPLE_BYTES
BYTES_A_SECOND = RATE * FRAME_BYTES

MAX_MINUTES = 10
MAX_MEGABYTES = 50

NOT_SOUND = _.later("this is not WAV, MP3, OGG or FLAC sound, or the file is damaged")

_FULL_SCALE = 32_768
_BLOCK_FRAMES = 16_384


@dataclass(frozen=True)
class SoundInfo:
    seconds: float
    peak: float  # From 0, silence, to 1, full scale.


def inspect(data: bytes) -> SoundInfo:
    """Decodes all of `data`, or raises BadInput with the cause. The caller names the file."""
    samples = peak = 0
    for block in _blocks(data):
        samples += len(block)
        peak = max(peak, max(block), -min(block))
    return SoundInfo(samples / CHANNELS / RATE, peak / _FULL_SCALE)


def decode(data: bytes) -> bytearray:
    """The samples of a file that `inspect` accepts."""
    pcm = bytearray()
    for block in _blocks(data):
        pcm += block
    return pcm


def check_codec(head: bytes) -> None:
    """Refuses, by a file's first 64 bytes, what phones and messengers record in."""
    if not head:
        raise BadInput(_("the file is empty"))
    if head[4:8] == b"ftyp" or b"OpusHead" in head:
        codec = "Opus" if head.startswith(b"OggS") else "M4A"
        raise BadInput(_("{codec} sound cannot be played; save it as MP3 or WAV", codec=codec))


def _blocks(data: bytes) -> Iterator[array[int]]:
    """Block by block, so that a small file of many hours is refused before it fills memory."""
    import miniaudio

    _check_outside(data)
    frames = 0
    try:
        for block in miniaudio.stream_memory(
            data, nchannels=CHANNELS, sample_rate=RATE, frames_to_read=_BLOCK_FRAMES
        ):
            frames += len(block) // CHANNELS
            if frames > MAX_MINUTES * 60 * RATE:
                raise BadInput(
                    _("the sound is longer than {limit} min; trim it", limit=MAX_MINUTES)
                )
            yield block
    except miniaudio.MiniaudioError:
        raise BadInput(str(NOT_SOUND)) from None
    if not frames:
        raise BadInput(_("the file holds no sound"))


def _check_outside(data: bytes) -> None:
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise BadInput(
            _("the file is larger than {limit} MB; trim it or save it as MP3", limit=MAX_MEGABYTES)
        )
    check_codec(data[:64])
    if ogg.is_damaged(data):
        raise BadInput(_("the file is cut short or damaged; copy it again"))
