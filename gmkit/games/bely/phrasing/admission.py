"""Which verbs can account for a token, and how each of them sees it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from gmkit.core.phrasing.tokens import BLANK, Gap, Token, taken_apart
from gmkit.games.bely.phrasing.lexicon import vocabulary
from gmkit.games.bely.phrasing.reports import MEANINGS


def verbs_accounting_for(token: Token, *, with_scenery: bool) -> frozenset[str]:
    """Scenery is what any event may be told with: another verb's side words, and `[scenery]`."""
    verbs = _admitting(token.tags)
    if token.parts and not token.is_a("veto"):
        words = [verbs_accounting_for(it, with_scenery=with_scenery) for it in taken_apart(token)]
        by_words = frozenset.intersection(*words) if words else frozenset()
        # «В бой» is a report of its own about whichever unit is spoken of.
        reports = any(tag.endswith(".says") for tag in token.tags)
        verbs |= by_words - _admitting(frozenset({"type"})) if reports else by_words
    if with_scenery and _is_scenery(token):
        verbs |= frozenset(vocabulary().settings["scenery"]["verbs"])
    return verbs


def as_seen_by(verb: str, tokens: Sequence[Token]) -> tuple[list[Token], bool]:
    """The tokens without scenery, with others' phrases taken apart; and whether any was scenery.

    There are none if scenery is what the report is about: «высота 4», «лошадь Седова»,
    «10 человек».
    """
    if all(_admits(verb, token) for token in tokens):
        return list(tokens), False
    words = [
        word
        for token in tokens
        for word in (taken_apart(token) if token.parts and not _admits(verb, token) else [token])
    ]
    seen: list[Token] = []
    gap, left_out = Gap.NONE, frozenset[str]()
    for before, word, following in zip([BLANK, *words], words, [*words[1:], BLANK], strict=False):
        gap = max(gap, word.gap)
        if _admits(verb, word):
            seen.append(word._replace(gap=gap, after=word.after | left_out))
            gap, left_out = Gap.NONE, frozenset()
        elif word.governs(following) or before.counts(word):
            return [], True
        else:
            left_out |= {"scenery", *word.after, *word.lemmas}
    return seen, len(seen) < len(words)


def _admits(verb: str, token: Token) -> bool:
    return verb in _admitting(token.tags)


def _is_scenery(token: Token) -> bool:
    lists = vocabulary().settings["scenery"]["lists"]
    if token.is_a("veto", "scenery.never", "unit", "type", "good", "number"):
        return False
    # A word that reports an event is no mere scenery, unless it is listed as such.
    reports = any(tag.endswith((".says", ".lost")) for tag in token.tags)
    return token.is_a("scenery") or (token.is_a(*lists) and not reports)


@cache
def _admitting(tags: frozenset[str]) -> frozenset[str]:
    settings = vocabulary().settings
    verbs = [it for it in MEANINGS if tags & {it, "stamp", *settings[it]["admits"]}]
    if "veto.future" in tags:
        decided = (it for it in verbs if not tags.isdisjoint(settings[it].get("decided", ())))
        return frozenset(decided if "let_us" in tags else ())
    return frozenset(verbs)
