"""The lines that follow a field. The engine is loaded only when one of them is typed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Verb
from gmkit.core.language.params import Number, Param
from gmkit.core.language.words import Cursor, Offer, Term
from gmkit.core.rules import LineContext
from gmkit.core.text import is_cyrillic, normalize, other_layout
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import FIELD, AnOfficer, OneUnit, word_for
from gmkit.games.bely.boards.following import Follow, FollowFrom, Unfollow
from gmkit.games.bely.boards.moves import GermanTurn, SovietTurn, enters_as_gipf
from gmkit.games.bely.state.board import NAMELESS
from gmkit.games.bely.state.division import Division

if TYPE_CHECKING:
    from gmkit.games.gipf.notation import TypedTurn

_ = Translator(__name__)

FOLLOW = Term("follow следить")
PUSH = Term("push ход")
ENEMY = Term("enemy немцы")
GERMAN, GERMAN_GIPF = Term("G Н"), Term("GG НН")
RESERVE = Term("reserve запас")
OUR_TURN = Term("ours наш")

_UNIT = OneUnit(offers.in_field_reserves)


class TurnWords(Param):
    label = _.later("DOT-SPOT [gipf] [x SPOTS]")

    def take(self, cursor: Cursor, state: Division) -> TypedTurn:
        from gmkit.games.gipf.notation import read

        return read(cursor)


class TypedPosition(NamedTuple):
    """A position as it was typed."""

    pieces: dict[str, str | Term]  # From a spot to a unit, or to a kind of German piece.
    german_reserve: int | None
    our_turn: bool


class Pieces(Param):
    label = _.later("SPOT=PIECE… [reserve N] [ours]")
    repeats = True

    def take(self, cursor: Cursor, state: Division) -> TypedPosition:
        pieces: dict[str, str | Term] = {}
        reserve, our_turn = None, False
        while not cursor.done:
            if cursor.take_term([RESERVE]):
                reserve = Number("", 0, 99).take(cursor, state)
            elif cursor.take_term([OUR_TURN]):
                our_turn = True
            else:
                spot, piece = _spot_and_piece(cursor.take().rstrip(","), state)
                if spot in pieces:
                    raise BadInput(_("{spot} is given twice", spot=spot))
                if piece in pieces.values() and piece in state.pieces:
                    raise BadInput(_("Unit {unit} is given twice", unit=piece))
                pieces[spot] = piece
        return TypedPosition(pieces, reserve, our_turn)

    def offers(self, state: Division) -> Iterable[Offer]:
        return Offer(str(RESERVE)), Offer(str(OUR_TURN))


def _spot_and_piece(word: str, state: Division) -> tuple[str, str | Term]:
    from gmkit.games.gipf.board import BITS

    spot, _sign, piece = word.partition("=")
    spot = normalize(other_layout(spot) if is_cyrillic(spot) else spot)
    if spot not in BITS or not piece:
        raise BadInput(
            _(
                "«{word}» is not a spot and its piece. Write c3=12 for our unit 12, c3=G for a"
                " German piece, or c3=GG for their GIPF piece",
                word=word,
            )
        )
    if piece == NAMELESS or piece in state.pieces:
        return spot, piece
    words = Cursor(piece)
    return spot, words.take_term([GERMAN, GERMAN_GIPF]) or _UNIT.take(words, state)[0]


def _follow(context: LineContext[Division], field: str, typed: TypedPosition | None) -> Follow:
    if typed is None:
        return Follow(field)

    def holding(wanted: str | Term) -> tuple[str, ...]:
        return tuple(spot for spot, piece in typed.pieces.items() if piece == wanted)

    named = {s: p for s, p in typed.pieces.items() if isinstance(p, str) and p != NAMELESS}
    return FollowFrom(
        field,
        tuple(named.values()),
        (*named, *holding(NAMELESS)),
        holding(GERMAN),
        holding(GERMAN_GIPF),
        typed.german_reserve,
        typed.our_turn,
    )


def _push(
    context: LineContext[Division],
    field: str,
    units: tuple[str, ...],
    officer: str | None,
    words: TypedTurn,
) -> SovietTurn:
    from gmkit.games.bely.boards import turns
    from gmkit.games.gipf.notation import choices_after
    from gmkit.games.gipf.position import SOVIETS

    state, unit = context.state, units[0]
    gipf = enters_as_gipf(state, unit, officer)
    if words.gipf and not gipf:
        cause = _("Our GIPF piece needs its officer, as in `push bely 4 orlov a1-b2` (§2.2)")
        raise Refusal(cause, f"push {word_for(state, field)} {unit} ")
    named = [word_for(state, field), unit, *([word_for(state, officer)] if officer else [])]
    with choices_after(" ".join([str(PUSH), *named])):
        played = turns.resolve(state, field, SOVIETS, words._replace(gipf=gipf))
    return SovietTurn(field, *turns.stored(played), (unit,), officer)


def _enemy(context: LineContext[Division], field: str, words: TypedTurn) -> GermanTurn:
    from gmkit.games.bely.boards import turns
    from gmkit.games.gipf.notation import choices_after
    from gmkit.games.gipf.position import GERMANS

    with choices_after(f"{ENEMY} {word_for(context.state, field)}"):
        played = turns.resolve(context.state, field, GERMANS, words)
    return GermanTurn(field, *turns.stored(played), played.move.gipf)


def position_line(state: Division, field: str) -> str:
    """The line that gives a followed board as it stands, for the master to mend."""
    board = state.boards[field]
    theirs = {spot: GERMAN_GIPF if gipf else GERMAN for spot, gipf in board.theirs.items()}
    pieces = (f"{spot}={piece}" for spot, piece in (*theirs.items(), *board.ours.items()))
    head = [FOLLOW, word_for(state, field), RESERVE, board.their_reserve]
    return " ".join(map(str, [*head, *[OUR_TURN] * board.our_turn, *pieces]))


SECTION = _.later("A field move by move")
VERBS = (
    Verb(
        FOLLOW,
        (FIELD, Pieces().maybe),
        _follow,
        _.later("Follow a field's board, from the opening or from a position: b2=1 b5=GG d4=G"),
        _.later("follow bely"),
        by_radio=False,
    ),
    Verb(
        ENEMY,
        (FIELD, TurnWords()),
        _enemy,
        _.later("The Germans' turn; after x, the spots emptied, if there is a choice"),
        _.later("enemy bely a5-b5"),
    ),
    Verb(
        PUSH,
        (FIELD, _UNIT, AnOfficer(lambda o: offers.at_field(o) and not o.leads).maybe, TurnWords()),
        _push,
        _.later("Our turn: the unit that enters, and its officer if it is a GIPF piece"),
        _.later("push bely 4 a1-b2"),
    ),
    Verb(
        Term("unfollow доклады"),
        (FIELD,),
        Unfollow,
        _.later("Go back to plain reports from a field"),
        _.later("unfollow bely"),
        by_radio=False,
    ),
)
