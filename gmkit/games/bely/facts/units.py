"""Units on and off the boards, and from one officer to another (§2.2, §2.3)."""

from __future__ import annotations

from gmkit.core.history.facts import Entry, Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.base import GameFact, UnitsFact, is_alive, is_in_state
from gmkit.games.bely.facts.doubts import doubt, doubt_hour, doubt_units, speakers_field
from gmkit.games.bely.facts.losses import change, die, waits_at_hq
from gmkit.games.bely.facts.read_back import units_read_back
from gmkit.games.bely.state.division import Division, Officer, Piece, Unnumbered
from gmkit.games.bely.state.nouns import AT_PLACE, FATE_NAMES, HQ, STATE_NAMES, Spot, UnitState

_ = Translator(__name__)


class Report(UnitsFact):
    """What a field says of some pieces, perhaps before it can give all their numbers."""

    def doubt_move(self, state: Division, step: Step) -> None:
        """A move is made by day, at one field, with the pieces that are there."""
        doubt_units(state, step, self.kind, self.units, speakers_field(state, step))
        doubt_hour(state, step, self.kind, self.units)


class Place(Report):
    kind = "place"

    def perform(self, state: Division, step: Step) -> None:
        self.doubt_move(state, step)
        for unit in self.units:
            piece = state.pieces[unit]
            owner = state.officers[piece.officer]
            if not is_in_state(step, piece, UnitState.READY):
                continue
            if is_in_reserve(state, step, piece) and owner.post == HQ:
                message = _.later(
                    "{unit} is with {name}, who is at HQ; `send` him out or `transfer` it",
                    unit=piece.unit,
                    name=owner.name,
                )
                remedies = [f"send {owner.word} ", f"transfer {unit} "]
                step.problem(message, "§2.2", unit, remedies=remedies)
            if piece.spot is not Spot.BOARD and owner.post in state.held:
                put_on_board(state, step, piece, owner.post)

    def describe(self, state: Division) -> str:
        return self.plural("Placed: unit {units}", "Placed: units {units}")

    def read_back(self, state: Division) -> str:
        what = _.plural("is placed", "are placed", len(self.units))
        return units_read_back(state, self.units, what)


class Exhaust(Report):
    """Any ready unit, since logging `place` is optional."""

    kind = "exhaust"

    def perform(self, state: Division, step: Step) -> None:
        self.doubt_move(state, step)
        for unit in self.units:
            if is_in_state(step, piece := state.pieces[unit], UnitState.READY):
                if piece.field and [o.leads for o in state.commanders(piece.field)] == [unit]:
                    message = _.later(
                        "{unit} is under the last commander {where}. Do they give the field up?",
                        unit=piece.unit,
                        where=AT_PLACE[piece.field],
                    )
                    doubt(step, message, unit)
                change(state, step, piece, UnitState.EXHAUSTED, "§2.3")

    def describe(self, state: Division) -> str:
        return self.plural("Exhausted: unit {units}", "Exhausted: units {units}")

    def read_back(self, state: Division) -> str:
        what = _.plural("is exhausted", "are exhausted", len(self.units))
        return units_read_back(state, self.units, what)


class Capture(Report):
    kind = "capture"

    def perform(self, state: Division, step: Step) -> None:
        self.doubt_move(state, step)
        # GIPF pieces last: a death may exhaust a reserve that was really on the board.
        for unit in sorted(self.units, key=lambda unit: state.leader(unit) is not None):
            piece = state.pieces[unit]
            is_in_state(step, piece, UnitState.READY)
            if leader := state.leader(unit):
                how = _.later("{name} dies: his GIPF piece is taken", name=leader.name)
                die(state, step, leader, how, "§2.2")
            if piece.state is not UnitState.DESTROYED:
                change(state, step, piece, UnitState.DESTROYED, "§2.2")

    def describe(self, state: Division) -> str:
        return self.plural("Captured: unit {units}", "Captured: units {units}")

    def read_back(self, state: Division) -> str:
        leaders = filter(None, map(state.leader, self.units))
        deaths = (_("{name} dies", name=leader.name) for leader in leaders)
        what = _.plural("is captured", "are captured", len(self.units))
        return units_read_back(state, self.units, ", ".join([what, *deaths]))


class Transfer(UnitsFact):
    kind = "transfer"

    officer: str

    def perform(self, state: Division, step: Step) -> None:
        taker = state.officers[self.officer]
        is_alive(step, taker, "§2.2")
        for unit in self.units:
            piece = state.pieces[unit]
            if piece.state is UnitState.DESTROYED:
                step.problem(_.later("{unit} is destroyed", unit=piece.unit), "§3.2", unit)
            elif piece.officer == taker.id:
                message = _.later("{name} has {unit} already", unit=piece.unit, name=taker.name)
                step.problem(message, "§2.2", unit)
            else:
                hand_over(state, step, piece, taker)

    def describe(self, state: Division) -> str:
        name = state.name(self.officer)
        return self.plural(
            "{name} takes over unit {units}", "{name} takes over units {units}", name=name
        )


