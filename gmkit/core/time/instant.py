"""Real time, measured so that a suspend counts and a step of the wall clock does not."""

from __future__ import annotations

import sys
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Instant(NamedTuple):
    wall: float
    steady: float = 0.0
    boot: str = ""  # Steady readings compare only within one boot of one machine.

    @classmethod
    def now(cls) -> Instant:
        return cls(time.time(), _steady(), _boot())

    def since(self, earlier: Instant) -> float:
        if self.boot and self.boot == earlier.boot:
            return self.steady - earlier.steady
        return self.wall - earlier.wall

    def plus(self, seconds: float) -> Instant:
        return Instant(self.wall + seconds, self.steady + seconds, self.boot)


def _steady() -> float:
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


@cache
def _boot() -> str:
    """A name for this boot, or nothing where the system gives none."""
    try:
        if sys.platform == "win32":
            import socket
            import winreg

            key = (
                r"SYSTEM\CurrentControlSet\Control\Session Manager"
                r"\Memory Management\PrefetchParameters"
            )
            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as opened:
                count = winreg.QueryValueEx(opened, "BootId")[0]
            # Python 3.13 changed the source of time.monotonic() on Windows.
            source = time.get_clock_info("monotonic").implementation
            return f"{socket.gethostname()}:{count}:{source}"
        if sys.platform == "darwin":
            import ctypes

            name = ctypes.create_string_buffer(64)
            size = ctypes.c_size_t(len(name))
            sysctl = ctypes.CDLL(None).sysctlbyname
            sysctl(b"kern.bootsessionuuid", name, ctypes.byref(size), None, ctypes.c_size_t(0))
            return name.value.decode()
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return ""
