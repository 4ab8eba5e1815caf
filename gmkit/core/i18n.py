"""Russian and English by gettext. A module uses the nearest `ru.po` above it."""

from __future__ import annotations

import gettext
import locale
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "ru")
_TOP = Path(__file__).parents[2]

_chosen = "en"
# A context variable, so that a document in another language does not disturb other threads.
_override: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    return _override.get() or _chosen


def set_language(code: str) -> None:
    global _chosen
    _chosen = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _override.set(code)
    try:
        yield
    finally:
        _override.reset(token)


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "ru" if (name or locale.getlocale()[0] or "").lower().startswith("ru") else "en"


@cache
def _catalogue(package: str, code: str) -> gettext.NullTranslations:
    """That of this package, or else of the one that holds it."""
    if code == "en" or not package:
        return gettext.NullTranslations()
    compiled = _TOP.joinpath(*package.split("."), f"{code}.mo")
    if not compiled.is_file():
        return _catalogue(package.rpartition(".")[0], code)
    with compiled.open("rb") as file:
        return gettext.GNUTranslations(file)


class Message(NamedTuple):
    """Words that take their language when they are shown, not when they are made."""

    module: str
    template: str
    values: Mapping[str, object]
    plural: str | None = None

    def __hash__(self) -> int:
        """A heading can then be a key, though its values are a dictionary."""
        return hash((self.module, self.template))

    def __str__(self) -> str:
        catalogue = _catalogue(self.module, language())
        if self.plural is None:
            return catalogue.gettext(self.template).format_map(self.values)
        count = abs(int(str(self.values["n"])))
        return catalogue.ngettext(self.template, self.plural, count).format_map(self.values)


Words = str | Message


class Joined:
    """A list whose items take their language when it is shown."""

    def __init__(self, items: Iterable[object], separator: str = ", ") -> None:
        self._items = tuple(items)
        self._separator = separator

    def __str__(self) -> str:
        return self._separator.join(map(str, self._items))


class Translator:
    """A module's `_`: `_ = Translator(__name__)`, then `_("{port} is busy", port=port)`."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __call__(self, template: str, /, **values: object) -> str:
        return str(Message(self._module, template, values))

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return str(self.later_plural(one, many, n, **values))

    def later(self, template: str, /, **values: object) -> Message:
        """For constants and for what outlives the moment, such as a rule's effects."""
        return Message(self._module, template, values)

    def later_plural(self, one: str, many: str, n: int, /, **values: object) -> Message:
        return Message(self._module, one, {"n": n, **values}, many)
