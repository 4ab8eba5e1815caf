"""Blows, wounds and deaths, each told as the comparison that decides it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gmkit.core.history.effects import Weight
from gmkit.core.i18n import Joined, Message, Translator, Words
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.table import Disk, Kill, Table

_ = Translator(__name__)


class Blow(NamedTuple):
    amount: int
    words: object
    source: Disk | None = None


class Harm:
    """Does harm on a table, and tells of it through `Step.tell`."""

    def __init__(self, table: Table, tell: Callable[..., None]) -> None:
        self.table = table
        self._tell = tell

    def tell(self, message: Message, rule: Words, *disks: Disk) -> None:
        self._tell(message, rule, *(f"unit:{disk.id}" for disk in disks), weight=Weight.NOTABLE)

    def strike(self, blows: Mapping[Disk, Sequence[Blow]], rule: Words) -> None:
        """All at once: nobody leaves the table until every blow has landed."""
        dead = [disk for disk, own in blows.items() if self._is_killed(disk, own, rule)]
        self.remove([Kill(disk, self._killer(disk, blows[disk])) for disk in dead])

    def settle(self) -> None:
        """Toughness that falls to the damage already taken is as bad as a blow."""
        stats = self.table.stats
        while weak := [it for it in self.table if it.damage and it.damage >= stats(it).toughness]:
            self.strike(dict.fromkeys(weak, ()), headings.OTHER_RULES)

    def remove(self, kills: Sequence[Kill]) -> None:
        self.table.kills += tuple(kills)
        self.lift(kill.victim for kill in kills)
        for kill in kills:
            del self.table.disks[kill.victim.id]

    def lift(self, disks: Iterable[Disk]) -> None:
        for upper, lower in self.table.lift(disks):
            message = _.later("{upper} falls on {lower} and pins it", upper=upper, lower=lower)
            self.tell(message, headings.MELEE, upper, lower)

    def _is_killed(self, disk: Disk, blows: Sequence[Blow], rule: Words) -> bool:
        terms = [blow.words for blow in blows]
        if disk.damage:  # «Melee»
            terms.append(_.later("earlier damage {n}", n=disk.damage))
        total = disk.damage + sum(blow.amount for blow in blows)
        toughness = self.table.stats(disk).toughness
        # «Melee» has «greater» for the defender, but its examples all kill on equality.
        if total < toughness:
            disk.damage = total
            verdict = _.later("survives, {n} left", n=toughness - total)
        else:  # «Wound markers»
            disk.damage, disk.wounds = 0, disk.wounds + 1
            verdict = _.later("wound {n} of {all}", n=disk.wounds, all=disk.profile.wounds)
        is_killed = total >= toughness and disk.wounds >= disk.profile.wounds
        added = Joined(terms, " + ")
        comparison = _.later(
            "{disk}: {blows} {sign} toughness {toughness}: {verdict}",
            disk=disk,
            blows=Joined((added, total), " = ") if len(terms) > 1 else added,
            sign="<" if total < toughness else "≥",
            toughness=toughness,
            verdict=_.later("killed") if is_killed else verdict,
        )
        self.tell(comparison, rule, disk)
        return is_killed

    def _killer(self, victim: Disk, blows: Sequence[Blow]) -> Disk | None:
        """By attack, then defence, then toughness; on a tie, nobody («Melee»)."""
        ranks = {blow.source: self.table.stats(blow.source) for blow in blows if blow.source}
        best = [disk for disk, rank in ranks.items() if rank == max(ranks.values())]
        killer = best[0] if len(best) == 1 else None
        if len(ranks) > 1:
            credit = killer or _.later("nobody, since the best are equal")
            message = _.later("The kill of {disk} goes to {who}", disk=victim, who=credit)
            self.tell(message, headings.MELEE, victim)
        return killer
