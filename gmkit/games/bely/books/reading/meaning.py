"""What one row means, given its words and its figures."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.language.morphology import is_russian_word
from gmkit.core.text import nearest
from gmkit.games.bely.books.entries import ENTRY_NAMES
from gmkit.games.bely.books.reading.book import (
    PAYMENTS,
    AsOf,
    Balance,
    BookEntry,
    BookRecord,
    Figure,
    Mention,
    Place,
    Role,
    Total,
)
from gmkit.games.bely.books.reading.titles import role_of
from gmkit.games.bely.books.reading.words import CellWords
from gmkit.games.bely.state.goods import Goods
from gmkit.tables.sheet import quote

_ = Translator(__name__)

_TREAT, _REFIT = ("treat.says",), ("refit.says", "kind.refit")
_ADJUST = ("adjust.says", "kind.adjust")
_BALANCE = ("role.balance", "role.start", "role.end", "role.carried")
OPERATIONS = (*_TREAT, *_REFIT, *_ADJUST, "restore.either", "kind.delivery", "kind.reversal")
SUMMARIES = ("role.total", *_BALANCE)
_ANY_UNITS = ("unit", "number", "ours", "wound", "exhaust", "filler.pronoun")  # «Все раненые»
_RECEIPTS = ("delivery", "adjust", "opening")


class FilledRow(NamedTuple):
    """With its blanks and ditto marks filled in."""

    place: Place
    words: CellWords
    figures: Sequence[Figure]
    cells: Mapping[tuple[int, Role], Place]  # Where amounts could stand, written or not.
    units: tuple[Mention, ...] = ()
    unit_cell: tuple[Place, CellWords] | None = None  # If the table has such a column.
    struck_out: bool = False
    shares_amounts: bool = False  # Its cells are merged with those of the row above.


def is_summary(words: CellWords) -> bool:
    """«Остаток после лечения» is one, and «лечение, всего 2» or «утренняя поставка» is not."""
    first = next((it for it in words.tokens if it.is_a(*SUMMARIES, *OPERATIONS)), None)
    if first is None:
        return words.has("role.stock") and words.only("role.stock", "good", "title")
    if first.is_a(*OPERATIONS):
        return words.tokens[-1].is_a("role.total")
    return True


def _is_receipt(words: CellWords) -> bool:
    """«Приход на утро» may be the delivery or the stock, and its figures will tell which."""
    others = ("role.out", "role.total", "role.balance", "role.carried", "role.stock")
    return words.has("role.in") and words.has("role.morning") and not words.has(*others)


def meaning(row: FilledRow) -> Iterator[BookRecord]:
    text = row.words.text
    before = [it for it in row.figures if it.role is Role.BEFORE]
    after = [it for it in row.figures if it.role is Role.BALANCE]
    moves = [it for it in row.figures if it.role not in (Role.BEFORE, Role.BALANCE)]
    if is_summary(row.words) and not (_is_receipt(row.words) and any(it.value for it in moves)):
        yield from _summary(row, moves, after)
        if before:
            yield Balance(row.place, text, figures=before, as_of=AsOf.CARRIED)
        return
    moves = [it for it in moves if it.value]
    # Some write a nought for a good that the row leaves alone.
    moved = {it.good for it in moves}
    before, after = ([it for it in its if it.value or it.good in moved] for its in (before, after))
    if before:
        yield Balance(row.place, text, figures=before, as_of=AsOf.ROW)
    roles = dict.fromkeys(it.role for it in moves)
    for role in roles if len(roles) > 1 and not row.units else [None] * bool(moves):
        yield entry(row, [it for it in moves if role in (None, it.role)])
    if after:
        yield Balance(row.place, text, figures=after, as_of=AsOf.ROW if moves else AsOf.END)


def _summary(
    row: FilledRow, moves: Sequence[Figure], after: Sequence[Figure]
) -> Iterator[BookRecord]:
    words, balances, sums = row.words, [it for it in after if it.value or not moves], []
    is_total = words.has("role.total") and (words.has("span.all") or not words.has(*_BALANCE))
    direction = role_of(words) if is_total else None
    opens = words.has("role.start", "role.stock") and not words.has("role.end")
    for figure in moves:
        others = [it for it in (*moves, *after) if it.good == figure.good and it is not figure]
        alone = opens or all(it.value in (0, figure.value) for it in others)
        if not is_total and alone and (figure.value or not others):
            balances.append(figure)
        elif figure.role is Role.MOVE and direction in (Role.IN, Role.OUT):
            sums.append(figure._replace(role=direction))
        elif figure.value or (is_total and direction in (None, figure.role)):
            sums.append(figure)
    if sums:
        yield total_of(row, sums)
    if balances:
        as_of = AsOf.START if words.has("role.start") and not is_total else AsOf.END
        as_of = AsOf.CARRIED if words.has("role.carried") else as_of
        yield Balance(row.place, words.text, figures=balances, as_of=as_of)


def total_of(row: FilledRow, figures: Sequence[Figure]) -> Total:
    words = row.words
    kinds = _payments(words) + ("delivery",) * words.has("kind.delivery")
    kinds += ("adjust",) * words.has(*_ADJUST)
    of_day = words.has("span.day") and not words.has("span.all")
    return Total(row.place, words.text, figures=figures, kinds=kinds, of_day=of_day)


def _payments(words: CellWords) -> tuple[str, ...]:
    return ("treat",) * words.has(*_TREAT) + ("refit",) * words.has(*_REFIT)


def entry(row: FilledRow, moves: Sequence[Figure]) -> BookEntry:
    words, roles = row.words, {it.role for it in moves}
    kinds, understood = _kinds(row, moves)
    is_payment = kinds[0] in PAYMENTS
    if is_payment and understood:
        _check_units(row)
    if not understood and words.text:
        _check_words(row)
    goes_out = words.has("role.out") and not words.has("role.in")
    spends = is_payment or goes_out or (kinds[0] == "adjust" and words.has("adjust.loss"))
    signed = kinds[0] == "adjust" or not understood
    change = [0, 0, 0]
    for _place, good, role, value in moves:
        if role is Role.OUT or (role is Role.MOVE and spends):
            change[good] -= abs(value)
        else:
            change[good] += value if signed else abs(value)
    unsigned = roles == {Role.MOVE} and all(it.value > 0 for it in moves)
    formal = words.only(*_ADJUST, "person", "ours")  # The plain book's word, whose sign counts.
    usual = Role.OUT if spends else Role.IN
    cells = {good: at for (good, role), at in row.cells.items() if role in (usual, Role.MOVE)}
    return BookEntry(
        row.place,
        words.text,
        kinds=kinds,
        change=Goods(*change),
        cells=cells | {it.good: it.place for it in moves},
        units=row.units if is_payment else (),
        unit_cell=row.unit_cell[0] if row.unit_cell else None,
        either_sign=(unsigned and signed and not formal) or words.has("kind.reversal"),
        understood=understood,
        corrects=words.has("kind.reversal", *_ADJUST),
        struck_out=row.struck_out or words.has("kind.void"),
    )


def _kinds(row: FilledRow, moves: Sequence[Figure]) -> tuple[tuple[str, ...], bool]:
    """What the entry may be, and whether its words say so."""
    words, said = row.words, _payments(row.words)
    received = bool(moves) and all(it.role is Role.IN for it in moves)
    paid = bool(moves) and all(it.role is Role.OUT or it.value < 0 for it in moves)
    if words.has("kind.reversal"):
        return ("adjust",), False
    if words.has(*_ADJUST):
        return ("adjust", "delivery"), True
    if said == ("refit",) and not paid:
        # The rules' «пополнение припасов» is the delivery; no refit takes medicine.
        of_stock = words.has("title.good", "role.stock", "role.store") and not row.units
        if of_stock or (received and not row.units) or len({it.good for it in moves}) == 3:
            return (*_RECEIPTS, "refit") if of_stock else _RECEIPTS, True
    if said:
        return said, True
    if words.has("restore.either"):
        return PAYMENTS, True
    to_unit = any(it.likely for it in row.units) and not received
    # «Снабжение» of a unit is its refit.
    is_named = bool(row.unit_cell and row.unit_cell[1].text) and len({it.good for it in moves}) < 3
    if words.has("kind.delivery", "role.in") and not (to_unit and (paid or is_named)):
        return _RECEIPTS, True
    if to_unit and (paid or words.has("role.out") or not words.has("adjust.gain")):
        return PAYMENTS, not words.text or words.has("role.out", "kind.delivery")
    if words.has("adjust.gain", "adjust.loss"):
        return ("adjust", "delivery", *PAYMENTS), True
    if paid and (not words.text or words.only("role.out", "span")):
        return (*PAYMENTS, "adjust"), True
    return (*_RECEIPTS, *PAYMENTS), received and not words.text


def _check_units(row: FilledRow) -> None:
    place, text = row.unit_cell or (row.place, row.words)
    for mention in row.units:
        if not mention.likely and not (mention.text.isdecimal() and row.unit_cell):
            raise place.fault(_("there is no unit {name}", name=quote(mention.text)))
    if row.unit_cell and not row.units:
        if not text.text:
            raise place.fault(_("a treatment or a refit needs its unit"))
        if text.text not in row.words.text and not text.only(*_ANY_UNITS):
            raise place.fault(_("there is no unit {name}", name=quote(text.text)))


def _check_words(row: FilledRow) -> None:
    """Real words may be the writer's own for an operation. Anything else is a slip of the pen."""
    if any(it.tags or is_russian_word(it.text) for it in row.words.tokens):
        return
    text = row.words.text
    if guess := nearest(text, [*ENTRY_NAMES, *map(str, ENTRY_NAMES.values())]):
        cause = _(
            "{value} is not known. Did you mean {guess}?", value=quote(text), guess=quote(guess)
        )
        raise row.place.fault(cause)
