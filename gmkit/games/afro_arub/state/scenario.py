"""What the rules leave to the referee: the map, the players, the troops and the appendices."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from gmkit.core.name import Name
from gmkit.core.text import is_cyrillic
from gmkit.games.afro_arub.state.hexes import hex_at
from gmkit.games.afro_arub.state.nouns import ARMS, PRESIDENT, Base, Price

SEA, UNCLAIMED = "~", "*"


class Item(NamedTuple):
    """What every list of a scenario says of its items."""

    id: str
    name: str


class Country(NamedTuple):
    id: str
    name: str
    port: str
    airport: str


class Province(NamedTuple):
    letter: str
    state: str
    office: str  # The president's province is the state's capital province.
    capital: str
    villages: list[str]

    @property
    def settlements(self) -> list[str]:
        return [self.capital, *self.villages]


class StartingPlayer(NamedTuple):
    """A player as the campaign begins."""

    id: str
    name: str
    tribe: str
    province: str


class TroopType(NamedTuple):
    """A line of the catalogue of troops."""

    id: str
    name: str
    arm: str
    mbubuz: int
    money: int
    strength: int
    radius: int
    repair: list[int]  # The price of one replacement.
    issued: str  # The office that has one by right, if any.
    digs: bool
    truck: bool
    mercenary: bool
    headquarters: bool

    @property
    def price(self) -> Price:
        return Price(self.mbubuz, self.money)

    @property
    def base(self) -> Base:
        return ARMS[self.arm].base


class Improvement(NamedTuple):
    id: str
    name: str
    points: int
    office: str  # Empty if anybody may have it.
    enlarges: str = ""  # The base that gains a place by it, if any.


class PeaceTerms(NamedTuple):
    """Of every peace («Strategic phase»)."""

    land_cap: int | None
    leader_points: int
    loser_mbubuz: int
    loser_money: int


def terrain(rows: list[list[str]]) -> dict[str, str]:
    """Each hex's letter on the map."""
    return {
        hex_at(column, row): letter
        for row, letters in enumerate(rows, 1)
        for column, letter in enumerate(letters, 1)
    }


class Scenario:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.title: str = stored["title"]
        self.rows: list[list[str]] = stored["map"]
        self.terrain = terrain(self.rows)
        self.states = {it["id"]: Country(**it) for it in stored["states"]}
        self.provinces = {it["letter"]: Province(**it) for it in stored["provinces"]}
        self.starting_players = {it["id"]: StartingPlayer(**it) for it in stored["players"]}
        self.deposits: dict[str, str] = stored["deposits"]
        self.troop_types = {it["id"]: TroopType(**it) for it in stored["units"]}
        self.improvements = {it["id"]: Improvement(**it) for it in stored["improvements"]}
        self.attributes = {it["id"]: Item(**it) for it in stored["attributes"]}
        self.terms = PeaceTerms(**stored["peace"])
        self.settlements = {
            place: province
            for province in self.provinces.values()
            for place in province.settlements
        }
        self.seats_of_government = {
            province.state: province
            for province in self.provinces.values()
            if province.office == PRESIDENT
        }
        # Settlements, ports and airports: what can be occupied or isolated, and is never ceded.
        self.sites = {
            place: self.seats_of_government[state.id]
            for state in self.states.values()
            for place in (state.port, state.airport)
        } | self.settlements


Listed = Item | Country | StartingPlayer | TroopType | Improvement


def named(item: Listed) -> Name:
    """Its name in the language that the name is in, and its id in the other."""
    return Name(item.id, item.name) if is_cyrillic(item.name) else Name(item.name, item.id)
