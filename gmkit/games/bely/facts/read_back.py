"""A report as one would repeat it by radio: field, officer, number, name, and what happened."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import HQ, PLACE_NAMES
from gmkit.games.bely.state.scenario import Unit

LONGEST = 150  # Two rows of the smallest console, less what wrapping wastes.


def units_read_back(
    state: Division, units: Iterable[str], what: str, where: Callable[[Piece], str] | None = None
) -> str:
    """Each unit is put where it may be fighting, unless `where` knows better.

    If the units' names would make it too long, it has only their numbers.
    """
    places: dict[str, dict[str, list[Unit]]] = {}
    for piece in filter(None, map(state.pieces.get, units)):
        place = where(piece) if where else next(iter(state.fields_of(piece)), HQ)
        places.setdefault(place, {}).setdefault(state.name(piece.officer), []).append(piece.unit)

    def spoken(word: Callable[[Unit], str]) -> str:
        parts = []
        for place, owners in places.items():
            owned = (f"{name}: {', '.join(map(word, own))}" for name, own in owners.items())
            parts.append(f"{PLACE_NAMES[place]}, {'; '.join(owned)}")
        return f"{'. '.join(parts)} — {what}"

    return full if len(full := spoken(str)) <= LONGEST else spoken(lambda unit: unit.id)


def from_post(state: Division, officer: str, what: str) -> str:
    known = state.officers.get(officer)
    return f"{PLACE_NAMES[known.post if known else HQ]}: {what}"
