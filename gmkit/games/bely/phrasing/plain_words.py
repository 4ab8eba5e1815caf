"""The game's reader, as the grammar holds it. A strict line never pays for importing the rest."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

from gmkit.core.language.grammar import Grammar, Reader
from gmkit.games.bely.state.division import Division


class PlainWords(Reader):
    def read(
        self, grammar: Grammar, text: str, state: Division, speaker: str | None = None
    ) -> list[str]:
        return list(_reader().read(grammar, text, state, speaker))

    def may_read(self, grammar: Grammar, text: str, state: Division) -> bool:
        return bool(_reader().may_read(text, state))

    def preload(self) -> None:
        _reader().preload()


def _reader() -> ModuleType:
    return import_module("gmkit.games.bely.phrasing.reader")
