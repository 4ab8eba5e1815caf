"""The remembered radios, phones and stick: which are absent, and the options that name them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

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
        *(() if lacks_stick(settings) else copies_options(settings)),
    ]


def can_hold_copies(folder: Path) -> bool:
    """The first copy makes its folder, but not the folders above it."""
    return os.path.isdir(folder if os.path.lexists(folder) else folder.parent)  # noqa: PTH112


def lacks_stick(settings: Settings) -> bool:
    return bool(settings.copies) and not can_hold_copies(Path(settings.copies))


def absences(settings: Settings) -> Iterator[str]:
    """Each with what follows if the game is opened without it. No device is opened."""
    if lacks_stick(settings):
        yield _(
            "There is no {folder}. Without that stick, copies are saved beside the game",
            folder=settings.copies,
        )
    if settings.port and not has_port(settings.port):
        yield _(
            "There is no text radio at {port}. It is logged once it is plugged in there",
            port=settings.port,
        )
    if settings.audio and settings.audio not in list_inputs():
        yield _(
            "There is no sound input «{name}». The walkie-talkie is recorded once it is plugged in",
            name=settings.audio,
        )


def has_port(name: str) -> bool:
    """A virtual port is a file, and is in no list."""
    return name in (port.device for port in list_ports()) or (
        Path(name).is_absolute() and os.path.lexists(name)
    )
