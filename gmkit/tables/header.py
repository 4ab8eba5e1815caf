"""Finding the header row, and the wanted columns in it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gmkit.core.i18n import Translator, language
from gmkit.core.text import is_cyrillic, nearest, normalize
from gmkit.tables.limits import HEADER_DEPTH
from gmkit.tables.numerals import UNIT
from gmkit.tables.sheet import Cell, SheetRow, Source, letters, quote

_ = Translator(__name__)

_DECORATION = re.compile(rf"(?<=.)(?:[,(\[/]| п/?п\b| (?:в |in )?{UNIT}$).*", re.IGNORECASE)
SCALE = re.compile(r"\b(?:тыс|млн|коп|thousand|million|kope)|000", re.IGNORECASE)
_LONGEST_TITLE = 100
# How like a title a stray header must be to count as a slip of the pen.
_MISSPELT = 0.8


@dataclass(frozen=True)
class Column:
    key: str
    titles: tuple[str, ...]
    required: bool = True


@dataclass(frozen=True)
class Header:
    """A row, or two, that may be the header, with the places where each column is named."""

    tiers: Sequence[SheetRow]
    titles: Sequence[str]
    found: Mapping[str, Sequence[int]]

    @property
    def line(self) -> SheetRow:
        return self.tiers[-1]

    @property
    def places(self) -> dict[str, int]:
        return {key: indexes[0] for key, indexes in self.found.items()}

    def is_complete(self, columns: Sequence[Column]) -> bool:
        return all(column.key in self.found for column in columns if column.required)

    def check(self, columns: Sequence[Column], source: Source) -> None:
        """Refuses a header in which a column is missing, doubled or in other units."""
        causes = [cause for column in columns if (cause := self._flaw(column))]
        if causes:
            raise source.fault("; ".join(causes), self.line.number)

    def _flaw(self, column: Column) -> str | None:
        match self.found.get(column.key, ()):
            case []:
                return self._absence(column)
            case [index] if SCALE.search(self.titles[index]):
                return _(
                    "column {title} is in other units: write the amounts in full",
                    title=quote(self.titles[index]),
                )
            case [first, second, *_more]:
                return _(
                    "columns {first} and {second} are both {titles}: rename or remove one",
                    first=letters(first),
                    second=letters(second),
                    titles=describe(column),
                )
        return None

    def _absence(self, column: Column) -> str | None:
        from difflib import SequenceMatcher

        taken = {index for indexes in self.found.values() for index in indexes}
        spare = [title for index, title in enumerate(self.titles) if index not in taken]
        guesses = [
            (SequenceMatcher(None, _bare(guess), plain(title)).ratio(), guess)
            for title in _spellings(column)
            if (guess := nearest(title, (text[:_LONGEST_TITLE] for text in spare)))
        ]
        likeness, guess = max(guesses, default=(0, None))
        if not column.required and likeness < _MISSPELT:
            return None
        if guess is None:
            return _("no column {titles}", titles=describe(column))
        return _(
            "no column {titles}, the nearest is {title}",
            titles=describe(column),
            title=quote(guess),
        )


def find_header(lines: Sequence[SheetRow], columns: Sequence[Column]) -> Header | None:
    """The first of the rows that name the most columns."""
    keys = {plain(title): column.key for column in columns for title in _spellings(column)}
    headers = (_match(tiers, keys) for tiers in _candidates(lines[:HEADER_DEPTH]))
    return max(
        (header for header in headers if header.found),
        key=lambda header: (header.is_complete(columns), len(header.found)),
        default=None,
    )


def describe(column: Column) -> str:
    """Its English and Russian titles; for a Russian reader, only his own."""
    titles = column.titles[:2] or [column.key]
    own = [it for it in titles if language() == "ru" and is_cyrillic(normalize(it)[:1])]
    return quote(" / ".join(own or titles))


def plain(cell: Cell) -> str:
    """The form in which titles and choices are compared: words alone, folded."""
    text = str(cell)
    words = re.findall(r"[^\W_]+", normalize(unicodedata.normalize("NFKC", text)))
    return " ".join(words) or text


def _candidates(lines: Sequence[SheetRow]) -> Iterator[Sequence[SheetRow]]:
    yield from ([line] for line in lines)
    # «Норма» may stand over «Снаряды» and «Топливо», with the other titles in the upper row.
    yield from (pair for pair in pairwise(lines) if pair[0].number + 1 == pair[1].number)


def _match(tiers: Sequence[SheetRow], keys: Mapping[str, str]) -> Header:
    width = max(len(tier.cells) for tier in tiers)
    titles = [str(tiers[-1][index]) or str(tiers[0][index]) for index in range(width)]
    exact: dict[str, list[int]] = {}
    decorated: dict[str, list[int]] = {}
    for index, title in enumerate(titles):
        if not 0 < len(title) <= _LONGEST_TITLE:
            continue
        if key := keys.get(plain(title)):
            exact.setdefault(key, []).append(index)
        elif key := keys.get(_bare(title)):
            decorated.setdefault(key, []).append(index)
    # Beside «Топливо», «Топливо (остаток)» is an extra column.
    return Header(tiers, titles, decorated | exact)


def _spellings(column: Column) -> tuple[str, ...]:
    return (*column.titles, column.key)


def _bare(title: str) -> str:
    return plain(_DECORATION.sub("", title))
