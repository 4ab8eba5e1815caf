"""Paying an attack, failing to, and being let off (§2.5, §3.4)."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.games.bely.facts.attacks import die_in_barrage, overrun
from gmkit.games.bely.facts.base import GameFact, is_in_state
from gmkit.games.bely.facts.doubts import doubt_speaker, doubt_units, speakers_field
from gmkit.games.bely.facts.losses import change
from gmkit.games.bely.facts.officers import with_board
from gmkit.games.bely.facts.read_back import from_post, units_read_back
from gmkit.games.bely.facts.units import Report, find_on_board, is_in_reserve
from gmkit.games.bely.state.division import Debt, Division, Piece, debtor_of
from gmkit.games.bely.state.nouns import ATTACK_NAMES, PLACE_NAMES, Attack, UnitState

_ = Translator(__name__)


class Wound(Report):
    kind = "wound"

    def perform(self, state: Division, step: Step) -> None:
        # Both fields pay the barrage at once, so only a radio message is tied to one of them.
        if field := speakers_field(state, step):
            doubt_units(state, step, self.kind, self.units, field)
        for unit in self.units:
            piece = state.pieces[unit]
            if not is_in_state(step, piece, UnitState.READY):
                continue
            debt = payable(state, piece)
            if is_in_reserve(state, step, piece) and (debt is None or debt.overdue):
                rule = "§2.5, §3.4" if piece.unit.is_tank else "§2.5"
                late = [" ".join([f"@{debt.at}", self.kind, *self.units])] if debt else []
                step.problem(self._nothing_to_pay(state, piece, debt), rule, unit, remedies=late)
            if debt:
                reduce_debt(state, debt, 1)
                message = _.later("It pays for the {attack}", attack=ATTACK_NAMES[debt.cause])
                step.tell(message, "§2.5", f"unit:{unit}")
            if piece.unit.is_tank:
                change(state, step, piece, UnitState.DESTROYED, "§3.4")
            else:
                change(state, step, piece, UnitState.WOUNDED, "§2.5")

    def _nothing_to_pay(self, state: Division, piece: Piece, debt: Debt | None) -> Message:
        owner = state.officers[piece.officer]
        if debt:
            return _.later(
                "The {attack} of {at} is overdue. If it was paid then: `@{at} wound {units}`",
                attack=ATTACK_NAMES[debt.cause],
                at=debt.at,
                units=" ".join(self.units),
            )
        if piece.unit.is_tank and state.owed_by(owner.post):
            return _.later(
                "{unit} is a tank, which is never given to a breakthrough", unit=piece.unit
            )
        return _.later("{unit} is with {name}, who owes nothing", unit=piece.unit, name=owner.name)

    def describe(self, state: Division) -> str:
        return self.plural("Given to an attack: unit {units}", "Given to an attack: units {units}")

    def read_back(self, state: Division) -> str:
        pieces = filter(None, map(state.pieces.get, self.units))
        if any(piece.unit.is_tank for piece in pieces):
            what = _("given up; a tank is destroyed")
        else:
            what = _.plural("is wounded", "are wounded", len(self.units))
        return units_read_back(state, self.units, what, lambda it: state.officers[it.officer].post)


class Empty(GameFact):
    """The field's word that a debtor has no piece to give, whatever the ledger says."""

    kind = "empty"

    officer: str | None
    field: str | None
    units: tuple[str, ...] = ()  # Those that are on the board.

    def perform(self, state: Division, step: Step) -> None:
        debts = debts_of(state, self.officer or self.field)
        debtor = state.officers[self.officer].word if self.officer else self.field
        unpaid = [debt for debt in debts if not debt.overdue] or debts
        if not unpaid:
            falling = [f"fall {self.field}"] if self.field else []
            step.problem(self._owes_nothing(state), "§2.5", remedies=falling)
            return
        if unpaid[0].overdue:
            message = _.later(
                "The {attack} of {at} is overdue. Stamp the report `@{at}`, or `waive` the debt",
                attack=ATTACK_NAMES[unpaid[0].cause],
                at=unpaid[0].at,
            )
            late = " ".join([f"@{unpaid[0].at} empty {debtor}", *self.units])
            step.problem(message, "§2.5", remedies=[late, f"waive {debtor} "])
        place = self.field or state.officers[self.officer or ""].post
        if place in state.held:
            doubt_speaker(state, step, place, "" if self.officer else self.kind)
            find_on_board(state, step, self.units, place, f"empty {debtor}")
        if self.officer is None:
            overrun(state, step, place)
        elif any(debt.cause is Attack.BARRAGE for debt in unpaid):
            die_in_barrage(state, step, state.officers[self.officer], seen=True)
        else:
            for debt in unpaid:
                reduce_debt(state, debt, debt.pieces)
            step.tell(_.later("The raid takes nothing"), "§2.5", f"officer:{self.officer}")

    def _owes_nothing(self, state: Division) -> Message:
        if self.officer:
            return _.later("{name} owes nothing", name=state.name(self.officer))
        return _.later(
            "{field} owes nothing. If it had no piece to move, it is lost: `fall FIELD`",
            field=PLACE_NAMES[self.field or ""],
        )

    def describe(self, state: Division) -> str:
        name = debtor_name(state, self.officer or self.field or "")
        return with_board(_("{name} has no piece to give", name=name), self.units)

    def read_back(self, state: Division) -> str | None:
        return self.officer and from_post(state, self.officer, self.describe(state))


class Waive(GameFact):
    """Lets a debtor off his oldest debt."""

    kind = "waive"

    officer: str | None
    field: str | None
    reason: str

    def perform(self, state: Division, step: Step) -> None:
        debtor = self.officer or self.field or ""
        if not (debts := debts_of(state, debtor)):
            step.problem(_.later("{name} owes nothing", name=debtor_name(state, debtor)), "§2.5")
            return
        reduce_debt(state, debt := debts[0], debt.pieces)
        message = _.later(
            "The {attack} of {at} takes nothing", attack=ATTACK_NAMES[debt.cause], at=debt.at
        )
        step.tell(message, "", *self.subjects)

    def describe(self, state: Division) -> str:
        name = debtor_name(state, self.officer or self.field or "")
        return _("Debt waived: {name} ({reason})", name=name, reason=self.reason)


def payable(state: Division, piece: Piece) -> Debt | None:
    """The oldest open debt that the piece can pay, or failing that the latest overdue one."""
    debtors = [piece.officer]
    if not piece.unit.is_tank:
        debtors.append(state.officers[piece.officer].post)
    debts = [debt for debt in state.debts if debtor_of(debt) in debtors]
    return next((debt for debt in debts if not debt.overdue), debts[-1] if debts else None)


def debts_of(state: Division, debtor: str | None) -> list[Debt]:
    return [debt for debt in state.debts if debtor_of(debt) == debtor]


def debtor_name(state: Division, debtor: str) -> Message | str:
    return PLACE_NAMES.get(debtor) or state.name(debtor)


def reduce_debt(state: Division, debt: Debt, pieces: int) -> None:
    index = state.debts.index(debt)
    rest = [debt._replace(pieces=debt.pieces - pieces)] if debt.pieces > pieces else []
    state.debts = (*state.debts[:index], *rest, *state.debts[index + 1 :])
