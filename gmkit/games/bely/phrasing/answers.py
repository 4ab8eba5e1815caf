"""Answers to questions, from what the screens show anyway. They give no secret away."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Token, having
from gmkit.games.bely.facts.debts import debtor_name
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.meaning import Unclear
from gmkit.games.bely.phrasing.unit_finder import UnitFinder
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS
from gmkit.games.bely.state.division import Division, Officer, Piece, debtor_of
from gmkit.games.bely.state.goods import amount
from gmkit.games.bely.state.nouns import (
    AT_PLACE,
    ATTACK_NAMES,
    FATE_NAMES,
    HQ,
    PLACE_NAMES,
    STATE_NAMES,
    UnitState,
)

_ = Translator(__name__)

_STATES = {
    UnitState.WOUNDED: ("wound.says", "treat.says"),
    UnitState.EXHAUSTED: ("exhaust.says", "refit.says"),
    UnitState.DESTROYED: ("capture.says", "capture.lost"),
}


def answer(tokens: Sequence[Token], state: Division) -> str:
    """What is known of whatever the question names."""
    try:
        facts = "\n".join(_facts(tokens, state))
    except Unclear as fault:
        return str(fault.message)
    return facts or _(
        "Type what has happened, as you would say it: «Zuev killed», «3 and 4 exhausted»."
        " Or ask: «where is 15», «what does 8 cost», «who is at the bridge», «what has Orlov»."
        " `gmkit commands` and F1 list the commands"
    )


def _facts(tokens: Sequence[Token], state: Division) -> Iterator[str]:
    if having(tokens, "attack.raid", "attack.breakthrough") and not having(tokens, "ask.debt"):
        yield _("Attacks that are to come are a secret")
        return
    priced = bool(having(tokens, "ask.cost", "treat.says", "refit.says", "good"))
    if pieces := _pieces(tokens, state):
        yield from (_unit(piece, state, priced=priced) for piece in pieces)
    elif people := dict.fromkeys(it.value for it in having(tokens, "person")):
        yield from (_officer(state.officers[code], state) for code in people)
    elif having(tokens, "ask.debt"):
        yield _debts(state, None) or _("Nobody owes anything")
    elif places := dict.fromkeys(map(place_of, having(tokens, "where"))):
        yield from (_place(place, state) for place in places)
    elif asked := [it for it, tags in _STATES.items() if having(tokens, *tags)]:
        yield from (_listed(it, state.in_state(it)) for it in asked)
        out = (it for it in state.officers.values() if not it.alive)
        yield from (_officer(it, state) for it in out if UnitState.DESTROYED in asked)
    elif having(tokens, "good", "ask.stock"):
        yield _stock(state)


def _pieces(tokens: Sequence[Token], state: Division) -> list[Piece]:
    try:
        found = UnitFinder(state).find(tokens)
    except Unclear:  # «Можно ли передать 14 Седову»: he is no owner.
        found = UnitFinder(state).find(having(tokens, *UNIT_WORDS))
    return [state.pieces[it] for it in dict.fromkeys(it for named in found for it in named.units)]


def _unit(piece: Piece, state: Division, *, priced: bool) -> str:
    unit, owner = piece.unit, state.officers[piece.officer]
    where = AT_PLACE[next(iter(state.fields_of(piece)), HQ)]
    words = [f"{unit}: {owner.name}", str(STATE_NAMES[piece.state])]
    if piece.state is UnitState.READY:
        words.append(_("on the board {where}", where=where) if piece.field else str(where))
    lines = [", ".join(words)]
    if priced and not unit.is_tank and piece.state is not UnitState.EXHAUSTED:
        single, double = (unit.treat_cost(double=way) for way in (False, True))
        lines.append(_("To treat: {single}; or {double}", single=single, double=double))
    if priced and unit.is_tank:  # §3.4
        lines.append(_("To refit: {single}", single=unit.refit_cost(double=False)))
    elif priced and piece.state is not UnitState.WOUNDED:
        single, double = (unit.refit_cost(double=way) for way in (False, True))
        lines.append(_("To refit: {single}; or {double}", single=single, double=double))
    return "\n".join(lines)


def _officer(officer: Officer, state: Division) -> str:
    head = (
        f"{officer.name}: {AT_PLACE[officer.post] if officer.alive else FATE_NAMES[officer.fate]}"
    )
    if officer.leads:
        head += ", " + _("leads {unit}", unit=officer.leads)
    owned = list(state.owned(officer.id))
    groups = ((it, [piece for piece in owned if piece.state is it]) for it in UnitState)
    parts = [head, *(_listed(it, pieces) for it, pieces in groups if pieces)]
    return "; ".join(filter(None, [*parts, _debts(state, officer.id)]))


def _place(place: str, state: Division) -> str:
    if place in state.fallen:
        return _("{place}: lost", place=PLACE_NAMES[place])
    names = ", ".join(officer.name for officer in state.posted(place)) or _("nobody")
    parts = [f"{PLACE_NAMES[place]}: {names}"]
    if board := state.board(place):
        parts.append(_("on the board: {units}", units=_numbers(board)))
    if place != HQ:
        parts.append(_("in reserve: {units}", units=_numbers(state.reserves(place))))
    return "; ".join(parts)


def _debts(state: Division, debtor: str | None) -> str:
    return "; ".join(
        _(
            "{name} owes {n} for the {attack}",
            name=debtor_name(state, debtor_of(debt)),
            n=debt.pieces,
            attack=ATTACK_NAMES[debt.cause],
        )
        for debt in state.debts
        if debtor in (None, debtor_of(debt))
    )


def _stock(state: Division) -> str:
    if state.settings.screens_secret_stock:
        return _("The stock is a secret in this game")
    goods = ", ".join(str(amount(good, count)) for good, count in enumerate(state.stock))
    return _("In stock: {goods}", goods=goods)


def _listed(unit_state: UnitState, pieces: Sequence[Piece]) -> str:
    return f"{STATE_NAMES[unit_state]}: {_numbers(pieces)}"


def _numbers(pieces: Sequence[Piece]) -> str:
    return " ".join(piece.unit.id for piece in pieces) or "—"
