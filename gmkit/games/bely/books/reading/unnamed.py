"""Rows that their figures show to be balances or totals, whatever their words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from gmkit.games.bely.books.entries import unsigned
from gmkit.games.bely.books.reading.book import (
    AsOf,
    Balance,
    BookEntry,
    BookRecord,
    Figure,
    Place,
    Role,
    Total,
)
from gmkit.games.bely.state.goods import Goods, total


def with_subtotals(found: Sequence[BookRecord]) -> Iterator[BookRecord]:
    """A row with no unit that is just the sum of several others is their total, by any name."""
    paid: dict[tuple[int, tuple[str, ...]], list[Goods]] = defaultdict(list)
    for it in found:
        if isinstance(it, BookEntry) and it.units:
            paid[it.day, ()].append(it.change)
            paid[it.day, it.kinds].append(it.change)
    sums = {(day, unsigned(total(its))): kinds for (day, kinds), its in paid.items() if its[1:]}
    for it in found:
        if isinstance(it, BookEntry) and not it.units and (it.day, unsigned(it.change)) in sums:
            kinds = sums[it.day, unsigned(it.change)]
            yield Total(*_where(it), figures=_figures(it, Role.OUT), kinds=kinds)
        else:
            yield it


def with_receipt_totals(found: Sequence[BookRecord], bare: Container[int]) -> Iterator[BookRecord]:
    """«Поступления» beside a total, with just the sum of the day's receipts, is a total too.

    `bare` are the lines that name a direction, and no operation.
    """
    came: dict[int, list[BookEntry]] = defaultdict(list)
    totals = {it.line for it in found if isinstance(it, Total)}
    for it in found:
        if isinstance(it, BookEntry) and not it.units and min(it.change) >= 0:
            above = came[it.day]
            is_beside = not totals.isdisjoint((it.line - 1, it.line + 1))
            is_named_apart = it.line in bare and all(it.text != other.text for other in above)
            if is_named_apart and is_beside and it.change == total(e.change for e in above):
                yield Total(*_where(it), figures=_figures(it, Role.IN))
                continue
            above += [it] * (it is not found[0])  # That may be the opening stock.
        yield it


def with_balances(found: Sequence[BookRecord]) -> Iterator[BookRecord]:
    """A row with no unit that repeats the stock is a balance, though one of three be wrong."""
    stock: dict[int, int] = {}
    # A delivery may be written twice, or be as large as the opening stock, and is no balance.
    moved: set[tuple[int, int]] = set()
    day = 0  # That of the last entry.
    for record in found:
        if isinstance(record, BookEntry) and _repeats(record, stock, moved):
            as_of = AsOf.END if record.day == day else AsOf.CARRIED
            figures = [it for it in _figures(record, Role.BALANCE) if it.value]
            record = Balance(*_where(record), figures=figures, as_of=as_of)
        if isinstance(record, Balance):
            moved |= {(it.good, it.value) for it in record.figures if it.good not in stock}
            stock |= {it.good: it.value for it in record.figures}
        elif isinstance(record, BookEntry):
            day = record.day
            for good, change in enumerate(record.change):
                stock[good] = stock.get(good, 0) + change
                moved.add((good, abs(change)))
        yield record


def _repeats(entry: BookEntry, stock: dict[int, int], moved: set[tuple[int, int]]) -> bool:
    written = {(good, abs(it)) for good, it in enumerate(entry.change) if it}
    same = (written & set(stock.items())) - moved
    return not entry.units and 2 * len(same) > len(entry.cells)


def _figures(entry: BookEntry, role: Role) -> list[Figure]:
    return [Figure(at, good, role, abs(entry.change[good])) for good, at in entry.cells.items()]


def _where(it: BookRecord) -> tuple[Place, str, int, int, int, int]:
    return it.place, it.text, it.day, it.line, it.table, it.section
