"""All that gmkit changes in the Python that runs it, each with its reason."""

import gc
import os
import sys


def set_up(*, numpy: bool = False) -> None:
    """For a process of gmkit's own, before it imports anything else."""
    # Nearly all that gmkit makes lives to the end. With Python's own thresholds, `status` on ten
    # events looks through all of it twice; with larger ones, a look stalls a screen for 20 ms.
    gc.set_threshold(2000, 3, 40)
    # Textual waits for its next frame before each pass of a layout: 17 ms at its own 60 a second.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    # On Windows, libraries that ask `platform` for the system's name would query WMI, which can
    # stall for 10 s or crash. Without this module, it reads the same from the registry.
    sys.modules["_wmi"] = None  # type: ignore[assignment]
    if not numpy:
        # sqlite-utils and miniaudio import it wherever it is installed, and do as well without.
        # That would cost 0.1 s and 13 MB. Only the walkie-talkie's workers need it.
        sys.modules["numpy"] = None  # type: ignore[assignment]


def keep_all_loaded() -> None:
    """Looking for garbage in it would stall a screen for 65 ms, and a command's exit for 20."""
    gc.freeze()
