"""Several lines on the one command line, as a paste leaves them."""

from __future__ import annotations

from collections.abc import Iterable

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import printable

_ = Translator(__name__)

BREAK = "¶"
MOST_LINES = 200
MOST_CHARACTERS = 20_000


def joined(lines: Iterable[str]) -> str:
    return f" {BREAK} ".join(lines)


def split(text: str) -> list[str]:
    return [line for line in map(str.strip, text.split(BREAK)) if line]


def on_one_line(pasted: str) -> str:
    """Of several lines, the blank ones and the comments are left out, as in a script."""
    lines = [line for line in pasted[: MOST_CHARACTERS + 1].splitlines() if line.strip()]
    if len(pasted) > MOST_CHARACTERS or len(lines) > MOST_LINES:
        raise BadInput(
            _(
                "A paste holds at most {lines} lines and {characters} characters;"
                " enter more from a file, in the menu or with `gmkit script FILE`",
                lines=MOST_LINES,
                characters=MOST_CHARACTERS,
            )
        )
    if len(lines) > 1:
        lines = [line for line in map(str.strip, lines) if not line.startswith("#")]
    return printable(joined(lines))
