"""A new game from all that is sound in a damaged one."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from gmkit.app.stored_game import empty_timeline, extended_warily
from gmkit.core.entering.transaction import automatic_entry
from gmkit.core.errors import BadInput
from gmkit.core.history.clock import Anchor, Reading
from gmkit.core.history.common_facts import Void
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.history.lost import Lost
from gmkit.core.history.stored_facts import Kinds, NewerFact
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import SETUP
from gmkit.core.time.instant import Instant
from gmkit.journal import Journal, faults, records
from gmkit.journal.salvage import Salvage
from gmkit.journal.schema import CLIPS, ENTRIES, GAME, HEARTBEAT, REPORTS, SOUNDS

_ = Translator(__name__)


class Rescued(NamedTuple):
    timeline: Timeline[Any]
    lost: list[int]  # Each holds a `Lost` now, or the automatic entry that was made again.
    remains: dict[int, str]  # What a lost line seems to have been.
    copied: list[int]
    warnings: list[str]

    @property
    def saved(self) -> int:
        return len(self.timeline.entries) - len(self.lost)

    @property
    def remade(self) -> list[int]:
        return [n for n in self.lost if not self.timeline.entries[n - 1].find(Lost)]


def rescue(damaged: Path, target: Path, copies: Sequence[Path] = ()) -> Rescued:
    """Every entry keeps its number. Nothing but `target` is written."""
    if os.path.lexists(target):
        raise BadInput(_("{file} exists, and is never overwritten. -o names another", file=target))
    found = Salvage.of_file(damaged)
    for path in copies:
        if not found.agrees_with(copy := Salvage.of_file(path)):
            raise BadInput(_("{copy} is no copy of {file}", copy=path, file=damaged))
        found.fill_from(copy)
    if not found.rows[GAME]:
        raise BadInput(
            _(
                "The scenario in {file} is damaged. With --copy, name a copy of the game,"
                " or a new game made from the same scenario",
                file=damaged,
            )
        )
    [header] = map(records.header_from, found.rows[GAME].values())
    timeline = empty_timeline(header, damaged, found.checksummed)
    sound = dict(_readable(found, timeline.rules.kinds, damaged))
    timeline = _with_gaps_closed(timeline, sound, found)

    lost = [entry.n for entry in timeline.entries if entry is not sound.get(entry.n)]
    warnings = list(_warnings(found))
    if _clock_in_doubt(timeline, lost, found):
        found.put({HEARTBEAT: records.heartbeat_rows(Instant(0))})  # A console long silent.
        warnings.append(_("The clock is held at the last entry. `resume` sets it going"))
    found.put({ENTRIES: list(map(records.entry_row, timeline.entries))})
    Journal.create_from(target, found.contents())
    remains = {n: line for n in lost if (line := found.remains.get(n))}
    return Rescued(timeline, lost, remains, sorted(found.copied), warnings)


def _readable(found: Salvage, kinds: Kinds, path: Path) -> Iterator[tuple[int, Entry]]:
    for n, row in sorted(found.rows[ENTRIES].items()):
        try:
            yield n, records.entry_from(row, kinds)
        except (NewerFact, *records.GARBLED) as error:
            if isinstance(error, NewerFact) and found.checksummed:
                raise faults.newer(path) from None


def _with_gaps_closed(
    timeline: Timeline[Any], sound: dict[int, Entry], found: Salvage
) -> Timeline[Any]:
    def instead(timeline: Timeline[Any], n: int) -> Entry:
        was_typed = found.remains.get(n)
        return (not was_typed and _made_again(timeline, sound)) or _placeholder(timeline, sound)

    for is_sound, numbers in groupby(range(1, found.last_entry + 1), sound.__contains__):
        if is_sound:
            entries = [sound[n] for n in numbers]
            timeline = extended_warily(timeline, entries, lambda t, entry: instead(t, entry.n))
        else:
            for n in numbers:
                timeline = timeline.extended([instead(timeline, n)])
    return timeline


def _made_again(timeline: Timeline[Any], sound: dict[int, Entry]) -> Entry | None:
    """What came due before the next entry, and is in no later one: a day cannot lack its dusk."""
    n, index = timeline.next_number, timeline.index
    following = [
        entry for entry in sound.values() if entry.n > n and entry.origin is not Origin.PORT
    ]
    # In a long gap this may not be its old number, so it takes none that a correction names.
    voids = (fact for entry in following for fact in entry.facts if isinstance(fact, Void))
    if not following or any(n in void.entries for void in voids):
        return None
    typed = next((e for e in reversed(timeline.entries) if e.origin is Origin.TYPED), None)
    skipped = typed and any(fact.skips for fact in typed.facts)
    due = timeline.rules.due
    event = due(Scene(timeline, index.anchor), skipping=True) if skipped else None
    event = event or due(Scene(timeline, Reading.stopped(following[0].entered)), skipping=False)
    if not event or any((e.key, e.take) == (event.fact.key, index.rewinds) for e in following):
        return None
    return automatic_entry(timeline, event.at, event.fact, following[0].wall)


def _placeholder(timeline: Timeline[Any], sound: dict[int, Entry]) -> Entry:
    """Like a notice from the port, it fires nothing, and `undo` passes over it."""
    n, before = timeline.next_number, timeline.entries[-1:]
    at = before[0].entered if before else SETUP
    wall = next((entry.wall for entry in (*before, *sound.values())), 0.0)
    return Entry(n, at, at, wall, Origin.PORT, (Lost(),), n)


def _clock_in_doubt(timeline: Timeline[Any], lost: list[int], found: Salvage) -> bool:
    """A clock must not run on for hours because its `pause` is among what was lost."""
    anchored = max((entry.n for entry in timeline.entries if entry.find(Anchor)), default=0)
    unsure = found.missing(HEARTBEAT) or (lost and lost[-1] > anchored)
    return timeline.index.anchor.running and bool(unsure)


def _warnings(found: Salvage) -> Iterator[str]:
    if not found.checksummed:
        yield _("This file had no checksums, so a changed digit cannot be noticed. Read the log")
    if not found.totals:
        yield _("Entries after #{n} may be lost too, if there were any", n=found.last_entry)
    if n := found.missing(SOUNDS):
        yield _("Your own sounds that are lost: {n}. The bundled ones play instead", n=n)
    if n := found.missing(CLIPS):
        yield _("Radio recordings that are lost: {n}. Their entries are kept", n=n)
    if not found.links_are_whole:
        yield _("The phones' links are lost. Show the technicians new ones")
    if found.missing(REPORTS):
        yield _("A report that a phone has yet to hear back on may be entered twice")
