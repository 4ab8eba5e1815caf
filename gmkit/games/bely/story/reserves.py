"""Why a reserve was as low as it was: where all the other units were."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.nouns import Spot, UnitState
from gmkit.games.bely.story.past import Grounds
from gmkit.games.bely.story.wording import of_units, series

_ = Translator(__name__)


class _Reason(IntEnum):
    ON_BOARD = auto()
    ELSEWHERE = auto()
    EXHAUSTED = auto()
    NOT_REFITTED = auto()
    UNAFFORDABLE = auto()
    WOUNDED = auto()
    WAITING = auto()
    STRANDED = auto()
    DESTROYED = auto()
    GIVEN = auto()


def whereabouts(
    state: Division, grounds: Grounds, officers: Sequence[Officer], board: str | None
) -> tuple[str, list[Entry]]:
    """Of their units that are in no reserve of use, and of all on a `board`, with the entries."""
    groups: dict[_Reason, list[str]] = defaultdict(list)
    entries: list[Entry] = []
    for unit, reason, behind in _missing(state, grounds, officers, board):
        groups[reason].append(unit)
        entries += behind
    parts = [_part(reason, len(groups[reason])) for reason in sorted(groups)]
    return series(parts) if parts else "", entries


def _missing(
    state: Division, grounds: Grounds, officers: Sequence[Officer], board: str | None
) -> Iterator[tuple[str, _Reason, Sequence[Entry]]]:
    owners = {officer.id: officer for officer in officers}
    for unit, piece in state.pieces.items():
        owner = owners.get(piece.officer)
        if board and piece.field == board:
            yield unit, _Reason.ON_BOARD, grounds.units.get(unit, ())
        elif owner is None:
            if orders := [grounds.given[it][unit] for it in owners if unit in grounds.given[it]]:
                yield unit, _Reason.GIVEN, orders
        elif piece.spot is not Spot.RESERVE:
            shortage = [grounds.shortages[unit]] if unit in grounds.shortages else []
            reason = _reason(state, piece, owner, unaffordable=bool(shortage))
            yield unit, reason, [*grounds.units.get(unit, ()), *shortage]
        elif not owner.alive:
            yield unit, _Reason.STRANDED, list(filter(None, [grounds.exits.get(owner.id)]))


def _reason(state: Division, piece: Piece, owner: Officer, *, unaffordable: bool) -> _Reason:
    match piece.state:
        case UnitState.READY if piece.field:
            return _Reason.ON_BOARD if piece.field == owner.post else _Reason.ELSEWHERE
        case UnitState.READY:
            return _Reason.WAITING
        case UnitState.WOUNDED:
            return _Reason.WOUNDED
        case UnitState.DESTROYED:
            return _Reason.DESTROYED
    if unaffordable:
        return _Reason.UNAFFORDABLE
    return _Reason.NOT_REFITTED if piece.since.day < state.day else _Reason.EXHAUSTED


def _part(reason: _Reason, n: int) -> str:
    parts = {
        _Reason.ON_BOARD: _.later_plural("{it} was on the board", "{it} were on the board", n),
        _Reason.ELSEWHERE: _.later_plural(
            "{it} was on the other board", "{it} were on the other board", n
        ),
        _Reason.EXHAUSTED: _.later_plural("{it} was exhausted", "{it} were exhausted", n),
        _Reason.NOT_REFITTED: _.later_plural(
            "{it} had not been refitted overnight", "{it} had not been refitted overnight", n
        ),
        _Reason.UNAFFORDABLE: _.later_plural(
            "{it} could not be refitted for want of stock",
            "{it} could not be refitted for want of stock",
            n,
        ),
        _Reason.WOUNDED: _.later_plural("{it} was wounded", "{it} were wounded", n),
        _Reason.WAITING: _.later_plural("{it} was waiting at HQ", "{it} were waiting at HQ", n),
        _Reason.STRANDED: _.later_plural(
            "{it} had been left without an officer", "{it} had been left without an officer", n
        ),
        _Reason.DESTROYED: _.later_plural("{it} had been destroyed", "{it} had been destroyed", n),
        _Reason.GIVEN: _.later_plural("{it} had been handed over", "{it} had been handed over", n),
    }
    return str(parts[reason]._replace(values={"n": n, "it": of_units(n)}))
