"""Python's `sitecustomize` under Wine 8, which ends a process that calls what it lacks.

It is never in the archive.
"""

import sys
from types import ModuleType

if sys.platform == "win32":
    import _winapi

    vars(_winapi).pop("CopyFile2")  # shutil then copies by itself.

    ports = sys.modules["serial.tools.list_ports_windows"] = ModuleType("ports")
    vars(ports)["comports"] = lambda include_links=False: []
