"""Cutting a sentence into reports, so that every token belongs to one."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

from gmkit.core.phrasing.tokens import Gap, Token

R = TypeVar("R")

# The fewest reports win. Of as many, those that are cut where the punctuation is.
_REPORT = 100
_CUT = {Gap.NONE: 4, Gap.AND: 2, Gap.COMMA: 1, Gap.STOP: 0, Gap.THEN: 0}
_UNCUT = 3
_MOST_READINGS = 8


def readings(
    tokens: Sequence[Token],
    ends: Callable[[int], Iterable[int]],
    meanings: Callable[[int, int, tuple[R, ...]], Iterable[tuple[R, int]]],
    listed: Container[int],
) -> list[tuple[R, ...]]:
    """The best ways to read all the tokens as a row of reports. Several are equally good.

    `ends` says where a report that starts at a token might end. `meanings` says what the tokens
    from a start to an end may mean after some reports, each with how far-fetched that is.
    `listed` are the indices of lists' items, before which a comma or «и» need not end a report.
    """
    best: dict[int, tuple[int, list[tuple[R, ...]]]] = {0: (0, [()])}
    for start in range(len(tokens)):
        if start not in best:
            continue
        so_far, beginnings = best[start]
        # The longest first: a reading of the whole soon shows which others cannot win.
        for end in sorted(ends(start), reverse=True):
            inner = tokens[start + 1 : end]
            least = so_far + _REPORT * (1 if end == len(tokens) else 2)
            beaten = len(tokens) in best and least > best[len(tokens)][0]
            if beaten or any(token.gap is Gap.THEN for token in inner):
                continue
            uncut = sum(bool(it.gap) and n not in listed for n, it in enumerate(inner, start + 1))
            # «Съели 9, мост | пал, ранена 3» runs across commas only to be cut where there is none.
            edges = (tokens[it] for it in (start, end) if 0 < it < len(tokens))
            ragged = bool(uncut) and not all(token.gap for token in edges)
            base = so_far + _REPORT * (1 + ragged) + _CUT[tokens[start].gap] + _UNCUT * uncut
            for earlier in beginnings:
                for report, strain in meanings(start, end, earlier):
                    cost, found = best.get(end, (base + strain, []))
                    if base + strain < cost:
                        cost, found = base + strain, []
                    if base + strain == cost and len(found) < _MOST_READINGS:
                        best[end] = cost, [*found, (*earlier, report)]
    return best[len(tokens)][1] if tokens and len(tokens) in best else []
