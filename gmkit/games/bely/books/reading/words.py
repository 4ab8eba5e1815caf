"""The words of a cell: the reader of plain Russian, with a bookkeeper's words laid over it."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gmkit.core.phrasing.scanner import Scanner
from gmkit.core.phrasing.tokens import Token
from gmkit.core.phrasing.vocabulary import Vocabulary
from gmkit.core.text import normalize
from gmkit.games.bely.books.reading.abbreviations import Abbreviations
from gmkit.games.bely.phrasing.lexicon import scanner, vocabulary
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import Goods

_LONGEST_TEXT = 400  # What follows is a story, and decides nothing.
_INNER_STOP = re.compile(r"(?<=\b[^\W\d])\.(?=[^\W\d])")
_DITTO = re.compile(r"""[-–—\s]*(?:["«»“”„″〃'’]+|//|\|\||,,)[-–—\s"«»“”]*""")


class CellWords(NamedTuple):
    text: str
    tokens: tuple[Token, ...]
    tags: frozenset[str]

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def only(self, *tags: str) -> bool:
        """Whether it has such words, and no others but prepositions and the like."""
        return self.has(*tags) and all(it.is_a(*tags, "link", "filler") for it in self.tokens)

    def typed(self, token: Token) -> str:
        return normalize(self.text[token.start : token.end])

    @property
    def goods(self) -> list[int]:
        return [n for n, good in enumerate(Goods._fields) if self.has(f"good.{good}")]

    @property
    def is_ditto(self) -> bool:
        return bool(_DITTO.fullmatch(self.text)) or self.only("cell.ditto")


class Lexicon:
    def __init__(self, state: Division) -> None:
        self._plain = scanner(state)
        self._own = Scanner(bookkeeping(), {}, {})
        self._known: dict[str, CellWords] = {}

    def __call__(self, cell: object) -> CellWords:
        text = str(cell)[:_LONGEST_TEXT]
        if text not in self._known:
            # The full stops of «Г.С.М.» end no phrase.
            own = self._own.scan(_INNER_STOP.sub(" ", text))
            whole = [_overlaid(token, own) for token in self._plain.scan(text)]
            tokens = tuple(_abbreviations().read(text, whole))
            tags = frozenset().union(*(token.tags for token in tokens))
            self._known[text] = CellWords(text, tokens, tags)
        return self._known[text]


@cache
def bookkeeping() -> Vocabulary:
    return Vocabulary([Path(__file__).with_name("words.toml")])


@cache
def _abbreviations() -> Abbreviations:
    return Abbreviations([vocabulary(), bookkeeping()])


def _overlaid(token: Token, own: list[Token]) -> Token:
    same = (it for it in own if it.start < token.end and token.start < it.end)
    tags = token.tags.union(*(it.tags for it in same if not it.is_a("number")))
    if "role" in tags:  # To a report, «расход снарядов» is one phrase, and names no good.
        tags = tags.union(*(it.tags for it in token.parts if it.is_a("good")))
    return token._replace(tags=tags)
