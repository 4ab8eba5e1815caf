"""Runs the tests on the archive's own Python under Wine, in Russian and from a Cyrillic path."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from tools.windows.build import CONDA, PYTHON, archive_path
from tools.windows.interpreter import PATH_FILE, SITE_PACKAGES
from tools.windows.programs import ROOT, WORK, Failure, Host, need, run

_PREFIX, _LOCALES, _ALSA = WORK / "wine", WORK / "locales", WORK / "alsa.conf"
_DRIVE = _PREFIX / "drive_c"
_AS_UNPACKED = _DRIVE / "Папка мастера (новая)"
_FOR_TESTS = _DRIVE / "Проверка"
_LOCALE = "ru_RU.UTF-8"  # Which gives the code pages 1251 and 866.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if "PYTHON" not in name} | {
    "WINEPREFIX": str(_PREFIX),
    "WINEDEBUG": "-all",
    # Wine is to download nothing, touch no desktop's menu, and open no debugger on a crash.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    # Sound goes to a device that discards it, and never to a desktop's speakers.
    "ALSA_CONFIG_PATH": str(_ALSA),
    "PULSE_SERVER": f"unix:{WORK / 'no-pulse'}",
    "KMP_AFFINITY": "disabled",  # Or the speech library asks for what Wine lacks, and aborts.
    "LOCPATH": str(_LOCALES),
    "LC_ALL": _LOCALE,
}
# Only its report is in UTF-8: the tests must meet Windows' own encodings.
_PYTEST = "import pytest, sys; sys.stdout.reconfigure(encoding='utf-8'); sys.exit(pytest.main())"
_ABOUT_THE_CHECKOUT = ("test_messages.py", "test_russian.py", "test_wheel.py")
_LINTERS = ("import-linter", "mypy", "ruff", "types-", "playwright")


@contextmanager
def running_wine() -> Iterator[None]:
    need("wine", "localedef", "ld")
    _LOCALES.mkdir(parents=True, exist_ok=True)
    _PREFIX.mkdir(exist_ok=True)
    run("localedef", "-i", "ru_RU", "-f", "UTF-8", _LOCALES / _LOCALE)
    _ALSA.write_text("pcm.!default { type null }", "ascii")
    _end_wine()  # A run that was killed leaves it behind.
    try:
        _start("wineserver", "--persistent")
        _start("wine", "wineboot", "--init")
        _start("wine", "winecfg", "-v", "win10")
        _add_random_numbers()
        yield
    finally:
        _end_wine()


def _end_wine() -> None:
    """Only that of this prefix."""
    for order in ("--kill", "--wait"):
        subprocess.run(["wineserver", order], env=_ENVIRONMENT)


def _start(*command: str) -> None:
    """They leave daemons behind, which would hold a pipe open for ever."""
    nowhere = subprocess.DEVNULL
    if subprocess.call(command, env=_ENVIRONMENT, stdin=nowhere, stdout=nowhere, stderr=nowhere):
        raise Failure(f"`{' '.join(command)}` failed. Delete {_PREFIX}, and try again")


def _add_random_numbers() -> None:
    """Wheels written in Rust need this part of Windows 10, which Wine 8 lacks."""
    library = _DRIVE / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = WORK / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "ascii")
        run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)


def unpack(archive: Path, folder: Path) -> Path:
    """Returns the folder of its python.exe."""
    shutil.rmtree(folder, ignore_errors=True)
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
    python = folder / "gmkit" / PYTHON
    shutil.copy(
        Path(__file__).with_name("wine_gaps.py"), python / SITE_PACKAGES / "sitecustomize.py"
    )
    # Microsoft's C runtime, as in Windows 10. Wine's lacks what numpy calls.
    shutil.copy(CONDA / "ucrtbase.dll", python)
    return python


def _add_tests(python: Path, folder: Path) -> None:
    """The checkout's gmkit is left behind, so that the archive's is the one tested."""
    for name in ("data", "docs", "sounds", "tests", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (
        *ROOT.glob("README*.md"),
        *map(ROOT.joinpath, ("LICENSE", "Makefile", "pyproject.toml")),
    ):
        shutil.copy(file, folder)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [
        name for name in project["optional-dependencies"]["dev"] if not name.startswith(_LINTERS)
    ]
    Host.fetch().install(python / SITE_PACKAGES, *wanted)
    (python / PATH_FILE).unlink()  # Tests start helpers of their own, by PYTHONPATH.


def _windows_path(path: Path) -> str:
    return str(PureWindowsPath("C:/", path.relative_to(_DRIVE)))


def test(archive: Path, options: list[str]) -> int:
    with running_wine():
        unpack(archive, _AS_UNPACKED)
        python, checkout = unpack(archive, _FOR_TESTS), _FOR_TESTS / "checkout"
        _add_tests(python, checkout)
        temporary = "--basetemp=" + _windows_path(_FOR_TESTS / "Временные файлы")
        # Windows' Python takes a Linux file for its standard streams only if it is a pipe.
        with subprocess.Popen(
            ["wine", python / "python.exe", "-I", "-c", _PYTEST, temporary, *options],
            cwd=checkout,
            env=_ENVIRONMENT | {"GMKIT_UNPACKED": _windows_path(_AS_UNPACKED / "gmkit")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as pytest:
            for line in pytest.stdout or ():
                print(line, end="", flush=True)
        return pytest.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other words go to pytest.")
    parser.add_argument("--speech", action="store_true", help="test the archive with speech")
    chosen, options = parser.parse_known_args()
    ignored = [f"--ignore=tests/{name}" for name in _ABOUT_THE_CHECKOUT]
    return test(archive_path(speech=chosen.speech), ["-q", "-rfEs", *ignored, *options])


if __name__ == "__main__":
    sys.exit(main())
