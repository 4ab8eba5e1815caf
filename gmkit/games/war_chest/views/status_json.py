"""The document of `status --json`. Hidden piles are only counted, but for the viewer's own."""

from __future__ import annotations

from typing import Any

from gmkit.core.i18n import speaking
from gmkit.games.war_chest.facts.action import legal_moves
from gmkit.games.war_chest.facts.decrees import spied_hand
from gmkit.games.war_chest.facts.setup import missing_setup
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.board import FACTIONS
from gmkit.games.war_chest.state.cards import faction
from gmkit.games.war_chest.views.todo import line_of


def report(battle: Battle, viewer: int | None) -> dict[str, Any]:
    document = {
        "outcome": battle.outcome,
        "nobility": battle.settings.nobility,
        "round": battle.round,
        "initiative": battle.initiative or None,
        "turn": battle.picker if battle.pool and battle.initiative else battle.actor,
        "awaiting": _awaiting(battle),
        "control": {side: battle.held(side) for side in FACTIONS},
        "units": [
            {"hex": hex, "unit": troop.unit, "player": troop.owner, "coins": troop.height}
            for hex, troop in sorted(battle.troops.items())
        ],
        "players": [_player(battle, player) for player in battle.armies],
        "decrees": {
            decree: sorted(side for side, sealed in battle.seals if sealed == decree)
            for decree in battle.decrees
        },
        "draft": list(battle.pool),
    }
    return document if viewer is None else document | {"you": _own(battle, viewer)}


def _awaiting(battle: Battle) -> str | None:
    if battle.outcome:
        return None
    if missing_setup(battle):
        return "setup"
    return battle.cause or "coin" if battle.actor else "draw"


def _player(battle: Battle, player: int) -> dict[str, Any]:
    army = battle.armies[player]
    return {
        "player": player,
        "faction": faction(player),
        "cards": list(army.cards),
        "supply": {unit: army.supply.count(unit) for unit in army.cards},
        "face_up": sorted(army.face_up),
        "lost": sorted(army.lost),
        "hand": len(army.hand),
        "bag": len(army.bag),
        "face_down": len(army.face_down),
    }


def _own(battle: Battle, player: int) -> dict[str, Any]:
    army, acts = battle.armies[player], battle.actor == player
    with speaking("en"):
        legal = [line_of(action, battle) for action in legal_moves(battle)] if acts else []
    return {
        "player": player,
        "hand": list(army.hand),
        "bag": sorted(army.bag),
        "face_down": sorted(army.face_down),
        "spied": list(spied_hand(battle)) if acts else [],
        "legal": legal,
    }
