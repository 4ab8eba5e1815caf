"""What makes a sentence no report: a negation, a question, a plan or a doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.core.i18n import Message, Translator
from gmkit.core.phrasing.tokens import Gap, Token

_ = Translator(__name__)

# Elsewhere in a sentence «что» is a conjunction.
_WHAT = re.compile(r"\W*(?:(?:а|и|ну)\W+)?(?:что|чё|че|чего)\b(?!-)", re.IGNORECASE)
_PLAN = _.later("«{word}» speaks of what has not happened yet")
_VETOES = {
    "veto.not": _.later("«{word}» denies it"),
    "veto.doubt": _.later("«{word}» leaves it in doubt"),
    **dict.fromkeys(("veto.plan", "veto.future", "link.then"), _PLAN),
}


def is_question(tokens: Sequence[Token], text: str) -> bool:
    only_help = bool(tokens) and all(token.is_a("help") for token in tokens)
    return only_help or any(it.is_a("question") for it in tokens) or bool(_WHAT.match(text))


def veto(tokens: Sequence[Token], text: str) -> Message | None:
    """Why nothing may be entered, if a word of the text says so."""
    for tag, message in _VETOES.items():
        for token in tokens:
            if token.is_a(tag):
                return message._replace(values={"word": text[token.start : token.end]})
    return None


def corrected(tokens: Sequence[Token]) -> list[Token]:
    """Without what the speaker took back: «не 3, а 4», «4, а не 3», «3, ой нет, 4»."""
    kept = list(tokens)
    for index in reversed(range(len(kept) - 2)):
        if len(three := kept[index : index + 3]) < 3:
            continue
        first, second, third = three
        if first.text == "не" and _alike(second, third) and "а" in third.after:
            kept[index : index + 3] = [third._replace(gap=first.gap, after=first.after)]
        elif second.text == "не" and _alike(first, third) and "а" in second.after:
            if all(token.gap for token in kept[index + 3 : index + 4]):
                kept[index : index + 3] = [first]
        elif second.is_a("link.rather") and _alike(first, third) and _stands_apart(second, third):
            preposition = third.preposition or first.preposition
            kept[index : index + 3] = [third._replace(gap=first.gap, preposition=preposition)]
    return kept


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


def _alike(one: Token, other: Token) -> bool:
    return any(one.is_a(sort) and other.is_a(sort) for sort in ("number", "person", "where"))


def _stands_apart(word: Token, following: Token) -> bool:
    """«3, нет, 4» corrects; «3 нет, 4» denies."""
    return not word.is_a("veto") or bool(word.gap and following.gap) or "ой" in word.after
