"""What follows from a report: units change state, officers leave the game, fields fall."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.games.bely.state.division import Division, News, Officer, Piece, debtor_of
from gmkit.games.bely.state.goods import Roubles
from gmkit.games.bely.state.nouns import FIELDS, HQ, PLACE_NAMES, Fate, Spot, UnitState

_ = Translator(__name__)

NO_COMMANDER = _.later("{field} falls: no commander is left")


def change(state: Division, step: Step, piece: Piece, to: UnitState, rule: str) -> None:
    """Takes the piece from wherever it was; a commander on it steps off alive."""
    unit = piece.unit
    if piece.spot is Spot.BOARD and (leader := state.leader(unit.id)):
        state.officers[leader.id] = leader._replace(leads=None)
        message = _.later("{name} is off the board", name=leader.name)
        step.tell(message, "§2.3", f"officer:{leader.id}", weight=Weight.NOTABLE)
    spot, weight = Spot.HQ, Weight.DETAIL
    if to is UnitState.READY and waits_at_hq(state, state.officers[piece.officer]):
        message = _.later("{unit} is ready, and waits at HQ for its officer", unit=unit)
    elif to is UnitState.READY:
        spot, message = Spot.RESERVE, _.later("{unit} is ready", unit=unit)
    elif to is UnitState.EXHAUSTED:
        spot = Spot.AWAY if state.by_day else Spot.HQ
        message = _.later("{unit} is exhausted", unit=unit)
    elif to is UnitState.WOUNDED:
        message = _.later("{unit} is wounded", unit=unit)
    else:
        weight = Weight.NOTABLE
        message = _.later(
            "{unit} is destroyed; supply falls by {sum} roub.", unit=unit, sum=Roubles(unit.supply)
        )
    state.pieces[unit.id] = Piece(unit, piece.officer, to, spot, since=step.at)
    field = [f"field:{piece.field}"] if piece.field else []
    step.tell(message, rule, f"unit:{unit.id}", f"officer:{piece.officer}", *field, weight=weight)


def waits_at_hq(state: Division, owner: Officer) -> bool:
    """§1.1: nobody carries a piece out to a field by day."""
    return state.by_day and owner.post != HQ


def post(state: Division, officer: Officer, place: str, *, leads: str | None = None) -> None:
    if state.day and officer.post not in (HQ, place):
        for piece in state.reserve(officer.id):
            state.pieces[piece.unit.id] = piece._replace(left_at=officer.post)
    state.officers[officer.id] = officer._replace(post=place, leads=leads)
    if place == HQ:
        for piece in list(state.owned(officer.id)):
            if piece.state is UnitState.READY and piece.spot is Spot.HQ:
                state.pieces[piece.unit.id] = piece._replace(spot=Spot.RESERVE)


def leave(state: Division, officer: Officer, fate: Fate) -> None:
    """His debts go with him, and a unit that he led stays as an ordinary piece."""
    state.officers[officer.id] = state.officers[officer.id]._replace(fate=fate, leads=None)
    forgive(state, officer.id)


def die(
    state: Division, step: Step, officer: Officer, how: Message, rule: str, *, seen: bool = False
) -> None:
    """A death that nobody has `seen` was worked out from the ledger, and may be a late report."""
    leave(state, officer, Fate.DEAD)
    subjects = [f"officer:{officer.id}", *([f"field:{officer.post}"] * (officer.post != HQ))]
    step.tell(how, rule, *subjects, weight=Weight.TURNING)
    alert = None if seen else raise_alert(state, f"officer:{officer.id}", how)
    announce(state, step, _.later("{name} is killed", name=officer.name), alert, about=officer.id)
    if state.settings.losses_dead_reserve == UnitState.EXHAUSTED:
        for piece in state.reserve(officer.id):
            change(state, step, piece, UnitState.EXHAUSTED, rule)


def fall(state: Division, step: Step, field: str, how: Message, *, seen: bool = False) -> None:
    """§2.2"""
    state.fallen |= {field}
    forgive(state, field)
    step.tell(how, "§2.2", f"field:{field}", weight=Weight.TURNING)
    alert = None if seen else raise_alert(state, f"field:{field}", how)
    announce(
        state, step, _.later("{field} has fallen", field=PLACE_NAMES[field]), alert, about=field
    )
    for officer in state.posted(field):
        post(state, officer, HQ)
        message = _.later("{name} falls back to HQ", name=officer.name)
        step.tell(message, "§2.2", f"officer:{officer.id}", f"field:{field}")
    for piece in state.board(field):
        change(state, step, piece, UnitState(state.settings.losses_fallen_board), "§2.2")
    if state.fallen.issuperset(FIELDS):
        step.tell(_.later("Both fields are lost: defeat"), "§2.2", weight=Weight.TURNING)


def drop_leaderless_fields(state: Division, step: Step) -> None:
    """§2.2. No field falls during the set-up."""
    if state.day:
        led = {officer.post for officer in state.officers.values() if officer.leads}
        for field in FIELDS:
            if field not in led and field not in state.fallen:
                how = NO_COMMANDER._replace(values={"field": PLACE_NAMES[field]})
                fall(state, step, field, how)


def forgive(state: Division, debtor: str) -> None:
    state.debts = tuple(debt for debt in state.debts if debtor_of(debt) != debtor)


def raise_alert(state: Division, key: str, message: Message) -> str:
    state.alerts = (*(alert for alert in state.alerts if alert[0] != key), (key, message))
    state.denied -= {key}
    return key


def announce(
    state: Division,
    step: Step,
    text: Message | str,
    alert: str | None = None,
    *,
    about: str | None = None,
) -> None:
    """§1.1: HQ learns of the fields by radio, so news `about` an officer or a field is held."""
    held = None if state.settings.screens_wall_losses else about
    state.news += (News(step.at, text, alert, held),)
