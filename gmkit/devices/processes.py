"""Starting a process for work that may print over the screen, hang or crash."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any

# miniaudio imports numpy wherever it is installed, for 13 MB, and does as well without.
_WITHOUT_NUMPY = "import sys; sys.modules['numpy'] = None; "
_WITHOUT_WMI = "import sys; sys.modules['_wmi'] = None; "  # As in `gmkit.__main__`.


def start_process(
    module: str, *, numpy: bool = False, low_priority: bool = False
) -> subprocess.Popen[bytes]:
    """Runs the module's `main`, out of reach of Ctrl+C."""
    code = _WITHOUT_WMI + _WITHOUT_NUMPY * (not numpy)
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
        [sys.executable, "-P", "-c", f"{code}from {module} import main; main()"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        **apart,
    )