class Mark(UnitsFact):
    """The master's word on a unit's state, whatever the rules would say."""

    kind = "mark"

    state: str
    reason: str

    def perform(self, state: Division, step: Step) -> None:
        for unit in self.units:
            change(state, step, state.pieces[unit], UnitState(self.state), "")

    def describe(self, state: Division) -> str:
        return self.plural(
            "Marked as {state}: unit {units} ({reason})",
            "Marked as {state}: units {units} ({reason})",
            state=STATE_NAMES[UnitState(self.state)],
            reason=self.reason,
        )


class NumbersLater(GameFact):
    """Holds a report's place until `amend` puts the numbers in."""

    kind = "unnumbered"

    verb: str
    pieces: int

    def perform(self, state: Division, step: Step) -> None:
        known = _numbered(step.entry)
        state.unnumbered += (Unnumbered(step.entry.n, self.verb, self.pieces, known),)

    def describe(self, state: Division) -> str:
        return _.plural("{n} piece, number later", "{n} pieces, numbers later", self.pieces)


def with_numbers_later(
    context: LineContext[Division], report: type[Report], units: tuple[str, ...], more: int | None
) -> list[GameFact]:
    """An amendment that gives too few numbers leaves the rest owed, unless it says `?0`."""
    if more is None and context.amends and (owed := context.amends.find(NumbersLater)):
        more = max(owed.pieces + len(_numbered(context.amends)) - len(units), 0)
    numbered: list[GameFact] = [report(units)] if units else []
    return [*numbered, NumbersLater(report.kind, more)] if more else numbered


def _numbered(entry: Entry) -> tuple[str, ...]:
    return report.units if (report := entry.find(Report)) else ()


def is_in_reserve(state: Division, step: Step, piece: Piece) -> bool:
    """Whether a ready unit is in the hand of a living officer."""
    unit, owner = piece.unit, state.officers[piece.officer]
    if piece.field:
        message = _.later("{unit} is on the board {where}", unit=unit, where=AT_PLACE[piece.field])
    elif not owner.alive:
        message = _.later(
            "{unit} is with {name}, who is {fate}; `transfer {id} OFFICER` first",
            unit=unit,
            id=unit.id,
            name=owner.name,
            fate=FATE_NAMES[owner.fate],
        )
    elif piece.spot is Spot.HQ:
        message = _.later(
            "{unit} waits at HQ until lights-out, or until {name} comes in",
            unit=unit,
            name=owner.name,
        )
    else:
        return True
    transfer = [] if piece.field or owner.alive else [f"transfer {unit.id} "]
    step.problem(message, "§2.2", unit.id, remedies=transfer)
    return False


def check_reserve_at(state: Division, step: Step, piece: Piece, field: str) -> None:
    """§2.2: a piece enters a board from a reserve at that field."""
    if is_in_reserve(state, step, piece) and state.officers[piece.officer].post != field:
        message = _.later("{unit} is in no reserve {where}", unit=piece.unit, where=AT_PLACE[field])
        step.problem(message, "§2.2", piece.unit.id)


def put_on_board(state: Division, step: Step, piece: Piece, field: str) -> None:
    unit = piece.unit
    state.pieces[unit.id] = piece._replace(spot=Spot.BOARD, field=field)
    message = _.later("{unit} is on the board {where}", unit=unit, where=AT_PLACE[field])
    step.tell(message, "§2.2", f"unit:{unit.id}", f"officer:{piece.officer}", f"field:{field}")


def find_on_board(
    state: Division, step: Step, units: tuple[str, ...], field: str, start: str = ""
) -> None:
    """Takes a report's word for what is on a board, where `place` was not logged.

    Given the `start` of the report's line, it doubts the units that are elsewhere.
    """
    if start:
        doubt_units(state, step, start, units, field)
    for unit in units:
        piece = state.pieces[unit]
        if not is_in_state(step, piece, UnitState.READY) or piece.field == field:
            continue
        if piece.field:
            is_in_reserve(state, step, piece)
        else:
            put_on_board(state, step, piece, field)


def hand_over(state: Division, step: Step, piece: Piece, taker: Officer) -> None:
    giver, spot = state.officers[piece.officer], piece.spot
    if piece.state is UnitState.READY and spot is not Spot.BOARD:
        hand_to_hand = spot is Spot.RESERVE and giver.post == taker.post
        spot = Spot.HQ if waits_at_hq(state, taker) and not hand_to_hand else Spot.RESERVE
    # The living hand over what they hold, but a dead man's piece may still be on his board.
    left_at = piece.left_at if giver.alive else next(iter(state.fields_of(piece)), None)
    state.pieces[piece.unit.id] = piece._replace(officer=taker.id, spot=spot, left_at=left_at)
    if piece.state is UnitState.READY and spot is Spot.HQ:
        message = _.later(
            "{name} takes {unit}, which waits at HQ", unit=piece.unit, name=taker.name
        )
    else:
        message = _.later("{name} takes {unit}", unit=piece.unit, name=taker.name)
    step.tell(
        message, "§2.2", f"unit:{piece.unit.id}", f"officer:{giver.id}", f"officer:{taker.id}"
    )
