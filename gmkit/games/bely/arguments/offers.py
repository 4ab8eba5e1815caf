"""Which units and officers fit which verb just now. Completion offers them."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.games.bely.facts.debts import payable
from gmkit.games.bely.state.division import Division, Officer, Piece, debtor_of
from gmkit.games.bely.state.nouns import HQ, Spot, UnitState


def in_field_reserves(state: Division) -> list[Piece]:
    return [piece for field in state.held for piece in state.reserves(field)]


def in_battle(state: Division) -> list[Piece]:
    on_boards = [piece for field in state.held for piece in state.board(field)]
    return [*on_boards, *in_field_reserves(state)]


def able_to_pay(state: Division) -> Iterator[Piece]:
    for place in (*state.held, HQ):
        for piece in state.reserves(place):
            if (debt := payable(state, piece)) and not debt.overdue:
                yield piece


def wounded(state: Division) -> list[Piece]:
    return state.in_state(UnitState.WOUNDED)


def refittable(state: Division) -> list[Piece]:
    return [piece for piece in state.in_state(UnitState.EXHAUSTED) if piece.spot is Spot.HQ]


def standing(state: Division) -> list[Piece]:
    """Those of officers who are out come first: they wait for a transfer."""
    pieces = (piece for piece in state.pieces.values() if piece.state is not UnitState.DESTROYED)
    return sorted(pieces, key=lambda piece: state.officers[piece.officer].alive)


def every_unit(state: Division) -> list[Piece]:
    return list(state.pieces.values())


def debtors(state: Division) -> Iterator[str]:
    return map(debtor_of, state.debts)


def unconfirmed(state: Division) -> Iterator[str]:
    return (key.partition(":")[2] for key, _message in state.alerts)


def alive(officer: Officer) -> bool:
    return officer.alive


def out(officer: Officer) -> bool:
    return not officer.alive


def at_hq(officer: Officer) -> bool:
    return officer.alive and officer.post == HQ


def at_field(officer: Officer) -> bool:
    return officer.alive and officer.post != HQ


def free_to_move(officer: Officer) -> bool:
    return officer.alive and not officer.leads
