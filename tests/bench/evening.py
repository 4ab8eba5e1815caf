"""Games of a given length."""

from functools import cache
from random import Random

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.time.calendar import Moment
from tests.bench.reports import first_allowed, reports
from tests.play import Transcript

EVENT = 500  # Entries, in about eight days.
SEED = 1

_DAY_SECONDS = range(20, 1160, 27)
_NIGHT_SECONDS = range(1400, 1700, 20)


@cache
def script(entries):
    """Stamped lines that make at least so many entries, the automatic ones included.

    It stops by night, when there is the most to show.
    """
    game, dice, lines = Transcript("start", seed=SEED), Random(SEED), ["start"]
    while len(game.entries) < entries:
        day = game.state.day + game.state.night
        for second in (*_DAY_SECONDS, *_NIGHT_SECONDS):
            game.enter(stamp := f"@{Moment(day, second)}")
            lines.append(f"{stamp} {first_allowed(reports(game.state, dice), game.enter)}")
    return tuple(lines)


def saved_game(file, entries):
    """Its clock stands."""
    new_game(file, seed=SEED)
    with Session.open(file) as session:
        session.script("\n".join(script(entries)))
    return file
