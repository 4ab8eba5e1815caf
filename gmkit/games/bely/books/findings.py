"""What each of the players' counts shows, given what the counts before it showed (§3.3)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, zip_longest
from typing import NamedTuple

from gmkit.games.bely.books.entries import total
from gmkit.games.bely.books.search import Explanation, Suspects, visible
from gmkit.games.bely.books.slips import (
    Kind,
    Slip,
    Sources,
    in_count,
    in_movement,
    of_whole,
    unlogged,
)
from gmkit.games.bely.state.division import Count, Division, Movement
from gmkit.games.bely.state.goods import NOTHING, Goods
from gmkit.games.bely.state.nouns import UnitState

MOST_EXPLANATIONS = 5
_MENDED = 0.3  # The chance that the players have put right a slip that was found.
_OVERLOOKED = 0.05  # That a slip was there at an earlier count, and taken for another.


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
        return self.difference.minus(visible(old, _counted(self.counted)))

    @property
    def open_slips(self) -> tuple[Slip, ...]:
        """All that the books are now thought to hold."""
        if self.explanations:
            return self.standing + self.explanations[0]
        return self.standing + (Slip(Kind.UNEXPLAINED, self.new, 0),) * (self.new != NOTHING)


class _Past(NamedTuple):
    """What earlier counts leave to the next. For each good, a place among the movements."""

    agreed: Goods = NOTHING
    seen: Goods = NOTHING
    standing: tuple[Slip, ...] = ()
    settling: tuple[Movement, ...] = ()  # These bring the ledger to the books, so no book has them.


def findings(state: Division) -> list[Finding]:
    """One for each count, but for those that were taken again."""
    return _findings(state, _standing_counts(state))


def latest_finding(state: Division) -> Finding | None:
    """A count that agreed on every good wipes the slate, so none before it is searched."""
    counts = _standing_counts(state)
    clean = (index for index, count in enumerate(counts) if count.figures == count.stock)
    return _findings(state, counts[max(clean, default=0) :])[-1] if counts else None


def _standing_counts(state: Division) -> list[Count]:
    pairs = zip_longest(state.counts, state.counts[1:])
    return [count for count, later in pairs if not (later and _replaces(later, count))]


def _findings(state: Division, counts: Sequence[Count]) -> list[Finding]:
    found, past = [], _Past()
    for count, later in zip_longest(counts, counts[1:]):
        if count.difference == NOTHING:
            counted = _counted(count)
            unseen = (slip for slip in past.standing if visible(slip.effect, counted) == NOTHING)
            finding = Finding(count, NOTHING, (), tuple(unseen))
        else:
            finding = _find(count, past, state.movements[: count.movements], sources(state, count))
        for movement in state.movements[count.movements : later and later.movements]:
            finding = _after(finding, movement)
        found.append(finding)
        past = _passed_on(past, finding)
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


def _counted(count: Count) -> list[bool]:
    return [figure is not None for figure in count.figures]


def _replaces(later: Count, count: Count) -> bool:
    same_books = (later.at.day, later.movements) == (count.at.day, count.movements)
    return same_books and all(map(bool.__ge__, _counted(later), _counted(count)))


# A console asks at every redraw, and the search depends on nothing but these arguments.
@lru_cache(maxsize=256)
def _find(count: Count, past: _Past, movements: tuple[Movement, ...], sources: Sources) -> Finding:
    counted = _counted(count)
    if visible(total(slip.effect for slip in past.standing), counted) == count.difference:
        return Finding(count, count.difference, (), past.standing)
    suspects = Suspects(_suspects(count, past, movements, sources), counted)
    ranked: list[tuple[Explanation, tuple[Slip, ...]]] = []
    for kept in _left_standing(past.standing):
        rest = count.difference.minus(visible(total(slip.effect for slip in kept), counted))
        odds = _MENDED ** (len(past.standing) - len(kept))
        found = suspects.explain(rest, threes=not ranked and kept in (past.standing, ()))
        ranked += ((each._replace(chance=each.chance * odds), kept) for each in found)
    if not ranked:
        return Finding(count, count.difference, (), past.standing)
    standing = min(ranked, key=lambda pair: pair[0].rank)[1]
    sets = [each.slips for each, kept in ranked if kept == standing and each.slips]
    return Finding(count, count.difference, tuple(sets[:MOST_EXPLANATIONS]), standing)


def _left_standing(standing: tuple[Slip, ...]) -> list[tuple[Slip, ...]]:
    """The players may have mended none of the slips, any one, or all."""
    all_but_one = (standing[:index] + standing[index + 1 :] for index in range(len(standing)))
    return list(dict.fromkeys([standing, *all_but_one, ()]))


def _suspects(
    count: Count, past: _Past, movements: Sequence[Movement], sources: Sources
) -> Iterator[Slip]:
    """Entries that an earlier count has searched are looked at again only as wholes."""
    counted = _counted(count)
    start, fresh = min(compress(past.agreed, counted)), min(compress(past.seen, counted))
    settling = set(past.settling)
    for place, movement in enumerate(movements[start:], start):
        cleared = [place < agreed for agreed in past.agreed]
        # A whole entry cannot be at fault if it moves a good that has been agreed since.
        if (place < fresh and any(compress(movement.change, cleared))) or movement in settling:
            continue
        searched = [place < seen for seen in past.seen]
        for slip in of_whole(movement) if place < fresh else in_movement(movement, sources):
            if not any(searched) or visible(slip.effect, searched) == NOTHING:
                yield slip
            elif visible(slip.effect, cleared) == NOTHING:
                yield slip._replace(chance=slip.chance * _OVERLOOKED)
    yield from in_count(count.figures)
    yield from unlogged(count, sources, movements[fresh:])


def _after(finding: Finding, movement: Movement) -> Finding:
    """The ledger comes to the books by an adjustment, or by the entry that it lacked."""
    if finding.agrees:
        return finding
    counted, settled_by = _counted(finding.counted), (*finding.settled_by, movement)
    adjusts, change = movement.kind == "adjust", visible(movement.change, counted)
    if adjusts and change == finding.difference:
        return Finding(finding.counted, NOTHING, (), (), settled_by)
    for slip in finding.open_slips:
        lacked = slip.kind in (Kind.EXTRA, Kind.EARLY)
        if (adjusts or lacked) and change == visible(slip.effect, counted):
            new = tuple(s for s in next(iter(finding.explanations), ()) if s is not slip)
            standing = tuple(s for s in finding.standing if s is not slip)
            difference = finding.difference.minus(change)
            return Finding(finding.counted, difference, (new,) * bool(new), standing, settled_by)
    return finding


def _passed_on(past: _Past, finding: Finding) -> _Past:
    counted, place = _counted(finding.counted), finding.counted.movements
    agreed = [known and not off for known, off in zip(counted, finding.difference, strict=True)]
    return _Past(
        Goods(*(place if now else old for now, old in zip(agreed, past.agreed, strict=True))),
        Goods(*(place if now else old for now, old in zip(counted, past.seen, strict=True))),
        finding.open_slips,
        past.settling + finding.settled_by,
    )
