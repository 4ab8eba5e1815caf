"""The game's cues, and the speaker that plays them."""

from gmkit.devices.sound.cues import CUE_NAMES, CUES, bundled
from gmkit.devices.sound.recording import SoundInfo, inspect
from gmkit.devices.sound.speaker import Speaker

__all__ = ["CUES", "CUE_NAMES", "SoundInfo", "Speaker", "bundled", "inspect"]
