"""What each of the players' counts shows, given what the counts before it showed (§3.3)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from gmkit.games.bely.books.search import Explanation, ranked, visible
from gmkit.games.bely.books.slips import Kind, Slip, Sources
from gmkit.games.bely.books.suspects import Doubted, counted_goods
from gmkit.games.bely.state.division import Count, Division, Movement
from gmkit.games.bely.state.goods import NOTHING, Goods, total
from gmkit.games.bely.state.nouns import UnitState

MOST_EXPLANATIONS = 5
_MENDED = 0.3  # The chance that the players have put right a slip that was found.
_LATEST_MENDINGS = 8  # Two new slips are sought beside only so many, which bounds the time.
_LACKED = (Kind.EXTRA, Kind.EARLY)  # What the books have, and the ledger may yet be given.


class Finding(NamedTuple):
    counted: Count
    difference: Goods  # The books less the ledger, once the master's acceptance is counted in.
    explanations: tuple[tuple[Slip, ...], ...]  # Of what is new, the likeliest first.
    standing: tuple[Slip, ...]  # Found at earlier counts, and still in the books.
    settled_by: tuple[Movement, ...] = ()

    @property
    def agrees(self) -> bool:
        return self.difference == NOTHING

    @property
    def new(self) -> Goods:
        """As much of the difference as the standing slips leave."""
        old = total(slip.effect for slip in self.standing)
        return self.difference.minus(visible(old, counted_goods(self.counted)))

    @property
    def open_slips(self) -> tuple[Slip, ...]:
        """All that the books are now thought to hold."""
        if self.explanations:
            return self.standing + self.explanations[0]
        return self.standing + (Slip(Kind.UNEXPLAINED, self.new, 0),) * (self.new != NOTHING)


def findings(state: Division) -> list[Finding]:
    """One for each count, but for those that were taken again."""
    return _findings(state, _standing_counts(state))


def latest_finding(state: Division) -> Finding | None:
    """A count that agreed on every good wipes the slate, so none before it is searched."""
    counts = _standing_counts(state)
    clean = (index for index, count in enumerate(counts) if count.figures == count.stock)
    return _findings(state, counts[max(clean, default=0) :])[-1] if counts else None


def search_inputs(state: Division) -> object:
    """All of the state that the findings depend on."""
    lost = [(piece.unit, piece.since) for piece in state.in_state(UnitState.DESTROYED)]
    return state.counts, state.movements, state.letters, state.calendar, lost, sources(state)


def _standing_counts(state: Division) -> list[Count]:
    pairs = zip_longest(state.counts, state.counts[1:])
    return [count for count, later in pairs if not (later and _replaces(later, count))]


def _findings(state: Division, counts: Sequence[Count]) -> list[Finding]:
    found: list[Finding] = []
    doubted, place = Doubted(), 0
    for count, later in zip_longest(counts, counts[1:]):
        standing = found[-1].open_slips if found else ()
        doubted = doubted.plus(enumerate(state.movements[place : count.movements], place))
        counted = counted_goods(count)
        if count.difference == NOTHING:
            unseen = (slip for slip in standing if visible(slip.effect, counted) == NOTHING)
            finding = Finding(count, NOTHING, (), tuple(unseen))
        elif visible(total(slip.effect for slip in standing), counted) == count.difference:
            finding = Finding(count, count.difference, (), standing)
        else:
            finding = _find(count, standing, doubted, sources(state, count), later is None)
        for movement in state.movements[count.movements : later and later.movements]:
            finding = _after(finding, movement)
        found.append(finding)
        doubted = doubted.after(count, finding.difference, finding.settled_by)
        place = count.movements
    return found


def sources(state: Division, count: Count | None = None) -> Sources:
    """As they stood at a count, so that later play does not send its search round again."""
    nights, lost = state.nights, state.in_state(UnitState.DESTROYED)
    if count:
        posted = {m.night for m in state.movements[: count.movements] if m.kind == "delivery"}
        begun = count.at >= state.calendar.dusk(count.at.day)
        nights = tuple(
            night._replace(posted=night.posted if number in posted else None, closed=NOTHING)
            for number, night in enumerate(nights[: count.at.day + begun])
        )
        lost = [piece for piece in lost if piece.since <= count.at]
    return Sources(
        tuple(piece.unit for piece in state.pieces.values()),
        nights,
        tuple(shares for first, shares in state.letters if first <= len(nights)),
        tuple((piece.since.day, piece.unit.supply) for piece in lost),
    )


def _replaces(later: Count, count: Count) -> bool:
    same_books = (later.at.day, later.movements) == (count.at.day, count.movements)
    return same_books and all(map(bool.__ge__, counted_goods(later), counted_goods(count)))


# A console asks again after every entry of the night, and only these arguments matter.
@lru_cache(maxsize=256)
def _find(
    count: Count, standing: tuple[Slip, ...], doubted: Doubted, sources: Sources, is_last: bool
) -> Finding:
    """The fewest slips win, so more are sought only where fewer explain nothing."""
    suspects, ways = doubted.suspects(count, sources), _mendings(count, standing)
    best = (
        _likeliest(suspects.ones, ways)
        or _likeliest(suspects.pairs, ways[:1] + ways[1:][-_LATEST_MENDINGS:])
        or _likeliest(suspects.threes, ways[:1])
        or _likeliest(suspects.threes, ways[1:][-1:])
    )
    if best is None:
        return Finding(count, count.difference, (), standing)
    found = suspects.ones(best.rest)
    if is_last or not found:  # Of an earlier count, only the likeliest explanation is ever shown.
        found = [*found, *suspects.pairs(best.rest)] or suspects.threes(best.rest)
    return Finding(count, count.difference, tuple(ranked(found)[:MOST_EXPLANATIONS]), best.kept)


class _Mending(NamedTuple):
    kept: tuple[Slip, ...]
    rest: Goods  # Of the difference, which new slips are to explain.
    chance: float


def _mendings(count: Count, standing: tuple[Slip, ...]) -> list[_Mending]:
    """The players may have mended none of the slips, any one, or all."""
    effects = [visible(slip.effect, counted_goods(count)) for slip in standing]
    new = count.difference.minus(total(effects))
    ways = [_Mending(standing, new, 1)]
    for index, effect in enumerate(effects):
        ways.append(_Mending(standing[:index] + standing[index + 1 :], new.plus(effect), _MENDED))
    if len(standing) > 1:
        ways.append(_Mending((), count.difference, _MENDED ** len(standing)))
    return ways


def _likeliest(
    explain: Callable[[Goods], list[Explanation]], ways: Sequence[_Mending]
) -> _Mending | None:
    ranks = (
        ((found.size, -found.chance * way.chance), way)
        for way in ways
        for found in explain(way.rest)
    )
    return min(ranks, key=itemgetter(0), default=(None, None))[1]


def _after(finding: Finding, movement: Movement) -> Finding:
    """The ledger comes to the books by an adjustment, or by the entry that it lacked."""
    if finding.agrees:
        return finding
    counted, settled_by = counted_goods(finding.counted), (*finding.settled_by, movement)
    adjusts, change = movement.kind == "adjust", visible(movement.change, counted)
    if adjusts and change == finding.difference:
        return Finding(finding.counted, NOTHING, (), (), settled_by)
    likeliest = next(iter(finding.explanations), ())
    lacked = (slip for slip in finding.standing + likeliest if slip.kind in _LACKED)
    for slip in finding.open_slips if adjusts else lacked:
        if change == visible(slip.effect, counted):
            new = tuple(s for s in likeliest if s is not slip)
            standing = tuple(s for s in finding.standing if s is not slip)
            difference = finding.difference.minus(change)
            return Finding(finding.counted, difference, (new,) * bool(new), standing, settled_by)
    return finding
