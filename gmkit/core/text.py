"""Text as people type it: case, ё, near misses, the wrong keyboard layout, control codes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial

_QWERTY = "`qwertyuiop[]asdfghjkl;'zxcvbnm,./~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?@#$^&|"
_JCUKEN = 'ёйцукенгшщзхъфывапролджэячсмитьбю.ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,"№;:?/'
_TO_RUSSIAN = str.maketrans(_QWERTY, _JCUKEN)
_TO_LATIN = str.maketrans(_JCUKEN, _QWERTY)
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_CASE_ENDINGS = {*"аеиуыюя", "ой", "ей", "ом", "ем", "ым", "им", "ую", "ого", "ому", "его", "ему"}
# Terminal escapes, line breaks, lone surrogates, and the marks that reverse the reading order.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def normalize(text: str) -> str:
    """The form in which words are compared: letter case and ё never matter."""
    return unicodedata.normalize("NFC", text).casefold().replace("ё", "е")


def word_set(words: str) -> frozenset[str]:
    return frozenset(normalize(words).split())


def is_inflected(word: str, name: str) -> bool:
    """Whether a folded word is a Russian case of a folded name: Ивановой, Толстого, Зайца."""
    stem = re.sub("(?:ий|ый|ой|ая|[аяьй])$", "", name)
    stems = {stem, re.sub("[ео]([цк])$", r"\1", stem), re.sub("(?<=[аеиоу])[ея]ц$", "йц", stem)}
    return any(word.startswith(it) and word.removeprefix(it) in _CASE_ENDINGS for it in stems)


def is_cyrillic(text: str) -> bool:
    return bool(_CYRILLIC.search(text))


def other_layout(text: str, *, like: str | None = None) -> str:
    """What the same keys type on the layout that `text`, or else `like`, was not typed on."""
    return text.translate(_TO_LATIN if is_cyrillic(like or text) else _TO_RUSSIAN)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, if any is at all close."""
    import difflib

    spellings = {normalize(candidate): candidate for candidate in known}
    word = normalize(word)
    # Half of the letters in common make «отбит» near Титов, unless the start must agree too.
    alike = [spelling for spelling in spellings if spelling[:1] == word[:1]]
    closest = partial(difflib.get_close_matches, word, n=1)
    matches = closest(spellings, cutoff=0.65) or closest(alike, cutoff=0.5)
    return spellings[matches[0]] if matches else None


def one_slip_from(word: str, known: Sequence[str]) -> list[str]:
    """Those that differ from the word by one letter added, lost, changed or swapped at most."""
    from rapidfuzz import distance, process  # 30 ms, which only a slip should cost.

    found = process.extract(word, known, scorer=distance.OSA.distance, score_cutoff=1, limit=None)
    return [match for match, _distance, _index in found]


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control codes become visible symbols."""
    return _UNPRINTABLE.sub(lambda found: _symbol(found[0]), text)


def _symbol(code: str) -> str:
    if code == "\t":
        return " "
    return chr(0x2400 + ord(code)) if code < " " else "\N{REPLACEMENT CHARACTER}"
