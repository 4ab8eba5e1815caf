"""What could come next on a line, given the state of the game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from gmkit.core.errors import GmkitError
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.line import MODIFIERS, STAMP_MARKS
from gmkit.core.language.params import LINE, Param
from gmkit.core.language.words import Cursor, Offer
from gmkit.core.text import is_cyrillic, normalize, other_layout


class Completion(NamedTuple):
    stem: str  # The line up to the word that is being typed.
    offers: list[Offer]
    verb: Verb | None


def complete(grammar: Grammar, state: Any, text: str) -> Completion:
    partial = "" if not text or text[-1].isspace() else text.split()[-1].rpartition(",")[2]
    stem = text.removesuffix(partial)
    verb, offers = _offers(grammar, state, Cursor(stem.replace(",", " ")), partial)
    return Completion(stem, offers, verb)


def _offers(
    grammar: Grammar, state: Any, cursor: Cursor, partial: str
) -> tuple[Verb | None, list[Offer]]:
    while cursor.take_term(MODIFIERS) or (cursor.peek().startswith(STAMP_MARKS) and cursor.take()):
        pass
    if cursor.done:
        return None, _verbs(grammar, partial) or _verbs(grammar, other_layout(partial))
    verb = grammar.verb(cursor.take())
    if verb is None:
        return None, []
    if LINE in verb.params and cursor.take():
        return _offers(grammar, state, cursor, partial)
    start = cursor.position
    typed = set(normalize(cursor.take_rest()).split())
    cursor.position = start
    params, earlier = _open_params(verb, cursor, state)
    offers = [
        offer
        for param in params
        for offer in param.offers_after(earlier, state)
        if normalize(offer.text) not in typed
    ]
    return verb, _starting(offers, partial) or _starting(offers, other_layout(partial))


def _verbs(grammar: Grammar, partial: str) -> list[Offer]:
    if not partial:
        return []
    spelling = 1 if is_cyrillic(partial) else 0
    offers = (Offer(verb.term.spellings[spelling], str(verb.summary)) for verb in grammar)
    return _starting(offers, partial)


def _starting(offers: Iterable[Offer], partial: str) -> list[Offer]:
    begun = [offer for offer in offers if normalize(offer.text).startswith(normalize(partial))]
    return [offer for offer in begun if not offer.only_if_begun] or (begun if partial else [])


def _open_params(verb: Verb, cursor: Cursor, state: Any) -> tuple[list[Param], list[Any]]:
    """The arguments that the next word could belong to, and the values read before it."""
    open_: list[Param] = []
    earlier: list[Any] = []
    for param in verb.params:
        if cursor.done:
            open_.append(param)
            if not param.optional:
                break
            continue
        start = cursor.position
        try:
            earlier.append(param.take(cursor, state))
        except GmkitError:
            if not param.optional:
                return [], []
            cursor.position = start
        else:
            open_ = [param] if param.repeats else []
    return open_ if cursor.done else [], earlier
