"""Why a sentence gives no line: what was understood, and what is wrong or missing."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar
from gmkit.core.phrasing.tokens import Token, having
from gmkit.core.phrasing.vetoes import veto
from gmkit.core.text import is_cyrillic
from gmkit.games.bely.phrasing.meaning import GERMAN_PIECES, Missing, Unclear

_ = Translator(__name__)


def is_nearly_strict(
    grammar: Grammar, text: str, tokens: Sequence[Token], fault: Unclear | None
) -> bool:
    """Whether it is a faulty line of the command language, whose own complaint says more."""
    if not grammar.verb(text.split()[0]):
        plain = all(it.is_a("number") or not it.tags for it in tokens)
        return bool(tokens) and not tokens[0].tags and plain
    # «Немцы» and «прибыл» are verbs too.
    if is_cyrillic(text) and (having(tokens[:1], "enemy", "move") or veto(tokens, text)):
        return False
    if is_cyrillic(text) and fault and any(it.preposition or it.parts for it in tokens):
        return False
    contradicted = fault and not isinstance(fault, Missing)
    return not (contradicted and having(tokens, "person", "where", "type", "ordinal", "unit.all"))


def complaint(text: str, tokens: Sequence[Token], fault: Unclear | None) -> str:
    def quoted(words: Sequence[Token]) -> str:
        return ", ".join(f"«{text[it.start : it.end]}»" for it in words)

    if reason := veto(tokens, text):
        return _("Nothing is entered: {reason}", reason=reason)
    known, unknown = [it for it in tokens if it.tags], [it for it in tokens if not it.tags]
    understood = _("Understood: {words}. ", words=quoted(known)) if known else ""
    if unknown:
        return understood + _("Not understood: {words}", words=quoted(unknown))
    if fault and not isinstance(fault, Missing):
        return str(fault.message)
    if having(tokens, "enemy", "their") and having(tokens, "number", "unit") and not fault:
        return str(GERMAN_PIECES)
    if known == having(known, "person", "where", "number", "unit", "type", "good"):
        fault = fault or Missing(_.later("what happened"))
    return understood + (str(fault.message) if fault else _("These words make no report"))
