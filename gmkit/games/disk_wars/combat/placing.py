"""Laying a disk where the referee says that it lies («Placing disks», «Terrain»)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Joined, Translator
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.nouns import LAKE, SWIMMER, TERRAINS, VALLEY
from gmkit.games.disk_wars.state.table import Disk, Table

_ = Translator(__name__)


def lay(table: Table, disk: Disk, on: Sequence[str], over: Sequence[str]) -> list[Problem]:
    """It is never laid on what lies above it, not even by force."""
    problems, possible = [], []
    for id in dict.fromkeys((*on, *over)):
        if id == disk.id or disk.id in table.beneath([id], overhung=True):
            message = _.later(
                "{upper} cannot be both above and below {lower}", upper=disk, lower=table.disks[id]
            )
            problems.append(Problem(message, headings.PLACING, id))
        else:
            possible.append(id)
    disk.on = tuple(id for id in possible if id in on)
    disk.over = tuple(id for id in possible if id not in on)
    return problems


def misplacements(table: Table, disk: Disk) -> Iterator[Problem]:
    for top in (disk, *table.upon(disk)):
        for middle in table.under(top):
            for bottom in table.under(middle):
                if bottom.id in top.on:
                    message = _.later(
                        "{top} lies on {middle}, so it can only be `over` {bottom}, not on it",
                        top=top,
                        middle=middle,
                        bottom=bottom,
                    )
                    yield Problem(message, headings.PLACING, top.id)
    if disk.over and not disk.on:
        message = _.later("{disk} must lie on one disk to overhang another", disk=disk)
        yield Problem(message, headings.MELEE, disk.id)
    if LAKE in disk.terrain and not disk.has(SWIMMER):
        yield Problem(_.later("{disk} cannot stop in a lake", disk=disk), headings.TERRAIN, disk.id)
    if len(lands := [TERRAINS[code] for code in disk.terrain if code != VALLEY]) > 1:
        message = _.later("Terrains lie 6″ apart, so no disk is in both: {x}", x=Joined(lands))
        yield Problem(message, headings.SETUP, disk.id)


def forbidden_attacks(table: Table, disk: Disk) -> Iterator[Problem]:
    """Landing on an enemy declares an attack («Activation»), which the mountains may forbid."""
    for lower in table.under(disk):
        if lower.player != disk.player and not disk.can_attack(lower):
            message = _.later(
                "{disk} does not fly, and cannot attack {flier} in the mountains",
                disk=disk,
                flier=lower,
            )
            yield Problem(message, headings.TERRAIN, lower.id)
