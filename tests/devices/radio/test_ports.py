import errno
import json
import os
import struct
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports as system_ports
from serial.tools.list_ports_common import ListPortInfo

from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.core.text import is_cyrillic
from gmkit.devices.radio import Notice, PortInfo, PortSettings, check_port, describe, list_ports
from tests.machine import skip_on_windows


def trouble(port):
    return str(check_port(PortSettings(str(port))))


def fail_to_open(monkeypatch, error):
    def refuse(port):
        raise error

    monkeypatch.setattr(serial.Serial, "open", refuse)


@pytest.fixture
def driver(cable, monkeypatch):
    """Gives the pty the modem lines of a real adapter, and lists what is done to them."""
    import fcntl
    import termios

    real_ioctl, done = fcntl.ioctl, []
    lines = {struct.pack("I", termios.TIOCM_DTR): "DTR", struct.pack("I", termios.TIOCM_RTS): "RTS"}
    verbs = {
        termios.TIOCMBIS: "raise",
        termios.TIOCMBIC: "lower",
        termios.TIOCEXCL: "bar others",
        termios.TIOCNXCL: "admit others",
    }

    def ioctl(descriptor, request, argument=0):
        if request in verbs:
            done.append(f"{verbs[request]} {lines.get(argument, '')}".strip())
        elif request != termios.TIOCMGET:
            return real_ioctl(descriptor, request, argument)
        return argument

    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    return done


def test_opening_raises_no_line_and_writes_nothing(cable, driver):
    assert check_port(PortSettings(cable.port, "meshtastic")) is None
    # DTR first: an AIOC transmits while DTR is high and RTS low.
    assert driver == ["lower DTR", "lower RTS", "bar others", "admit others"]
    assert cable.written() == b""


def test_a_line_is_raised_when_asked_for(cable, driver):
    check_port(PortSettings(cable.port, dtr=True))
    assert driver[:2] == ["raise DTR", "lower RTS"]


@pytest.mark.usefixtures("cable")
def test_a_file_or_a_folder_is_not_a_port(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("kept")
    assert "not a serial port" in trouble(file)
    assert "not a serial port" in trouble(tmp_path)
    assert "There is no port" in trouble(tmp_path / "absent")
    assert file.read_text() == "kept"


@pytest.mark.parametrize(
    ("mode", "group", "advised"), [(0o660, 14, True), (0o600, 14, False), (0o660, 0, False)]
)
def test_a_forbidden_port_names_its_group_if_that_helps(mode, group, advised, monkeypatch):
    skip_on_windows("groups of devices")
    status = SimpleNamespace(st_mode=0o020000 | mode, st_gid=group)
    with monkeypatch.context() as patch:
        fail_to_open(patch, serial.SerialException(errno.EACCES, os.strerror(errno.EACCES)))
        patch.setattr(Path, "stat", lambda path: status)
        patch.setattr(Path, "group", lambda path: "uucp")
        words = trouble("/dev/ttyRADIO")
    assert "No permission" in words
    assert ("usermod -aG uucp" in words) is advised


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("PermissionError(13, 'Отказано в доступе.', None, 5)", "is in use"),
        ("FileNotFoundError(2, 'Не удается найти указанный файл.', None, 2)", "There is no port"),
        ("OSError(22, 'Semaphore timeout', None, 121)", "Semaphore timeout"),
    ],
)
def test_windows_errors_are_told_apart(error, words, monkeypatch):
    fail_to_open(monkeypatch, serial.SerialException(f"could not open port 'COM3': {error}"))
    assert words in trouble("COM3")


def test_ports_are_listed_usb_first_and_unopened(monkeypatch):
    built_in, usb = (ListPortInfo(name, skip_link_detection=True) for name in ("COM1", "COM7"))
    usb.vid, usb.description = 0x10C4, "CP2102"
    monkeypatch.setattr(system_ports, "comports", lambda: [built_in, usb])
    fail_to_open(monkeypatch, AssertionError("opened"))
    assert list_ports() == [PortInfo("COM7", "CP2102"), PortInfo("COM1", "")]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"protocol": "meshtastik"}, "Did you mean meshtastic"),
        ({"protocol": "zzz"}, "lines, reyax, kiss, meshtastic"),
        ({"encoding": "cp1215"}, "Did you mean cp1251"),
        ({"encoding": "hex"}, "utf-8, cp1251, koi8-r"),
        ({"baud": 11520}, "Did you mean 115200"),
        ({"baud": 9601}, "Did you mean 9600"),
        ({"baud": 0}, "Did you mean 300"),
        ({"port": "loop://"}, "not the name of a serial port"),
        ({"port": " "}, "not the name of a serial port"),
        ({"port": "COM\0"}, "not the name of a serial port"),
    ],
)
def test_bad_settings_are_explained(settings, words):
    with pytest.raises(BadInput, match=words):
        PortSettings(**{"port": "COM3", **settings})


def test_settings_take_the_usual_spellings_and_speed():
    settings = PortSettings("COM3", "REYAX", encoding="Windows-1251")
    assert (settings.protocol, settings.encoding, settings.speed) == ("reyax", "cp1251", 115200)


@pytest.mark.parametrize(
    "code",
    [
        *("opened", "lost", "slept", "back", "missing", "busy", "forbidden", "not_serial"),
        *("failed", "garbled", "silent", "damaged", "device_error", "flood", "flood_over"),
        "unsaved",
    ],
)
def test_a_stored_notice_is_told_in_both_languages(code):
    stored = json.dumps(asdict(Notice(code, "COM3", "\x1b[2J{0}", seconds=4, dropped=2)))
    words = describe(Notice(**json.loads(stored)))
    assert "COM3" in str(words)
    assert "\x1b" not in str(words)
    assert words.template != describe(Notice("of a newer version", "COM3")).template
    with speaking("ru"):
        assert is_cyrillic(str(words))
