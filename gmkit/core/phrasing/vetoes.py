"""What makes a sentence no report: a negation, a plan or a doubt."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Message, Translator
from gmkit.core.phrasing.tokens import Token

_ = Translator(__name__)

_PLAN = _.later("«{word}» speaks of what has not happened yet")
_VETOES = {
    "veto.not": _.later("«{word}» denies it"),
    "veto.doubt": _.later("«{word}» leaves it in doubt"),
    **dict.fromkeys(("veto.plan", "veto.future", "link.then"), _PLAN),
}


def veto(tokens: Sequence[Token], text: str) -> Message | None:
    """Why nothing may be entered, if a word of the text says so."""
    for tag, message in _VETOES.items():
        for token in tokens:
            if token.is_a(tag):
                return message._replace(values={"word": text[token.start : token.end]})
    return None


def corrected(tokens: Sequence[Token]) -> list[Token]:
    """Without what the speaker took back: «не 3, а 4», «4, а не 3», «3, ой нет, 4».

    What is denied is noted, as «не 3», among the words left out before the token that stays.
    """
    kept = list(tokens)
    for index in reversed(range(len(kept) - 2)):
        if len(three := kept[index : index + 3]) < 3:
            continue
        first, second, third = three
        if first.text == "не" and _alike(second, third) and "а" in third.after:
            denied = first.after | {f"не {second.value}"}
            kept[index : index + 3] = [third._replace(gap=first.gap, after=denied)]
        elif second.text == "не" and _alike(first, third) and "а" in second.after:
            if all(token.gap for token in kept[index + 3 : index + 4]):
                denied = first.after | {f"не {third.value}"}
                kept[index : index + 3] = [first._replace(after=denied)]
        elif second.is_a("link.rather") and _alike(first, third) and _stands_apart(second, third):
            preposition = third.preposition or first.preposition
            kept[index : index + 3] = [third._replace(gap=first.gap, preposition=preposition)]
    return kept


def _alike(one: Token, other: Token) -> bool:
    return any(one.is_a(sort) and other.is_a(sort) for sort in ("number", "person", "where"))


def _stands_apart(word: Token, following: Token) -> bool:
    """«3, нет, 4» corrects; «3 нет, 4» denies."""
    return not word.is_a("veto") or bool(word.gap and following.gap) or "ой" in word.after
