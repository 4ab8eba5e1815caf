"""What takes the whole book to tell: which date is which day, and which rows only sum up others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.reading.book import AsOf, Balance, BookEntry, BookRecord, Role
from gmkit.games.bely.books.reading.dates import When
from gmkit.games.bely.books.reading.layout import Table
from gmkit.games.bely.books.reading.meaning import (
    OPERATIONS,
    FilledRow,
    entry,
    is_summary,
    meaning,
    total_of,
)
from gmkit.games.bely.books.reading.titles import Holds, role_of
from gmkit.games.bely.books.reading.unnamed import (
    with_balances,
    with_receipt_totals,
    with_subtotals,
)
from gmkit.games.bely.state.goods import GOODS

_ = Translator(__name__)

_DIRECTIONS = ("role.in", "role.out", "span", "title.day", "title.good")
_MOVES = (Role.IN, Role.OUT, Role.MOVE)


class Dated(NamedTuple):
    when: When
    row: FilledRow
    table: Table
    section: int


def records(rows: Sequence[Dated], today: int) -> tuple[list[BookRecord], dict[int, str], bool]:
    """The records, the date of each day, and whether the book is undated."""
    days, dates = _days(rows, today)
    summaries, itemised = _summaries(rows), any(_is_itemised(it.row) for it in rows)
    delivered = any(_is_delivery(it.row) for it in rows[1:])
    found: list[BookRecord] = []
    for line, ((_when, row, table, section), day) in enumerate(zip(rows, days, strict=True)):
        made: Iterable[BookRecord]
        if row.shares_amounts and found and isinstance(found[-1], BookEntry):
            found[-1].units += row.units
            continue
        if not found and not any(it.value for it in row.figures):
            continue  # Nothing is carried onto the first sheet.
        if table in summaries:
            made = _apart(row, dayless=not table.having(Holds.DAY))
        elif itemised and _is_total(rows, line, delivered=delivered):
            made = _summed(row, Role.MOVE)
        else:
            made = meaning(row) if row.figures else [entry(row, [])]
        found += (replace(it, day=day, line=line, table=id(table), section=section) for it in made)
    numbered = any(
        it.when.number is not None
        for it in rows
        if not is_summary(it.row.words) and it.table not in summaries
    )
    bare = {n for n, it in enumerate(rows) if _is_direction(it.row)}
    found = list(with_receipt_totals(list(with_subtotals(found)), bare))
    return list(with_balances(found)), dates, not numbered and len(dates) < 2


def _is_itemised(row: FilledRow) -> bool:
    return bool(row.units or row.words.has(*OPERATIONS)) and not is_summary(row.words)


def _is_direction(row: FilledRow) -> bool:
    return row.words.has("role.in") and not row.words.has("role.morning", *OPERATIONS)


def _is_delivery(row: FilledRow) -> bool:
    if row.units or is_summary(row.words) or _is_bare(row):
        return False
    goods = {it.good for it in row.figures if it.value and it.role in _MOVES}
    return row.words.has("kind.delivery") or len(goods) == len(GOODS)


def _summaries(rows: Sequence[Dated]) -> set[Table]:
    """The tables that only sum up what others give entry by entry."""
    by_table: dict[Table, list[FilledRow]] = defaultdict(list)
    for it in rows:
        by_table[it.table].append(it.row)
    journals = [
        table
        for table, own in by_table.items()
        if table.having(Holds.UNIT) or (table.having(Holds.ENTRY) and any(map(_is_itemised, own)))
    ]
    kept = [row for table in journals for row in by_table[table] if not is_summary(row.words)]
    has_receipts = any(not row.units and row.figures for row in kept)

    def sums_up(table: Table, own: Sequence[FilledRow]) -> bool:
        if not has_receipts and all(it.role is Role.IN for row in own for it in row.figures):
            return False
        labelled = table.having(Holds.ENTRY)
        return not labelled or all(is_summary(row.words) or _is_bare(row) for row in own)

    others = ((table, own) for table, own in by_table.items() if table not in journals)
    return {table for table, own in others if journals and table.header and sums_up(table, own)}


def _apart(row: FilledRow, *, dayless: bool) -> Iterator[BookRecord]:
    """With nothing said of them, each day's figures are its balances."""
    if dayless and not _says_what(row):
        cause = _("it is not clear what this table holds. Title its columns: in, out or left")
        raise row.place.fault(cause)
    unsaid = Role.MOVE if row.words.has(*OPERATIONS) else Role.BALANCE
    for it in meaning(row) if is_summary(row.words) else _summed(row, unsaid):
        yield replace(it, apart=True, dayless=dayless)


def _says_what(row: FilledRow) -> bool:
    return row.words.has("role", *OPERATIONS) or all(it.role is not Role.MOVE for it in row.figures)


def _is_bare(row: FilledRow) -> bool:
    """«Расход», «Приход за день», or nothing at all."""
    said = not row.words.text or row.words.only(*_DIRECTIONS)
    return said and not row.units and any(it.role in _MOVES and it.value for it in row.figures)


def _is_total(rows: Sequence[Dated], index: int, *, delivered: bool) -> bool:
    """Whether a row that does not say «итого» sums up others. «Приход» alone is a delivery."""
    row = rows[index].row
    if not _is_bare(row):
        return False
    if not row.words.text:
        both = {Role.IN, Role.OUT} <= {it.role for it in row.figures if it.value}
        return both or bool(rows[index].table.having(Holds.ENTRY))
    near = (it.row for it in rows[max(index - 1, 0) : index + 2])
    # In a book with no other delivery, «Приход за ночь» is that.
    spans = row.words.has("span") and (delivered or role_of(row.words) is not Role.IN)
    return spans or any(_is_bare(it) and it.words.has("role.out") for it in near)


def _summed(row: FilledRow, unsaid: Role) -> Iterator[BookRecord]:
    role = role_of(row.words) or unsaid
    figures = [it._replace(role=role) if it.role is Role.MOVE else it for it in row.figures]
    if before := [it for it in figures if it.role is Role.BEFORE]:
        yield Balance(row.place, row.words.text, figures=before, as_of=AsOf.START)
    if sums := [it for it in figures if it.role in _MOVES]:
        yield total_of(row, sums)
    if after := [it for it in figures if it.role is Role.BALANCE]:
        yield Balance(row.place, row.words.text, figures=after, as_of=AsOf.END)


def _days(rows: Sequence[Dated], today: int) -> tuple[list[int], dict[int, str]]:
    """By numbers or by dates, whichever tell more days apart. The first entry's date is day 1."""
    entries = [it.when for it in rows if _is_itemised(it.row)] or [it.when for it in rows]
    numbers = {it.number for it in entries if it.number is not None}
    dates = {it.date for it in entries if it.date}
    if len(dates) > len(numbers):
        first = min(dates)
        days = [
            max((it.when.date - first).days + 1, 1) if it.when.date else it.when.number or 1
            for it in rows
        ]
        return days, {(date - first).days + 1: f"{date:%d.%m}" for date in sorted(dates)}
    # Days of the month, as in «25», «26».
    skipped = min(numbers) - 1 if numbers and min(numbers) > today + 1 else 0
    days = [max((it.when.number or 1) - skipped, 1) for it in rows]
    return days, {number - skipped: str(number) for number in numbers if skipped}
