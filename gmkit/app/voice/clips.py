"""The clips that a game holds, and the game without them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from gmkit.app.session import Session
from gmkit.core.errors import Refusal
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.journal.publishing import image_of
from gmkit.journal.records import game_rows

_ = Translator(__name__)


def sound_of(session: Session[Any], entry: Entry) -> bytes:
    """An MP3. A game that was rescued may have lost it."""
    if clip := session.journal.clip(entry.n):
        return clip.mp3
    raise Refusal(_("#{n} has no recording in this file", n=entry.n))


def clip_name(entry: Entry) -> str:
    """Its number in the log, its day and its time, in characters that every disk allows."""
    return f"{entry.n:04}_{entry.at.day}_{minutes(entry.at.second).replace(':', '-')}.mp3"


def without_voices(session: Session[Any]) -> bytes:
    """The bytes of a game's file with every entry and transcript, and no clip."""
    entries = [
        entry._replace(
            facts=tuple(
                replace(it, clip=False) if isinstance(it, Heard) else it for it in entry.facts
            )
        )
        for entry in session.timeline.entries
    ]
    return image_of(game_rows(session.header, session.sounds(), entries))
