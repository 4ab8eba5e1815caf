"""The battle as `status --json`."""

from __future__ import annotations

from typing import Any

from gmkit.games.disk_wars.state.battle import Battle, Player
from gmkit.games.disk_wars.state.table import Disk


def report(state: Battle) -> dict[str, Any]:
    turn = state.turn
    return {
        "outcome": state.outcome,
        "round": state.round,
        "phase": state.phase.value,
        "first": state.first,
        "turn": turn.id if turn else None,
        "players": [_player(state, player) for player in state.players.values()],
        "disks": [_disk(state, disk) for disk in state.in_play],
    }


def _player(state: Battle, player: Player) -> dict[str, Any]:
    living = {*state.table.disks, *player.stack}
    own = (id for id, disk in state.all_disks.items() if disk.player == player.id)
    return {
        "id": player.id,
        "points": player.points,
        "reinforcements": list(player.stack),
        "spells": list(player.spells),
        "lost": [id for id in own if id not in living],
    }


def _disk(state: Battle, disk: Disk) -> dict[str, Any]:
    return {
        "id": disk.id,
        "name": disk.profile.name.english,
        "player": disk.player,
        **state.table.stats(disk)._asdict(),
        "speed": disk.speed,
        "damage": disk.damage,
        "wounds": disk.wounds,
        "activated": disk.activated,
        "berserk": disk.berserk,
        "on": list(disk.on),
        "over": list(disk.over),
        "terrain": list(disk.terrain),
    }
