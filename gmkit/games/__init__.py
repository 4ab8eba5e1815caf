"""The rule sets. Each is a package whose `rules` module has `RULES`, imported when it is needed."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown
from gmkit.core.rules import RuleSet

_ = Translator(__name__)

DEFAULT_GAME = "bely"
GAMES = (DEFAULT_GAME, "gipf", "tunisia", "afro-arub", "disk-wars", "war-chest")


def rule_set(game: str) -> type[RuleSet[Any]]:
    if game not in GAMES:
        raise unknown(_.later("There is no game «{game}»", game=game), game, GAMES)
    rules: type[RuleSet[Any]] = import_module(f"{__name__}.{game.replace('-', '_')}.rules").RULES
    return rules
