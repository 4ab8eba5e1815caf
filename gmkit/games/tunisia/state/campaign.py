"""The state of a campaign, and what can be read off it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.i18n import Joined
from gmkit.core.name import Name
from gmkit.games.tunisia.state.nouns import Side, Strength
from gmkit.games.tunisia.state.scenario import Scenario, StartingArmy


class Phase(StrEnum):
    BOMBING = "bombing"
    FIGHTING = "fighting"  # Moves and battles, in any order.
    REPAIRS = "repairs"


class Spending(NamedTuple):
    """An army's repairs in one step: at the turn's end, or between two battles."""

    points: int = 0
    units: frozenset[str] = frozenset()


class Army(NamedTuple):
    id: str
    starting: StartingArmy
    territory: str | None  # None while it is annihilated.
    units: Mapping[str, Strength]
    lost_in: int | None = None  # The turn of its annihilation.
    # The rest lasts for one turn.
    marched: bool = False  # It has used its move, even if the bombing stopped it.
    moved: bool = False
    beaten: bool = False  # It did not win its last battle, and has not retreated since.
    unreported: bool = False  # Its last battle has no losses entered.
    repairs: Spending = Spending()
    between_battles: Spending = Spending()

    @classmethod
    def raised(cls, code: str, starting: StartingArmy, territory: str) -> Army:
        return cls(code, starting, territory, dict.fromkeys(starting.units, Strength.FULL))

    @property
    def name(self) -> Name:
        return self.starting.name

    @property
    def side(self) -> Side:
        return self.starting.side

    @property
    def damaged(self) -> list[str]:
        return [unit for unit, left in self.units.items() if left is not Strength.FULL]

    def rested(self) -> Army:
        return Army(self.id, self.starting, self.territory, self.units, self.lost_in)


class Raid(NamedTuple):
    territory: str
    roll: int


class FoughtBattle(NamedTuple):
    """A battle of this turn."""

    territory: str
    armies: tuple[str, ...]
    winner: Side | None
    air: int


@dataclass
class ThisTurn:
    """What has happened in this turn. Its values are replaced, never changed in place."""

    phase: Phase = Phase.BOMBING
    raid: Raid | None = None
    battles: tuple[FoughtBattle, ...] = ()
    pins: Mapping[str, str] = field(default_factory=dict)  # From an army to the one it pins.
    missions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Of battles to come.
    orders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    repairs: tuple[tuple[str, Side, int], ...] = ()  # Where, whose, and how many points.
    ports: frozenset[str] = frozenset()  # Those that are used up.
    fallen: frozenset[str] = frozenset()  # Taken through the losses of their last battles.


@dataclass
class Campaign:
    scenario: Scenario
    owners: dict[str, Side]
    armies: dict[str, Army]
    initiative: Mapping[Side, int]
    this_turn: ThisTurn
    turn: int = 1
    outcome: Side | None = None

    @classmethod
    def opening(cls, scenario: Scenario) -> Campaign:
        owners = {code: territory.owner for code, territory in scenario.territories.items()}
        armies = {code: Army.raised(code, it, it.territory) for code, it in scenario.armies.items()}
        return cls(scenario, owners, armies, dict.fromkeys(Side, 0), ThisTurn())

    def copy(self) -> Campaign:
        this_turn = replace(self.this_turn)
        return replace(
            self, owners=dict(self.owners), armies=dict(self.armies), this_turn=this_turn
        )

    def put(self, army: Army) -> None:
        self.armies[army.id] = army

    def place(self, territory: str) -> Name:
        return self.scenario.territories[territory].name

    def names(self, armies: Iterable[str]) -> Joined:
        return Joined(self.armies[army].name for army in armies)

    def at(self, territory: str, side: Side) -> list[str]:
        armies = self.armies.values()
        return [army.id for army in armies if army.territory == territory and army.side is side]

    def holds(self, territory: str, side: Side | None = None) -> bool:
        """Whether its owner, or else `side`, has armies enough there to keep it («Holding»)."""
        owner, size = side or self.owners[territory], self.scenario.territories[territory].size
        attackers = len(self.at(territory, owner.enemy))
        return len(self.at(territory, owner)) >= min(size.armies, attackers)

    def fresh(self, territory: str, side: Side) -> list[str]:
        """Its armies there that have not fought there in this turn, in the order chosen."""
        battles = (battle for battle in self.this_turn.battles if battle.territory == territory)
        fought = {army for battle in battles for army in battle.armies}
        present, order = self.at(territory, side), self.this_turn.orders.get(territory, ())
        queue = dict.fromkeys([*order, *present])
        return [army for army in queue if army in present and army not in fought]

    def has_battle_left(self, territory: str) -> bool:
        return any(self.fresh(territory, side) and self.at(territory, side.enemy) for side in Side)

    def has_fought(self, army: str) -> bool:
        return any(army in battle.armies for battle in self.this_turn.battles)

    def tied_to(self, army: str) -> str | None:
        """The enemy that it pins, or that pins it."""
        pins = self.this_turn.pins
        return pins.get(army) or next((by for by, held in pins.items() if held == army), None)

    def bombing(self, territory: str) -> int:
        """The die of this turn's bombing there, or 0."""
        raid = self.this_turn.raid
        return raid.roll if raid and raid.territory == territory else 0

    @property
    def wins(self) -> dict[Side, int]:
        return {
            side: sum(battle.winner is side for battle in self.this_turn.battles) for side in Side
        }

    @property
    def leader(self) -> Side | None:
        """The side with the greater initiative («Initiative»)."""
        return next((s for s in Side if self.initiative[s] > self.initiative[s.enemy]), None)

    @property
    def airfields(self) -> int:
        """How many the Axis holds («Facilities», «Air support»)."""
        territories = self.scenario.territories.items()
        return sum(it.airfield and self.owners[code] is Side.AXIS for code, it in territories)

    @property
    def air_left(self) -> int:
        return max(self.airfields - sum(battle.air for battle in self.this_turn.battles), 0)
