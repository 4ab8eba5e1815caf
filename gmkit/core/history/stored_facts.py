"""Facts as a journal stores them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gmkit.core.history import common_facts
from gmkit.core.history.clock import Anchor
from gmkit.core.history.facts import Fact
from gmkit.core.history.link_notices import Notice
from gmkit.core.history.lost import Lost
from gmkit.core.history.voice.transcript import Transcript

Kinds = Mapping[str, type[Fact[Any]]]


_COMMON: tuple[type[Fact[Any]], ...] = (
    Anchor,
    Notice,
    Lost,
    Transcript,
    common_facts.Note,
    common_facts.Bookmark,
    common_facts.Heard,
    common_facts.Accept,
    common_facts.Dismiss,
    common_facts.Void,
    common_facts.Restore,
    common_facts.Keep,
)


def kinds_of(*facts: type[Fact[Any]]) -> Kinds:
    """A rule set's own facts and those of every game, by kind. No two may share one."""
    kinds: dict[str, type[Fact[Any]]] = {}
    for fact in (*_COMMON, *facts):
        if fact.kind in kinds:
            raise TypeError(f"{fact} and {kinds[fact.kind]} are both of the kind {fact.kind!r}")
        kinds[fact.kind] = fact
    return kinds


class NewerFact(Exception):
    """A stored fact that only a later gmkit can read."""


def encode(fact: Fact[Any]) -> dict[str, Any]:
    return {"kind": fact.kind, "v": fact.version, **vars(fact)}


def decode(stored: dict[str, Any], kinds: Kinds) -> Fact[Any]:
    """Takes `stored` apart as it reads it."""
    kind, version = stored.pop("kind"), stored.pop("v")
    cls = kinds.get(kind)
    if cls is None or version > cls.version:
        raise NewerFact(kind)
    fields = stored if version == cls.version else cls.upgrade(stored, version)
    for name, value in fields.items():
        if type(value) is list:
            fields[name] = tuple(value)
    return cls(**fields)
