"""Serial ports: finding them, and opening one without keying a transmitter."""

from __future__ import annotations

import errno
import os
import stat
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gmkit.core.history.link_notices import Notice, describe
from gmkit.core.i18n import Words
from gmkit.devices.radio.settings import PortSettings

READ_TIMEOUT_SECONDS = 0.1
WRITE_TIMEOUT_SECONDS = 1.0

_CODES = {
    errno.ENOENT: "missing",
    errno.ENODEV: "missing",
    errno.ENXIO: "missing",
    errno.ENOTDIR: "missing",
    errno.EBUSY: "busy",
    errno.EAGAIN: "busy",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EISDIR: "not_serial",
    errno.ENOTTY: "not_serial",
}
# On Windows pyserial keeps only the error's text, and "access is denied" means a port in use.
_WINDOWS_CODES = {"FileNotFoundError(": "missing", "PermissionError(": "busy"}


@dataclass(frozen=True)
class PortInfo:
    device: str
    description: str


class Unavailable(Exception):
    def __init__(self, notice: Notice) -> None:
        super().__init__(notice.code)
        self.notice = notice


class Port:
    """An open port. Making one raises `Unavailable`; using a dead one raises `OSError`."""

    def __init__(self, settings: PortSettings) -> None:
        import serial

        # Not `serial_for_url`, which would also reach the network.
        self._serial = serial.Serial(
            baudrate=settings.speed,
            timeout=READ_TIMEOUT_SECONDS,
            write_timeout=WRITE_TIMEOUT_SECONDS,
            exclusive=True,
        )
        # pyserial raises both lines as it opens, and many radio cables transmit on one of them.
        self._serial.dtr, self._serial.rts = settings.dtr, settings.rts
        self._serial.port = self._name = settings.port
        try:
            self._serial.open()
        except Exception as error:  # OSError, termios.error or ValueError, as the driver pleases.
            raise Unavailable(_diagnose(settings.port, error)) from error
        self._bar_others(True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._bar_others(False)
        with suppress(OSError):
            self._serial.close()

    def read(self) -> bytes:
        """What has come, after a short wait for a first byte."""
        # Asking for more than is waiting would lose what was read if the cable came out meanwhile.
        data = self._serial.read(self._serial.in_waiting or 1)
        if not data:
            self._check_same_device()
        return data

    def write(self, data: bytes) -> None:
        self._serial.write(data)

    def _check_same_device(self) -> None:
        """A handle may stay quietly open on a device that is gone or replaced."""
        if sys.platform != "win32":
            named, held = Path(self._name).stat(), os.fstat(self._serial.fileno())
            if named.st_rdev != held.st_rdev:
                raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))

    def _bar_others(self, barred: bool) -> None:
        """pyserial's lock is only advisory, and the mere attempt of another program to open the
        port raises RTS. Windows never shares a port."""
        if sys.platform != "win32":
            import fcntl
            import termios

            with suppress(OSError):
                # Fails on a pty, which has no lines to guard and would stay barred after a crash.
                fcntl.ioctl(self._serial.fileno(), termios.TIOCMGET, bytes(4))
                fcntl.ioctl(self._serial.fileno(), termios.TIOCEXCL if barred else termios.TIOCNXCL)


def list_ports() -> list[PortInfo]:
    """USB adapters first. No port is opened."""
    from serial.tools.list_ports import comports

    found = sorted(sorted(comports()), key=lambda port: port.vid is None)
    return [
        PortInfo(port.device, "" if port.description == "n/a" else port.description)
        for port in found
    ]


def check_port(settings: PortSettings) -> Words | None:
    """What keeps the port from opening, if anything. Nothing is written to it."""
    try:
        with Port(settings):
            return None
    except Unavailable as failure:
        return describe(failure.notice)


def _diagnose(port: str, error: Exception) -> Notice:
    # pyserial wraps the system's error, and does not always carry its number over.
    cause = error.__context__ or error
    number = cause.args[0] if cause.args else None
    code = _CODES.get(number) if isinstance(number, int) else None
    code = code or next((code for text, code in _WINDOWS_CODES.items() if text in str(error)), None)
    if code == "forbidden":
        return _forbidden(port)
    return Notice(code, port) if code else Notice("failed", port, str(error))


def _forbidden(port: str) -> Notice:
    """Names the device's group, if joining it would help and is wise."""
    with suppress(OSError, KeyError):
        status = Path(port).stat()
        if not stat.S_ISCHR(status.st_mode):
            return Notice("not_serial", port)
        group_may_use = status.st_mode & stat.S_IRGRP and status.st_mode & stat.S_IWGRP
        if sys.platform != "win32" and group_may_use and status.st_gid != 0:
            return Notice("forbidden", port, Path(port).group())
    return Notice("forbidden", port)
