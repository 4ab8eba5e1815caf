"""Which of the ledger's movements each entry of a book records.

It goes good by good, so an entry may be spread over rows or sheets, and a row may hold several.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from operator import attrgetter

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.games.bely.books.checking.mismatch import Fault, Mismatch
from gmkit.games.bely.books.entries import entry_of, unsigned
from gmkit.games.bely.books.reading.book import PAYMENTS, BookEntry, BookRecord, Mention
from gmkit.games.bely.state.division import Movement
from gmkit.games.bely.state.goods import NOTHING, Goods, total
from gmkit.tables.sheet import quote

_ = Translator(__name__)

_MOST_TRIES = 2000
_ALL = range(len(NOTHING))

Chosen = tuple[int, ...]  # Movements, by their places in the ledger.


class Matching:
    """`day_of` gives the day of the book under which a movement is to be written."""

    def __init__(
        self,
        movements: Sequence[Movement],
        entries: Sequence[BookEntry],
        day_of: Callable[[Movement], int],
    ) -> None:
        self.day_of = day_of
        self._movements = movements
        self._left = [movement.change for movement in movements]  # What no entry has recorded.
        self._by_day: dict[int, list[int]] = defaultdict(list)
        for index, movement in enumerate(movements):
            self._by_day[day_of(movement)].append(index)
        self._recorded_by: dict[int, list[BookEntry]] = defaultdict(list)
        self.matched: dict[BookEntry, tuple[Movement, ...]] = {}
        self.changes = {entry: entry.change for entry in entries}  # With doubtful signs settled.
        self.mismatches: list[Mismatch] = []
        self.corrected: list[BookEntry] = []
        self.doubts: list[BadInput] = []
        # The surest first, lest a vague entry take what a plain one names.
        rest = sorted(entries, key=_vagueness)
        rest = [it for it in rest if not self._match_exactly(it, whole=True)]
        rest = [it for it in rest if not self._match_exactly(it, whole=False)]
        self.inexact = len(rest)
        self._learnt = {it.text for it in self.matched}  # Words that other rows have made clear.
        for entry in sorted(rest, key=attrgetter("corrects")):
            if not (entry.corrects and self._put_right(entry)):
                self._match_nearest(entry, rest)
        self.mismatches += self._unrecorded()

    @property
    def faults(self) -> int:
        return len(self.mismatches) + len(self.doubts)

    def game_day(self, entry: BookEntry) -> int:
        """The day on which the ledger has it, or else the book's."""
        movements = self.matched.get(entry)
        return movements[0].day if movements else entry.day

    def _open(self, entry: BookEntry, units: Sequence[str] | None = None) -> list[int]:
        return [
            index
            for index in self._by_day[entry.day]
            if self._left[index] != NOTHING
            and not set(entry.kinds).isdisjoint(_kinds(self._movements[index]))
            and (units is None or self._movements[index].unit in units)
        ]

    def _choices(self, entry: BookEntry) -> Iterable[Chosen]:
        if entry.units:
            choices = product(*(self._open(entry, it.possible) for it in entry.units))
            return (it for it in islice(choices, _MOST_TRIES) if len(set(it)) == len(it))
        return self._lumps(self._open(entry))

    def _lumps(self, pool: list[int]) -> Iterator[Chosen]:
        """What a row that names no unit may stand for: one movement, or all of a sort."""
        yield from ((index,) for index in pool)
        gains = [it for it in pool if min(self._left[it]) >= 0]
        for side in gains, [it for it in pool if it not in gains]:
            yield tuple(side)
            sorts = defaultdict(list)
            for index in side:
                it = self._movements[index]
                for sort in it.kind, (it.kind, it.double), it.n:
                    sorts[sort].append(index)
            yield from map(tuple, sorts.values())

    def _sum(self, chosen: Chosen, goods: Iterable[int]) -> Goods:
        return _only(total(self._left[index] for index in chosen), goods)

    def _match_exactly(self, entry: BookEntry, *, whole: bool) -> bool:
        goods = _ALL if whole else [good for good in _ALL if entry.change[good]]
        for chosen in self._choices(entry) if entry.change != NOTHING else ():
            if (change := self._sum(chosen, goods)) in _changes(entry):
                self.changes[entry] = change
                self._record(entry, chosen, goods)
                return True
        return False

    def _record(self, entry: BookEntry, chosen: Chosen, goods: Iterable[int]) -> None:
        self.matched[entry] = tuple(self._movements[index] for index in chosen)
        for index in chosen:
            self._left[index] = self._left[index].minus(_only(self._left[index], goods))
            self._recorded_by[index].append(entry)

    def _put_right(self, entry: BookEntry) -> bool:
        """A bookkeeper strikes nothing out, but adds a row that undoes the slip."""
        for slip in self.mismatches:
            if isinstance(slip.record, BookEntry) and NOTHING.minus(slip.effect) in _changes(entry):
                self.changes[entry] = NOTHING.minus(slip.effect)
                self.corrected += slip.record, entry
                self.mismatches.remove(slip)
                return True
        return False

    def _match_nearest(self, entry: BookEntry, rest: Sequence[BookEntry]) -> None:
        if doubt := self._doubt(entry, rest):
            self.doubts.append(doubt)
            return
        goods = list(entry.cells)

        def nearest(choices: Iterable[Chosen]) -> Chosen:
            fitting = (it for it in choices if self._sum(it, goods) != NOTHING)
            return min(fitting, key=lambda it: _distance(self._sum(it, goods), entry), default=())

        found: list[int | None] = []
        for mention in entry.units:
            pool = ((it,) for it in self._open(entry, mention.likely) if it not in found)
            found += nearest(pool) or [None]
        if not entry.units:
            own = [
                it for it in self._open(entry) if _kinds(self._movements[it])[0] in _meant(entry)
            ]
            found += nearest(self._lumps(own))
        chosen = tuple(it for it in found if it is not None)
        effect = entry.change.minus(self._sum(chosen, goods))
        self._record(entry, chosen, goods)
        movements = self.matched[entry]
        strangers = [it for it, index in zip(entry.units, found, strict=False) if index is None]
        if effect == NOTHING or (strangers and entry.change == NOTHING):
            if strangers and chosen:
                cause = _(
                    "the amounts leave out {name}: is it meant?", name=quote(strangers[0].text)
                )
                self.doubts.append(entry.place.fault(cause))
            return
        places = tuple(entry.cells[good] for good in _ALL if effect[good])
        if strangers or not chosen:
            unit = _id(strangers[0]) if strangers else None
            kind = _likeliest_kind(entry)
            extra = Mismatch(Fault.EXTRA, entry.day, kind, unit, effect, movements, entry, places)
            self.mismatches.append(extra)
        else:
            self.mismatches.append(
                _about(Fault.AMOUNT, movements, effect)._replace(record=entry, places=places)
            )

    def _doubt(self, entry: BookEntry, rest: Sequence[BookEntry]) -> BadInput | None:
        """Why an entry that the ledger lacks may yet be no fault of the book's."""
        fault = entry.place.fault
        for mention in entry.units:
            if len(mention.likely) > 1:
                cause = _(
                    "{name} may be any of the units {ids}, and the amounts do not tell which. "
                    "Write its number",
                    name=quote(mention.text),
                    ids=", ".join(mention.likely),
                )
                return (entry.unit_cell or entry.place).fault(cause)
            if not mention.likely and self._open(entry):
                cause = _("there is no unit {name}", name=quote(mention.text))
                return (entry.unit_cell or entry.place).fault(cause)
        if entry.struck_out:
            return fault(_("this row may have been struck out. Delete it, or its note"))
        if not (entry.understood or entry.text in self._learnt or self._resembles_one(entry)):
            return unclear(entry)
        if entry.kinds[0] in PAYMENTS and not entry.units:
            alike = (
                it.day == entry.day and it.kinds == entry.kinds and not it.units for it in rest
            )
            if sum(alike) > 1:
                return fault(_("a treatment or a refit needs its unit"))
        return None

    def _resembles_one(self, entry: BookEntry) -> bool:
        """Whether it names the unit of a movement, or has most of its amounts."""
        if entry.units:
            return all(self._open(entry, mention.likely) for mention in entry.units)
        return any(
            sum(a == b != 0 for a, b in zip(self._left[index], entry.change, strict=True)) > 1
            for index in self._open(entry)
        )

    def _unrecorded(self) -> Iterator[Mismatch]:
        for index, left in enumerate(self._left):
            if left == NOTHING:
                continue
            missed = _about(Fault.MISSED, (self._movements[index],), NOTHING.minus(left))
            goods = [good for good in _ALL if left[good]]
            for entry in self._recorded_by[index]:
                if all(good in entry.cells for good in goods):  # It has a blank there.
                    places = tuple(entry.cells[good] for good in goods)
                    missed = missed._replace(kind=Fault.AMOUNT, record=entry, places=places)
            yield missed


