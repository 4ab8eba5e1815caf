"""The other programs that the build runs."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "windows"
PYTHON_VERSION = "3.12"  # The newest for which simpleaudio has a wheel.

_SOURCES = {
    "micromamba": "the mamba project's single-file program",
    "wine": "Debian's packages wine and wine64",
    "localedef": "Debian's packages libc-bin and locales",
    "ld": "Debian's package binutils",
}


class Failure(SystemExit):
    """Ends the build with its words and the status 1, and no traceback."""


def need(*programs: str) -> None:
    if absent := [name for name in programs if not shutil.which(name)]:
        raise Failure("\n".join(f"`{n}` is not on the PATH. Install {_SOURCES[n]}" for n in absent))


def run(*words: object, environment: Mapping[str, str] | None = None) -> None:
    """What the program prints is shown only if it fails."""
    command = list(map(str, words))
    ran = subprocess.run(command, env=environment, capture_output=True, errors="replace")
    if ran.returncode:
        raise Failure(f"{ran.stdout}{ran.stderr}Failed: {' '.join(command)}")


def make_environment(folder: Path, *specification: str) -> None:
    need("micromamba")
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, *specification, *channel)


class Host(NamedTuple):
    """For this machine: the archive's version of Python, to compile its bytecode, and uv."""

    python: Path
    uv: Path

    @classmethod
    def fetch(cls) -> Host:
        folder = WORK / "host"
        host = cls(folder / "bin" / f"python{PYTHON_VERSION}", folder / "bin" / "uv")
        if not all(program.exists() for program in host):
            make_environment(folder, f"python={PYTHON_VERSION}", "uv")
        return host

    def install(self, target: Path, *requirements: object) -> None:
        """pip would judge a dependency's markers by this machine, and not by Windows."""
        windows = ("--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:")
        place = ("--python", self.python, "--target", target, "--link-mode", "copy")
        run(self.uv, "pip", "install", *windows, *place, *requirements)

    def uninstall(self, target: Path, *names: str) -> None:
        run(self.uv, "pip", "uninstall", "--python", self.python, "--target", target, *names)

    def compile(self, folder: Path, *options: str) -> None:
        """A zip keeps times only roughly, so bytecode that was checked by them would be stale."""
        how = ("-q", "-f", "--invalidation-mode", "unchecked-hash", "-s", folder)
        run(self.python, "-I", "-m", "compileall", *how, *options, folder)
