"""What the process that listens to a walkie-talkie reports."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

LONGEST_CLIP_SECONDS = 180  # A radio's own timer ends a transmission by then.
LOUD_FLOOR = -35.0  # dBFS. Steady noise above this is an open squelch.

# A radio sends its ID code as the talk button is pressed, as it is released, or both.
_WITH_ID = re.compile(r"(?P<first>\d{2,6})? ?(?P<code>\*.*#|\*[^#]*$)? ?(?P<last>\d{2,6})?")


class Cut(StrEnum):
    """Why a transmission was ended before the channel fell quiet."""

    LONG = "long"
    STUCK = "stuck"


@dataclass(frozen=True)
class Transmission:
    began: float  # The `time.time()` on a sound card, or else seconds into a file.
    seconds: float
    mp3: bytes
    sender: str | None = None
    code: str = ""
    cut: Cut | None = None


class Opened(NamedTuple):
    name: str  # The input's, in full.


class Absent(NamedTuple):
    candidates: int  # How many inputs fit the name, which must fit one.


class Level(NamedTuple):
    """Of the sound since the last one. It is sent often, so its absence means a hang."""

    on_air: bool
    floor: float  # dBFS, as is the next.
    peak: float
    clipped: float  # The share of samples at full scale.


def sender_and_code(keys: str) -> tuple[str | None, str]:
    """Tells a radio's own ID code from what was keyed by hand. A space is a long pause."""
    found = _WITH_ID.fullmatch(keys)
    if not found or len({found["first"], found["last"]} - {None}) != 1:
        return None, keys.replace(" ", "")
    return found["first"] or found["last"], (found["code"] or "").replace(" ", "")
