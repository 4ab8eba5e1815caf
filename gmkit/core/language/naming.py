"""Arguments that name things of the game: by id, by name, or by a unique start of either."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.language.function_words import is_function_word
from gmkit.core.language.morphology import is_russian_word
from gmkit.core.language.params import Param
from gmkit.core.language.words import Cursor, Mistyped, Offer, did_you_mean, unknown
from gmkit.core.text import is_inflected, normalize, other_layout

_ = Translator(__name__)

# From an id to the thing's other names, in any language.
Names = Mapping[str, Sequence[str]]

_ENGLISH_VOWEL = re.compile("[aeiou]", re.IGNORECASE)


class Named(Param):
    """Gives the id. `fitting` gives the ids that completion offers, if not all of them."""

    def __init__(
        self,
        label: Words,
        names: Callable[[Any], Names],
        fitting: Callable[[Any], Iterable[str]] | None = None,
    ) -> None:
        self.label = label
        self._names = names
        self._fitting = fitting or names

    def take(self, cursor: Cursor, state: Any) -> Any:
        names = self._names(state)
        if whole := _take_phrase(cursor, names):
            return whole
        word = cursor.peek().rstrip(",")
        found = matching(word, names)
        following = "".join(cursor.ahead()[1:2])
        if found and is_function_word(word, following) and not _whole_names(word, names):
            raise did_you_mean(self.missing(word), word, next(iter(found.values())))
        if found:
            cursor.take()
        elif found := _on_other_layout(cursor.peek(), names):
            cursor.take_as(other_layout(cursor.peek()))
        else:
            known = [name for code, others in names.items() for name in (code, *others)]
            raise unknown(self.missing(word), word, known)
        if len(found) > 1:
            namesakes = len(set(found.values())) < len(found)
            options = list(found if namesakes else found.values())
            text = _("«{word}» could be any of: {options}", word=word, options=", ".join(options))
            raise Mistyped(text, word, *options)
        return next(iter(found))

    def recognizes(self, word: str, state: Any) -> bool:
        return _whole_names(word, self._names(state))

    def missing(self, word: str) -> Message:
        return _.later("{what}: there is no «{word}»", what=self.label, word=word)

    def offers(self, state: Any) -> Iterable[Offer]:
        names = self._names(state)
        for code in self._fitting(state):
            others = names.get(code, ())
            yield Offer(code, others[0] if others else "")
            yield from (Offer(name, code, only_if_begun=True) for name in others)


class Several(Param):
    """One or more of another argument, as a tuple. It stops at the first word that is none."""

    repeats = True

    def __init__(self, each: Param, label: Words = "") -> None:
        self._each = each
        self.label = label or each.label

    def take(self, cursor: Cursor, state: Any) -> tuple[Any, ...]:
        taken = [self._each.take(cursor, state)]
        while not cursor.done:
            start = cursor.position
            try:
                taken.append(self._each.take(cursor, state))
            except BadInput:
                cursor.position = start
                break
        return tuple(taken)

    def recognizes(self, word: str, state: Any) -> bool:
        return self._each.recognizes(word, state)

    def offers(self, state: Any) -> Iterable[Offer]:
        return self._each.offers(state)


def matching(word: str, names: Names) -> dict[str, str]:
    """The ids of those that the word names best, each with the name that it matched."""
    typed = normalize(word)
    tests: tuple[Callable[[str], bool], ...] = (
        typed.__eq__,
        lambda name: typed in name.split(),
        lambda name: any(part.startswith(typed) for part in name.split()),
        lambda name: any(is_inflected(typed, part) for part in name.split()),
    )
    if exact := [code for code in names if normalize(code) == typed]:
        return {exact[0]: exact[0]}
    for test in tests if typed else ():
        spellings = ((code, name) for code, own in names.items() for name in (code, *own))
        if found := {code: name for code, name in spellings if test(normalize(name))}:
            return found
    return {}


def _whole_names(word: str, names: Names) -> bool:
    """Whether the word is a name in full, in any case."""
    typed = normalize(word)
    spellings = (name for code, own in names.items() for name in (code, *own))
    parts = (part for name in spellings for part in normalize(name).split())
    return any(typed == part or is_inflected(typed, part) for part in parts)


def _on_other_layout(word: str, names: Names) -> dict[str, str]:
    """As `matching`, for keys pressed on the wrong layout. A real word is never taken for that."""
    swapped = other_layout(word)
    found = matching(swapped, names)
    # There is no English dictionary here, but few Russian names start on keys with its vowels.
    maybe_real = len(word) < 3 or _ENGLISH_VOWEL.search(word)
    if not found or (maybe_real and not _whole_names(swapped, names)) or is_russian_word(word):
        return {}
    return found


def _take_phrase(cursor: Cursor, names: Names) -> str | None:
    """A name of several words, typed in full. The longest wins."""
    phrases = (
        (normalize(name).split(), code)
        for code, own in names.items()
        for name in own
        if " " in name
    )
    start = cursor.position
    for words, code in sorted(phrases, key=lambda phrase: -len(phrase[0])):
        if all(normalize(cursor.take()).rstrip(",") == word for word in words):
            return code
        cursor.position = start
    return None
