"""What a scenario fixes: the map, the armies and the missions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from gmkit.core.name import Name
from gmkit.core.stored_scenario import from_stored
from gmkit.games.tunisia.state.nouns import SIZES, Side, Size


class Territory(NamedTuple):
    name: Name
    size: Size
    owner: Side  # At the start.
    station: bool
    airfield: bool
    port: bool
    roads: tuple[str, ...]
    rails: tuple[str, ...]


class Unit(NamedTuple):
    name: Name
    cost: int


class StartingArmy(NamedTuple):
    """An army as it takes the field."""

    name: Name
    side: Side
    territory: str
    units: Mapping[str, Unit]


class Scenario(NamedTuple):
    title: Name
    turns: int
    first: Side | None  # None if the sides move in any order.
    goal: str  # Tunis («Goal»).
    base: str | None  # Medjez el-Bab («Annihilated armies»).
    territories: Mapping[str, Territory]
    armies: Mapping[str, StartingArmy]
    missions: Mapping[str, Name]
    map: tuple[tuple[str, ...], ...] = ()  # Rows of ids and blanks, from the north.

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Scenario:
        """From the form that a journal embeds."""
        places = stored["territories"]
        territories = {each["id"]: _territory(each, places) for each in places}
        missions = {each["id"]: Name(*each["name"]) for each in stored["missions"]}
        return from_stored(cls, stored, territories=territories, missions=missions)


def _territory(own: Mapping[str, Any], everywhere: list[Mapping[str, Any]]) -> Territory:
    def linked(way: str) -> tuple[str, ...]:
        return tuple(it["id"] for it in everywhere if it["id"] in own[way] or own["id"] in it[way])

    size = SIZES[own["size"]]
    return from_stored(Territory, own, size=size, roads=linked("roads"), rails=linked("rails"))
