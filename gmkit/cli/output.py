"""Handing over a document, to a file or down a pipe, and what can go wrong with that."""

from __future__ import annotations

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import typer

from gmkit.cli.common import complain, options
from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.journal import faults

_ = Translator(__name__)


def hand_over(context: typer.Context, data: bytes, output: Path | None, usual: str | None) -> None:
    """To `output`, or down a pipe. What a terminal cannot show is saved under a `usual` name."""
    if output is None and usual and sys.stdout.isatty():
        output = Path(f"{options(context).file.stem}-{usual}")
    if output is not None and output != Path("-"):
        write_output(output.expanduser(), data)
        complain(_("Wrote {file}", file=output))
        return
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        fault = not_written(None, error)
        abandon_stdout()
        raise fault from None


def write_output(target: Path, data: bytes) -> None:
    """Writes what `-o` asks for, whole or not at all, and never over a game or a copy of one."""
    if faults.is_database(target):
        raise BadInput(
            _("{file} is a game, and is never overwritten. -o names another", file=target)
        )
    try:
        if target.is_dir():
            raise BadInput(_("{file} is a folder. -o names a file", file=target))
        if target.exists() and not target.is_file():  # A device or a pipe cannot be replaced.
            target.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        raise not_written(target, error) from None


def not_written(file: object, error: OSError) -> NotSaved:
    """With no `file`, it is standard output that failed."""
    closed = _("the program that was reading it has closed the pipe")
    cause = closed if is_closed_pipe(error) else faults.cause(error)
    if file is None:
        return NotSaved(_("The output is cut short: {cause}", cause=cause))
    return NotSaved(_("Cannot write {file}: {cause}", file=file, cause=cause))


def is_closed_pipe(error: Exception) -> bool:
    """Windows calls writing to one an invalid argument, as it does a bad name of a file."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def abandon_stdout() -> None:
    """Python would try again to write what is left as it exits, and print a traceback."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".gmkit.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            if not os.access(target, os.W_OK):
                raise NotSaved(_("{file} is read-only. -o names another", file=target))
            with suppress(OSError):  # A stick's file system has no modes.
                shutil.copymode(target, draft)
        try:
            draft.replace(target)
        except PermissionError:  # The folder took the draft, so it is the file that resists.
            held = _("{file} is open in Excel or another program. Close it there", file=target)
            raise NotSaved(held) from None
    finally:
        with suppress(OSError):
            draft.unlink()
