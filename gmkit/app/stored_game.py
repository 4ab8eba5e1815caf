"""From what a file holds to a timeline, where that cannot be taken on trust."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gmkit.core.history.facts import Entry
from gmkit.core.rules import Timeline
from gmkit.core.views.logbook import describe
from gmkit.games import GAMES, rule_set
from gmkit.journal import Header, faults
from gmkit.journal.records import GARBLED
from gmkit.journal.schema import GAME


def empty_timeline(header: Header, path: Path, checksummed: bool) -> Timeline[Any]:
    """What is unknown is newer if a checksum vouches for it, and else it is damage."""
    if header.game not in GAMES or header.rules_version > rule_set(header.game).version:
        raise faults.newer(path) if checksummed else faults.damaged(path, GAME)
    try:
        return Timeline(rule_set(header.game).from_scenario(header.scenario), header.seed)
    except GARBLED:
        raise faults.damaged(path, GAME) from None


def extended_warily(
    timeline: Timeline[Any],
    entries: Sequence[Entry],
    instead: Callable[[Timeline[Any], Entry], Entry],
) -> Timeline[Any]:
    """`instead` is asked for each entry that the rules cannot apply or put into words."""
    try:
        longer = timeline.extended(entries)
        for entry in entries:
            describe(longer, entry)
    except Exception:
        if len(entries) == 1:
            return timeline.extended([instead(timeline, entries[0])])
        half = len(entries) // 2
        longer = extended_warily(timeline, entries[:half], instead)
        return extended_warily(longer, entries[half:], instead)
    return longer
