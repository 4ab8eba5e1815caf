"""What frames a radio message: «Штаб, штаб, я мост», «Волга, я Дон», «Отбой»."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having
from gmkit.games.bely.phrasing.lexicon import place_of

# Over one letter a token:
#   H  HQ                  M  «штабу», «мастеру»    F  a field       P  an officer
#   N  a noun that reports nothing, and so may be a callsign          D  the same, in the dative
#   I  «я»                 i  «это»                 V  «вызывает»    A  «внимание»
#   O  «ноль» to «второй»  o  a later ordinal       n  «один», «два»
#   t  «для»               p  another preposition   &  «и»
#   .  a word that adds nothing                     x  anything else
_CALL_UPS = tuple(
    map(
        re.compile,
        (
            r"^[.&AHMFONVIi]*[Ii][.&A]*(?P<caller>[FH])[VHM]*",
            r"^[.&AHMFONV]+I(?:N[On]?|O{1,2})(?![&On])[VHM]*",
            r"^[.&AHMV]*(?P<caller>F)F?(?:V|M|t?H)[VHM]*",
            r"^[.&AHM]*V[.&A]*p?(?P<caller>[FH])[HM]*",
            r"^[.&AHM]*p(?P<caller>F)V",
            r"^[.&A]*M+p(?P<caller>F)",
            r"^[.&AHMV]*P[VM]",
            r"^[.A]*[Oo]+I[Oo]",
            r"^[.AHN]*VD",
            r"^[.A]*N+VN(?!P)",
            r"^[.A]*N{1,2}[On]?[VM][VHM]*",
            r"^[.A]*F[.&]*FA",
            r"^[.&AIi]*[HM][HVM]*",
        ),
    )
)
_LETTERS = {
    "where.hq": "H",
    "where": "F",
    "person": "P",
    "call.verb": "V",
    "call.everyone": "A",
    "link.and": "&",
}
_THINGS = ("veto", "question", "number", "unit", "type", "good", "enemy", "their", "attack")
_REPORTING = (".says", ".lost", ".gain", ".loss", ".self", ".erases")


def without_call_up(tokens: Sequence[Token]) -> tuple[str | None, list[Token]]:
    """The place that is calling, if it is said, and the message itself."""
    caller, rest = None, _without_hailing(tokens)
    letters = "".join(map(_letter, rest))
    if any(it.must_be("datv") for it in having(rest, "person")):  # «Титов передаёт танки Седову»
        letters = "".join("x" if it.is_a("transfer.says") else _letter(it) for it in rest)
    if found := next(filter(None, (pattern.match(letters) for pattern in _CALL_UPS)), None):
        if "caller" in found.groupdict():
            caller = place_of(rest[found.start("caller")])
        rest = rest[found.end() :]
    if _signs_off(rest, called=bool(found)):
        rest = rest[:-1]
    # «…я мост, приём» may close a message as well.
    for index, (token, place) in enumerate(pairwise(rest)):
        if token.text == "я" and place.is_a("where") and caller in (None, place_of(place)):
            following = [it._replace(gap=Gap.COMMA) for it in rest[index + 2 : index + 3]]
            return place_of(place), [*rest[:index], *following, *rest[index + 3 :]]
    return caller, rest


def is_only_the_speaker(tokens: Sequence[Token]) -> bool:
    """Whether condensed tokens open with an officer's own name, and go on about another."""
    first, second = [*tokens, BLANK, BLANK][:2]
    introduced = second.gap and (":" in second.marks or "call.self" in first.after)
    others = [it for it in having(tokens[1:], "person") if it.may_be("nomn") or it.may_be("accs")]
    if any(not it.after.isdisjoint(("я", "мы")) for it in tokens[1:]):
        return False
    if not (introduced and others and first.is_a("person") and first.may_be("nomn")):
        return False
    his_deed = any(it.may_be("VERB", "sing", "indc") and not it.must_be("neut") for it in tokens)
    return not his_deed or any(it.must_be("nomn") for it in others)


def _signs_off(tokens: Sequence[Token], *, called: bool) -> bool:
    """Whether a last «отбой» only ends a radio message. «Налёт, отбой» calls the raid off."""
    if len(tokens) < 2 or tokens[-1].text != "отбой":
        return False
    on_the_radio = called or tokens[0].is_a("filler.radio")
    return tokens[-2].is_a("filler.radio") or (on_the_radio and tokens[-1].gap is Gap.STOP)


def _without_hailing(tokens: Sequence[Token]) -> list[Token]:
    """«Раз, раз» tries the line, and «алло, база?» asks nothing of the game."""
    for index, token in enumerate(tokens):
        if token.text == "?" and index and tokens[index + 1 :]:
            return [*tokens[:index], *tokens[index + 1 :]]
        if not token.is_a("filler.radio", "where.hq"):
            break
    # «С опозданием передали: …» hands over no unit.
    first, second = [*dropwhile(lambda it: it.is_a("filler"), tokens), BLANK, BLANK][:2]
    if first.is_a("call.relay") and first.may_be("plur", "indc") and second.gap:
        return list(tokens[tokens.index(second) :])
    tries = next((n for n, it in enumerate(tokens) if not it.is_a("call.test")), 0)
    return list(tokens[tries if tries > 1 else 0 :])


def _letter(token: Token) -> str:
    if token.is_a("where.hq", "call.master") and _is_dative(token):
        return "M"
    if letter := next((letter for tag, letter in _LETTERS.items() if token.is_a(tag)), None):
        return letter
    if token.is_a("call.self"):
        return "i" if token.text in ("это", "this is") else "I"
    if token.is_a("link.preposition"):
        return "t" if token.text in ("для", "to") else "p"
    if token.is_a("number") and 0 <= token.value < 3 and not token.must_be("femn"):
        return "O" if token.is_a("ordinal") or not token.value else "n"
    if token.is_a("ordinal") and not token.must_be("femn"):
        return "o"
    if token.is_a("filler", "link.but") and not token.is_a("veto", "call.station"):
        return "."
    reports = token.is_a(*_THINGS) or any(tag.endswith(_REPORTING) for tag in token.tags)
    is_a_verb = token.may_be("VERB", "indc") and bool(token.tags)
    abstract = token.is_a("call.never") or token.text.endswith(("ние", "ция", "ость"))
    if reports or abstract or is_a_verb or not token.may_be("NOUN"):
        return "x"
    return "D" if _is_dative(token) else "N"


def _is_dative(noun: Token) -> bool:
    return noun.may_be("datv") and not noun.may_be("nomn")
