"""Days as books name them: «2», «2-й день», «Вторая ночь», «II», «26.11», «26 ноября 1942 г.»."""

from __future__ import annotations

import re
from datetime import date, timedelta
from typing import NamedTuple

from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.books.reading.words import CellWords, Lexicon

_YEAR = 1942  # A book may give the year in one row and not in the next, so it never counts.
_MONTHS = (
    *("янв|jan", "фев|feb", "мар|mar", "апр|apr", "ма[йя]|may", "июн|jun", "июл|jul", "авг|aug"),
    *("сен|sep", "окт|oct", "ноя|nov", "дек|dec"),
)
_NAME = rf"(?P<name>{'|'.join(_MONTHS)})[^\W\d]*\.?"
_TO_NEXT = r"(?:(?:\s*[-–/]\s*|\s+на\s+)\d\d?)?"  # «Ночь 25/26.11» belongs to the 25th.
_DATES = [
    re.compile(rf"(?<![\d.,/]){pattern}(?![\d/%])", re.IGNORECASE)
    for pattern in (
        r"\d{4}[-./](?P<month>\d\d)[-./](?P<day>\d\d)",
        r"(?P<day>\d\d?)([./-])(?P<month>\d\d?)\2(?:\d{4}|\d\d)",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?:\d{4}|\d\d)",
        rf"(?P<day>\d\d?){_TO_NEXT}[.,](?P<month>\d\d)",
        r"(?P<day>\d\d)/(?P<month>\d\d)(?!:)",
        rf"(?P<day>\d\d?){_TO_NEXT}(?:-?(?:го|е))?[ .-]?{_NAME}(?:[ -]\d{{4}})?",
        r"(?P<day>\d\d?)[./](?P<roman>[ivx]+)\b(?:[./]\d+)?",
    )
]
_SERIAL = re.compile(
    r"1[45]\d{3}|4[4-9]\d{3}"
)  # A date of the war, or of today, as Excel counts it.
_ROMAN = re.compile(r"(x{0,3})(ix|iv|v?i{0,3})")
_GLUED = re.compile(r"(?<=^[дн])(?=\d)|(?<=\d)(?=[дн]$)", re.IGNORECASE)  # «Д2», «1н»
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ORDINALS = ("перв", "втор", "трет", "четверт")
_SHORT = ("д", "н", "сут", "утро", "вечер")


class When(NamedTuple):
    number: int | None = None
    date: date | None = None

    def __bool__(self) -> bool:
        return self != (None, None)

    def after(self, above: When) -> When:
        """With what it leaves unsaid taken from above."""
        return When(above.number if self.number is None else self.number, self.date or above.date)


def when(lexicon: Lexicon, text: str, *, bare: bool = False) -> tuple[When, CellWords]:
    """The day that a text names, and its other words. Among days, a number may be `bare`."""
    found, text = _date(text, bare=bare)
    words = lexicon(text := _GLUED.sub(" ", text) if bare else text)
    tokens = [it for it in words.tokens if not it.is_a("link.preposition", "title.number")]
    for index, token in enumerate(tokens):
        if not _is_day_word(token):
            continue
        before, after = tokens[max(index - 1, 0) : index], tokens[index + 1 : index + 2]
        # «За два дня» counts them, and in «лечение 14, день 2» only the second number is a day.
        ordinals = [it for it in before if it.is_a("ordinal")]
        digits = [
            it for it in before if not it.is_a("cardinal", "quantity") and token.text != "дня"
        ]
        for beside in (*ordinals, *after, *digits):
            if (number := _number(beside)) is not None:
                start, end = min(token.start, beside.start), max(token.end, beside.end)
                return When(number, found), lexicon(f"{text[:start]} {text[end:]}".strip())
    if bare and tokens and (number := _number(tokens[0])) is not None:
        return When(number, found), lexicon(text[tokens[0].end :].strip())
    return When(None, found), words


def _is_day_word(token: Token) -> bool:
    return (token.is_a("title.day") or token.text in _SHORT) or bool(
        token.is_a("span.day") and token.lemmas & {"день", "сутки", "ночь"}
    )


def _number(token: Token) -> int | None:
    if token.is_a("number") and not token.is_a("fraction", "quantity"):
        return int(token.value)
    cut = (n for n, it in enumerate(_ORDINALS, 1) if token.text[1:] and it.startswith(token.text))
    return next(cut, None) or _roman(token.text)


def _roman(text: str) -> int | None:
    found = _ROMAN.fullmatch(text.lower())
    return 10 * len(found[1]) + _ONES.index(found[2]) if found else None


def _date(text: str, *, bare: bool) -> tuple[date | None, str]:
    if bare and _SERIAL.fullmatch(text):
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    for pattern in _DATES:
        if not (found := pattern.search(text)):
            continue
        parts = found.groupdict()
        if name := parts.get("name"):
            month = next(n for n, it in enumerate(_MONTHS, 1) if re.match(it, name.lower()))
        else:
            month = int(parts.get("month") or _roman(parts.get("roman", "")) or 0)
        try:
            day = date(_YEAR, month, int(parts["day"]))
        except ValueError:
            continue
        return day, f"{text[: found.start()]} {text[found.end() :]}".strip()
    return None, text
