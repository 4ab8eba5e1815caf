"""The `gmkit` program: `gmkit.cli.main`, with the settings that belong to a whole process."""

import gc
import os
import sys

from gmkit.cli import main


def run() -> int:
    # Nearly all that gmkit makes lives to the end. At Python's 700, looking for garbage takes
    # an eighth of `status` on a long game; far above this, each look would stall a screen.
    gc.set_threshold(10_000, 5, 25)
    # Textual waits for its next frame before each pass of a layout: 17 ms at its own 60 a second.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    return main()


if __name__ == "__main__":
    sys.exit(run())
