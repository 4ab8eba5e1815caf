"""The tables of a journal, and an entry as a row of them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from gmkit.core.history.facts import Entry, Origin
from gmkit.core.history.stored_facts import Kinds, decode, encode
from gmkit.core.time.calendar import Moment

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"GMKT")
FORMAT = 1

ENTRY_COLUMNS: dict[str, type] = {
    "n": int,
    "day": int,
    "second": int,
    "entered_day": int,
    "entered_second": int,
    "wall": float,
    "origin": str,
    "place": int,
    "take": int,
    "line": str,
    "forced": str,
    "facts": str,
    "key": str,
}
_ORIGINS = {origin.value: origin for origin in Origin}


class Header(NamedTuple):
    game: str
    rules_version: int
    seed: int
    scenario: dict[str, Any]


def lay_out(db: Database, header: Header, sounds: Mapping[str, bytes]) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    db.table("game").insert({**header._asdict(), "scenario": _json(header.scenario)})
    db.table("sounds").create({"cue": str, "data": bytes}, pk="cue")
    db.table("sounds").insert_all({"cue": cue, "data": data} for cue, data in sounds.items())
    db.table("heartbeat").create({"id": int, "wall": float, "steady": float, "boot": str}, pk="id")
    required = set(ENTRY_COLUMNS) - {"line", "forced", "key"}
    db.table("entries").create(ENTRY_COLUMNS, pk="n", not_null=required)
    db.table("entries").create_index(["key", "take"], unique=True)
    for table in ("game", "sounds", "entries"):
        for change in ("update", "delete"):
            _forbid(db, f"{table}_{change}", f"BEFORE {change} ON {table}")
    # INSERT OR REPLACE deletes a row without firing the triggers above.
    for table in ("game", "sounds"):
        _forbid(db, f"{table}_insert", f"BEFORE INSERT ON {table}")
    taken = "SELECT 1 FROM entries WHERE n = NEW.n OR (key = NEW.key AND take = NEW.take)"
    _forbid(db, "entries_replace", f"BEFORE INSERT ON entries WHEN EXISTS ({taken})")


def to_row(entry: Entry) -> dict[str, Any]:
    values = (
        *(entry.n, *entry.at, *entry.entered, entry.wall, entry.origin.value),
        *(entry.place, entry.take, entry.line, entry.forced),
        _json([encode(fact) for fact in entry.facts]),
        entry.key if entry.origin is Origin.AUTO else None,
    )
    return dict(zip(ENTRY_COLUMNS, values, strict=True))


def from_row(row: tuple[Any, ...], kinds: Kinds) -> Entry:
    n, day, second, clock_day, clock_second, wall, origin, place, take, line, forced, stored, _ = (
        row
    )
    facts = tuple([decode(fact, kinds) for fact in json.loads(stored)])
    at, entered = Moment(day, second), Moment(clock_day, clock_second)
    return Entry(n, at, entered, wall, _ORIGINS[origin], facts, place, line, forced, take)


def _forbid(db: Database, name: str, when: str) -> None:
    db.execute(
        f"CREATE TRIGGER no_{name} {when}"
        " BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END"
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
