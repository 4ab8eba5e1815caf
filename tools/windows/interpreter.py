"""conda-forge's Python for Windows, cut down to a folder that runs wherever it is put."""

from __future__ import annotations

import shutil
from pathlib import Path

from tools.windows.archive import pack
from tools.windows.programs import PYTHON_VERSION, Host, make_environment

SITE_PACKAGES = Path("Lib", "site-packages")
_NAME = "python" + PYTHON_VERSION.replace(".", "")
PATH_FILE = f"{_NAME}._pth"

# Windows 10 has the C runtime itself. Tk is not used.
_BINARIES = ("python.exe", "python3*.dll", "vcruntime140*.dll", "msvcp140*.dll", "vcomp140.dll")
_LIBRARIES = ("ffi-*.dll", "lib*.dll", "sqlite3.dll", "zlib.dll")
_UNUSED_EXTENSIONS = ("_test*", "*_test.pyd", "xx*", "_tkinter.pyd", "_msi.pyd", "_wmi.pyd")
_UNUSED_MODULES = (
    *("__pycache__", "ensurepip", "idlelib", "lib2to3", "msilib", "pydoc_data"),
    *("site-packages", "test", "tkinter", "turtle*", "venv"),
)
UNUSED_PACKAGES = {"ca-certificates", "packaging", "pip", "setuptools", "tk", "tzdata", "ucrt"}
UNUSED_PACKAGES |= {"vc", "wheel"}


def fetch(environment: Path) -> None:
    make_environment(environment, "--platform", "win-64", f"python={PYTHON_VERSION}")


def lay_out(environment: Path, target: Path, host: Host) -> None:
    ignored = shutil.ignore_patterns(*_UNUSED_EXTENSIONS, "*.ico")
    shutil.copytree(environment / "DLLs", target / "DLLs", ignore=ignored)
    # Beside python.exe, Windows finds them before any other program's of the same name.
    for pattern in (*_BINARIES, *(f"Library/bin/{name}" for name in _LIBRARIES)):
        for file in environment.glob(pattern):
            shutil.copy(file, target)
    _pack_standard_library(environment, target / f"{_NAME}.zip", host)
    # With this file, gmkit's child processes too ignore any other Python's settings.
    lines = (f"{_NAME}.zip", "DLLs", "\\".join(SITE_PACKAGES.parts), "import site", "")
    (target / PATH_FILE).write_text("\n".join(lines), "ascii")


def _pack_standard_library(environment: Path, target: Path, host: Host) -> None:
    """Explorer unpacks slowly, by the file, so a thousand of them go in as one."""
    library = environment / "bytecode"
    shutil.copytree(environment / "Lib", library, ignore=shutil.ignore_patterns(*_UNUSED_MODULES))
    host.compile(library, "-b")
    pack(target, library, library.rglob("*.pyc"), compressed=False)
