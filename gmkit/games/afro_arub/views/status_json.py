"""The document of `status --json`."""

from __future__ import annotations

from typing import Any

from gmkit.games.afro_arub.facts.deposits import digger
from gmkit.games.afro_arub.state.campaign import Campaign, Deposit, Player, Unit
from gmkit.games.afro_arub.state.control import radius
from gmkit.games.afro_arub.state.nouns import AMMO, LEVELS, MBUBUZ, MONEY, MORALE_LOSS, POINTS
from gmkit.games.afro_arub.state.score import WarResult, land_owed
from gmkit.games.afro_arub.views.panels import stock


def report(state: Campaign) -> dict[str, Any]:
    """From a peace until the next war, the scores and the control are those of that peace."""
    result = state.treaty or WarResult(state)
    return {
        "outcome": state.treaty.winner if state.treaty else None,
        "phase": state.phase.value,
        "war": state.war - bool(state.treaty),
        "turn": state.turn,
        "winners": [treaty.winner for treaty in state.treaties],
        "states": [
            {"id": code, "score": total, "morale": -MORALE_LOSS * (code in state.leaderless)}
            for code, total in result.totals.items()
        ],
        "players": [_player(player) for player in state.players.values()],
        "units": [_unit(unit) for _number, unit in sorted(state.units.items())],
        "deposits": [_deposit(state, deposit) for deposit in state.deposits.values()],
        "occupied": dict(state.occupied),
        "isolated": sorted(state.isolated),
        "control": result.control,
        "scores": [score._asdict() for score in result.scores],
        "land_owed": land_owed(state),
        "provinces": {
            letter: sorted(place for place, own in state.land.items() if own == letter)
            for letter in state.scenario.provinces
        },
        "improvements": [work._asdict() for work in state.works],
    }


def _player(player: Player) -> dict[str, Any]:
    return {
        "id": player.id,
        "state": player.state,
        "province": player.province.letter,
        "office": player.province.office,
        **{asset: player.assets[asset] for asset in (MBUBUZ, MONEY, AMMO, POINTS)},
        "goods": stock(player),
        "leader": player.leader._replace(attributes=dict(player.leader.attributes))._asdict(),
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return {
        "id": unit.id,
        "player": unit.player,
        "kind": unit.kind.id,
        "strength": unit.strength,
        "hex": unit.hex,
        "radius": radius(unit),
        "replacements": unit.replacements,
        "due": unit.due if unit.is_ordered or unit.replacements else None,
        "loaded": unit.loaded,
    }


def _deposit(state: Campaign, deposit: Deposit) -> dict[str, Any]:
    level, unit = LEVELS[deposit.level], digger(state, deposit)
    return {
        "hex": deposit.hex,
        "good": deposit.good,
        "holder": deposit.holder,
        "worker": unit.id if unit else None,
        "destroyed": deposit.destroyed,
        "level": deposit.level,
        "output": level.output,
        "defence": level.defence,
        "visibility": level.visibility,
        "airfield": level.airfield,
    }
