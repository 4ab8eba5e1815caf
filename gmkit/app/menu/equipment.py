"""The remembered radios, phones and stick: which are absent, and the options that name them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from gmkit.app.doctor import folder_fault
from gmkit.app.menu.settings import Settings
from gmkit.core.i18n import Translator
from gmkit.devices.radio import list_ports
from gmkit.devices.voice.sources import list_inputs

_ = Translator(__name__)


def device_options(settings: Settings) -> list[str]:
    return [*modem_options(settings), *walkie_talkie_options(settings)]


def modem_options(settings: Settings) -> list[str]:
    if not settings.port:
        return []
    return [
        f"--port={settings.port}",
        f"--protocol={settings.protocol}",
        *[f"--baud={settings.baud}"] * bool(settings.baud),
        *["--dtr"] * settings.dtr,
    ]


def walkie_talkie_options(settings: Settings) -> list[str]:
    if not settings.audio:
        return []
    return [f"--audio={settings.audio}", *["--transcribe"] * settings.transcribe]


def copies_options(settings: Settings) -> list[str]:
    return [f"--copies={settings.copies}"] * bool(settings.copies)


def console_options(settings: Settings, game: str) -> list[str]:
    """A radio that is absent is picked up when it comes. Copies cannot wait for their stick."""
    return [
        *device_options(settings),
        *["--phones"] * (settings.phones and game == "bely"),
        *(() if copies_fault(settings.copies) else copies_options(settings)),
    ]


def copies_fault(folder: str) -> str | None:
    """The first copy makes its folder, but not the folders above it."""
    if not folder:
        return None
    return folder_fault(Path(folder) if os.path.lexists(folder) else Path(folder).parent)


def absences(settings: Settings) -> Iterator[str]:
    """Each with what follows if the game is opened without it. No device is opened."""
    if fault := copies_fault(settings.copies):
        yield _("{fault} Otherwise copies are saved beside the game.", fault=fault)
    if settings.port and not has_port(settings.port):
        yield _(
            "There is no text radio at {port}. It is logged once it is plugged in there.",
            port=settings.port,
        )
    if settings.audio and settings.audio not in list_inputs():
        yield _(
            "There is no sound input «{name}». It is recorded once it is plugged in.",
            name=settings.audio,
        )


def has_port(name: str) -> bool:
    """A virtual port is a file, and is in no list."""
    return name in (port.device for port in list_ports()) or (
        Path(name).is_absolute() and os.path.lexists(name)
    )
