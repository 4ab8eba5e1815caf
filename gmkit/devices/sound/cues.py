"""The moments of a game that have a sound."""

from gmkit.core.bundle import SOUNDS
from gmkit.core.i18n import Translator

_ = Translator(__name__)

PHASE_CUES = ("barrage", "lights-out")
CUES = (*PHASE_CUES, "raid", "tanks", "warning")
# A translation keeps the code too, since that is what a scenario and the command line take.
CUE_NAMES = {
    "barrage": _.later("barrage"),
    "lights-out": _.later("lights-out"),
    "raid": _.later("raid"),
    "tanks": _.later("tanks"),
    "warning": _.later("warning"),
}


def bundled(cue: str) -> bytes:
    return (SOUNDS / f"{cue}.mp3").read_bytes()
