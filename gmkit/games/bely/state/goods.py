"""The three goods, and the money that buys them (§3.1, §3.3)."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Message, Translator, language
from gmkit.core.language.words import Term

_ = Translator(__name__)

GOODS = (
    Term("shells снаряды сн"),
    Term("medicine медикаменты мед аптечки"),
    Term("fuel топливо топ бензин"),
)
TITLES = (_.later("Shells"), _.later("Medicine"), _.later("Fuel"))
SUPPLY_BY_THE_RULES = 15_004_00  # §3.3, in kopecks.
HIDDEN = "•••"  # In place of a figure, where the scenario keeps the stock secret.

# Percentages as typed, with a point: a float would not add up to exactly 100.
Shares = tuple[str, ...]
_SHARE_PLACES = 6
WHOLE = 100 * 10**_SHARE_PLACES
_SHARE = re.compile(rf"([+-]?[0-9]{{1,4}}(?:[.,][0-9]{{1,{_SHARE_PLACES}}})?)%?,?")
_ROUBLES = re.compile(r"([0-9]{1,7})(?:[.,]([0-9]{1,2}))?")


class Goods(NamedTuple):
    shells: int = 0
    medicine: int = 0
    fuel: int = 0

    def plus(self, other: Goods) -> Goods:
        return Goods(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def minus(self, other: Goods) -> Goods:
        return Goods(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def covers(self, cost: Goods) -> bool:
        """A good that is overdrawn stands in the way only of what needs it."""
        return all(need <= have or need <= 0 for have, need in zip(self, cost, strict=True))

    def worth(self, prices: Goods) -> int:
        return sum(count * price for count, price in zip(self, prices, strict=True))

    def __str__(self) -> str:
        named = [str(amount(good, count)) for good, count in enumerate(self) if count]
        return ", ".join(named) or _("nothing")


NOTHING = Goods()


def total(goods: Iterable[Goods]) -> Goods:
    return reduce(Goods.plus, goods, NOTHING)


def amount(good: int, n: int) -> Message:
    if good == 0:
        return _.later_plural("{n} shell", "{n} shells", n)
    if good == 1:
        return _.later_plural("{n} medicine", "{n} medicine", n)
    return _.later_plural("{n} fuel", "{n} fuel", n)


def buy(kopecks: int, shares: Shares, prices: Goods) -> Goods:
    """§3.3: as many of each as its share of the money pays for in full."""
    return Goods(
        *(
            kopecks * share_parts(share) // (WHOLE * price)
            for share, price in zip(shares, prices, strict=True)
        )
    )


def share_parts(share: str) -> int:
    """A percentage, in the parts of which WHOLE makes 100."""
    whole, _point, fraction = share.partition(".")
    return int(whole + fraction.ljust(_SHARE_PLACES, "0"))


def parse_shares(text: str) -> Shares:
    words = text.replace("/", " ").split()
    found = [_SHARE.fullmatch(word) for word in words]
    if len(found) != len(GOODS) or not all(found):
        raise BadInput(
            _(
                "«{words}» is not three percentages, for shells, medicine and fuel: 60 22 18",
                words=" ".join(words),
            )
        )
    return tuple(share[1].replace(",", ".") for share in found if share)


def shares_fault(shares: Shares) -> Message | None:
    parts = [share_parts(share) for share in shares]
    if min(parts) < 0:
        return _.later("A share cannot be negative")
    if sum(parts) != WHOLE:
        total = f"{sum(parts) * 100 / WHOLE:.{_SHARE_PLACES}f}".rstrip("0").rstrip(".")
        return _.later("The shares add up to {total}, and must make exactly 100", total=total)
    return None


def parse_roubles(text: str) -> int:
    """In kopecks."""
    if found := _ROUBLES.fullmatch(text):
        return int(found[1]) * 100 + int((found[2] or "").ljust(2, "0"))
    raise BadInput(_("«{word}» is not a sum in roubles such as 175 or 2.27", word=text))


def roubles(kopecks: int) -> str:
    whole, rest = divmod(abs(kopecks), 100)
    sign, mark = "-" * (kopecks < 0), "," if language() == "ru" else "."
    return f"{sign}{whole}{mark}{rest:02}" if rest else f"{sign}{whole}"


class Roubles(NamedTuple):
    """A sum in a message, which takes the decimal mark of the language that shows it."""

    kopecks: int

    def __str__(self) -> str:
        return roubles(self.kopecks)
