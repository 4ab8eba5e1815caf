"""A field's pieces by officer, each with what can be reported of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gmkit.core.i18n import Translator, Words
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.debts import payable
from gmkit.games.bely.phones.scope import is_at
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.nouns import TYPE_NAMES, Spot, UnitState

_ = Translator(__name__)

Document = dict[str, Any]

# Each verb's button, its hint, and where it leaves the piece. They keep this order on the page.
_REPORTS = {
    "place": (_.later("Placed"), _.later("onto the board"), "board"),
    "exhaust": (_.later("Taken off"), _.later("by our side: exhausted"), "away"),
    "capture": (_.later("Captured"), _.later("by the Germans: destroyed"), "away"),
    "wound": (_.later("Given up"), _.later("to a barrage or to tanks"), "away"),
}


def reports() -> list[Document]:
    """A piece's number completes each line."""
    return [
        {"verb": verb, "line": line(verb, ""), "label": label, "hint": hint, "leaves": leaves}
        for verb, (label, hint, leaves) in _REPORTS.items()
    ]


def groups(state: Division, field: str) -> list[Document]:
    """A piece that is gone keeps its button, so that the others do not move under a thumb."""
    here = state.posted(field)
    present, led = {it.id for it in here}, {it.leads for it in here}
    others = [piece for piece in state.pieces.values() if piece.officer not in present]
    found = []
    for officer in here:
        inherited = [piece for piece in others if piece.unit.id == officer.leads]
        group = _group(state, field, officer.name, [*inherited, *state.owned(officer.id)])
        found.append(group | {"lead": None if officer.leads else _lead(officer)})
    if left := [piece for piece in others if piece.field == field and piece.unit.id not in led]:
        found.append(_group(state, field, _.later("Left on the board"), left))
    if unsure := [piece for piece in others if not piece.field and field in state.fields_of(piece)]:
        title = _.later("Of those who have gone, if still on the board")
        found.append(_group(state, field, title, unsure) | {"folded": True})
    return found


def unlogged(state: Division, field: str, officer: str | None = None) -> list[str]:
    """Pieces that may be on the board unknown to the master, since `place` is optional."""
    return [piece.unit.id for piece in state.reserves(field) if officer in (None, piece.officer)]


def _lead(officer: Officer) -> Document:
    return {
        "line": line("lead", officer.word, ""),
        "label": _.later("GIPF piece: {name}", name=officer.name),
        "hint": _.later("he enters the board on this unit"),
        "leaves": "board",
    }


def _group(state: Division, field: str, title: Words, pieces: Iterable[Piece]) -> Document:
    return {"title": title, "pieces": [_piece(state, field, piece) for piece in pieces]}


def _piece(state: Division, field: str, piece: Piece) -> Document:
    """What has become of a piece that is away is HQ's business."""
    unit, owner = piece.unit, state.officers[piece.officer]
    fights = piece.state is UnitState.READY and piece.spot is not Spot.HQ
    if not (fights and is_at(state, piece, field)):
        where = "away"
    elif piece.field:
        where = "board"
    else:
        where = "reserve" if owner.alive and owner.post == field else "unsure"
    leader = state.leader(unit.id) if where == "board" else None
    debt = payable(state, piece) if where == "reserve" else None
    return {
        "id": unit.id,
        "name": unit.name or TYPE_NAMES.get(unit.type, unit.type),
        "tank": unit.is_tank,
        "where": where,
        "leader": leader and leader.name,
        "pays": bool(debt and not debt.overdue),
    }
