"""What the player process tells the speaker: a report and its details, in a tuple."""

from enum import StrEnum, auto

# The player process speaks at least this often, so its silence means that it hangs.
HEARTBEAT_SECONDS = 1.0


class Report(StrEnum):
    BAD_SOUND = auto()  # cue
    BAD_CHOICE = auto()  # the value of GMKIT_PLAYER is no player that can be used
    LOADED = auto()
    DEVICE = auto()  # player
    NO_DEVICE = auto()
    TAKEN = auto()  # ticket; said before the first sample, so that no cue is played twice
    DONE = auto()  # ticket
    ALIVE = auto()
