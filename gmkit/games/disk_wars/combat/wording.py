"""The wording of the rules' own examples, put into the words that a declared stack is read in."""

from __future__ import annotations

import re

_PHRASES = {
    r"^\s*(например|пример \d\b(?!/)( \([^).]*\)?)?)[:.]?": "",
    # The example's own arithmetic, which is worked out anew. No disk may be declared in it.
    r":\s*\d+[=<>+][^/]*$": "",
    r"\bно защита [^/]*? складывается\b": "",
    r"\b(напада[ею]т|леж[иа]т) на\b": "on",
    r"\b(выбирает оборону|обороняется|защищается) от\b": "defends",
    r"\bвыбирает атаку( на)?\b|->|→": " attacks ",
    r"\bсо свойством\b": "",
    # In «А в руинах» the «в» is no disk В.
    r"\b(?-i:[ву]) (?=руинах|лесу|горах|озере|\w+-храме|долин[еы])": "",
}


def plain(text: str) -> str:
    for phrase, words in _PHRASES.items():
        text = re.sub(phrase, words, text, flags=re.IGNORECASE)
    return text
