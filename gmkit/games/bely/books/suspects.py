"""Which slips a count may hold, given what the counts before it have searched and agreed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

from gmkit.core.time.calendar import SETUP
from gmkit.games.bely.books.search import SlipIndex, Suspects, visible
from gmkit.games.bely.books.slips import Slip, Sources, in_count, in_movement, of_whole, unlogged
from gmkit.games.bely.state.division import Count, Movement
from gmkit.games.bely.state.goods import NOTHING, Goods

_OVERLOOKED = 0.05  # The chance that a slip was there at an earlier count, and taken for another.

Mask = tuple[bool, ...]  # Yes or no for each good.


def counted_goods(count: Count) -> Mask:
    return tuple(figure is not None for figure in count.figures)


class Doubted(NamedTuple):
    """The movements that no count has cleared, each with its place in the ledger."""

    movements: tuple[tuple[int, Movement], ...] = ()
    # For each good, the place up to which it was last agreed, and last counted.
    agreed: Goods = NOTHING
    seen: Goods = NOTHING
    settling: tuple[Movement, ...] = ()  # These bring the ledger to the books, so no book has them.

    def plus(self, movements: Iterable[tuple[int, Movement]]) -> Doubted:
        return self._replace(movements=(*self.movements, *movements))

    def after(self, count: Count, difference: Goods, settled_by: Iterable[Movement]) -> Doubted:
        counted, place = counted_goods(count), count.movements
        agrees = (known and not off for known, off in zip(counted, difference, strict=True))
        agreed = Goods(*(place if now else at for now, at in zip(agrees, self.agreed, strict=True)))
        seen = Goods(*(place if now else at for now, at in zip(counted, self.seen, strict=True)))
        later = Doubted(self.movements, agreed, seen, (*self.settling, *settled_by))
        return later._replace(movements=tuple(later._uncleared(min(agreed), min(seen))))

    def suspects(self, count: Count, sources: Sources) -> Suspects:
        """Entries that an earlier count has searched are looked at again only as wholes."""
        counted = counted_goods(count)
        start, fresh = min(compress(self.agreed, counted)), min(compress(self.seen, counted))
        roster = Sources(sources.units, (), (), ())  # All that a payment is worked out from.
        indexed, settling = [], set(self.settling)
        for place, movement in self._uncleared(start, fresh):
            if movement in settling:
                continue
            masks = counted, _before(place, self.seen), _before(place, self.agreed)
            read = None if place < fresh else roster if movement.unit else sources
            indexed.append((movement, _index(movement[2:], read, *masks)))
        logged = [movement for place, movement in self.movements if place >= fresh]
        others = (*in_count(count.figures), *unlogged(count, sources, logged))
        return Suspects(indexed, SlipIndex(others, counted), counted)

    def _uncleared(self, start: int, fresh: int) -> Iterator[tuple[int, Movement]]:
        """A whole entry cannot be at fault if it moves a good that has been agreed since."""
        last = min(fresh, max(self.agreed))
        for place, movement in self.movements:
            cleared = place < last and any(compress(movement.change, _before(place, self.agreed)))
            if place >= start and not cleared:
                yield place, movement


def _before(place: int, places: Goods) -> Mask:
    return place < places.shells, place < places.medicine, place < places.fuel


# A unit is paid for in the same few ways night after night, and so with the same slips.
@lru_cache(maxsize=1024)
def _index(
    timeless: tuple[Any, ...], sources: Sources | None, counted: Mask, searched: Mask, cleared: Mask
) -> SlipIndex:
    """Of a movement less its number and time. Without `sources`, only the slips of the whole."""
    movement = Movement(0, SETUP, *timeless)
    slips = in_movement(movement, sources) if sources else of_whole(movement)
    return SlipIndex(_not_ruled_out(slips, searched, cleared), counted)


def _not_ruled_out(slips: Iterable[Slip], searched: Mask, cleared: Mask) -> Iterator[Slip]:
    for slip in slips:
        if not any(searched) or visible(slip.effect, searched) == NOTHING:
            yield slip
        elif visible(slip.effect, cleared) == NOTHING:
            yield slip._replace(chance=slip.chance * _OVERLOOKED)