def unclear(record: BookRecord) -> BadInput:
    words = _("delivery, treat, refit, adjust, balance or total")
    if not record.text:
        return record.place.fault(_("say what this row is: {words}", words=words))
    cause = _(
        "it is not clear what {text} is. Write: {words}", text=quote(record.text), words=words
    )
    return record.place.fault(cause)


def _about(kind: Fault, movements: tuple[Movement, ...], effect: Goods) -> Mismatch:
    first = movements[0]
    return Mismatch(kind, first.day, entry_of(first), first.unit, effect, movements)


def _changes(entry: BookEntry) -> list[Goods]:
    return [entry.change, *[NOTHING.minus(entry.change)] * entry.either_sign]


def _kinds(movement: Movement) -> tuple[str, ...]:
    """The rest of a short delivery may be written as a delivery too."""
    return (entry_of(movement), *["delivery"] * (movement.kind == "settle"))


def _meant(entry: BookEntry) -> tuple[str, ...]:
    """Only exact amounts make an entry something else than its words say."""
    if entry.kinds[0] == "adjust":
        return ("adjust",)
    says_delivery = entry.kinds[0] == "delivery" and entry.understood and entry.text
    return ("delivery", "opening") if says_delivery else entry.kinds


def _likeliest_kind(entry: BookEntry) -> str:
    if entry.kinds == PAYMENTS:
        return "refit" if entry.change.shells else "treat"
    return entry.kinds[0]


def _vagueness(entry: BookEntry) -> tuple[bool, bool, int]:
    lump = not entry.units and entry.kinds[0] in PAYMENTS
    return not entry.understood, lump, sum(len(it.likely) - 1 for it in entry.units)


def _id(mention: Mention) -> str:
    return mention.likely[0] if mention.likely else mention.text


def _distance(change: Goods, entry: BookEntry) -> int:
    return sum(unsigned(change.minus(entry.change)))


def _only(change: Goods, goods: Iterable[int]) -> Goods:
    wanted = set(goods)
    return Goods(*(change[good] * (good in wanted) for good in _ALL))
