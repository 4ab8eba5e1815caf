"""Where the ledger has each piece, and how it might have come to lie somewhere else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import combinations
from math import prod
from typing import NamedTuple

from gmkit.core.i18n import Message, Translator
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.games.bely.facts.debts import payable
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import HQ, PLACE_NAMES, PLACE_TERMS, STATE_TERMS, Spot, UnitState

_ = Translator(__name__)

# A ready piece lies at a place; any other is counted by its state, wherever it is.
PILE_TERMS = (*PLACE_TERMS, *(term for term in STATE_TERMS if term.code != UnitState.READY))
PILE_NAMES = {
    **PLACE_NAMES,
    UnitState.EXHAUSTED: _.later("Exhausted"),
    UnitState.WOUNDED: _.later("Wounded"),
    UnitState.DESTROYED: _.later("Destroyed"),
}
_MOST_CAUSES = 3


class Cause(Enum):
    """With the weight that ranks it."""

    GIVEN = 9, _.later("given to an attack, and not reported")
    UNCLAIMED = 8, _.later("brought to HQ, their officer being out of the game")
    REMOVED = 6, _.later("taken off the board, and not reported")
    NOT_FETCHED = 5, _.later("restored, and left at HQ")
    FETCHED = 5, _.later("carried out to the field before nightfall")
    TAKEN = 4, _.later("taken by the enemy, and not reported")
    RESTORED = 3, _.later("restored without an entry")
    MISREPORTED = 2, _.later("reported in error, and still in play")
    MOVED = 1, _.later("gone with their officer, whose move was not logged")

    def __init__(self, weight: int, words: Message) -> None:
        self.weight, self.words = weight, words


class Doubt(NamedTuple):
    """So many of these units may have gone from one pile to another."""

    cause: Cause
    source: str
    target: str
    units: tuple[str, ...]  # The likeliest first.
    pieces: int


def pile_of(state: Division, piece: Piece) -> str:
    if piece.state is not UnitState.READY:
        return piece.state.value
    return piece.field or (HQ if piece.spot is Spot.HQ else state.officers[piece.officer].post)


def explanations(state: Division, surplus: Mapping[str, int]) -> list[tuple[Doubt, ...]]:
    """The smallest sets of doubts that give each tallied pile its surplus, the likeliest first."""
    doubts = [
        doubt
        for doubt in _doubts(state)
        if surplus.get(doubt.source, -1) < 0 < surplus.get(doubt.target, 1)
        and (doubt.source in surplus or doubt.target in surplus)
    ]
    for size in range(1, _MOST_CAUSES + 1):
        sets = (_shared_out(causes, surplus) for causes in combinations(doubts, size))
        if found := [causes for causes in sets if causes]:
            return sorted(found, key=lambda causes: -prod(d.cause.weight for d in causes))
    return []


def _shared_out(doubts: Sequence[Doubt], surplus: Mapping[str, int]) -> tuple[Doubt, ...] | None:
    """Each takes as many pieces as it can, those that join two tallied piles first."""
    left, shared = dict(surplus), []
    for doubt in sorted(doubts, key=lambda d: not (d.source in left and d.target in left)):
        most = len(doubt.units)
        pieces = min(most, -left.get(doubt.source, -most), left.get(doubt.target, most))
        if pieces < doubt.pieces:
            return None
        for pile, change in (doubt.source, pieces), (doubt.target, -pieces):
            if pile in left:
                left[pile] += change
        shared.append(doubt._replace(pieces=pieces))
    return None if any(left.values()) else tuple(shared)


def _doubts(state: Division) -> Iterator[Doubt]:
    """Each with the fewest pieces that it can move."""
    agreed: dict[str, Moment] = defaultdict(lambda: SETUP)
    agreed.update((pile, tally.at) for tally in state.tallies for pile in tally.agreed)
    groups: dict[tuple[Cause, str, str], list[str]] = defaultdict(list)
    pieces = state.pieces.values()
    for piece in sorted(pieces, key=lambda p: (p.spot is Spot.BOARD, p.since), reverse=True):
        source = pile_of(state, piece)
        for cause, target in _ways_out(state, piece, source):
            # What was logged before either pile was found right is not in doubt.
            checked = piece.since <= max(agreed[source], agreed[target])
            if target != source and not (
                checked and cause in (Cause.NOT_FETCHED, Cause.MISREPORTED)
            ):
                groups[cause, source, target].append(piece.unit.id)
    yield from (Doubt(*key, tuple(units), 1) for key, units in groups.items())
    for officer in state.officers.values():
        units = tuple(piece.unit.id for piece in state.reserve(officer.id))
        for place in (HQ, *state.held) if officer.alive and units else ():
            if place != officer.post:
                yield Doubt(Cause.MOVED, officer.post, place, units, len(units))


def _ways_out(state: Division, piece: Piece, pile: str) -> Iterator[tuple[Cause, str]]:
    owner = state.officers[piece.officer]
    if piece.state is not UnitState.READY:
        yield Cause.MISREPORTED, owner.post
        if piece.state is not UnitState.DESTROYED and piece.spot is Spot.HQ:
            yield Cause.RESTORED, HQ if state.by_day else owner.post
    elif piece.spot is Spot.HQ:
        yield Cause.FETCHED, owner.post
    elif piece.spot is Spot.RESERVE and not owner.alive:
        yield Cause.UNCLAIMED, HQ
    else:
        if piece.spot is Spot.RESERVE:
            yield Cause.NOT_FETCHED, HQ
            if payable(state, piece):
                yield Cause.GIVEN, UnitState.DESTROYED if piece.unit.is_tank else UnitState.WOUNDED
        # Nobody overlooks the loss of a commander's piece.
        if pile != HQ and not state.leader(piece.unit.id):
            yield Cause.REMOVED, UnitState.EXHAUSTED
            yield Cause.TAKEN, UnitState.DESTROYED
