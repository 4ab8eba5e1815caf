"""Playing events on every core. A game depends on its number alone, never on who plays it."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Any, Protocol

from gmkit.core.dice import Dice
from gmkit.core.errors import GmkitError
from gmkit.core.i18n import Translator, language, set_language
from gmkit.games.bely.rehearsal.batch import Batch
from gmkit.games.bely.rehearsal.event import RehearsedEvent
from gmkit.games.bely.rehearsal.plan import Plan, with_norms
from gmkit.games.bely.rehearsal.record import EventRecord
from gmkit.games.bely.rules import Bely
from gmkit.games.bely.state.scenario import Scenario

_ = Translator(__name__)

MOST_JOBS = 61  # What Windows allows.
MOST_GAMES = 100_000  # In one batch, so the numbers above are fresh seeds.


class Play(Protocol):
    def __call__(self, plans: Sequence[Plan], games: int, after: int = 0, /) -> list[Batch]:
        """Plays so many games under each plan, from the number that follows `after`."""


# Sets up the game of this number. It is pickled for the other processes.
Begin = Callable[[Plan, int], RehearsedEvent]
# Is told how many games are played, and how many have been asked for so far.
Progress = Callable[[int, int], None]


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MOST_JOBS)


def game_seed(seed: int, number: int) -> int:
    return Dice(seed, 0, "rehearsal", number).below(10**9)


def event(scenario: Mapping[str, Any], seed: int, plan: Plan, number: int) -> RehearsedEvent:
    written = Scenario.from_stored(scenario)
    rules = Bely(written._replace(units=with_norms(written.units, plan.norms)))
    return RehearsedEvent(rules, plan, game_seed(seed, number))


@contextmanager
def workers(
    begin: Begin, jobs: int, progress: Progress, set_up: Callable[[], object] | None = None
) -> Iterator[Play]:
    """`set_up` is called in each new process."""
    pool = None
    if jobs > 1:
        # Spawned on every system, so that Linux tries what Windows and macOS have to do.
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _begin_work, (language(), set_up))
    played = asked = 0

    def play(plans: Sequence[Plan], games: int, after: int = 0) -> list[Batch]:
        nonlocal played, asked
        orders = [(plan, after + n) for plan in plans for n in range(1, games + 1)]
        asked += len(orders)
        work, records = partial(_play, begin), []
        for record in pool.map(work, orders) if pool else map(work, orders):
            records.append(record)
            progress(played := played + 1, asked)
        return [Batch(plan, records[n * games :][:games]) for n, plan in enumerate(plans)]

    try:
        yield play
    except BrokenExecutor:
        message = _("The system stopped one of the rehearsal's processes. Try --jobs 1")
        raise GmkitError(message) from None
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _begin_work(spoken: str, set_up: Callable[[], object] | None) -> None:
    """Ctrl+C reaches every process, and only the first should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(spoken)
    if set_up:
        set_up()


def _play(begin: Begin, order: tuple[Plan, int]) -> EventRecord:
    return begin(*order).play()
