"""A sensible staff's orders: who stands where, and with which units (§2.2, §2.3, §2.5)."""

from __future__ import annotations

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.games.bely.facts.attacks import reserves_without_tanks
from gmkit.games.bely.facts.debts import Empty, Wound
from gmkit.games.bely.facts.officers import Lead, Relieve, Send
from gmkit.games.bely.facts.units import Transfer
from gmkit.games.bely.rehearsal.master import Master
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS, HQ, Spot, UnitState

_ = Translator(__name__)

LOW = 4  # A field with fewer pieces to give gets a relief: a breakthrough may ask for as many.
HAND = 6  # What an officer is sent out with.


class Staff:
    def __init__(self, master: Master) -> None:
        self._master = master
        posts = [role.post for role in self._state.scenario.officers]
        self._garrisons = {
            field: max(posts.count(field), len(self._state.posted(field)), 1) for field in FIELDS
        }

    @property
    def _state(self) -> Division:
        return self._master.state

    def take_posts(self) -> None:
        """For a scenario that leaves it to the set-up to name the commanders."""
        for field in FIELDS:
            if not self._state.posted(field) and (officer := self._richest(HQ)):
                self._master.enter(Send(officer.id, field))
            if self._state.commanders(field):
                continue
            if not (piece := self.next_to_enter(field)):
                message = _(
                    "A rehearsal needs an officer with a unit {where}, and there is none to send",
                    where=AT_PLACE[field],
                )
                raise BadInput(message)
            self._master.enter(Lead(piece.officer, (piece.unit.id,)))

    def pay_debts(self) -> None:
        """With the units that cost least to treat, and with a tank only if nothing else is left."""
        while (state := self._state).debts:
            debt = state.debts[0]
            if debt.officer:
                pieces = state.reserve(debt.officer)
            else:
                pieces = reserves_without_tanks(state, debt.field or HQ)
            pieces.sort(key=lambda piece: (piece.unit.is_tank, piece.unit.medicine))
            if given := tuple(piece.unit.id for piece in pieces[: debt.pieces]):
                self._master.enter(Wound(given))
            else:
                self._master.enter(Empty(debt.officer, None if debt.officer else debt.field))

    def next_to_enter(self, field: str) -> Piece | None:
        """From the smallest hand, which is the next to be relieved. Tanks wait for tanks (§3.4)."""
        pieces = self._state.reserves(field)
        owners = [piece.officer for piece in pieces]
        return min(
            pieces,
            key=lambda p: (p.unit.is_tank, owners.count(p.officer), p.unit.shells),
            default=None,
        )

    def spare(self) -> list[Piece]:
        """The ready units that an order can give to a relief."""
        fighting = {o.id for o in self._state.officers.values() if o.post != HQ and o.alive}
        ready, waiting = UnitState.READY, Spot.HQ
        return [
            p
            for p in self._state.pieces.values()
            if p.state is ready and not p.field and (p.officer not in fighting or p.spot is waiting)
        ]

    def support(self, field: str) -> None:
        """By day: replaces a dead officer, or relieves the one with the fewest pieces."""
        state = self._state
        here, reserves = state.posted(field), state.reserves(field)
        undermanned = len(here) < self._garrisons[field]
        if not undermanned and sum(not piece.unit.is_tank for piece in reserves) >= LOW:
            return
        owners = [piece.officer for piece in reserves]
        poorest = min(here, key=lambda officer: owners.count(officer.id))
        # The other field will want a relief too.
        hand = min(HAND, -(-len(self.spare()) // len(state.held)))
        relief = self._richest(HQ)
        if relief is None or hand <= (0 if undermanned else owners.count(poorest.id)):
            return
        self._make_up(relief, hand)
        self._master.enter(
            Send(relief.id, field) if undermanned else Relieve(poorest.id, relief.id)
        )

    def prepare_for_dawn(self) -> None:
        """Deals the ready units to the fields, so that each officer has one for the barrage."""
        state = self._state
        out = [officer for field in state.held for officer in state.posted(field)]
        out.sort(key=lambda officer: not officer.leads)
        hands = {officer.id: len(state.reserve(officer.id)) for officer in out}
        for _piece in self.spare():
            neediest = min(hands, key=hands.__getitem__)
            hands[neediest] += hands[neediest] < HAND
        for officer in out:
            self._make_up(officer, hands[officer.id])
        for officer in out:
            if not self._state.reserve(officer.id):
                self._save_from_barrage(officer, out)

    def _save_from_barrage(self, officer: Officer, out: list[Officer]) -> None:
        richest = max((self._state.reserve(other.id) for other in out), key=len)
        if len(richest) > 1:
            self._master.enter(Transfer((richest[0].unit.id,), officer.id))
        elif not officer.leads:
            self._master.enter(Send(officer.id, HQ))

    def _make_up(self, officer: Officer, hand: int) -> None:
        """Tanks go first, being of no use at HQ, but one to an officer."""
        own = self._state.reserve(officer.id)
        others = [piece for piece in self.spare() if piece.officer != officer.id]
        tanks = [piece for piece in others if piece.unit.is_tank]
        first = tanks[:1] if hand > 2 and not any(piece.unit.is_tank for piece in own) else []
        ranked = first + sorted((p for p in others if p not in first), key=tanks.__contains__)
        if units := tuple(piece.unit.id for piece in ranked[: max(hand - len(own), 0)]):
            self._master.enter(Transfer(units, officer.id))

    def _richest(self, place: str) -> Officer | None:
        owners = [piece.officer for piece in self._state.reserves(place)]
        return max(self._state.posted(place), key=lambda o: owners.count(o.id), default=None)
