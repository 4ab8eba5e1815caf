"""The lines that work the clock (§1.2). Each gives its own fact, and the clock's new anchor."""

from __future__ import annotations

from gmkit.core.errors import Refusal
from gmkit.core.history.clock import Anchor, Mode, Reading
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.core.time.calendar import FIRST_DAWN, LAST_DAY, LONGEST_LEAP, SETUP, minutes
from gmkit.games.bely.facts.amounts import doubt_extension
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.losses import announce
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS, OUTCOME_NAMES

_ = Translator(__name__)

LONGEST_EXTENSION = 4 * 60 * 60

ClockLine = tuple[GameFact, Anchor]


class Start(GameFact):
    kind = "start"

    def perform(self, state: Division, step: Step) -> None:
        for field in FIELDS:
            if not state.commanders(field):
                message = _.later(
                    "There is no commander {where}: `send` an officer, then `lead OFFICER UNIT`",
                    where=AT_PLACE[field],
                )
                step.problem(message, "§2.2", field, remedies=["send ", "lead "])

    def describe(self, state: Division) -> str:
        return _("The game begins")


class Pause(GameFact):
    kind = "pause"

    def describe(self, state: Division) -> str:
        return _("Pause")


class Resume(GameFact):
    kind = "resume"

    elapsed: bool = False

    def describe(self, state: Division) -> str:
        return _("The clock catches up: play went on") if self.elapsed else _("The clock runs on")


class Extend(GameFact):
    kind = "extend"

    seconds: int

    def perform(self, state: Division, step: Step) -> None:
        doubt_extension(step, self.seconds)

    def describe(self, state: Division) -> str:
        return _("This phase is longer by {time}", time=minutes(self.seconds))


class Skip(GameFact):
    kind = "skip"
    skips = True

    def describe(self, state: Division) -> str:
        return _("The rest of the phase is skipped")


class End(GameFact):
    kind = "end"

    outcome: str | None

    def perform(self, state: Division, step: Step) -> None:
        state.declared = self.outcome or state.declared
        verdict = OUTCOME_NAMES.get(state.outcome or "") or _.later("The game is over")
        step.tell(verdict, "§2.2", weight=Weight.TURNING)
        announce(state, step, verdict)

    def describe(self, state: Division) -> str:
        return _("The master ends the game")


def start(context: LineContext[Division]) -> ClockLine:
    if context.clock.at != SETUP:
        raise Refusal(
            _("The game has begun already; `resume` sets a stopped clock going"), "resume"
        )
    return Start(), Anchor.of(Reading(*FIRST_DAWN, Mode.RUNNING, context.now))


def pause(context: LineContext[Division]) -> ClockLine:
    clock = _in_play(context)
    # A script's clock never runs, yet it must be able to say what a live game did.
    if clock.mode is Mode.STOPPED and not context.scripted:
        raise Refusal(_("The clock is stopped already"))
    return Pause(), _anchor(context, clock._replace(mode=Mode.STOPPED))


def resume(context: LineContext[Division], elapsed: str | None) -> ClockLine:
    clock = _in_play(context)
    if clock.running and not context.scripted:
        raise Refusal(_("The clock is running already"))
    if elapsed and clock.mode is Mode.LAPSED:
        clock = clock.run_until(context.now, context.state.calendar)
        if clock.day - context.clock.day > LONGEST_LEAP:
            raise Refusal(
                _("More than {days} game days would pass; use `resume`", days=LONGEST_LEAP),
                "resume",
            )
    elif elapsed and not context.scripted:
        raise Refusal(
            _("The clock was stopped on purpose, so no time was lost; use `resume`"), "resume"
        )
    return Resume(bool(elapsed)), _anchor(context, clock._replace(mode=Mode.RUNNING))


def extend(context: LineContext[Division], seconds: int) -> ClockLine:
    clock = _in_play(context)
    if clock.extra + seconds > LONGEST_EXTENSION:
        longest = minutes(LONGEST_EXTENSION)
        raise Refusal(
            _("A phase is extended by at most {time} in all; `pause` has no limit", time=longest),
            "pause",
        )
    return Extend(seconds), _anchor(context, clock._replace(extra=clock.extra + seconds))


def skip(context: LineContext[Division]) -> ClockLine:
    clock, calendar = _in_play(context), context.state.calendar
    if (following := calendar.next_phase(clock.at)).day > LAST_DAY:
        raise Refusal(_("A game lasts at most {days} days", days=LAST_DAY))
    return Skip(), _anchor(context, clock.moved(following, calendar))


def end(context: LineContext[Division], outcome: str | None) -> ClockLine:
    # Once the game is over, `end` may still name its outcome.
    clock = context.clock if outcome and context.clock.mode is Mode.ENDED else _in_play(context)
    return End(outcome), _anchor(context, clock._replace(mode=Mode.ENDED))


def _in_play(context: LineContext[Division]) -> Reading:
    if context.clock.at == SETUP:
        raise Refusal(_("The game has not begun: `start` comes first"), "start")
    if context.clock.mode is Mode.ENDED:
        ends = (step.entry.n for step in reversed(context.timeline.steps) if step.entry.find(End))
        raise Refusal(
            _("The game is over; voiding its `end` opens it again"), *(f"void {n}" for n in ends)
        )
    return context.clock


def _anchor(context: LineContext[Division], clock: Reading) -> Anchor:
    """A lapsed clock keeps the instant at which it was held, which measures the gap."""
    return Anchor.of(clock if clock.mode is Mode.LAPSED else clock._replace(instant=context.now))
