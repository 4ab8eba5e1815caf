"""The state of a game: the round and its phase, whose turn it is, and what each player has left."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass

from gmkit.core.name import Name
from gmkit.games.disk_wars.state.nouns import DRAW, OPEN, Phase
from gmkit.games.disk_wars.state.scenario import Army, Scenario
from gmkit.games.disk_wars.state.table import Disk, Table

ACTIVATIONS = 3  # In one go («Activation»).


@dataclass(eq=False)
class Player:
    army: Army
    stack: tuple[str, ...]  # The reinforcements, from the top.
    spells: tuple[str, ...]
    brought: int = 0  # This round.
    points: int = 0  # The cost of the enemy disks that he has killed.

    @property
    def id(self) -> str:
        return self.army.player.english

    @property
    def name(self) -> Name:
        return self.army.player

    @property
    def may_bring(self) -> int:
        return max(min(self.army.reinforcements - self.brought, len(self.stack)), 0)


class Battle:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.all_disks: dict[str, Disk] = {}  # Every disk as it comes into play. Never changed.
        self.players: dict[str, Player] = {}
        self.table = Table()
        self.round = 0
        self.phase = Phase.SETUP
        self.first: str | None = None
        self.queue: tuple[str, ...] = ()  # Who may still act in this phase, in turn.
        self.activations = 0  # Made in this go by the head of the queue.
        self.outcome: str | None = None
        for army in scenario.armies.values():
            self._enlist(army)

    def _enlist(self, army: Army) -> None:
        """Disks are numbered down the army lists, from 1."""
        home, code = () if army.home == OPEN else (army.home,), army.player.english
        numbered = enumerate(army.disks, len(self.all_disks) + 1)
        disks = {str(n): Disk(str(n), code, profile, home) for n, profile in numbered}
        self.all_disks |= disks
        spells = tuple(spell.name.english for spell in army.spells)
        self.players[code] = player = Player(army, tuple(disks), spells)
        self.bring(player, army.starting)

    def copy(self) -> Battle:
        battle = copy(self)
        battle.players = {code: copy(player) for code, player in self.players.items()}
        battle.table = self.table.copy()
        return battle

    def fresh(self, id: str) -> Disk:
        return copy(self.all_disks[id])

    def bring(self, player: Player, count: int) -> list[Disk]:
        disks = [self.fresh(id) for id in player.stack[:count]]
        player.stack = player.stack[count:]
        self.table.disks |= {disk.id: disk for disk in disks}
        return disks

    @property
    def in_play(self) -> list[Disk]:
        return [disk for player in self.players for disk in self.disks_of(player)]

    def disks_of(self, player: str) -> list[Disk]:
        own = (disk for disk in self.table if disk.player == player)
        return sorted(own, key=lambda disk: int(disk.id))

    @property
    def clockwise(self) -> tuple[str, ...]:
        """From the first player."""
        seats = tuple(self.players)
        start = seats.index(self.first) if self.first else 0
        return seats[start:] + seats[:start]

    def ready(self, player: str) -> list[Disk]:
        """His disks that could act in this phase."""
        disks = [disk for disk in self.disks_of(player) if not disk.activated]
        if self.phase is Phase.SHOOTING:
            return [disk for disk in disks if disk.profile.missiles and not self._is_held(disk)]
        return disks if self.phase is Phase.ACTIVATION else []

    @property
    def turn(self) -> Player | None:
        """Who acts, or picks the next fight. A player with nothing to act with is passed over."""
        able = (code for code in self.queue if self.phase is Phase.MELEE or self.ready(code))
        return next((self.players[code] for code in able if self.outcome is None), None)

    @property
    def activations_left(self) -> int:
        turn = self.turn
        return ACTIVATIONS - (self.activations if turn and turn.id == self.queue[0] else 0)

    def give_turn(self, player: str) -> None:
        """Those before him in the queue had nothing to act with, so their phase is over."""
        if place := self.queue.index(player):
            self.queue, self.activations = self.queue[place:], 0

    def end_turn(self, *, for_good: bool = False) -> None:
        self.queue = self.queue[1:] + (() if for_good else self.queue[:1])
        self.activations = 0

    def pinned_enemies(self, disk: Disk) -> list[Disk]:
        return [lower for lower in self.table.under(disk) if lower.player != disk.player]

    def _is_held(self, disk: Disk) -> bool:
        return bool(self.table.upon(disk) or self.pinned_enemies(disk))

    def decided_outcome(self) -> str | None:
        """By the scenario's conditions, if it has any («The game»)."""
        players = self.players.values()
        best = max(player.points for player in players)
        winners = [it.id for it in players if it.stack or self.disks_of(it.id)]
        if 0 < self.scenario.points <= best:
            winners = [player.id for player in players if player.points == best]
        elif not self.scenario.last_standing or len(winners) > 1 or len(players) == 1:
            return None
        return winners[0] if len(winners) == 1 else DRAW.code
