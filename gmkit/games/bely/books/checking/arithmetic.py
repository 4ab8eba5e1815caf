"""Every balance and total of a book, against the book's own rows.

The rows start from the ledger's opening stock and are matched with its movements, so a balance
that follows from right rows is the ledger's too.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, combinations

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.games.bely.books.checking.matching import Matching
from gmkit.games.bely.books.checking.mismatch import Fault, Mismatch, WrongSum
from gmkit.games.bely.books.checking.totals import Totals
from gmkit.games.bely.books.reading.book import (
    AsOf,
    Balance,
    BookEntry,
    BookRecord,
    Figure,
    Role,
    Total,
)
from gmkit.games.bely.state.goods import NOTHING, Goods, total
from gmkit.tables.sheet import quote

_ = Translator(__name__)

_MOST_CAUSES = 8  # Faults of entries whose sums are tried as the cause of a wrong balance.
_FEW = 3


class Arithmetic:
    def __init__(self, records: Sequence[BookRecord], matching: Matching, opening: Goods) -> None:
        self._records, self._matching, self._opening = records, matching, opening
        changes = (matching.changes[it] if isinstance(it, BookEntry) else NOTHING for it in records)
        self._stock = list(accumulate(changes, Goods.plus, initial=opening))  # Before each record.
        by_day: dict[int, Goods] = defaultdict(Goods)
        for entry, change in matching.changes.items():
            by_day[entry.day] = by_day[entry.day].plus(change)
        self._by_day = by_day
        self._running = Counter(
            (it.day, figure.good)
            for it in records
            if isinstance(it, Balance) and it.as_of is AsOf.ROW
            for figure in it.figures
        )
        # For each good, every amount by which its balance has been out, and the slips that made it.
        self._drifts: list[dict[int, tuple[Figure, ...]]] = [{0: ()} for _good in NOTHING]
        self._drift = [0 for _good in NOTHING]
        self._caused: dict[tuple[int, int], set[int]] = {}
        self._wrong: dict[BookRecord, list[WrongSum]] = defaultdict(list)
        self.doubts: list[BadInput] = []
        totals = Totals(records, matching)
        # A table apart is judged last, since it is copied from the rows.
        for index, record in sorted(enumerate(records), key=lambda it: it[1].apart):
            if isinstance(record, Balance):
                for figure in record.figures:
                    self._check_balance(record, figure, self._moments(index, record, figure))
            elif isinstance(record, Total):
                self._check_total(index, record, totals)
        self._check_columns()
        self.mismatches = list(self._mismatches())

    def _closing(self, day: int) -> Goods:
        return self._opening.plus(total(it for n, it in self._by_day.items() if n <= day))

    def _moments(self, index: int, balance: Balance | Total, figure: Figure) -> list[int]:
        """The stock at each moment that the figure may be of, the likeliest first."""
        day, here = balance.day, self._stock[index]
        as_of = balance.as_of if isinstance(balance, Balance) else AsOf.END
        if as_of is AsOf.ROW:
            # A day's only balance may stand beside any of its rows.
            stocks = [here, *(self._apart(day)[:2] if self._running[day, figure.good] == 1 else ())]
        elif balance.apart:
            starts = as_of in (AsOf.START, AsOf.CARRIED)
            stocks = self._apart(day - starts)
            if balance.dayless:
                stocks.append(self._opening if starts else self._stock[-1])
                stocks.sort(key=lambda it: abs(it[figure.good] - figure.value))
        elif as_of is AsOf.END:
            stocks = [here, self._closing(day)]
        else:
            stocks = [here, self._closing(day - 1)]
            stocks += [self._closing(day)] * (as_of is AsOf.CARRIED)
        return [stock[figure.good] for stock in stocks]

    def _apart(self, day: int) -> list[Goods]:
        """After the game's night, after the book's day, and before the night's delivery."""
        night = dusk = self._opening
        for entry, change in self._matching.changes.items():
            movements = self._matching.matched.get(entry)
            when = self._matching.game_day(entry)
            by_night = bool(movements) and entry.kinds[0] in ("delivery", "refit")
            night = night.plus(change) if when <= day else night
            dusk = dusk.plus(change) if when + by_night <= day else dusk
        return [night, self._closing(day), dusk]

    def _follows(self, off: int, good: int, day: int) -> bool:
        """Whether it is what comes of entries already found at fault: the sum was right."""
        if (good, day) not in self._caused:
            faults = sorted(self._matching.mismatches, key=lambda it: abs(it.day - day))
            few = [it.effect[good] for it in faults if it.effect[good]][:_MOST_CAUSES]
            sums = (sum(it) for count in range(len(few)) for it in combinations(few, count + 1))
            earlier = sum(it.effect[good] for it in faults if it.day < day)
            self._caused[good, day] = set(map(abs, (*sums, earlier)))
        return abs(off) in self._caused[good, day]

    def _check_balance(self, record: BookRecord, figure: Figure, stocks: Sequence[int]) -> None:
        good = figure.good
        drifts, before = self._drifts[good], self._drift[good]
        offs = [figure.value - stock for stock in stocks]
        caused = (it for it in offs if self._follows(it - before, good, record.day))
        off = next(chain((it for it in offs if it in drifts), caused, offs))
        if off not in drifts:
            drifts[off] = drifts[before]
            if not self._follows(off - before, good, record.day):
                drifts[off] += (figure,)
                self._wrong[record].append(WrongSum(figure, stocks[0] + before))
        self._drift[good] = off

    def _check_total(self, index: int, record: Total, totals: Totals) -> None:
        figures = totals.fellows(record)
        balances = {
            it: self._moments(index, record, it)[0] + self._drift[it.good] for it in figures
        }

        def agreeing(sums: Mapping[Figure, int]) -> tuple[int, int, int]:
            offs = {it: it.value - sums[it] for it in figures if it.value or sums[it]}
            exact = [it for it, off in offs.items() if not off]
            caused = [it for it, off in offs.items() if off and self._is_known(off, it, record.day)]
            return len(exact) + len(caused) - len(offs), len(exact), -sum(map(abs, offs.values()))

        readings = totals.readings(record, self._stock, Goods(*self._drift))
        best = max([*readings, *[balances] * totals.may_be_balance(record)], key=agreeing)
        wrong, written = -agreeing(best)[0], [it for it in figures if it.value]
        plain = len(written) < _FEW and all(it.role is not Role.MOVE for it in written)
        if 2 * wrong > len(written) and not plain:
            cause = _("it is not clear what {text} is the sum of", text=quote(record.text))
            self.doubts.append(record.place.fault(cause))
            return
        for figure in record.figures:
            off = figure.value - best[figure]
            if best is balances:
                self._check_balance(record, figure, self._moments(index, record, figure))
            elif not self._is_known(off, figure, record.day) and not totals.repeats_slip(
                figure, off
            ):
                self._wrong[record].append(WrongSum(figure, best[figure]))

    def _is_known(self, off: int, figure: Figure, day: int) -> bool:
        """Whether a total is right, or out only by a slip that is named elsewhere."""
        return abs(off) in map(abs, self._drifts[figure.good]) or self._follows(
            off, figure.good, day
        )

    def _check_columns(self) -> None:
        """A column that is wrong more often than right holds something else than balances."""
        balances = [it for it in self._records if isinstance(it, Balance)]
        written = Counter(_column(figure) for it in balances for figure in it.figures)
        wrong = [it.figure for record in balances for it in self._wrong.get(record, ())]
        for column, count in Counter(map(_column, wrong)).items():
            if count >= _FEW and 2 * count > written[column]:
                first = next(it for it in wrong if _column(it) == column)
                cause = _(
                    "these are not the balances of the rows, and it is not clear what they are"
                )
                self.doubts.append(first.place.fault(cause))

    def _mismatches(self) -> Iterator[Mismatch]:
        lasting = {
            it
            for drifts, last in zip(self._drifts, self._drift, strict=True)
            for it in drifts[last]
        }
        first = next((it for it in self._records if isinstance(it, BookEntry)), None)
        for record, sums in self._wrong.items():
            sums = [it._replace(carried=it.figure in lasting) for it in sums]
            effect = [0 for _good in NOTHING]
            for figure, right, carried in sums:
                effect[figure.good] += (figure.value - right) * carried
            entry = "total" if isinstance(record, Total) else "balance"
            if isinstance(record, Balance) and record.as_of is not AsOf.ROW:
                leads = (
                    record.day == 1 and (not first or record.line < first.line) and not record.apart
                )
                entry = "opening" if leads or record.as_of is not AsOf.END else entry
            places = tuple(it.figure.place for it in sums)
            yield Mismatch(
                Fault.AMOUNT,
                record.day,
                entry,
                None,
                Goods(*effect),
                (),
                record,
                places,
                sums=tuple(sums),
            )


def _column(figure: Figure) -> tuple[object, ...]:
    return figure.place.source, figure.place.title, figure.good
