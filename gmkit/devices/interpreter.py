"""The settings of the Python that runs gmkit, each with its reason."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def set_up(*, numpy: bool = False) -> None:
    """For a process of gmkit's own, before it imports anything else."""
    # Nearly all that gmkit makes lives to the end, so it looks for garbage less often than Python
    # would. At 10,000 objects, a look would stall a screen for 20 ms.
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


@contextmanager
def loading() -> Iterator[None]:
    """Modules and a game's fold hold no garbage, and looking for some is an eighth of `status`."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # All of it is now in the oldest generation, which is seldom looked at.
        gc.enable()


def keep_all_loaded() -> None:
    """Looking for garbage in it would stall a screen for 65 ms, and a command's exit for 20."""
    gc.freeze()
