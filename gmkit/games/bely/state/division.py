"""The state of the game. Its records never change, so a copy of it is cheap."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gmkit.core.i18n import Message
from gmkit.core.time.calendar import SETUP, Calendar, Moment
from gmkit.games.bely.state.board import Board
from gmkit.games.bely.state.goods import NOTHING, Goods, Shares
from gmkit.games.bely.state.nouns import FIELDS, HQ, Attack, Fate, Pistol, Spot, UnitState
from gmkit.games.bely.state.scenario import Scenario, Unit
from gmkit.games.bely.state.settings import Settings


class Piece(NamedTuple):
    """A unit as it is now."""

    unit: Unit
    officer: str
    state: UnitState = UnitState.READY
    spot: Spot = Spot.RESERVE
    field: str | None = None  # Whose board it is on.
    since: Moment = SETUP  # When its state last changed.
    untreated: bool = False  # Destroyed for want of treatment, which a late report may undo.
    left_at: str | None = None  # Its officer has left this field, perhaps with it on the board.

    @property
    def unrestored(self) -> bool:
        return self.untreated or self.state in (UnitState.EXHAUSTED, UnitState.WOUNDED)


class Officer(NamedTuple):
    id: str
    name: str
    title: str = ""
    post: str = HQ
    leads: str | None = None  # The unit under his personal piece, if he is a commander.
    fate: Fate = Fate.ALIVE
    pistol: Pistol = Pistol.LOADED

    @property
    def alive(self) -> bool:
        return self.fate is Fate.ALIVE

    @property
    def word(self) -> str:
        """How a line names him."""
        return self.id if " " in self.name else self.name


class Debt(NamedTuple):
    """Pieces owed to an attack: by an officer, or for a breakthrough by a field."""

    cause: Attack
    at: Moment
    officer: str | None
    field: str | None
    pieces: int
    overdue: bool = False


class Night(NamedTuple):
    """A delivery, as worked out at lights-out. Night 0 is the opening stock."""

    supply: int
    shares: Shares
    prices: Goods
    carried: int  # Kopecks left over from the night before.
    due: Goods
    posted: Goods | None = None
    closed: Goods = NOTHING  # As much of a gap as was settled or waived.

    @property
    def money(self) -> int:
        return self.supply + self.carried

    @property
    def expected(self) -> Goods:
        """What the delivery should bring."""
        return self.due.minus(self.closed)


class Movement(NamedTuple):
    """A line of the ledger."""

    n: int
    at: Moment
    kind: str  # opening, delivery, settle, treat, refit, adjust or loss
    change: Goods
    unit: str | None = None
    double: bool = False
    night: int | None = None

    @property
    def day(self) -> int:
        """The books count the set-up with the first day."""
        return max(self.at.day, 1)


class Count(NamedTuple):
    """What the players' books said, and how far the ledger had got."""

    n: int
    at: Moment
    figures: tuple[int | None, ...]
    stock: Goods
    movements: int
    unrestored: tuple[str, ...]  # Units for which the players might have paid without an entry.

    @property
    def difference(self) -> Goods:
        """The books less the ledger, and nothing for a good that was not counted."""
        pairs = zip(self.figures, self.stock, strict=True)
        return Goods(*(0 if theirs is None else theirs - ours for theirs, ours in pairs))


class Tally(NamedTuple):
    """How a technician's count of pieces compared with the ledger."""

    n: int
    at: Moment
    surplus: Mapping[str, int]  # For each pile that was counted: the pieces less the ledger's.
    agreed: tuple[str, ...]
    doubted: tuple[str, ...]  # Units.
    notes: tuple[Message, ...]  # None if all is right.


class News(NamedTuple):
    at: Moment
    text: Message | str
    alert: str | None = None  # It is not announced while this waits for the master.
    held: str | None = None  # The officer or field that it is about, until the master releases it.


class Unnumbered(NamedTuple):
    """Pieces that were reported without their numbers."""

    n: int
    verb: str
    pieces: int
    known: tuple[str, ...]  # Those of the same report that did come with numbers.


