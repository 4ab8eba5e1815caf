"""A proposed line in words, for the technician who waits for its answer."""

from __future__ import annotations

from contextlib import suppress

from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import Reading
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext, Scene, Timeline
from gmkit.core.time.calendar import SETUP
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.facts.timekeeping import Pause
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)


def told(timeline: Timeline[Division], proposed: str) -> str:
    """As the log would tell it, but that no card is drawn."""
    state, clock = timeline.state, Reading.stopped(SETUP)
    with suppress(GmkitError):
        verb, arguments, _text = GRAMMAR.parse(proposed, state)
        if verb.term.code == "reward":
            return _("A German GIPF piece is taken")
        if verb.sets_clock:
            return Pause().describe(state)
        context = LineContext(Scene(timeline, clock), state, SETUP, clock.instant, scripted=False)
        return verb.facts(context, arguments)[0].describe(state)
    return proposed
