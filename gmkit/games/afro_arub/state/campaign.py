"""The state of a campaign."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.name import Name
from gmkit.games.afro_arub.state.hexes import distance
from gmkit.games.afro_arub.state.nouns import FIRST_PURSE, LEADER_POINTS, Base, Phase
from gmkit.games.afro_arub.state.scenario import SEA, Province, Scenario, TroopType, named


class Fate(StrEnum):
    FREE = "free"
    DEAD = "dead"
    CAPTIVE = "captive"  # May yet be rescued.
    LOST = "lost"  # Brought to his captor's capital, or still a captive at the peace.


class Leader(NamedTuple):
    name: str = ""
    fate: Fate = Fate.FREE
    captor: int | None = None
    points: int = LEADER_POINTS  # Not yet put into attributes.
    attributes: Mapping[str, int] = {}
    medals: int = 0

    @property
    def needs_heir(self) -> bool:
        return self.fate in (Fate.DEAD, Fate.LOST)


@dataclass
class Player:
    id: str
    name: Name
    province: Province
    assets: Counter[str]
    leader: Leader = field(default_factory=Leader)

    @property
    def state(self) -> str:
        return self.province.state


@dataclass
class Unit:
    id: int
    kind: TroopType
    player: str
    strength: int
    hex: str | None  # None until it arrives, and once it is destroyed.
    due: int = 0  # The turn at whose end it arrives, or has its replacements.
    replacements: int = 0
    loaded: bool = False
    fell_at: str | None = None

    @property
    def is_ordered(self) -> bool:
        return self.strength > 0 and self.hex is None

    @property
    def last_hex(self) -> str | None:
        return self.hex or self.fell_at

    @property
    def label(self) -> UnitName:
        return UnitName(self.id, named(self.kind))


class UnitName(NamedTuple):
    id: int
    kind: Name

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


@dataclass
class Deposit:
    hex: str
    good: str
    holder: str | None
    level: int = 1
    upgraded: bool = False  # In this turn.
    worked_by: str | None = None  # The state that dug here last, in this war.
    destroyed: bool = False


class Score(NamedTuple):
    player: str
    cause: str
    number: int
    points: int


class Treaty(NamedTuple):
    """A war as it was settled."""

    winner: str
    scores: list[Score]
    totals: dict[str, int]
    control: dict[str, str | None]  # The state that held each hex of the invaded provinces.
    land: dict[str, int]  # Hexes due from each province.


class BuiltImprovement(NamedTuple):
    """An improvement that was paid for. It stays with its province."""

    province: str
    improvement: str
    hex: str | None


@dataclass
class Campaign:
    scenario: Scenario
    players: dict[str, Player]
    land: dict[str, str]  # The province of every hex that is in one.
    units: dict[int, Unit] = field(default_factory=dict)
    deposits: dict[str, Deposit] = field(default_factory=dict)
    phase: Phase = Phase.PEACE
    turn: int = 0
    occupied: dict[str, str] = field(default_factory=dict)  # From a site to the enemy who took it.
    isolated: frozenset[str] = frozenset()
    leaderless: frozenset[str] = frozenset()  # The states whose president has been taken.
    just_fallen: tuple[int, ...] = ()  # The units destroyed in this turn.
    scored: Counter[tuple[str, str]] = field(default_factory=Counter)  # By player and cause.
    treaties: tuple[Treaty, ...] = ()
    ceded: dict[str, str] = field(default_factory=dict)  # Since the last war: whose each hex was.
    works: tuple[BuiltImprovement, ...] = ()
    facts_applied: int = 0

    @classmethod
    def of(cls, scenario: Scenario) -> Campaign:
        provinces = scenario.provinces
        players = {
            starting.id: Player(
                starting.id,
                named(starting),
                provinces[starting.province],
                Counter(FIRST_PURSE._asdict()),
            )
            for starting in scenario.starting_players.values()
        }
        land = {place: letter for place, letter in scenario.terrain.items() if letter in provinces}
        campaign = cls(scenario, players, land)
        for place, good in scenario.deposits.items():
            campaign.deposits[place] = Deposit(place, good, campaign.land_owner(place))
        for player in players.values():
            for kind in scenario.troop_types.values():
                if kind.issued == player.province.office:  # «Presidents, chiefs»
                    number, home = len(campaign.units) + 1, campaign.home(player, kind)
                    campaign.units[number] = Unit(number, kind, player.id, kind.strength, home)
        return campaign

    def copy(self) -> Campaign:
        return replace(
            self,
            players={k: replace(it, assets=it.assets.copy()) for k, it in self.players.items()},
            land=dict(self.land),
            units={number: replace(unit) for number, unit in self.units.items()},
            deposits={place: replace(deposit) for place, deposit in self.deposits.items()},
            occupied=dict(self.occupied),
            ceded=dict(self.ceded),
            scored=self.scored.copy(),
        )

    @property
    def war(self) -> int:
        """The number of the war that is on, or that comes next."""
        return len(self.treaties) + 1

    @property
    def turns_played(self) -> int:
        return self.turn - (self.phase is Phase.WAR)

    @property
    def treaty(self) -> Treaty | None:
        """The last war's, until the next one starts."""
        return self.treaties[-1] if self.treaties and self.phase is Phase.PEACE else None

    def name(self, player: str) -> Name:
        return self.players[player].name

    def state_name(self, state: str) -> Name:
        return named(self.scenario.states[state])

    def state_of(self, player: str) -> str:
        return self.players[player].state

    def ruler(self, province: str) -> Player:
        return next(it for it in self.players.values() if it.province.letter == province)

    def land_owner(self, place: str) -> str | None:
        return self.ruler(self.land[place]).id if place in self.land else None

    def fielded(self) -> Iterator[Unit]:
        return (unit for unit in self.units.values() if unit.hex)

    def army(self, country: str) -> list[Unit]:
        return [unit for unit in self.fielded() if self.state_of(unit.player) == country]

    def headquarters(self, player: str) -> list[Unit]:
        return [it for it in self.units.values() if it.player == player and it.kind.headquarters]

    def borders(self, place: str, country: str) -> bool:
        provinces = self.scenario.provinces
        own = (other for other, letter in self.land.items() if provinces[letter].state == country)
        return any(distance(place, other) == 1 for other in own)

    def holding_state(self, site: str) -> str:
        occupier = self.occupied.get(site)
        return self.state_of(occupier) if occupier else self.scenario.sites[site].state

    def is_free(self, site: str) -> bool:
        return site not in self.occupied and site not in self.isolated

    def home(self, player: Player, kind: TroopType) -> str:
        state = self.scenario.states[player.state]
        bases = {Base.PORT: state.port, Base.AIRPORT: state.airport}
        return bases.get(kind.base, player.province.capital)

    def is_at_home(self, unit: Unit, place: str) -> bool:
        """«Troops». Ships may be at sea, and ships and aircraft at their state's base."""
        player = self.players[unit.player]
        afloat = unit.kind.base is Base.PORT and self.scenario.terrain[place] == SEA
        own = self.land.get(place) == player.province.letter
        return own or afloat or place == self.home(player, unit.kind)

    def send_everybody_home(self) -> None:
        for unit in self.units.values():
            if unit.strength and not (unit.hex and self.is_at_home(unit, unit.hex)):
                unit.hex = self.home(self.players[unit.player], unit.kind)
        for deposit in self.deposits.values():
            deposit.holder, deposit.worked_by = self.land_owner(deposit.hex), None  # «Resources»