@dataclass(slots=True)
class Division:
    scenario: Scenario
    settings: Settings
    calendar: Calendar
    pieces: dict[str, Piece]
    officers: dict[str, Officer]
    boards: Mapping[str, Board]  # Of the fields that are followed move by move.
    rewards: Mapping[int, tuple[Moment, int, int]]  # Cards given, each with its entry's order.
    ticks: Mapping[tuple[str, int], int]  # Items ticked off, each with its entry's number.
    day: int = 0
    night: bool = False
    fallen: frozenset[str] = frozenset()
    debts: tuple[Debt, ...] = ()  # Unpaid ones only, oldest first.
    stock: Goods = NOTHING
    letters: tuple[tuple[int, Shares], ...] = ()  # Each with the first night that it works.
    nights: tuple[Night, ...] = ()
    movements: tuple[Movement, ...] = ()
    counts: tuple[Count, ...] = ()
    tallies: tuple[Tally, ...] = ()
    alerts: tuple[tuple[str, Message], ...] = ()  # What the master has yet to acknowledge.
    denied: frozenset[str] = frozenset()  # The alerts to which a field has said no.
    news: tuple[News, ...] = ()
    unnumbered: tuple[Unnumbered, ...] = ()
    postponed: tuple[tuple[str, int], ...] = ()  # An attack's key, and its new second.
    retimed: Moment = SETUP  # When a setting last moved the delivery.
    orders: frozenset[int] = frozenset()
    overrun: bool = False  # Tanks reached HQ, in a scenario where that is defeat.
    declared: str | None = None

    @classmethod
    def of(cls, scenario: Scenario) -> Division:
        pieces = {unit.id: Piece(unit, unit.officer) for unit in scenario.units}
        for role in scenario.officers:
            if role.leads:
                pieces[role.leads] = pieces[role.leads]._replace(spot=Spot.BOARD, field=role.post)
        officers = {role.id: Officer(*role) for role in scenario.officers}
        settings = scenario.settings
        return cls(scenario, settings, Calendar(settings.lengths), pieces, officers, {}, {}, {})

    def copy(self) -> Division:
        twin = Division(*[getattr(self, name) for name in self.__slots__])
        twin.pieces, twin.officers = self.pieces.copy(), self.officers.copy()
        return twin

    @property
    def by_day(self) -> bool:
        return self.day > 0 and not self.night

    @property
    def supply(self) -> int:
        """§3.2, §3.3: in kopecks, over all units that are not destroyed."""
        return sum(
            p.unit.supply for p in self.pieces.values() if p.state is not UnitState.DESTROYED
        )

    @property
    def outcome(self) -> str | None:
        """§2.2"""
        lost = self.overrun or self.fallen.issuperset(FIELDS)
        return self.declared or ("defeat" if lost else None)

    @property
    def held(self) -> list[str]:
        return [field for field in FIELDS if field not in self.fallen]

    @property
    def confirmed_news(self) -> list[News]:
        waiting = {key for key, _message in self.alerts}
        return [news for news in self.news if news.alert not in waiting]

    def shares(self, night: int) -> Shares:
        working = (shares for first, shares in reversed(self.letters) if first <= night)
        return next(working, self.settings.supply_shares)

    def name(self, officer: str) -> str:
        return self.officers[officer].name if officer in self.officers else officer

    def posted(self, place: str) -> list[Officer]:
        return [o for o in self.officers.values() if o.post == place and o.alive]

    def commanders(self, field: str) -> list[Officer]:
        return [o for o in self.officers.values() if o.leads and o.post == field]

    def leader(self, unit: str) -> Officer | None:
        return next((o for o in self.officers.values() if o.leads == unit), None)

    def owned(self, officer: str) -> Iterator[Piece]:
        return (piece for piece in self.pieces.values() if piece.officer == officer)

    def surviving(self, officer: str) -> list[Piece]:
        return [piece for piece in self.owned(officer) if piece.state is not UnitState.DESTROYED]

    def reserve(self, officer: str) -> list[Piece]:
        return [p for p in self.pieces.values() if p.officer == officer and p.spot is Spot.RESERVE]

    def reserves(self, place: str) -> list[Piece]:
        """Those of the living officers there: nobody else's enter a battle or pay a loss."""
        here = {officer.id for officer in self.posted(place)}
        return [p for p in self.pieces.values() if p.officer in here and p.spot is Spot.RESERVE]

    def board(self, field: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.field == field]

    def fields_of(self, piece: Piece) -> tuple[str, ...]:
        """Where it may be fighting, the likelier first: logging `place` is optional."""
        if piece.field:
            return (piece.field,)
        post = self.officers[piece.officer].post if piece.spot is Spot.RESERVE else None
        return tuple(f for f in (post, piece.left_at) if f in FIELDS and f not in self.fallen)

    def in_state(self, state: UnitState) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.state is state]

    def units(self, state: UnitState) -> list[Unit]:
        return [piece.unit for piece in self.in_state(state)]

    def paid_for(self, kind: str) -> list[Unit]:
        """The unit of each `treat`, or of each `refit`."""
        return [self.pieces[m.unit].unit for m in self.movements if m.unit and m.kind == kind]

    def owed_by(self, debtor: str) -> int:
        """The open debts of an officer or a field, without the overdue ones."""
        return sum(d.pieces for d in self.debts if not d.overdue and debtor_of(d) == debtor)


def debtor_of(debt: Debt) -> str:
    return debt.officer or debt.field or ""
