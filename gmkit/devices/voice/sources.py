"""Where a walkie-talkie's sound comes from: a sound card's input, or a recorder's file."""

from __future__ import annotations

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.devices.sound.recording import NOT_SOUND, check_codec
from gmkit.devices.voice.events import Level, Transmission
from gmkit.devices.worker import Worker, WorkerFailed

_ = Translator(__name__)

JOBS = "gmkit.devices.voice.capture.jobs"
LARGEST_FILE_GIGABYTES = 8

_FILE_ENDINGS = (".wav", ".mp3", ".ogg", ".flac", ".m4a", ".opus", ".aac", ".amr", ".wma")
_LISTING_SECONDS = 20
_LONGEST_NAME = 4096


def audio_source(name: str) -> Path | str:
    """A file that looks readable, or else the name of an input, which may be plugged in later."""
    if not name.strip() or printable(name) != name or len(name) > _LONGEST_NAME:
        raise BadInput(_("--audio needs a sound input or a file. `gmkit radio ports` lists inputs"))
    path = Path(os.path.expanduser(name))  # noqa: PTH111  Never raises.
    if not (os.path.isfile(path) or name.lower().endswith(_FILE_ENDINGS)):  # noqa: PTH113
        return name.strip()
    try:
        if not path.is_file():
            raise BadInput(_("there is no such file"))
        if path.stat().st_size > LARGEST_FILE_GIGABYTES * 10**9:
            raise BadInput(_("it is larger than {n} GB; split it", n=LARGEST_FILE_GIGABYTES))
        with path.open("rb") as file:
            check_codec(file.read(64))
    except (BadInput, OSError) as error:
        raise _unreadable(path, getattr(error, "strerror", error)) from None
    return path


def list_inputs() -> list[str]:
    """None is opened."""
    with Worker(f"{JOBS}:input_names") as worker, suppress(WorkerFailed):
        return worker.receive(_LISTING_SECONDS) or []
    return []


def read_recording(path: Path) -> Generator[Transmission | Level]:
    """As fast as it can be cut."""
    try:
        with Worker(f"{JOBS}:read_file", path) as worker, suppress(EOFError):
            while True:
                if report := worker.receive(1):
                    yield report
    except BadInput as error:
        raise _unreadable(path, error) from None
    except WorkerFailed as error:
        raise _unreadable(path, f"{NOT_SOUND} ({error})") from None


def _unreadable(path: Path, cause: object) -> BadInput:
    return BadInput(f"{printable(str(path))}: {cause}")
