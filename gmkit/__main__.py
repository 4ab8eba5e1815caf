"""The `gmkit` program: `gmkit.cli.main`, with the settings that belong to a whole process."""

import gc
import os
import sys

from gmkit.cli import main


def run() -> int:
    # Nearly all that gmkit makes lives to the end. With Python's own thresholds, `status` on ten
    # events looks through all of it twice; with larger ones, a look stalls a screen for 20 ms.
    gc.set_threshold(2000, 3, 40)
    # Textual waits for its next frame before each pass of a layout: 17 ms at its own 60 a second.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    # sqlite-utils and miniaudio import numpy wherever it is installed, and do as well without.
    # That would add about 0.1 s to every command. Only the radio's workers need it.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    # On Windows, libraries that ask `platform` for the system's name would query WMI, which can
    # stall for 10 s or crash. Without this module, it reads the same from the registry.
    sys.modules["_wmi"] = None  # type: ignore[assignment]
    status = main()
    gc.freeze()  # The system takes the memory back 20 ms sooner than Python would.
    return status


if __name__ == "__main__":
    sys.exit(run())
