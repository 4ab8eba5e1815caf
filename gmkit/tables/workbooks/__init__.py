"""XLSX, ODS and XLS, read in a process of their own.

On a damaged file a native reader may panic, abort or never return, and no `except` catches that.
"""

from __future__ import annotations

import os
import sys
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, language
from gmkit.tables.limits import MAX_SECONDS
from gmkit.tables.sheet import Sheet, Source

_ = Translator(__name__)

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

_WORKER = ("-P", "-m", "gmkit.tables.workbooks.worker")


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes, source: Source) -> list[Sheet]:
    """The visible sheets: a hidden draft must never stand in for what the user sees."""
    import pickle
    import subprocess
    from tempfile import TemporaryDirectory

    try:
        # Not through the pipe: on Windows, the time limit does not cover a long write to one.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            copy = Path(folder, "workbook")
            copy.write_bytes(data)
            worker = subprocess.run(
                [sys.executable, *_WORKER],
                input=pickle.dumps((copy, source, language())),
                capture_output=True,
                timeout=MAX_SECONDS,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
    except subprocess.TimeoutExpired:
        cause = _("the workbook takes too long to read. Save the table as CSV")
        raise source.fault(cause) from None
    except OSError as error:
        cause = _("the workbook reader did not start: {cause}", cause=error.strerror)
        raise source.fault(cause) from None
    if worker.returncode:
        raise source.fault(
            _("the workbook is damaged or too large. Save it again in a spreadsheet, or as CSV")
        )
    answer: list[Sheet] | BadInput = pickle.loads(worker.stdout)
    if isinstance(answer, BadInput):
        raise answer
    return answer
