"""Lists of words in TOML files, and the tags that they give to a text's words.

    [wound]
    says = "ранить, (за|под) обстрел, =в =бой"

An entry is a lemma, which stands for all its forms, or any other form, or a phrase of either.
Brackets spell alternatives out, and `=` holds a word to the very form that is written, which then
means nothing else. `<good.fuel>` is any one-word entry of that list, which must have been read
before. Each entry above has the tags `wound` and `wound.says`. A value that is no string is one of
`settings`.
"""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from gmkit.core.language.morphology import inflections
from gmkit.core.phrasing.tokens import Token
from gmkit.core.text import is_cyrillic, normalize, one_slip_from

COMMON_WORDS = Path(__file__).with_name("words.toml")

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
_REFERENCE = re.compile(r"<([a-z]+\.[a-z]+)>")
_START = 3  # A slip is looked for among the lemmas whose first letters are near the word's.


class Vocabulary:
    def __init__(self, files: Iterable[Path], more_lemmas: Iterable[str] = ()) -> None:
        """`more_lemmas` have no tags here, but a slip may have been meant for one of them."""
        self.settings: dict[str, dict[str, Any]] = defaultdict(dict)
        self._tags: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for file in files:
            for section, lists in tomllib.loads(file.read_text(encoding="utf-8")).items():
                for name, entries in lists.items():
                    self._add(section, name, entries)
        self._beginnings = {entry[:n] for entry in self._tags for n in range(1, len(entry) + 1)}
        words = {word.removeprefix("=") for entry in self._tags for word in entry}
        self.words = frozenset(words.union(more_lemmas))
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(is_cyrillic, self.words)):
            self._by_start[word[:_START]].append(word)
        self._starts = list(self._by_start)
        self._english = sorted(word for word in self.words if word.isascii() and word.isalpha())

    def _add(self, section: str, name: str, entries: Any) -> None:
        if not isinstance(entries, str):
            self.settings[section][name] = entries
            return
        for entry in _REFERENCE.sub(self._any_word_of, normalize(entries)).split(","):
            for spelled in filter(str.split, _spelled_out(entry)):
                self._tags[tuple(spelled.split())] |= {section, f"{section}.{name}"}

    def _any_word_of(self, reference: re.Match[str]) -> str:
        words = [it[0] for it, tags in self._tags.items() if reference[1] in tags and not it[1:]]
        if not words:
            raise LookupError(reference[0])
        return f"({'|'.join(words)})"

    def match(self, tokens: Sequence[Token]) -> tuple[int, list[tuple[str, ...]]]:
        """The longest entries that the tokens begin with, and how many tokens they take."""
        found: tuple[int, list[tuple[str, ...]]] = 0, []
        begun: list[tuple[str, ...]] = [()]
        for length, token in enumerate(tokens, 1):
            if length > 1 and token.gap:
                break
            keys = sorted((*token.lemmas, f"={token.text}"))
            begun = [it for old in begun for key in keys if (it := (*old, key)) in self._beginnings]
            if not begun:
                break
            if whole := [entry for entry in begun if entry in self._tags]:
                exact: list[tuple[str, ...]] = [
                    entry for entry in whole if entry == (f"={token.text}",)
                ]
                found = length, exact or whole
        return found

    def tags(self, entries: Iterable[tuple[str, ...]]) -> frozenset[str]:
        return frozenset().union(*(self._tags[entry] for entry in entries))

    def abbreviated(self, word: str) -> list[str]:
        """The words that begin so."""
        return [it for it in self._by_start.get(word[:_START], ()) if it.startswith(word)]

    def misspelt(self, word: str) -> list[str]:
        """The forms of its words that are one slip from this."""
        if not is_cyrillic(word):  # English words are listed in each of their forms.
            return sorted(one_slip_from(word, self._english))
        heads = (word[:length] for length in (_START - 1, _START, _START + 1))
        starts = {start for head in heads for start in one_slip_from(head, self._starts)}
        lemmas = (lemma for start in starts for lemma in self._by_start[start])
        return sorted(set(one_slip_from(word, " ".join(map(_forms, lemmas)).split())))

    def preload(self) -> None:
        """Does ahead of time what the first slips would have to."""
        for word in self.words:
            _forms(word)
        one_slip_from("", [])


@cache
def _forms(lemma: str) -> str:
    """As one string, which takes a tenth of the memory of a set."""
    return " ".join(inflections(lemma))


def _spelled_out(entry: str) -> Iterator[str]:
    if choice := _ALTERNATIVES.search(entry):
        for alternative in choice[1].split("|"):
            yield from _spelled_out(entry[: choice.start()] + alternative + entry[choice.end() :])
    else:
        yield entry
