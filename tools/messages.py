"""Brings each package's Russian catalogue up to date with its source, and lists what it lacks.

A file's messages go to the nearest `ru.po` above it; an empty one gives a package its own.
The compiled `ru.mo` files are committed, so that any checkout or wheel speaks Russian.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "gmkit"
_KEYWORDS = {"_": None, "later": None, "plural": (1, 2), "later_plural": (1, 2)}
_EXTRACTORS = {".py": "python", ".jinja": "jinja2.ext:babel_extract"}
# A fixed date keeps the files the same until a message changes.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def sources() -> dict[Path, list[Path]]:
    """From each catalogue to the files whose messages it holds."""
    found = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*"), key=Path.as_posix):
        if path.suffix == ".jinja" or (path.suffix == ".py" and b"_ = Trans" in path.read_bytes()):
            nearest = (folder / "ru.po" for folder in path.parents)
            found[next(filter(Path.exists, nearest))].append(path)
    return found


def catalogue(file: Path, paths: list[Path]) -> Catalog:
    """The messages of `paths`. One that has moved here brings its translation along."""
    fresh = Catalog(
        locale="ru",
        project="gmkit",
        version=file.parent.name,
        header_comment="",
        msgid_bugs_address="gmkit",
        last_translator="gmkit",
        language_team="Russian",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )
    stored = [_stored(other) for other in (file, *sorted(PACKAGE.rglob("ru.po")))]
    for path in paths:
        for _, key, _, _ in extract_from_file(_EXTRACTORS[path.suffix], path, _KEYWORDS):
            known = (old.string for it in stored if (old := it.get(key)) and old.string)
            fresh.add(key, next(known, None))
    for message in fresh:
        message.flags.clear()
    return fresh


def untranslated(messages: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in messages
        if message.id and not (message.string and all(message.string))
    ]


@cache
def _stored(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_bytes()), locale="ru")


def main() -> int:
    missing = []
    for file, paths in sources().items():
        messages = catalogue(file, paths)
        with file.open("wb") as source:
            write_po(source, messages, width=0)
        with file.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, messages)
        missing += [f"{file.relative_to(PACKAGE)} lacks: {key}" for key in untranslated(messages)]
    print(*missing, sep="\n", end="\n" if missing else "")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
