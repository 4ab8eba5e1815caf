"""Many events under one plan, and the figures that they give."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from gmkit.games.bely.rehearsal.estimates import Estimate, mean, share
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.record import Cause, EventRecord, Fall, Shortage
from gmkit.games.bely.state.goods import GOODS, Goods, total

# In a good scenario both fields hold in so many of the games.
HARDEST, EASIEST = 0.6, 0.9
RANGE = f"{HARDEST * 100:.0f}–{EASIEST:.0%}"


class Dawn(NamedTuple):
    """After a night's refits, over the games that got so far."""

    night: int
    games: int
    stock: tuple[Estimate, ...]
    ready: Estimate


class Batch(NamedTuple):
    plan: Plan
    games: Sequence[EventRecord]  # The same place in two batches has the same seed.

    def first(self, count: int) -> Batch:
        return Batch(self.plan, self.games[:count])

    def share(self, test: Callable[[EventRecord], object]) -> Estimate:
        return share(sum(bool(test(game)) for game in self.games), len(self.games))

    def number_of(self, test: Callable[[EventRecord], object]) -> int | None:
        """That of the first such game, counting from 1."""
        return next((n for n, game in enumerate(self.games, 1) if test(game)), None)

    @property
    def held_both(self) -> Estimate:
        return self.share(lambda game: game.held_both)

    @property
    def is_in_range(self) -> bool:
        return HARDEST <= self.held_both.value <= EASIEST

    @property
    def is_surely_in_range(self) -> bool:
        return self.held_both.low >= HARDEST and self.held_both.high <= EASIEST

    @property
    def defeat(self) -> Estimate:
        return self.share(lambda game: game.defeat)

    def falls(self, **wanted: object) -> Estimate:
        """The games with a fall of this `field`, `day` or `cause`."""
        return self.share(lambda game: any(_is_like(fall, wanted) for fall in game.falls))

    def shortages(self, **wanted: object) -> Estimate:
        """The games whose first shortage was on this `night`, or of this `good`."""
        return self.share(lambda game: game.shortage and _is_like(game.shortage, wanted))

    def deaths(self, cause: Cause | None = None) -> Estimate:
        return mean([g.deaths.count(cause) if cause else len(g.deaths) for g in self.games])

    @property
    def main_cause(self) -> Cause | None:
        causes = Counter(game.falls[0].cause for game in self.games if game.falls)
        return causes.most_common(1)[0][0] if causes else None

    @property
    def shortage_night(self) -> int | None:
        """The median; None if most games have no shortage."""
        never = self.plan.days + 1
        night = median_low(game.shortage.night if game.shortage else never for game in self.games)
        return night if night < never else None

    @property
    def needed(self) -> Goods:
        return total(game.needed for game in self.games)

    @property
    def dawns(self) -> list[Dawn]:
        dawns = []
        for index in range(max(len(game.mornings) for game in self.games)):
            seen = [game.mornings[index] for game in self.games if index < len(game.mornings)]
            stock = tuple(mean([m.stock[good] for m in seen]) for good in range(len(GOODS)))
            dawns.append(Dawn(index + 1, len(seen), stock, mean([m.ready for m in seen])))
        return dawns


def _is_like(record: Fall | Shortage, wanted: dict[str, object]) -> bool:
    return all(getattr(record, name) == value for name, value in wanted.items())
