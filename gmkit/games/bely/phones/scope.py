"""Which lines a field may report, and which of them wait for the master."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from gmkit.core.entering.changes import changes
from gmkit.core.entering.transaction import Receipt
from gmkit.core.errors import Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Command
from gmkit.core.language.line import Line
from gmkit.games.bely.arguments.params import SomePieces
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.facts.fields import place_to_ask
from gmkit.games.bely.facts.units import Report
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import FIELDS, HQ

_ = Translator(__name__)


def is_at(state: Division, piece: Piece, field: str) -> bool:
    """On that board, or with an officer who is there or has left it there."""
    if piece.field:
        return piece.field == field
    return field in (state.officers[piece.officer].post, piece.left_at)


def asked_of(state: Division, field: str) -> dict[str, str]:
    """The keys of the alerts that the field can confirm, by whom or what each is about."""
    asked: dict[str, str] = {}
    for key, _message in state.alerts:
        if place_to_ask(state, key) == field:
            asked.setdefault(key.partition(":")[2], key)
    return asked


def read(state: Division, field: str, text: str) -> Command:
    """Refuses what is not the field's to say, before the rules can tell anything of it."""
    line = Line.parse(text)
    if line != Line(line.command):
        raise Refusal(_("Only the master stamps or forces a line"))
    verb = GRAMMAR.verb(line.command.split()[0])
    if verb is None or verb.term.code not in _CHECKS:
        raise Refusal(_("A phone cannot report that. Tell the master"))
    command = GRAMMAR.parse(line.command, state)
    _CHECKS[command.verb.term.code](_Scope(state, field), *command.arguments)
    return command


def needs_master(receipt: Receipt[Division], field: str) -> bool:
    """Whatever kills, loses a field or raises a doubt, be it now or further on in the game."""
    before, after, entry = receipt.before.timeline, receipt.after.timeline, receipt.entry
    step, report = after.step(entry), entry.find(Report)
    gained, lost = changes(before, after, entry)
    pieces = (before.state.pieces[unit] for unit in (report.units if report else ()))
    # A piece whose officer has crossed to the other field is more likely there with him.
    likeliest = (before.state.fields_of(piece)[:1] for piece in pieces)
    return (
        bool(step and step.doubts)
        or any(effect.weight is Weight.TURNING for effect in (*gained, *lost))
        or any(found not in ((), (field,)) for found in likeliest)
    )


class _Scope:
    """One refusal serves for HQ and for the other field, so that it tells nothing of either."""

    def __init__(self, state: Division, field: str) -> None:
        self._state = state
        self._field = field

    def anything(self, *_arguments: object) -> None:
        pass

    def pieces(self, named: tuple[str, ...] | SomePieces | None, *, held: bool = False) -> None:
        for unit in named.units if isinstance(named, SomePieces) else named or ():
            piece = self._state.pieces[unit]
            in_hand = piece.field or self._state.officers[piece.officer].post == self._field
            if not is_at(self._state, piece, self._field) or (held and not in_hand):
                raise _elsewhere(unit)

    def reserves(self, named: tuple[str, ...] | SomePieces) -> None:
        self.pieces(named, held=True)

    def present(self, *whom: str) -> None:
        for who in whom:
            if who in FIELDS and who != self._field:
                raise Refusal(_("A phone reports only on its own field"))
            if who not in FIELDS and self._state.officers[who].post != self._field:
                raise _elsewhere(self._state.name(who))

    def with_board(self, who: str, board: tuple[str, ...] | None) -> None:
        self.present(who)
        self.pieces(board)

    def lead(self, officer: str, units: tuple[str, ...]) -> None:
        self.present(officer)
        self.reserves(units)

    def relieve(self, old: str, new: str) -> None:
        self.present(old)
        self._from_hq(new)

    def send(self, officer: str, place: str) -> None:
        if place == HQ:
            self.present(officer)
        else:
            self.present(place)
            self._from_hq(officer)

    def reward(self, card: str | None) -> None:
        if card is not None:
            raise Refusal(_("The master chooses the card"))

    def answer(self, who: str | None) -> None:
        if who not in asked_of(self._state, self._field):
            raise Refusal(_("The master has no such question for your field"))

    def _from_hq(self, officer: str) -> None:
        if self._state.officers[officer].post != HQ:
            name = self._state.name(officer)
            raise Refusal(_("By the master's records {name} is not at HQ", name=name))


def _elsewhere(name: str) -> Refusal:
    return Refusal(_("By the master's records {name} is not at your field", name=name))


_CHECKS: dict[str, Callable[..., Any]] = {
    "place": _Scope.reserves,
    "wound": _Scope.reserves,
    "exhaust": _Scope.pieces,
    "capture": _Scope.pieces,
    "lead": _Scope.lead,
    "relieve": _Scope.relieve,
    "send": _Scope.send,
    "surrender": _Scope.with_board,
    "empty": _Scope.with_board,
    "fall": _Scope.with_board,
    "kill": _Scope.present,
    "shot": _Scope.present,
    "reward": _Scope.reward,
    "confirm": _Scope.answer,
    "no": _Scope.answer,
    "pause": _Scope.anything,
    "radio": _Scope.anything,
    "undo": _Scope.anything,
}
