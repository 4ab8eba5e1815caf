"""Many verbs admit the same words, so one report might swallow the next. This finds the next."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having, stretches
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS

_OF_UNITS = ("place", "exhaust", "capture", "wound", "treat", "refit", "transfer")
_FATES = ("kill.says", "surrender.says")
_FIELDS = ("where.bely", "where.bridge")


def holds_another_report(verb: str, tokens: Sequence[Token]) -> bool:
    if verb in _OF_UNITS:
        return (
            _officer_moves_on(tokens)
            or _fate_follows(verb, tokens)
            or _shares_the_fate(tokens, _FIELDS, ("fall.lost", "fall.taken"), UNIT_WORDS)
            or _shares_the_fate(tokens, ("person",), _FATES, UNIT_WORDS)
        )
    if verb == "fall":
        return _shares_the_fate(tokens, ("person",), _FATES, _FIELDS)
    if verb not in ("kill", "surrender"):
        return False
    # «Налёт убит Седов», and not «убит при налёте» or «Седова убил налёт».
    raid = any(it.may_be("nomn") and not it.preposition for it in having(tokens, "attack.raid"))
    raid &= not any(it.may_be("VERB", "sing", "tran") for it in tokens)
    return raid or _shares_the_fate(tokens, _FIELDS, ("fall.lost",), ("person",))


def _shares_the_fate(
    tokens: Sequence[Token], others: Sequence[str], fates: Sequence[str], own: Sequence[str]
) -> bool:
    """Whether one of `others` is lost as well: «съели 10, мост пал», «потеряли 3 и Орлова»."""
    parts = stretches(tokens) if having(tokens, *others) else []
    for part, following in zip(parts, [*parts[1:], [BLANK]], strict=False):
        named = [it for it in having(part, *others) if not it.preposition]
        if len(parts) == 1 or not named or having(part, *own):
            continue
        closes = part[0].gap is Gap.AND and part[0] is not tokens[0] and following[0] is BLANK
        opens = len(parts) == 2 and following[0].gap is Gap.AND and following[0].is_a(*own)
        if having(part, *fates) or (part == named and (closes or opens)):
            return True
    return False


def _fate_follows(verb: str, tokens: Sequence[Token]) -> bool:
    """«Орлов потерял 3 и погиб», «3 ранена и съедена»."""
    last = tokens[-1]
    if len(tokens) == 1 or not last.gap:
        return False
    his = last.is_a("kill.says") and last.may_be("VERB", "masc", "intr")
    if his and any(it.must_be("nomn") for it in having(tokens, "person")):
        return True
    return verb != "capture" and last.is_a("capture.says") and not last.is_a(f"{verb}.says")


def _officer_moves_on(tokens: Sequence[Token]) -> bool:
    """In «Громов снял 5 и вернулся в штаб» it is he who goes, which is a report of its own."""
    subject = next((it for it in having(tokens, "person") if it.may_be("nomn")), None)
    if subject is None or subject.preposition:
        return False
    other_gender = "masc" if subject.text.endswith(("ова", "ева", "ина", "ая")) else "femn"
    for stretch in stretches(tokens):
        places = [it for it in stretch if having((it, *it.parts), "where")]
        goes = any(
            it.may_be("VERB", "sing", "intr") and not it.must_be(other_gender, "neut")
            for it in having(stretch, "move")
        )
        # «Снял 5 и в штаб», «ушёл с пятёркой в штаб»
        unsaid = stretch == places and (stretch[0].gap is Gap.AND or "сам" in stretch[0].after)
        follows = stretch[0].start > subject.start and not having(stretch, *UNIT_WORDS)
        to_hq = subject in stretch and any(having((it, *it.parts), "where.hq") for it in places)
        if (places and follows and (goes or unsaid)) or (goes and to_hq):
            return True
    return False
