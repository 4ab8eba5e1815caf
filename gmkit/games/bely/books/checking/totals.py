"""What «Итого» may be the sum of. A book seldom says, so each usual sense is worked out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, product

from gmkit.games.bely.books.checking.matching import Matching
from gmkit.games.bely.books.reading.book import PAYMENTS, BookEntry, BookRecord, Figure, Role, Total
from gmkit.games.bely.state.goods import NOTHING, Goods, total

# In a column for both directions: the signs with which what came in and what went out are added.
_MEASURES = ((0, 1), (0, -1), (1, 0), (1, -1), (1, 1))


class Totals:
    def __init__(self, records: Sequence[BookRecord], matching: Matching) -> None:
        self._matching = matching
        self._places = {record: index for index, record in enumerate(records)}
        self._entries = [it for it in records if isinstance(it, BookEntry)]
        self._totals = [it for it in records if isinstance(it, Total)]
        self._slips: set[tuple[int, Role, int]] = set()
        self._fellows: dict[Total, list[Figure]] = defaultdict(list)
        # With a row for each good, a total takes several rows.
        rows = (it for it in records if isinstance(it, BookEntry | Total))
        for _key, run in groupby(rows, key=lambda it: (type(it), it.text, it.day)):
            fellows = [it for it in run if isinstance(it, Total)]
            figures = [figure for it in fellows for figure in it.figures]
            distinct = len({(it.good, it.role) for it in figures}) == len(figures)
            self._fellows |= {it: figures if distinct else [*it.figures] for it in fellows}

    def fellows(self, record: Total) -> list[Figure]:
        """Its figures, and those that must be meant in the same sense."""
        return self._fellows[record]

    def may_be_balance(self, record: Total) -> bool:
        figures = self.fellows(record)
        return len({it.good for it in figures}) == len(figures) and all(
            it.role is Role.MOVE for it in figures
        )

    def repeats_slip(self, figure: Figure, off: int) -> bool:
        """Whether an earlier total, which this one takes in, was out by as much."""
        slip = figure.good, figure.role, off
        known = slip in self._slips
        self._slips.add(slip)
        return known

    def readings(
        self, record: Total, stocks: Sequence[Goods], drift: Goods
    ) -> Iterator[dict[Figure, int]]:
        """`stocks` are the balances before each record: some count one as having come in."""
        for scope in self._scopes(record):
            start = stocks[self._places[scope[0]]].plus(drift) if scope else NOTHING
            entries = [it for it in scope if not record.kinds or self._kind(it) in record.kinds]
            senses = product(self._turnovers(record, entries), (NOTHING, start), _MEASURES)
            for (came, went), brought, measure in senses:
                figures = self.fellows(record)
                yield {it: _sum(it, came.plus(brought), went, measure) for it in figures}

    def _turnovers(
        self, record: Total, entries: Sequence[BookEntry]
    ) -> Iterator[tuple[Goods, Goods]]:
        """What came in and what went out, with and without the slips that were put right."""
        changes = self._matching.changes
        opening = tuple(it for it in entries if self._kind(it) == "opening")  # In other words.
        for omitted in dict.fromkeys([(), opening, tuple(self._matching.corrected)]):
            moves = [changes[it] for it in entries if it not in omitted]
            came = total(Goods(*(max(n, 0) for n in change)) for change in moves)
            yield came, came.minus(total(moves))
        if record.apart:  # Adjustments may have a column of their own.
            came = total(changes[it] for it in entries if self._kind(it) == "delivery")
            paid = total(changes[it] for it in entries if self._kind(it) in PAYMENTS)
            yield came, NOTHING.minus(paid)

    def _kind(self, entry: BookEntry) -> str:
        movements = self._matching.matched.get(entry)
        kind = movements[0].kind if movements else entry.kinds[0]
        return {"settle": "delivery", "loss": "adjust"}.get(kind, kind)

    def _scopes(self, record: Total) -> Iterator[list[BookEntry]]:
        place = self._places[record]
        above = [it for it in self._entries if self._places[it] < place]
        yield [it for it in self._entries if it.day == record.day]
        if record.apart:
            yield [it for it in self._entries if self._matching.game_day(it) == record.day]
        elif above:
            # Since the last total: of a page, of a night, or of the payments alone.
            last = self._places[above[-1]]
            since = max((at for it in self._totals if (at := self._places[it]) < last), default=0)
            yield [it for it in above if self._places[it] >= since]
            yield [
                it for it in above if it.section == above[-1].section and it.day == above[-1].day
            ]
        if not record.of_day:
            yield self._entries
            yield [it for it in self._entries if it.day <= record.day]
            yield [it for it in above if it.table == record.table]


def _sum(figure: Figure, came: Goods, went: Goods, measure: tuple[int, int]) -> int:
    signs = {Role.IN: (1, 0), Role.OUT: (0, -1 if figure.value < 0 else 1)}
    gain, loss = signs.get(figure.role, measure)
    return gain * came[figure.good] + loss * went[figure.good]
