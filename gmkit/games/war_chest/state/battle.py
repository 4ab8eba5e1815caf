"""The state of a game: the armies' coins, the board, and whose word is awaited."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gmkit.games.war_chest.state.board import Board, board_for
from gmkit.games.war_chest.state.cards import BASE, ROYAL, UNITS, faction

HAND = 3
TIE = "draw"
# Who picks each card, counted clockwise from the first to pick («Draft»).
_DRAFT_ORDER = {2: (0, 1, 1, 0, 0, 1, 1, 0), 4: (0, 1, 2, 3, 3, 2, 1, 0, 1, 2, 3, 0)}


class Settings(NamedTuple):
    players: int = 2
    nobility: bool = False
    slain_priest_draws: bool = False
    as_written: bool = False  # Where the text and the published game differ.


class Troop(NamedTuple):
    """A unit on the board."""

    serial: int  # It tells two units of Footmen apart, wherever they move.
    unit: str
    owner: int
    hex: int
    height: int = 1

    @property
    def side(self) -> str:
        return faction(self.owner)


class Grant(NamedTuple):
    """An action or a choice that a card gives a player before the turn passes."""

    cause: str  # A unit, a decree, or what the card asks for.
    player: int
    kinds: tuple[str, ...]  # The actions that answer it.
    troops: tuple[int, ...] = ()  # The serials of those who may act.
    optional: bool = False
    victim: int = 0  # Whose hand a spy sees.


@dataclass
class Army:
    cards: tuple[str, ...] = ()
    supply: list[str] = field(default_factory=list)
    bag: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)  # In the order drawn.
    face_up: list[str] = field(default_factory=list)
    face_down: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, cards: tuple[str, ...]) -> Army:
        """«Sequence of play»."""
        supply = [unit for unit in cards for _ in range(UNITS[unit].coins - 2)]
        return cls(cards, supply, sorted([ROYAL, *cards, *cards]))

    def copy(self) -> Army:
        piles = self.supply, self.bag, self.hand, self.face_up, self.face_down, self.lost
        return Army(self.cards, *map(list, piles))

    @property
    def drawable(self) -> int:
        return len(self.bag) + len(self.face_up) + len(self.face_down)

    def refilled_bag(self) -> list[str]:
        """The discards go back only when a coin is wanted from an empty bag."""
        if not self.bag:
            self.bag, self.face_up, self.face_down = sorted(self.face_up + self.face_down), [], []
        return self.bag


@dataclass
class Battle:
    settings: Settings
    armies: dict[int, Army]
    markers: dict[int, str]  # From a location to the faction that controls it.
    troops: dict[int, Troop] = field(default_factory=dict)  # By hex.
    decrees: tuple[str, ...] = ()
    seals: tuple[tuple[str, str], ...] = ()  # A faction and a decree.
    pool: tuple[str, ...] = ()  # The cards of a draft that are still on the table.
    drafted: bool = False
    initiative: int = 0  # Nobody's, before the toss.
    initiative_taken: bool = False
    round: int = 0
    turn: int = 0  # Whose coin is being played; nobody's between rounds.
    owed: tuple[tuple[int, int], ...] = ()  # A player, and how many coins he is to draw.
    grants: tuple[Grant, ...] = ()  # The last is answered first.
    deployed: int = 0
    outcome: str | None = None

    @classmethod
    def of(cls, settings: Settings) -> Battle:
        armies = {player: Army.of(()) for player in range(1, settings.players + 1)}
        return cls(settings, armies, dict(board_for(settings.players).starts))

    def copy(self) -> Battle:
        armies = {player: army.copy() for player, army in self.armies.items()}
        return replace(self, armies=armies, markers=dict(self.markers), troops=dict(self.troops))

    @property
    def board(self) -> Board:
        return board_for(self.settings.players)

    @property
    def deck(self) -> list[str]:
        return list(UNITS if self.settings.nobility else BASE)

    @property
    def cards_each(self) -> int:
        return 4 if self.settings.players == 2 else 3

    @property
    def goal(self) -> int:
        return 6 if self.settings.players == 2 else 8

    @property
    def picker(self) -> int:
        order = _DRAFT_ORDER[self.settings.players]
        return self.clockwise(self.initiative)[order[-len(self.pool)]]

    @property
    def grant(self) -> Grant | None:
        return self.grants[-1] if self.grants else None

    @property
    def cause(self) -> str | None:
        return self.grants[-1].cause if self.grants else None

    @property
    def actor(self) -> int | None:
        """Whose choice is awaited, if anybody's."""
        if self.outcome or self.owed:
            return None
        return self.grants[-1].player if self.grants else self.turn or None

    @property
    def draws_due(self) -> dict[int, int]:
        """A short bag gives a short hand («Shortage of coins»)."""
        wanted = dict(self.owed) if self.turn or self.owed else dict.fromkeys(self.armies, HAND)
        return {player: min(n, self.armies[player].drawable) for player, n in wanted.items()}

    def clockwise(self, first: int) -> list[int]:
        count = self.settings.players
        return [(first - 1 + seat) % count + 1 for seat in range(count)]

    def held(self, side: str) -> list[int]:
        return sorted(hex for hex, holder in self.markers.items() if holder == side)

    def find(self, serial: int) -> Troop | None:
        return next((troop for troop in self.troops.values() if troop.serial == serial), None)

    def troops_of(self, unit: str) -> list[Troop]:
        return [troop for troop in self.troops.values() if troop.unit == unit]

    def friends(self, player: int) -> list[Troop]:
        side = faction(player)
        return [troop for troop in self.troops.values() if troop.side == side]

    def enemies(self, player: int) -> list[Troop]:
        return self.friends(player + 1)

    def empty_beside(self, hex: int) -> list[int]:
        return [other for other in self.board.neighbours[hex] if other not in self.troops]

    def allow(self, *grants: Grant) -> None:
        """They are answered in this order, and before any given earlier."""
        self.grants += grants[::-1]

    def shift(self, troop: Troop, to: int) -> Troop:
        del self.troops[troop.hex]
        self.troops[to] = moved = troop._replace(hex=to)
        return moved

    def restack(self, troop: Troop, change: int) -> Troop:
        self.troops[troop.hex] = changed = troop._replace(height=troop.height + change)
        if not changed.height:
            del self.troops[troop.hex]
        return changed
