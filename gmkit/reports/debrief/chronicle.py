"""What happened, day by day, in the players' edition or the master's."""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Bookmark, Dismiss, Heard, is_correction, is_retraction
from gmkit.core.history.effects import Effect, Weight
from gmkit.core.history.facts import Entry
from gmkit.core.history.link_notices import Notice
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import Moment, minutes
from gmkit.core.views.logbook import caller, record
from gmkit.games.bely.facts.timekeeping import Start
from gmkit.games.bely.state.division import Division
from gmkit.reports.debrief.fates import players_words

_ = Translator(__name__)

_MOVEMENTS = {
    "place": _.later("placed"),
    "exhaust": _.later("exhausted"),
    "capture": _.later("captured"),
    "wound": _.later("given to attacks"),
    "treat": _.later("treated"),
    "refit": _.later("refitted"),
}
# These make the story only on a day when something notable comes of them.
_ROUTINE = {*_MOVEMENTS, "dawn", "dusk", "barrage", "relieve", "transfer", "count", "confirm"}
_ROUTINE |= {"pause", "resume", "extend", "skip", "link"}


class ChronicleEntry(NamedTuple):
    at: Moment
    text: str
    effects: Sequence[Effect]
    problems: Sequence[str] = ()
    routine: bool = False
    turning: bool = False
    secret: bool = False
    void: bool = False

    @property
    def time(self) -> str:
        return minutes(self.at.second)


class Day(NamedTuple):
    number: int
    movements: Sequence[tuple[str, int]]
    events: Sequence[ChronicleEntry]


class Call(NamedTuple):
    at: Moment
    speaker: str
    text: str
    void: bool
    mp3: str = ""  # In Base64.


def chronicle(scene: Scene[Division], *, secrets: bool) -> Iterator[Day]:
    timeline = scene.timeline
    entries = (entry for entry in _shown(timeline, secrets=secrets) if not entry.find(Heard))
    for number, group in groupby(entries, lambda entry: entry.at.day):
        day, moved = list(group), Counter[str]()
        for entry in filter(timeline.stands, day):
            moved[entry.kind] += len(getattr(entry.facts[0], "units", ()))
        movements = [(str(name), moved[kind]) for kind, name in _MOVEMENTS.items() if moved[kind]]
        yield Day(number, movements, [_event(scene, e, secrets=secrets) for e in day])


def radio(
    timeline: Timeline[Division], clips: Mapping[int, bytes], *, secrets: bool
) -> Iterator[Call]:
    """Without repeats, and without what the radios say by themselves."""
    for entry in _shown(timeline, secrets=secrets):
        heard = timeline.index.worded(entry).find(Heard)
        if heard and not (heard.duplicate or heard.routine):
            text = heard.describe(timeline.state)
            if heard.proposal not in (None, heard.text.strip()) and not heard.draft:
                text += f" ({heard.proposal})"
            mp3 = b64encode(clips.get(entry.n, b"")).decode()
            yield Call(entry.at, caller(timeline, entry), text, not timeline.stands(entry), mp3)


def _shown(timeline: Timeline[Division], *, secrets: bool) -> list[Entry]:
    entries = (e for e in timeline.entries if not isinstance(e.facts[0], Anchor | Transcript))
    shown = (entry for entry in entries if secrets or _is_public(timeline, entry))
    return sorted(shown, key=lambda entry: entry.order)


def _is_public(timeline: Timeline[Division], entry: Entry) -> bool:
    """The players get the game as corrected, and none of the master's work on it."""
    clerical = is_retraction(entry) or isinstance(entry.facts[0], Notice | Dismiss | Start)
    return timeline.stands(entry) and not clerical and not any(f.secret for f in entry.facts)


def _event(scene: Scene[Division], entry: Entry, *, secrets: bool) -> ChronicleEntry:
    told = record(scene.timeline, entry)
    turning = any(effect.weight is Weight.TURNING for effect in told.effects)
    event = ChronicleEntry(
        entry.at,
        players_words(scene, entry),
        told.notable,
        routine=entry.kind in _ROUTINE and not told.notable,
        turning=turning or entry.find(Bookmark) is not None,
    )
    if not secrets:
        return event
    mended = told.void or is_correction(entry) or entry.forced is not None or bool(told.problems)
    return event._replace(
        text=f"#{entry.n} {told.text}",
        problems=[str(problem) for problem in told.problems],
        routine=event.routine and not mended,
        secret=told.secret,
        void=told.void,
    )
