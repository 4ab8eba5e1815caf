"""The call-up with which a radio message begins: «Штаб, штаб, я мост»."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from gmkit.core.phrasing.tokens import Gap, Token
from gmkit.games.bely.phrasing.lexicon import place_of

# Over one letter a token: H is HQ, F a field, P an officer, I «я», V «вызывает», O «первый»,
# t «для», p another preposition, a dot a word that adds nothing, and x anything else.
_CALL_UPS = tuple(
    map(
        re.compile,
        (
            r"^[.HFOVI]*I\.*(?P<caller>[FH])[VH]*",
            r"^[.HV]*(?P<caller>F)F?(?:V|t?H)[VH]*",
            r"^[.H]*V\.*p?(?P<caller>[FH])H*",
            r"^[.H]*p(?P<caller>F)V",
            r"^[.HV]*PV",
            r"^[.I]*H[HV]*",
        ),
    )
)
_LETTERS = {"where.hq": "H", "where": "F", "person": "P", "call.self": "I", "call.verb": "V"}


def without_call_up(tokens: Sequence[Token]) -> tuple[str | None, list[Token]]:
    """The place that is calling, if it is said, and the message itself."""
    letters = "".join(map(_letter, tokens))
    caller, rest = None, list(tokens)
    if found := next(filter(None, (pattern.match(letters) for pattern in _CALL_UPS)), None):
        rest = rest[found.end() :]
        if "caller" in found.groupdict():
            caller = place_of(tokens[found.start("caller")])
    # «…я мост, приём» may close a message as well.
    for index, (token, place) in enumerate(pairwise(rest)):
        if token.text == "я" and place.is_a("where") and caller in (None, place_of(place)):
            following = [it._replace(gap=Gap.COMMA) for it in rest[index + 2 : index + 3]]
            return place_of(place), [*rest[:index], *following, *rest[index + 3 :]]
    return caller, rest


def _letter(token: Token) -> str:
    if letter := next((letter for tag, letter in _LETTERS.items() if token.is_a(tag)), None):
        return letter
    if token.is_a("link.preposition"):
        return "t" if token.text in ("для", "to") else "p"
    if token.is_a("ordinal") and token.value < 3 and not token.may_be("femn"):
        return "O"
    return "." if token.is_a("filler", "link.and", "link.but") and not token.is_a("veto") else "x"
