"""What a journal holds, and each of those as a row."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from gmkit.core.history.facts import Entry, Origin
from gmkit.core.history.stored_facts import Kinds, decode, encode
from gmkit.core.time.calendar import Moment
from gmkit.core.time.instant import Instant
from gmkit.journal.schema import ENTRIES, GAME, HEARTBEAT, SOUNDS, Row, Rows

# What reading a row raises if its values are not what was written.
GARBLED = (TypeError, ValueError, KeyError, AttributeError)
_ORIGINS = {origin.value: origin for origin in Origin}


class Header(NamedTuple):
    game: str
    rules_version: int
    seed: int
    scenario: dict[str, Any]


class Clip(NamedTuple):
    """The sound of one radio transmission."""

    entry: int
    seconds: float
    mp3: bytes


class PhoneLink(NamedTuple):
    token: str
    scope: str  # What it may see and report: a field, or the wall.
    name: str  # Whose it is.


class Report(NamedTuple):
    """A phone's report that has been answered. The phone chose `id`."""

    token: str
    id: str
    answer: dict[str, Any]
    entry: int | None = None  # The entry that it made, if any.


def game_rows(
    header: Header,
    sounds: Mapping[str, bytes],
    entries: Iterable[Entry] = (),
    beat: Instant | None = None,
) -> Rows:
    return {
        GAME: [(*header[:-1], compact(header.scenario))],
        HEARTBEAT: heartbeat_rows(beat),
        SOUNDS: list(sounds.items()),
        ENTRIES: list(map(entry_row, entries)),
    }


def heartbeat_rows(beat: Instant | None) -> list[Row]:
    return [(1, *beat)] if beat else []


def header_from(row: Row) -> Header:
    game, version, seed, scenario = row
    return Header(game, version, seed, json.loads(scenario))


def entry_row(entry: Entry) -> Row:
    return (
        *(entry.n, *entry.at, *entry.entered, entry.wall, entry.origin.value),
        *(entry.place, entry.take, entry.line, entry.forced),
        compact([encode(fact) for fact in entry.facts]),
        entry.key if entry.origin is Origin.AUTO else None,
        entry.author,
    )


def entry_from(row: Row, kinds: Kinds) -> Entry:
    n, day, second, on_day, on_second, wall, origin, place, take, line, forced, stored, _, by = row
    facts = tuple([decode(fact, kinds) for fact in json.loads(stored)])
    at, entered = Moment(day, second), Moment(on_day, on_second)
    return Entry(n, at, entered, wall, _ORIGINS[origin], facts, place, line, forced, take, by)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
