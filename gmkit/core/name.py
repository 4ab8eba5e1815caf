"""A name from a scenario, in both languages."""

from __future__ import annotations

from typing import NamedTuple

from gmkit.core.i18n import language
from gmkit.core.text import is_cyrillic


class Name(NamedTuple):
    """Shown in the language that is spoken, and understood in both."""

    english: str
    russian: str
    written: tuple[str, ...] = ()  # Every spelling in the user's order, if it came as one text.

    @classmethod
    def parse(cls, text: str) -> Name:
        """From «Бард / Bard». A language that has no spelling takes the first."""
        written = tuple(text.split(" / "))
        english = next((each for each in written if not is_cyrillic(each)), written[0])
        return cls(english, next(filter(is_cyrillic, written), written[0]), written)

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.written or (self.english, self.russian)

    @property
    def text(self) -> str:
        """What `parse` reads."""
        return " / ".join(self.spellings)

    def __str__(self) -> str:
        return self.russian if language() == "ru" else self.english
