"""What the process that listens to a walkie-talkie reports."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

LONGEST_CLIP_SECONDS = 180  # A radio's own timer ends a transmission by then.


class Cut(StrEnum):
    """Why a transmission was ended before the channel fell quiet."""

    LONG = "long"
    STUCK = "stuck"


@dataclass(frozen=True)
class Transmission:
    began: float  # The `time.time()` on a sound card, or else seconds into a file.
    seconds: float
    mp3: bytes
    keys: str
    cut: Cut | None = None
