"""Whether a sentence asks, or only has a question's word in it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmkit.core.phrasing.tokens import Gap, Token

# Elsewhere in a sentence «что» is a conjunction.
_WHAT = re.compile(r"\W*(?:(?:а|и|ну)\W+)?(?:что|чё|че|чего)\b(?!-)", re.IGNORECASE)


class Question(NamedTuple):
    asks: bool  # Not if its word only joins clauses: «Зуев сдался когда кончились фишки».
    statements: list[Sequence[Token]]  # What an answer would drop: «ранен 3, записали?».


def question_in(tokens: Sequence[Token], text: str) -> Question | None:
    asking = [index for index, token in enumerate(tokens) if token.is_a("question")]
    only_help = bool(tokens) and all(token.is_a("help") for token in tokens)
    if not (asking or only_help or _WHAT.match(text)):
        return None
    first = min(asking, default=len(tokens))
    head, rest = tokens[:first], tokens[first:]
    told = any(it.may_be("past") or it.may_be("VERB", "3per") for it in head)
    joins = told and "?" not in text and len(rest) > 1 and rest[0].text != "ли"
    parts = [head] if rest and rest[0].gap else []
    # «Какая досада, ранен 3» exclaims, in words that are not known.
    unknown = max((index for index, token in enumerate(tokens) if not token.tags), default=-1)
    if "?" not in text and max(asking, default=-1) <= unknown:
        parts.append(tokens[unknown + 1 :])
    return Question(not joins, [part for part in parts if any(it.may_be("past") for it in part)])


def without_conjunctions(tokens: Sequence[Token]) -> list[Token]:
    """«Как» asks nothing in «снята как истощённая», nor «где» in «ушёл на мост, где и погиб»."""
    kept: list[Token] = []
    gap = Gap.NONE
    for index, token in enumerate(tokens):
        if _is_a_conjunction(token, tokens[:index], tokens[index + 1 :]):
            gap = token.gap
        else:
            kept.append(token._replace(gap=max(gap, token.gap)) if gap else token)
            gap = Gap.NONE
    return kept


def _is_a_conjunction(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    if not (before and after):
        return False
    if word.text == "где" and word.gap is Gap.COMMA and before[-1].is_a("where"):
        return all(any(it.must_be("past") for it in side) for side in (before, after))
    return word.text == "как" and not word.gap and after[0].must_be("ADJF", "PRTF", "NOUN")
