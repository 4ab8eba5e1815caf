"""Starting a process for work that may print over the screen, hang or crash."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any, BinaryIO


def start_process(
    module: str, title: str, *, numpy: bool, low_priority: bool
) -> subprocess.Popen[bytes]:
    """Runs the module's `main`, out of reach of Ctrl+C. `title` is for a list of processes."""
    code = f"from gmkit.devices.interpreter import set_up; set_up(numpy={numpy}); "
    apart: dict[str, Any]
    if sys.platform == "win32":
        apart = {
            "creationflags": subprocess.CREATE_NO_WINDOW
            | subprocess.BELOW_NORMAL_PRIORITY_CLASS * low_priority
        }
    else:
        # Not a session of its own, since Linux weighs priorities only within one.
        apart = {"process_group": 0}
        code += "import os; os.nice(10); " * low_priority
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"{code}from {module} import main; main()", title],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        **apart,
    )


def take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """For the started process: the pipe from its parent, and the one to it.

    Both leave the standard descriptors. A library may print to one, and on Windows a DLL, such
    as a sound card's driver, does not load while a thread waits on the other.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 0)
    os.dup2(2, 1)
    return pipes
