"""What a sheet's name, or a line with no figures, says of the rows below it."""

from __future__ import annotations

from dataclasses import dataclass

from gmkit.games.bely.books.reading.book import Role
from gmkit.games.bely.books.reading.dates import When, when
from gmkit.games.bely.books.reading.meaning import OPERATIONS
from gmkit.games.bely.books.reading.titles import role_of
from gmkit.games.bely.books.reading.words import CellWords, Lexicon

CAPTION_WORDS = ("role", "good", "title", "span", "number", "clock")


@dataclass
class Context:
    """What a sheet's name, its captions and the rows above have said."""

    when: When
    good: int | None = None
    role: Role | None = None
    aside: bool = False  # The next table is of norms or prices.
    section: int = 0


def read_caption(lexicon: Lexicon, text: str, context: Context, *, bare: bool = False) -> None:
    """A sheet's name or a line with no figures may name the day, the good or the direction."""
    day, words = when(lexicon, text, bare=bare)
    tokens = lexicon(text).tokens
    leads = bool(tokens) and (not words.tokens or tokens[0].text != words.tokens[0].text)
    if day and (leads or words.only(*CAPTION_WORDS, "count", "ours") or not context.when):
        context.when = day.after(context.when)
    if day or words.only(*CAPTION_WORDS, *OPERATIONS):
        context.section += 1
    if len(words.goods) == 1 and not words.has("veto") and _is_heading(words):
        context.good, context.when = words.goods[0], day
    is_remark = words.has("person") or text.endswith("!")  # «Принял Ким», «Расход большой!»
    if words.tokens and words.tokens[0].is_a("role", "title.aside") and not is_remark:
        context.role, context.aside = role_of(words), words.tokens[0].is_a("title.aside")


def _is_heading(words: CellWords) -> bool:
    """«Карточка учёта: бензин», and not «бензин на исходе»."""
    return words.only(*CAPTION_WORDS, "count") or words.has("count.says", "title.card")
