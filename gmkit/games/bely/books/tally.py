"""A technician's tally of pieces, checked against the ledger. It never moves a piece."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gmkit.core.errors import BadInput
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.core.language.grammar import Verb
from gmkit.core.language.params import Number, OneOf, Param
from gmkit.core.language.words import Cursor, Offer, Term
from gmkit.games.bely.arguments.offers import every_unit
from gmkit.games.bely.arguments.params import Units
from gmkit.games.bely.books.piece_locations import (
    PILE_NAMES,
    PILE_TERMS,
    Doubt,
    explanations,
    pile_of,
)
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.state.division import Division, Tally

_ = Translator(__name__)

NUMBERS = Term("numbers номера №")
_PILE = OneOf(*PILE_TERMS)
_PIECES = Number("N", 0, 9999)
_MOST_SHOWN = 3


class Tallied(GameFact):
    kind = "tally"

    piles: tuple[str, ...]
    pieces: tuple[int, ...]
    units: tuple[str, ...] = ()  # All that lie in the one pile, if their numbers were read out.

    def perform(self, state: Division, step: Step) -> None:
        places = {unit: pile_of(state, piece) for unit, piece in state.pieces.items()}
        ledger = tuple(sum(place == pile for place in places.values()) for pile in self.piles)
        rows = list(zip(self.piles, self.pieces, ledger, strict=True))
        surplus = {pile: seen - known for pile, seen, known in rows}
        notes = [
            _.later("{pile}: {n} counted, {known} in the ledger", pile=PILE_NAMES[p], n=n, known=k)
            for p, n, k in rows
            if n != k
        ]
        if self.units:
            pile = self.piles[0]
            doubted = [u for u, place in places.items() if (place == pile) != (u in self.units)]
            notes += (_misplaced(unit, places[unit], pile) for unit in doubted)
            agreed = () if doubted else self.piles
        else:
            found = explanations(state, surplus)[:_MOST_SHOWN] if notes else []
            doubted = [unit for doubt in next(iter(found), ()) for unit in doubt.units]
            notes += _doubts(found) if notes else ()
            agreed = tuple(pile for pile in self.piles if not surplus[pile])
        in_doubt = tuple(dict.fromkeys(doubted))
        state.tallies += (Tally(step.entry.n, step.at, surplus, agreed, in_doubt, tuple(notes)),)
        for note in notes:
            step.tell(note, "", weight=Weight.NOTABLE)
        if not notes:
            step.tell(_.later("The pieces agree with the ledger"), "")

    def describe(self, state: Division) -> str:
        piles = zip(self.piles, self.pieces, strict=True)
        counted = ", ".join(f"{PILE_NAMES[pile]} {pieces}" for pile, pieces in piles)
        numbers = f" ({', '.join(self.units)})" if self.units else ""
        return _("Tally of pieces: {piles}", piles=counted + numbers)


class Piles(Param):
    label = _.later("PLACE N …")
    repeats = True

    def take(self, cursor: Cursor, state: Division) -> Tallied:
        counted: dict[str, int] = {}
        while not cursor.done:
            word = cursor.peek()
            if (pile := _PILE.take(cursor, state)) in counted:
                raise BadInput(_("«{word}» is tallied twice", word=word))
            if not counted and cursor.take_term([NUMBERS]):
                units = Units(every_unit).take(cursor, state)
                assert isinstance(units, tuple)
                return Tallied((pile,), (len(units),), tuple(map(str, units)))
            if cursor.done:
                raise BadInput(_("After «{word}», say how many pieces were counted", word=word))
            counted[pile] = _PIECES.take(cursor, state)
        return Tallied(tuple(counted), tuple(counted.values()))

    def offers(self, state: Division) -> Iterable[Offer]:
        return [*_PILE.offers(state), Offer(str(NUMBERS), only_if_begun=True)]


TALLY = Verb(
    Term("tally пересчёт перекличка"),
    (Piles(),),
    lambda context, tallied: tallied,
    _.later("Check a technician's count of pieces; `tally bely numbers 1 3 7` lists them"),
    _.later("tally bely 11 bridge 9 exhausted 4"),
)


def _misplaced(unit: str, place: str, pile: str) -> Message:
    if place == pile:
        return _.later("{unit} was not seen there", unit=unit)
    return _.later(
        "{unit} was seen; the ledger has it under «{pile}»", unit=unit, pile=PILE_NAMES[place]
    )


def _doubts(found: list[tuple[Doubt, ...]]) -> Iterator[Message]:
    if not found:
        yield _.later("No missing or mistaken report explains it; ask for the pieces' numbers")
    for rank, (first, *others) in enumerate(found):
        doubts = _doubt(first)
        for other in others:
            doubts = _.later("{first}; and {second}", first=doubts, second=_doubt(other))
        if rank:
            yield _.later("Or: {doubts}", doubts=doubts)
        else:
            yield _.later("In doubt: {doubts}", doubts=doubts)


def _doubt(doubt: Doubt) -> Message:
    units, cause = ", ".join(doubt.units), doubt.cause.words
    if doubt.pieces == len(doubt.units):
        return _.later("{units} ({cause})", units=units, cause=cause)
    return _.later_plural(
        "{n} piece of {units} ({cause})",
        "{n} pieces of {units} ({cause})",
        doubt.pieces,
        units=units,
        cause=cause,
    )
