"""Finding the rung of a ladder at which a share of the games holds, with few games."""

from __future__ import annotations

from bisect import bisect_left

from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.estimates import Estimate
from gmkit.games.bely.rehearsal.ladders import Ladder
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.workers import Play

_FIRST_LOOK = 20


class Sampler:
    """Plays at most `games` under each plan, on the same seeds, and none of them twice."""

    def __init__(self, play: Play, games: int) -> None:
        self._play = play
        self._games = games
        self._played: dict[Plan, Batch] = {}

    def batch(self, plan: Plan, games: int | None = None) -> Batch:
        known = self._played.get(plan, Batch(plan, []))
        if (more := min(games or self._games, self._games) - len(known.games)) > 0:
            (batch,) = self._play([plan], more, len(known.games))
            self._played[plan] = Batch(plan, [*known.games, *batch.games])
        return self._played[plan]

    def first_to_reach(self, ladder: Ladder, share: float, *, rising: bool) -> int:
        """The rung's index, or the ladder's length if none gets there."""

        def reaches(plan: Plan) -> bool:
            return (self._enough_to_tell(plan, share).value >= share) == rising

        return bisect_left(ladder, True, key=reaches)

    def nearest(self, ladder: Ladder, share: float, *, rising: bool) -> Batch:
        """Halves the ladder, and stops at a rung that all its games cannot tell from `share`."""
        missed = {}
        while ladder:
            plan = ladder[middle := len(ladder) // 2]
            held = self._enough_to_tell(plan, share)
            if held.low < share < held.high:
                return self.batch(plan)
            missed[plan] = abs(held.value - share)
            ladder = ladder[:middle] if (held.value >= share) == rising else ladder[middle + 1 :]
        return self._played[min(missed, key=missed.__getitem__)]

    def _enough_to_tell(self, plan: Plan, share: float) -> Estimate:
        """Doubles the games for as long as their interval has `share` in it."""
        games = _FIRST_LOOK
        while (held := self.batch(plan, games).held_both).low < share < held.high:
            if games >= self._games:
                break
            games *= 2
        return held
