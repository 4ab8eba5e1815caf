"""Who controls each hex («Control»)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from gmkit.games.afro_arub.state.campaign import Campaign, Unit
from gmkit.games.afro_arub.state.hexes import distance


class Zone(NamedTuple):
    hex: str
    radius: int
    state: str
    player: str


def radius(unit: Unit) -> int:
    is_weak = 2 * unit.strength < unit.kind.strength
    return max(unit.kind.radius - is_weak, 0)


def controller(place: str, zones: Iterable[Zone]) -> str | None:
    """The player of the nearest unit that reaches the hex; nobody, if two states tie."""
    reaching = [(far, zone) for zone in zones if (far := distance(place, zone.hex)) <= zone.radius]
    least = min((far for far, _zone in reaching), default=0)
    nearest = [zone for far, zone in reaching if far == least]
    return nearest[0].player if len({zone.state for zone in nearest}) == 1 else None


def control(state: Campaign) -> dict[str, str | None]:
    """Every hex of the provinces in which foreign troops stand, with its player."""
    zones = [
        Zone(unit.hex, radius(unit), state.state_of(unit.player), unit.player)
        for unit in state.units.values()
        if unit.hex
    ]
    invaded = {
        letter
        for zone in zones
        if (letter := state.land.get(zone.hex))
        and state.scenario.provinces[letter].state != zone.state
    }
    return {
        place: controller(place, zones) for place, letter in state.land.items() if letter in invaded
    }
