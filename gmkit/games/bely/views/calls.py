"""What the master transmits to a field, word for word."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.games.bely.facts.fields import place_to_ask
from gmkit.games.bely.state.division import Debt, Division
from gmkit.games.bely.state.nouns import HQ, PLACE_NAMES, Attack

_ = Translator(__name__)


def debt_calls(state: Division) -> dict[Debt, str]:
    """One for each attack and place, which goes with the first of its open debts there."""
    groups: dict[tuple[object, ...], list[Debt]] = {}
    for debt in state.debts:
        if not debt.overdue:
            groups.setdefault((debt.cause, debt.at, _place(state, debt)), []).append(debt)
    return {debts[0]: _demand(state, debts) for debts in groups.values()}


def alert_calls(state: Division) -> dict[str, str]:
    """One for each field, which goes with the key of its first alert."""
    groups: dict[str, dict[str, str]] = {}
    for key, message in state.alerts:
        if field := place_to_ask(state, key):
            groups.setdefault(field, {})[key] = str(message)
    return {
        next(iter(told)): _call(field, _("{what}. Is that so?", what=". ".join(told.values())))
        for field, told in groups.items()
    }


def _place(state: Division, debt: Debt) -> str:
    """An officer's debt follows him."""
    return state.officers[debt.officer].post if debt.officer else debt.field or HQ


def _demand(state: Division, debts: list[Debt]) -> str:
    names = ", ".join(state.name(debt.officer) for debt in debts if debt.officer)
    if debts[0].cause is Attack.BARRAGE:
        words = _("Barrage. {names}: a piece each from the reserve. Numbers?", names=names)
    elif debts[0].cause is Attack.RAID:
        words = _("Air raid. {names}: give up a piece", names=names)
    else:
        words = _.plural(
            "Breakthrough. Give {n} piece from the reserves, not a tank. Number?",
            "Breakthrough. Give {n} pieces from the reserves, no tanks. Numbers?",
            sum(debt.pieces for debt in debts),
        )
    return _call(_place(state, debts[0]), words)


def _call(place: str, words: str) -> str:
    """Those at HQ are in the room."""
    if place == HQ:
        return words
    return _("{field}, this is HQ. {words}", field=PLACE_NAMES[place], words=words)
