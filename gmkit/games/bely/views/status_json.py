"""The document of `status --json`."""

from __future__ import annotations

from typing import Any

from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.games.bely.facts.supply import gaps
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS, Fate, UnitState


def report(scene: Scene[Division]) -> dict[str, Any]:
    state, at = scene.state, scene.clock.at
    return {
        "game": "bely",
        "outcome": state.outcome,
        "clock": {
            "day": at.day,
            "phase": state.calendar.phase(at),
            "time": minutes(at.second),
            "running": scene.clock.running,
        },
        "stock": state.stock._asdict(),
        "supply_kopecks": state.supply,
        "units": [
            {
                "id": unit,
                "state": piece.state,
                "officer": piece.officer,
                "where": piece.spot if piece.state is UnitState.READY else None,
            }
            for unit, piece in state.pieces.items()
        ],
        "officers": [
            {"id": o.id, "fate": o.fate, "post": o.post, "leads": o.leads, "pistol": o.pistol}
            for o in state.officers.values()
            if o.fate is not Fate.ABSENT
        ],
        "fields": [
            {
                "id": field,
                "held": field not in state.fallen,
                "commanders": [officer.id for officer in state.commanders(field)],
                **({"board": state.boards[field].document()} if field in state.boards else {}),
            }
            for field in FIELDS
        ],
        "debts": [
            {
                "cause": debt.cause,
                "officer": debt.officer,
                "field": debt.field,
                "pieces": debt.pieces,
                "at": str(debt.at),
                "overdue": debt.overdue,
            }
            for debt in state.debts
        ],
        "delivery_gaps": [{"night": n, **gap._asdict()} for n, gap in gaps(state, at).items()],
    }
