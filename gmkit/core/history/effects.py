"""What comes of an entry: effects that explain it, and problems that flag it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from gmkit.core.i18n import Message, Words


class Weight(IntEnum):
    DETAIL = 0  # For a preview or a story.
    NOTABLE = 1  # For the log too.
    TURNING = 2  # A turning point, which a replay can jump to.


def _cited(message: Message, rule: Words) -> str:
    return f"{message} ({rule})" if rule else str(message)


class Effect(NamedTuple):
    message: Message
    rule: Words
    subjects: tuple[str, ...]  # Whom it concerns: `unit:12`, `officer:zuev`, `field:bridge`.
    weight: Weight

    def __str__(self) -> str:
        return _cited(self.message, self.rule)


class Problem(NamedTuple):
    """Why the rules do not allow an entry or, as a doubt, why it is unlikely."""

    message: Message
    rule: Words = ""
    subject: str = ""
    remedies: Sequence[str] = ()  # As those of a `GmkitError`.

    @property
    def identity(self) -> tuple[str, str]:
        """The same when only the figures in the message have changed."""
        return self.message.template, self.subject

    def __str__(self) -> str:
        return _cited(self.message, self.rule)
