"""Titles of a letter or two, where their neighbours leave no doubt: «С, М, Т» and «П, Р, О»."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product

from gmkit.games.bely.books.reading.abbreviations import TITLE_WORDS
from gmkit.games.bely.books.reading.words import Lexicon, bookkeeping
from gmkit.tables.sheet import Cell, SheetRow

# Alone, or at either end of a short title: «Т», «Т (боч.)», «Ост. Т».
_INITIAL = re.compile(r"^[^\W\d](?=\.?(?:$|[ ,(+−-]))|(?<=[ .+−])[^\W\d](?=\.?$)")
_PAIR = re.compile(r"[^\W\d]-?[^\W\d](?=\.?$)")  # «Мд», «Р-д»
_LONGEST_TITLE = 20


def without_initials(lexicon: Lexicon, rows: Sequence[SheetRow]) -> list[SheetRow]:
    """With the initials along each row, and down each column, written in full."""
    lines = [_in_full(lexicon, row.cells) for row in rows]
    for index in range(max(map(len, lines), default=0)):
        long = [line for line in lines if index < len(line)]
        for line, cell in zip(long, _in_full(lexicon, [it[index] for it in long]), strict=True):
            line[index] = cell
    return [SheetRow(row.number, line) for row, line in zip(rows, lines, strict=True)]


def _in_full(lexicon: Lexicon, cells: Sequence[Cell]) -> list[Cell]:
    texts = {it for it in cells if isinstance(it, str) and len(it) <= _LONGEST_TITLE}
    initials = {text: found for text in texts if (found := _initial(lexicon, text))}
    if not initials:
        return list(cells)
    letters = {found[0].lower() for found in initials.values()}
    said = {tag for it in texts - set(initials) for tag in lexicon(it).tags}
    words: dict[str, str] = {}
    for family in bookkeeping().settings["initials"].values():
        words = _family(lexicon, family, letters - set(words), said) | words
    if any(len(it) == 1 for it in letters - set(words)):  # «А, Б, В, Г» only letters the columns.
        return list(cells)
    full = {
        text: f"{text[: it.start()]}{words[it[0].lower()]}{text[it.end() :]}"
        for text, it in initials.items()
        if it[0].lower() in words
    }
    return [full.get(it, it) if isinstance(it, str) else it for it in cells]


def _initial(lexicon: Lexicon, text: str) -> re.Match[str] | None:
    if pair := _PAIR.match(text):
        return None if lexicon(text).only(*TITLE_WORDS) else pair
    for found in _INITIAL.finditer(text):
        rest = lexicon(text[: found.start()] + text[found.end() :])
        if not rest.tokens or (rest.only(*TITLE_WORDS) and not rest.goods):
            return found
    return None


def _family(
    lexicon: Lexicon, family: Sequence[Sequence[str]], letters: set[str], said: set[str]
) -> dict[str, str]:
    """The word for each letter, if there is just one way to have each member of the family."""
    choices = [
        [(it, word) for word in member for it in letters if it[0] == word[0] and it[-1] in word]
        + [("", "")] * (not said.isdisjoint(_senses(lexicon, member[0])))
        for member in family
    ]
    picks = ([pair for pair in way if pair[0]] for way in product(*choices))
    ways = [dict(pick) for pick in picks if len(dict(pick)) == len(pick)]
    most = max(map(len, ways), default=0)
    best = [way for way in ways if len(way) == most]
    return best[0] if len(best) == 1 else {}


def _senses(lexicon: Lexicon, word: str) -> set[str]:
    return {tag for tag in lexicon(word).tags if "." in tag and tag.startswith(TITLE_WORDS)}
