"""How a book was read, and each of its faults, in sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gmkit.core.i18n import Translator
from gmkit.games.bely.books.checking.comparison import Comparison
from gmkit.games.bely.books.checking.mismatch import Fault, Mismatch, WrongSum
from gmkit.games.bely.books.entries import amounts, named, title, unsigned
from gmkit.games.bely.books.reading.book import AsOf, Balance, Book, BookEntry, Place, Total
from gmkit.games.bely.books.wording import cause, differences
from gmkit.games.bely.state.goods import NOTHING, amount, total
from gmkit.tables.sheet import quote

_ = Translator(__name__)

_MOST_LISTED = 12


def described(mismatch: Mismatch) -> str:
    if mismatch.sums:
        return "; ".join(_wrong_sum(mismatch, it) for it in mismatch.sums)
    if mismatch.entry == "day":
        if mismatch.last_day == mismatch.day:
            return _("day {day} is not written up", day=mismatch.day)
        return _(
            "days {first}–{last} are not written up", first=mismatch.day, last=mismatch.last_day
        )
    movements, effect = mismatch.movements, mismatch.effect
    if mismatch.kind is Fault.EXTRA:
        return _(
            "{entry} ({goods}) is one more than the ledger has that day",
            entry=title(mismatch.entry, mismatch.unit),
            goods=unsigned(effect) if mismatch.entry in ("treat", "refit") else effect,
        )
    entry = " + ".join(map(named, movements))
    written = total(it.change for it in movements).plus(effect)
    if mismatch.kind is Fault.MISSED and written == NOTHING:
        return _("the book misses {entry}", entry=entry)
    text = _("{entry} is written as {goods}", entry=entry, goods=amounts(movements[0], written))
    return f"{text} — {cause(mismatch.slip)}" if mismatch.slip else text


def _wrong_sum(mismatch: Mismatch, wrong: WrongSum) -> str:
    figure, right = wrong.figure.value, amount(wrong.figure.good, wrong.right)
    if mismatch.entry == "total":
        return _("the total is {n}, but the book's rows add up to {sum}", n=figure, sum=right)
    if mismatch.entry == "balance":
        return _("the balance is {n}, but the book's rows add up to {sum}", n=figure, sum=right)
    if mismatch.day == 1:
        return _("the opening stock is {n}, but the ledger's is {sum}", n=figure, sum=right)
    return _("{n} is brought forward, but the book's rows add up to {sum}", n=figure, sum=right)


def where(book: Book, places: Sequence[Place]) -> str:
    """«F9», and with its sheet if there are several."""
    several = sum(bool(sheet.lines) for sheet in book.sheets) > 1
    parts = []
    for sheet, own in groupby(places, key=lambda it: it.source.sheet):
        cells = ", ".join(it.cell for it in own)
        parts.append(f"{quote(sheet)} {cells}" if several else cells)
    return "; ".join(parts)


def balance_counts(book: Book) -> Counter[str]:
    """How many figures of each sort were checked: running, rows, apart and total."""
    counts: Counter[str] = Counter()
    for record in book.records:
        if isinstance(record, Total):
            counts["total"] += len(record.figures)
        elif isinstance(record, Balance):
            sort = "running" if record.as_of is AsOf.ROW else "apart" if record.apart else "rows"
            counts[sort] += len(record.figures)
    return counts


def reading(comparison: Comparison) -> Iterator[str]:
    """Which days, how many rows, which balances, and what was skipped."""
    book = comparison.book
    yield _(
        "Read: {days}; {rows}", days=_days(book), rows=_.plural("{n} row", "{n} rows", book.rows)
    )
    if comparison.nights_late:
        yield _("A night's entries stand under the next day")
    counts = balance_counts(book)
    sorts = {
        "running": _("running balances"),
        "rows": _("opening and closing balances"),
        "apart": _("balances in a table of their own"),
        "total": _("totals"),
    }
    checked = [f"{name} ({counts[sort]})" for sort, name in sorts.items() if counts[sort]]
    if checked:
        yield _("Figures checked: {sorts}", sorts=", ".join(checked))
    else:
        yield _("No balances or totals are written")
    if comparison.corrected:
        cells = _some(where(book, [entry.place]) for entry in comparison.corrected)
        yield _("Slips that the book itself puts right: {cells}", cells=cells)
    if comparison.by_amounts:
        guessed = (_quoted(book, entry) for entry in comparison.by_amounts)
        yield _("Known only by their amounts: {rows}", rows=_some(guessed))
    skipped = [f"{it.what} ({where(book, [it.place])})" for it in book.skipped]
    if book.remarks:
        places = [it.place for it in book.remarks]
        cells = where(book, places[:_MOST_LISTED]) + "…" * (len(places) > _MOST_LISTED)
        skipped.append(_("captions and remarks at {cells}", cells=cells))
    yield _("Skipped: {what}", what="; ".join(skipped)) if skipped else _("Nothing was skipped")


def outcome(comparison: Comparison) -> Iterator[str]:
    faults, day = comparison.mismatches, comparison.parting_day
    if not faults:
        yield _.plural(
            "The book agrees with the ledger: {n} row",
            "The book agrees with the ledger: {n} rows",
            comparison.book.rows,
        )
    elif all(it.entry == "day" for it in faults):
        yield _("All that is written agrees with the ledger")
    elif all(it.effect == NOTHING for it in faults):
        yield _("The entries are right, and no later balance follows from these figures")
    elif day is None:
        yield _("The faults cancel out: every day closes with the right balance")
    else:
        yield _("The balances part on day {day}", day=day)
        if comparison.difference == NOTHING:
            yield _("They meet again by the end")
        else:
            off = differences(comparison.difference)
            yield _("At the end, the book less the ledger: {goods}", goods=off)


def _quoted(book: Book, entry: BookEntry) -> str:
    words = " ".join([entry.text, *(it.text for it in entry.units if it.text not in entry.text)])
    return f"{where(book, [entry.place])} {quote(words.strip())}"


def _days(book: Book) -> str:
    days = sorted({entry.day for entry in book.entries})
    if book.undated or not days:
        return _("no days are named") if days else _("no entries")
    names = [f"{day} ({book.dates[day]})" if day in book.dates else str(day) for day in days]
    if len(days) > 2 and days[-1] - days[0] + 1 == len(days):
        names = [f"{names[0]}–{names[-1]}"]
    return _("days {days}", days=", ".join(names)) if days[1:] else _("day {day}", day=names[0])


def _some(items: Iterable[str]) -> str:
    listed = list(items)
    return ", ".join(listed[:_MOST_LISTED]) + "…" * (len(listed) > _MOST_LISTED)
