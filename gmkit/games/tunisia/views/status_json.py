"""The document of `status --json`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gmkit.games.tunisia.facts.repairs import points_left, territory_left
from gmkit.games.tunisia.state.campaign import Army, Campaign
from gmkit.games.tunisia.state.nouns import Side


def report(state: Campaign) -> dict[str, Any]:
    raid = state.this_turn.raid
    return {
        "outcome": state.outcome and state.outcome.value,
        "turn": state.turn,
        "phase": state.this_turn.phase.value,
        "initiative": _by_side(state.initiative),
        "wins": _by_side(state.wins),
        "air_left": state.air_left,
        "bombing": raid and raid._asdict(),
        "territories": [_territory(state, code) for code in state.owners],
        "armies": [_army(state, army) for army in state.armies.values()],
    }


def _by_side(counts: Mapping[Side, int]) -> dict[str, int]:
    return {side.value: counts[side] for side in Side}


def _territory(state: Campaign, code: str) -> dict[str, Any]:
    return {
        "id": code,
        "owner": state.owners[code].value,
        "repair_left": _by_side({side: territory_left(state, code, side) for side in Side}),
    }


def _army(state: Campaign, army: Army) -> dict[str, Any]:
    return {
        "id": army.id,
        "side": army.side.value,
        "territory": army.territory,
        "moved": army.moved,
        "tied_to": state.tied_to(army.id),
        "annihilated_in": army.lost_in,
        "repair_left": points_left(state, army),
        "units": {unit: strength.value for unit, strength in army.units.items()},
    }
