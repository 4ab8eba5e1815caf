"""Finding entries: by words, by day and kind, and by whom they concern."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gmkit.core.history.facts import Entry
from gmkit.core.i18n import LANGUAGES, Translator, speaking
from gmkit.core.language.words import unknown
from gmkit.core.rules import Timeline
from gmkit.core.text import normalize
from gmkit.core.view import Audience
from gmkit.core.views.logbook import Record, record
from gmkit.render.word_forms import are_forms, is_preposition

_ = Translator(__name__)

# Anything longer is no word, and is matched only letter for letter.
_WORD = re.compile(r"\b[^\W\d_]{1,40}\b")


class Query(NamedTuple):
    """An entry must meet every part that is given."""

    words: str = ""
    day: int | None = None
    kinds: frozenset[str] = frozenset()
    subjects: frozenset[str] = frozenset()

    def matches(self, timeline: Timeline[Any], told: Record) -> bool:
        entry = told.entry
        return (
            self.day in (None, entry.at.day)
            and (not self.kinds or not self.kinds.isdisjoint(_kinds(timeline, entry)))
            and self.subjects.issubset(_subjects(told))
            and has_words(timeline, entry, self.words)
        )


def find(timeline: Timeline[Any], query: Query) -> list[Record]:
    """In order of entry."""
    records = (record(timeline, entry) for entry in timeline.entries)
    return [told for told in records if query.matches(timeline, told)]


def story(timeline: Timeline[Any], query: Query) -> list[Record]:
    """In order of game time, each entry with only those of its effects that the subjects felt."""
    return [
        told._replace(effects=[e for e in told.effects if query.subjects.intersection(e.subjects)])
        for told in sorted(find(timeline, query), key=lambda told: told.entry.order)
    ]


def has_words(
    timeline: Timeline[Any], entry: Entry, words: str, audience: Audience = Audience.MASTER
) -> bool:
    """In what was typed, or in what the log says of it in either language, in any form."""
    if not words.strip():
        return True
    texts = []
    for code in LANGUAGES:
        with speaking(code):
            told = record(timeline, entry, audience)
            texts += [told.line or "", told.text, *(str(effect.message) for effect in told.notable)]
    haystack, sought = normalize("\n".join(texts)), normalize(words).split()
    return all(it in haystack for it in sought) or all(_has_form(haystack, it) for it in sought)


def _has_form(text: str, sought: str) -> bool:
    """`sought` may have marks round it or a hyphen within, but figures are never inflected."""
    # With other forms in play, «под» within «подмога» would bring too much.
    if sought in text and not is_preposition(sought):
        return True
    parts = [] if any(map(str.isdigit, sought)) else _WORD.findall(sought)
    words = set(_WORD.findall(text))
    return bool(parts) and all(any(are_forms(part, word) for word in words) for part in parts)


def kind_named(timeline: Timeline[Any], word: str) -> str:
    """A kind is named by its code, or by its verb in either language."""
    rules = timeline.rules
    if verb := rules.grammar.verb(word):
        return verb.term.code
    known = {*rules.kinds, *(entry.kind for entry in timeline.entries)}
    if normalize(word) not in known:
        verbs = (str(verb.term) for verb in rules.grammar)
        raise unknown(_.later("There is no kind «{word}»", word=word), word, [*known, *verbs])
    return normalize(word)


def subject_named(timeline: Timeline[Any], sort: str, word: str) -> str:
    """`sort` is unit, officer or field."""
    if subject := timeline.rules.subject(timeline.state, sort, word):
        return subject
    named = {subject for told in find(timeline, Query()) for subject in _subjects(told)}
    names = {normalize(s.partition(":")[2]): s for s in named if s.startswith(f"{sort}:")}
    if normalize(word) not in names:
        raise unknown(_.later("The log says nothing of «{word}»", word=word), word, sorted(names))
    return names[normalize(word)]


def _kinds(timeline: Timeline[Any], entry: Entry) -> Iterator[str]:
    yield entry.kind
    if entry.line and (verb := timeline.rules.grammar.verb(entry.line.split()[0])):
        yield verb.term.code


def _subjects(told: Record) -> set[str]:
    named = {subject for fact in told.entry.facts for subject in fact.subjects}
    return named.union(*(effect.subjects for effect in told.effects))
