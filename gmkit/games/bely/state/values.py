"""The kinds of value that a setting takes: how each is read from words, and shown again."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gmkit.core.dice import Dice
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.params import Number, OneOf
from gmkit.core.language.words import Cursor, Term
from gmkit.core.text import normalize
from gmkit.core.time.calendar import minutes, parse_minutes
from gmkit.games.bely.state.goods import Shares, parse_roubles, parse_shares, roubles, shares_fault

_ = Translator(__name__)

MOST_TANKS = 99
_AUTO = Term("auto авто")
_YES, _NO = Term("true да yes on"), Term("false нет no off")
_ROLL = re.compile(r"(?:([1-9]?)[dкд]([1-9][0-9]?)(?:\+([0-9]{1,2}))?|([1-9][0-9]?))")
_CHANCE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?)(%?)")


class Kind(NamedTuple):
    parse: Callable[[str], Any]  # Gives something that JSON can hold, or raises BadInput.
    show: Callable[[Any], str] = str


def whole(low: int, high: int) -> Kind:
    number = Number("", low, high)
    return Kind(lambda text: number.take(_one_word(text), None))


def one_of(*terms: Term) -> Kind:
    choice, by_code = OneOf(*terms), {term.code: term for term in terms}
    return Kind(lambda text: choice.take(_one_word(text), None), lambda c: str(by_code[c]))


def roll(dice: str, thrown: Dice) -> int:
    count, sides, plus, fixed = _roll_parts(dice)
    return fixed + plus + sum(thrown.between(1, sides) for _die in range(count))


def highest_roll(dice: str) -> int:
    count, sides, plus, fixed = _roll_parts(dice)
    return fixed + plus + count * sides


def _one_word(text: str) -> Cursor:
    return Cursor("_".join(text.split()))


def _moment(text: str) -> int | None:
    if normalize(text) in _AUTO.normalized:
        return None
    if (seconds := parse_minutes(text)) is None:
        raise BadInput(_("«{word}» is not a time such as 2:00, or auto", word=text))
    return seconds


def _length(text: str) -> int:
    if (seconds := parse_minutes(text) or 0) < 2:
        raise BadInput(_("«{word}» is not a length such as 20:00", word=text))
    return seconds


def _chance(text: str) -> float:
    if found := _CHANCE.fullmatch(text):
        chance = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        if chance <= 1:
            return chance
    raise BadInput(_("«{word}» is not a chance from 0 to 1, such as 0.4 or 40%", word=text))


def _price(text: str) -> int:
    if kopecks := parse_roubles(text):
        return kopecks
    raise BadInput(_("A price cannot be zero"))


def _shares(text: str) -> Shares:
    shares = parse_shares(text)
    if fault := shares_fault(shares):
        raise BadInput(str(fault))
    return shares


def _roll_parts(dice: str) -> tuple[int, int, int, int]:
    found = _ROLL.fullmatch(normalize(dice).replace(" ", ""))
    if found is None:
        raise BadInput(_("«{word}» is not a number of tanks or a roll such as 1d3+1", word=dice))
    count, sides, plus, fixed = (int(part or 0) for part in found.groups())
    return (count or 1) if sides else 0, sides, plus, fixed


def _dice(text: str) -> str:
    count, sides, plus, fixed = _roll_parts(text)
    return str(fixed) if fixed else f"{count}d{sides}+{plus}".removesuffix("+0")


_answer = one_of(_YES, _NO)

LENGTH = Kind(_length, minutes)
MOMENT = Kind(_moment, lambda seconds: str(_AUTO) if seconds is None else minutes(seconds))
CHANCE = Kind(_chance, "{:g}".format)
PRICE = Kind(_price, roubles)
SHARES = Kind(_shares, " ".join)
DICE = Kind(_dice)
FLAG = Kind(lambda text: _answer.parse(text) == _YES.code, lambda on: str(_YES if on else _NO))
