"""Numbers as people write them: 1 124, 697,00, (35), 35-, 175 руб."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

# A closed list: any other word, such as "тыс." or "коп.", may change the amount.
_MONEY = r"(?:₽|р|p|руб|рубл[ьяи]|рублей|rub|rur|ro?ubles?)\.?"
_PIECES = (
    r"(?:шт|штуки?|штука|ед|компл|уп|л|кг|боч|бочк[аи]|бочек|снаряд(?:а|ов)?"
    r"|pcs?|pieces?|units?|l|kg|bbl|barrels?|shells?|rounds?)\.?"
)
UNIT = f"(?:{_MONEY}|{_PIECES})"

_DASHES = "-‐‑‒–—―−"
_NOTHING = re.compile(rf"(?:{_MONEY} ?)?[{_DASHES}]+(?: ?{_MONEY})?|", re.IGNORECASE)
_SIGN = rf"[{_DASHES}+]"
_AMOUNT = re.compile(
    rf"(?:(?P<before>{_SIGN})? ?{_MONEY} ?)?(?P<sign>{_SIGN})? ?(?P<bracket>\()? ?(?:{_MONEY} ?)?"
    rf"(?P<digits>[0-9.,](?:[0-9.,' ]{{0,28}}[0-9])?)\.?"
    rf"(?P<after>[{_DASHES}])?(?: ?{UNIT})?(?(bracket) ?\)(?: ?{UNIT})?)",
    re.IGNORECASE,
)
_KOPECKS = re.compile(rf"(?<=[0-9]) ?{_MONEY} ?([0-9]{{1,2}}) ?(?:к|коп)\.?$", re.IGNORECASE)
# For each decimal mark, the digits that can be read with it.
_NOTATIONS = {
    mark: re.compile(
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?P<gap>[ '{other}])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*)"
        rf"(?:[{mark}](?P<fraction>[0-9]+))?"
    )
    for mark, other in (".,", ",.")
}


@dataclass(frozen=True)
class Numeral:
    """What a text is worth under each decimal mark that it can be read with."""

    readings: dict[str, Decimal]

    def value(self, mark: str | None) -> Decimal | None:
        """None if the readings differ and the file's own `mark` is not known."""
        values = set(self.readings.values())
        if len(values) == 1:
            return values.pop()
        return self.readings[mark] if mark else None


def is_nothing(text: str) -> bool:
    """Blank or a dash, which an accounting format shows with the currency."""
    return bool(_NOTHING.fullmatch(text))


def parse(text: str) -> Numeral | None:
    text = _KOPECKS.sub(lambda found: f",{found[1]:0>2}", text.replace("’", "'"))
    amount = _AMOUNT.fullmatch(text)
    if not amount:
        return None
    signs = [sign for sign in amount.group("before", "sign", "bracket", "after") if sign]
    if len(signs) > 1:
        return None
    minus = "-" if signs and signs != ["+"] else ""
    readings = {}
    for mark, notation in _NOTATIONS.items():
        if digits := notation.fullmatch(amount["digits"]):
            whole = re.sub("[^0-9]", "", digits["whole"])
            readings[mark] = Decimal(f"{minus}{whole}.{digits['fraction'] or ''}")
    return Numeral(readings) if readings else None


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The mark that a file's clear numbers agree on: 697,00 makes 15.004 fifteen thousand."""
    numerals = (parse(text) for text in texts if "." in text or "," in text)
    marks = {mark for n in numerals if n and len(n.readings) == 1 for mark in n.readings}
    return marks.pop() if len(marks) == 1 else None
