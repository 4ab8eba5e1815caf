"""Each day's balances, beside the players' figures."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Cell, Panel, Slot, Span, Tone
from gmkit.games.bely.books.entries import signed
from gmkit.games.bely.state.division import Count, Division
from gmkit.games.bely.state.goods import NOTHING, TITLES, Goods, total

_ = Translator(__name__)

_HEADS = {"delivery": "delivered", "settle": "delivered", "treat": "spent", "refit": "spent"}


class Day(NamedTuple):
    day: int
    opening: Goods
    delivered: Goods
    spent: Goods
    adjusted: Goods  # The master's adjustments, and what the tanks destroyed.
    closing: Goods
    counts: tuple[Count | None, ...]  # The day's last, for each good.


def days(state: Division, first: int = 1) -> Iterator[Day]:
    """The set-up and the opening stock make the first day's opening."""
    sums: dict[tuple[int, str], Goods] = {}
    for movement in state.movements[bisect_left(state.movements, first, key=lambda it: it.day) :]:
        opens = movement.kind == "opening" or not movement.at.day
        key = movement.day, "opening" if opens else _HEADS.get(movement.kind, "adjusted")
        sums[key] = sums.get(key, NOTHING).plus(movement.change)
    counted = {
        (count.at.day, good): count
        for count in state.counts
        for good, figure in enumerate(count.figures)
        if figure is not None
    }
    closing = state.stock.minus(total(sums.values()))
    for day in range(first, state.day + 1):
        opened, delivered, spent, adjusted = (
            sums.get((day, head), NOTHING) for head in ("opening", "delivered", "spent", "adjusted")
        )
        opening = closing.plus(opened)
        closing = opening.plus(delivered).plus(spent).plus(adjusted)
        counts = tuple(counted.get((day, good)) for good in range(len(TITLES)))
        yield Day(day, opening, delivered, NOTHING.minus(spent), adjusted, closing, counts)


def day_columns() -> list[str]:
    return [
        *(_("Day"), _("Good"), _("Opening"), _("Delivered"), _("Spent"), _("Adjusted")),
        *(_("Closing"), _("Players"), _("Diff.")),
    ]


def days_panel(state: Division, *, latest: int | None = None) -> Panel:
    """Every day in order, or so many `latest` ones, newest first."""
    listed = [*days(state, max(state.day - latest + 1, 1))][::-1] if latest else [*days(state)]
    rows = [_row(day, good) for day in listed for good in range(len(TITLES))]
    columns = day_columns()
    if all(day.adjusted == NOTHING for day in listed):
        unused = columns.index(_("Adjusted"))
        del columns[unused]
        for row in rows:
            del row[unused]
    return Panel(_("The books"), rows, columns, Slot.MORE, (0, *range(2, len(columns))))


def _row(day: Day, good: int) -> list[Cell]:
    row: list[Cell] = [
        "" if good else str(day.day),
        str(TITLES[good]),
        *(str(figures[good]) for figures in (day.opening, day.delivered, day.spent)),
        signed(day.adjusted[good]),
        Span(str(day.closing[good]), Tone.STRONG),
    ]
    count = day.counts[good]
    if count is None:
        return [*row, Span("—", Tone.FAINT), ""]
    off = count.difference[good]
    row += [str(count.figures[good]), Span(signed(off), Tone.BAD if off else Tone.GOOD)]
    if count.stock[good] != day.closing[good]:  # The stock has moved since.
        row.append(Span(_("at {time}", time=minutes(count.at.second)), Tone.FAINT))
    return row
