"""What stands beside a report and is no part of it: a heading, a move's number, a repetition."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from gmkit.core.phrasing.tokens import BLANK, Token, having

_BEFORE_MOVES = ("после", "за", "спустя")


def without_asides(words: Sequence[Token]) -> list[Token]:
    """Scanned words, with those of each aside as filler."""
    aside = _heading(words)
    padded = [BLANK, BLANK, *words, BLANK, BLANK, BLANK]
    for index, word in enumerate(words):
        leads_on = word.is_a("aside.next") and _is_past(words)
        heads_losses = word.text == "потери" and _says_how(words[index + 1 :])
        if word.is_a("number"):
            aside.update(index + it for it in _around_a_number(padded[index : index + 6]))
        elif leads_on or heads_losses:
            aside.add(index)
    return [it.tagged("filler") if n in aside else it for n, it in enumerate(words)]


def _is_past(words: Sequence[Token]) -> bool:
    verbs = [it for it in words if it.must_be("VERB", "INFN", "PRTS")]
    return bool(verbs) and all(it.must_be("past") for it in verbs)


def _says_how(rest: Sequence[Token]) -> bool:
    """«Потери: 2 и 8» are captured, but in «потери: 2 и 8 истощены» the word is only a heading."""
    listed = list(takewhile(lambda it: it.is_a("number", "unit", "type", "link.and"), rest))
    verb, following, *_others = [*rest[len(listed) :], BLANK, BLANK]
    if listed and following.is_a("number") and not following.gap:  # The verb may be that one's.
        return False
    agrees = verb.must_be("plur") or not having(listed, "link.and")
    return verb.must_be("PRTS") and agrees and not any(it.gap for it in [*listed, verb][1:])


def _heading(words: Sequence[Token]) -> set[int]:
    """Where its words are: «событие: налёт», «сорри, забыла, съели 10»."""
    first = next((n for n, it in enumerate(words) if not it.is_a("aside.heading", "filler")), 0)
    length = max((n for n, it in enumerate(words[: first + 1]) if it.gap), default=0)
    return {n for n, it in enumerate(words[:length]) if it.is_a("aside.heading")}


def _around_a_number(window: Sequence[Token]) -> tuple[int, ...]:
    """The words that show a number to be no piece's, as offsets from it."""
    lead, before, number, noun, following, beyond = window
    if noun.is_a("aside.numbered") and not noun.gap:
        if number.is_a("ordinal"):  # «Третьим ходом», but not «выставил третью игрок».
            return () if number.must_be("femn") or noun.must_be("plur") else (0, 1)
        counted = before.text in _BEFORE_MOVES or (before.text, noun.text) == ("на", "ходу")
        return (-1, 0, 1) if counted else ()
    heads = lead is BLANK and ":" in noun.marks
    if before.is_a("aside.numbered") and (heads or lead.text == "on"):  # «Ход 7: …»
        return -1, 0
    if before.is_a("unit.label") and _cites_an_order(lead):  # «По приказу № 5»
        return -1, 0
    if beyond.is_a("unit", "type"):
        return ()
    if _cites_an_order(before) and noun.is_a("unit") and following.is_a("number"):
        return () if following.gap else (0,)  # «По приказу 5 фишка 14»
    repeated = number.is_a("ordinal") and noun.is_a("unit.piece") and following.text == number.text
    return (2,) if repeated and not beyond.is_a("person") else ()  # «Третью фишку, третью»


def _cites_an_order(noun: Token) -> bool:
    """In the nominative, «приказ № 2» may be a report itself."""
    return noun.is_a("order_word") and noun.must_be("gent", "datv", "ablt")
