"""How much of each good some words give: «снарядов 10 054», «по четверти на то и другое»."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.phrasing.tokens import BLANK, Token, having
from gmkit.games.bely.state.goods import GOODS


def good_of(token: Token) -> int:
    """Which of GOODS a token tagged `good` names."""
    return next(index for index, term in enumerate(GOODS) if token.is_a(f"good.{term.code}"))


def amounts(tokens: Sequence[Token], *, shares: bool = False) -> dict[int, Token] | None:
    """The number for each good that has one, or None if numbers and goods do not pair off.

    Three bare numbers are shells, medicine and fuel. `shares` may have decimals; else thousands.
    """
    words = having(tokens, "number", "good")
    joined = _joined(words, shares=shares)
    if not having(words, "good"):
        apart = len(words) == len(GOODS) and not any(it.text.startswith("00") for it in words)
        figures = words if apart and (shares or len(joined) == len(words)) else joined
        return dict(enumerate(figures)) if len(figures) == len(GOODS) else None
    found: dict[int, Token] = {}
    position = 0
    while position < len(joined):
        pair = joined[position : position + 2]
        numbers, goods = having(pair, "number"), having(pair, "good")
        if len(numbers) != 1 or len(goods) != 1 or good_of(goods[0]) in found:
            return None
        found[good_of(goods[0])] = number = numbers[0]
        position += 2
        # «По 20 на аптечки и бензин»
        while number.preposition == "по" and _is_unpaired_good(joined[position:]):
            found.setdefault(good_of(joined[position]), number)
            position += 1
    return found


def _is_unpaired_good(rest: Sequence[Token]) -> bool:
    surplus = len(having(rest, "good")) > len(having(rest, "number"))
    return surplus and rest[0].is_a("good")


def _joined(words: Sequence[Token], *, shares: bool) -> list[Token]:
    """With «10 054», «62,5» and «бочек бензина» as one each."""
    joined: list[Token] = []
    for word in words:
        last = joined[-1] if joined else BLANK
        touching = last.is_a("digits") and word.is_a("digits") and last.end + 1 == word.start
        if last.is_a("good") and word.is_a("good") and good_of(last) == good_of(word):
            continue
        if touching and shares and word.marks in ".,":
            joined[-1] = last.through(word)._replace(value=float(f"{last.value}.{word.text}"))
        elif touching and not shares and _are_thousands(last, word):
            joined[-1] = last.through(word)._replace(value=int(f"{last.value}{word.text}"))
        else:
            joined.append(word)
    return joined


def _are_thousands(first: Token, second: Token) -> bool:
    mark = second.marks.isspace() or second.marks in ".,"
    return mark and len(second.text) == 3 and abs(first.value) < 100
