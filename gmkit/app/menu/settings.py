"""What the menu remembers, in a file beside the games. No other command reads it."""

from __future__ import annotations

import os
import tomllib
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import tomlkit

from gmkit.core.errors import BadInput
from gmkit.core.i18n import LANGUAGES, Translator, Words
from gmkit.core.text import printable
from gmkit.devices.radio.settings import BAUDS, PROTOCOLS
from gmkit.journal.faults import cause
from gmkit.tables import read_text

_ = Translator(__name__)

FILE = "gmkit-menu.toml"
LONGEST_TEXT = 1000


@dataclass(frozen=True)
class Settings:
    """What is empty or zero has not been chosen."""

    language: str = ""
    game: str = ""
    copies: str = ""
    phones: bool = False
    port: str = ""
    protocol: str = "lines"
    baud: int = 0
    dtr: bool = False
    audio: str = ""
    transcribe: bool = False


_DEFAULTS = asdict(Settings())
_LISTED: dict[str, tuple[object, ...]] = {
    "language": ("", *LANGUAGES),
    "protocol": PROTOCOLS,
    "baud": (0, *BAUDS),
}


class SettingsFile:
    """It is read at each look, since the players' clock is opened from a second menu."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._unsaved: dict[str, Any] = {}
        self._write_fault: Words | None = None

    @property
    def settings(self) -> Settings:
        return replace(Settings(), **self._read()[0] | self._unsaved)

    def troubles(self) -> list[Words]:
        return [fault for fault in (self._read()[1], self._write_fault) if fault]

    def change(self, **changes: Any) -> None:
        """What cannot be written holds until the menu is closed."""
        self._unsaved |= changes
        draft = self._path.with_name(f".{FILE}.{os.getpid()}.part")
        try:
            draft.write_text(tomlkit.dumps(asdict(self.settings)), "utf-8")
            if self._read()[1]:  # Somebody's edits may be in it.
                self._path.replace(self._path.with_suffix(".damaged"))
            draft.replace(self._path)
        except OSError as error:
            self._write_fault = _.later(
                "The settings hold only until the menu is closed. Cannot write {file}: {cause}",
                file=FILE,
                cause=cause(error),
            )
            with suppress(OSError):
                draft.unlink()
        else:
            self._unsaved, self._write_fault = {}, None

    def _read(self) -> tuple[dict[str, Any], Words | None]:
        """The keys that are sound, and what is wrong with the rest."""
        if not os.path.lexists(self._path):
            return {}, None
        try:
            stored = tomllib.loads(read_text(self._path))
        except (BadInput, ValueError, RecursionError):
            return {}, _.later("{file} cannot be read. Choose the settings again", file=FILE)
        sound = {key: value for key, value in stored.items() if _fits(key, value)}
        if unsound := ", ".join(key for key in stored if key not in sound):
            fault = _.later(
                "Not understood in {file}: {keys}. Check the settings", file=FILE, keys=unsound
            )
            return sound, fault
        return sound, None


def _fits(key: str, value: object) -> bool:
    if key not in _DEFAULTS or type(value) is not type(_DEFAULTS[key]):
        return False
    if key in _LISTED:
        return value in _LISTED[key]
    return not isinstance(value, str) or (len(value) <= LONGEST_TEXT and printable(value) == value)
