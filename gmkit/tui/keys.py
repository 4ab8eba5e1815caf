"""Keys as a master presses them: on a Russian layout, and in a hurry."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from textual._xterm_parser import FOCUSIN, XTermParser
from textual.binding import Binding
from textual.message import Message

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import other_layout

_ = Translator(__name__)

_AFTER_ESCAPE = re.compile(r"(?<=\x1b)(?=[^\[O])")


def bind(keys: str, action: str) -> Binding:
    """It fires before the focused widget sees the key, and on a Russian layout too."""
    spellings = []
    for key in keys.split(","):
        *modifiers, letter = key.split("+")
        spellings.append(key)
        if len(letter) == 1 and letter.isalpha():
            spellings.append("+".join([*modifiers, other_layout(letter)]))
    return Binding(",".join(spellings), action, show=False, priority=True)


def clipboard() -> str:
    """For Ctrl+V. Most terminals paste by themselves; the classic Windows one passes the key on."""
    import pyperclip

    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        raise BadInput(_("Paste with the terminal's own key, such as Ctrl+Shift+V.")) from None


@contextmanager
def escape_key_alone() -> Iterator[None]:
    """Textual drops an Esc that another key follows within 100 ms, taking the two for Alt.

    A line that was cleared would then be joined by the next. So a sequence that does nothing
    is put between them.
    """
    feed, last = XTermParser.feed, ""

    def parted(parser: XTermParser, data: str) -> Iterable[Message]:
        nonlocal last
        before, last = last, data[-1:]
        return feed(parser, _AFTER_ESCAPE.sub(FOCUSIN, before + data)[len(before) :])

    XTermParser.feed = parted  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        XTermParser.feed = feed  # type: ignore[method-assign]
