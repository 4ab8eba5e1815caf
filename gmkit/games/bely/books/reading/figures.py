"""The amount in a cell, or in a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from math import prod

from gmkit.games.bely.books.reading.book import Figure, Place, Role
from gmkit.games.bely.books.reading.layout import BookField, is_number
from gmkit.games.bely.books.reading.words import CellWords, Lexicon
from gmkit.games.bely.state.goods import GOODS
from gmkit.tables.row import integer

_WORKING = re.compile(r"([-−]?)\(?(\d{1,9}(?: ?[+*×xх] ?\d{1,9})+)\)?", re.IGNORECASE)
_ANNOTATED = re.compile(r"(.*?\d) ?(\(.*\)|[^\W\d]+\.?)")
_THOUSANDS = re.compile(r"(?<![\d,.])(\d{1,3}) (\d{3})(?!\d)")


def amount(lexicon: Lexicon, field: BookField, mark: str | None) -> int | None:
    """Also «115+130», «2×110=220», «220 (х2)» and «29 бочек». None for a blank."""
    cell = field.cell
    if isinstance(cell, str) and not is_number(cell):
        cell = cell.rpartition("=")[2].strip()
        if lexicon(cell).only("cell.blank"):
            return None
        if working := _WORKING.fullmatch(cell):
            terms = (map(int, re.findall(r"\d+", term)) for term in working[2].split("+"))
            return sum(map(prod, terms)) * (-1 if working[1] else 1)
        if (noted := _ANNOTATED.fullmatch(cell)) and (
            noted[2].startswith("(") or lexicon(noted[2]).only("good", "title.measure")
        ):
            cell = noted[1]
    place = field.place
    return integer(cell, place.source, place.row, place.title, mark)


def numbers_in(texts: Iterable[str]) -> frozenset[int]:
    spellings = (it for text in texts for it in (text, _THOUSANDS.sub(r"\1\2", text)))
    return frozenset(int(it) for text in spellings for it in re.findall(r"\d{1,9}", text))


def spelt_out(lexicon: Lexicon, text: str, place: Place) -> tuple[list[Figure], CellWords]:
    """The figures of «Остаток: снаряды 15 468, аптечки 2392», and the words before them."""
    words = lexicon(_THOUSANDS.sub(r"\1\2", text) if lexicon(text).goods else text)
    goods = [it for it in words.tokens if it.is_a("good")]
    count = len(goods) or len(GOODS)
    run = [it for it in words.tokens if it.is_a("digits", "good")][-(count + len(goods)) :]
    numbers = [it for it in run if it.is_a("digits")]
    paired = all(one.is_a("good") != other.is_a("good") for one, other in pairwise(run))
    if len(numbers) != count or (goods and not paired):
        return [], words
    which = [CellWords(it.text, (it,), it.tags).goods[0] for it in goods] or range(count)
    # A dash before a number is no minus.
    pairs = zip(which, (abs(int(it.value)) for it in numbers), strict=True)
    figures = [Figure(place, good, Role.MOVE, value) for good, value in pairs]
    return figures, lexicon(words.text[: run[0].start])
