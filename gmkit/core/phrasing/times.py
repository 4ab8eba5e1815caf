"""Lengths of time, and when a thing happened: «полторы минуты», «минуты три назад», «в 3:00»."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmkit.core.phrasing.tokens import BLANK, Token
from gmkit.core.time.calendar import minutes, parse_minutes

_SECONDS = {"time.minute": 60, "time.second": 1}


def with_times(tokens: Sequence[Token]) -> Iterator[Token]:
    """Condensed tokens, with each `duration` (in seconds) and each `stamp` as one."""
    position = 0
    while position < len(tokens):
        first, seconds, end = tokens[position], 0.0, position
        while part := _part(tokens[end:]):
            end, seconds = end + part[0], seconds + part[1]
        if end == position:
            end += 1
            yield first
        elif tokens[end:] and tokens[end].is_a("time.ago"):
            end += 1
            yield first.through(tokens[end - 1]).tagged("stamp", value=f"@-{as_typed(seconds)}")
        elif first.is_a("clock") and first.preposition in ("в", "at"):
            yield first.tagged("stamp", value=f"@{first.text}")
        else:
            yield first.through(tokens[end - 1]).tagged(
                "duration", *first.tags & {"signed"}, value=seconds
            )
        position = end


def as_typed(seconds: float) -> str:
    """A length of time as a line gives it."""
    return minutes(seconds).removeprefix("0")


def _part(tokens: Sequence[Token]) -> tuple[int, float] | None:
    """How many tokens make one number of minutes or seconds, and the seconds in it."""
    first, second, third = [*tokens[:3], *[BLANK] * 3][:3]
    if first.is_a("clock"):
        return 1, parse_minutes(first.text) or 0
    if first.is_a("time.half"):
        return 1, 30
    if _counts(first) and second.is_a("fraction") and _length(third):
        return 3, (first.value + second.value) * _length(third)
    # In «ранена 3 минуту назад» the 3 is no number of minutes.
    singular = _counts(first) and first.value % 10 == 1 and first.value % 100 != 11
    if _counts(first) and _length(second) and (singular or not _is_one(second)):
        return 2, first.value * _length(second)
    if _length(first) and (_is_one(first) or (first.text == "мин" and second.is_a("time.ago"))):
        return 1, _length(first)
    if _length(first) and _counts(second):
        return 2, second.value * _length(first)
    return None


def _counts(token: Token) -> bool:
    return token.is_a("number") and not token.is_a("ordinal", "nickname") and token.value > 0


def _length(token: Token) -> int:
    return next((seconds for tag, seconds in _SECONDS.items() if token.is_a(tag)), 0)


def _is_one(unit: Token) -> bool:
    return unit.text.endswith(("ута", "уту", "тку", "чку", "нду")) or unit.text == "minute"
