"""Fields lost and won back (§2.2), and losses: confirmed by a field, and released to the wall."""

from __future__ import annotations

from collections.abc import Iterable

from gmkit.core.errors import Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.base import GameFact, is_alive, is_held, is_in_state
from gmkit.games.bely.facts.doubts import doubt_speaker
from gmkit.games.bely.facts.losses import announce, fall, post
from gmkit.games.bely.facts.officers import Lead, with_board
from gmkit.games.bely.facts.units import find_on_board
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELD_IN_SENTENCE, PLACE_NAMES, UnitState

_ = Translator(__name__)


class Fall(GameFact):
    kind = "fall"

    field: str
    units: tuple[str, ...] = ()  # Those that were on the board.

    def perform(self, state: Division, step: Step) -> None:
        if not state.day:
            step.problem(_.later("No field falls before `start`"), "§2.2", remedies=["start"])
        elif is_held(state, step, self.field):
            doubt_speaker(state, step, self.field, self.kind)
            find_on_board(state, step, self.units, self.field, f"fall {self.field}")
            how = _.later("{field} is lost to the enemy", field=PLACE_NAMES[self.field])
            fall(state, step, self.field, how, seen=True)

    def describe(self, state: Division) -> str:
        return with_board(_("{field} has fallen", field=PLACE_NAMES[self.field]), self.units)


class Retake(GameFact):
    kind = "retake"

    field: str
    officer: str
    units: tuple[str, ...]  # The one that he leads.

    def perform(self, state: Division, step: Step) -> None:
        officer, name = state.officers[self.officer], PLACE_NAMES[self.field]
        if self.field not in state.fallen:
            step.problem(_.later("{field} has not fallen", field=name), "§2.2", self.field)
            return
        if officer.leads:
            message = _.later("{name} leads {unit} already", name=officer.name, unit=officer.leads)
            step.problem(message, "§2.2", officer.id)
        piece = state.pieces[self.units[0]]
        if is_alive(step, officer, "§2.2") and is_in_state(step, piece, UnitState.READY):
            state.fallen -= {self.field}
            post(state, officer, self.field)
            Lead(self.officer, self.units).perform(state, step)
            news = _.later("{field} is ours again", field=name)
            step.tell(news, "§2.2", f"field:{self.field}", weight=Weight.TURNING)
            announce(state, step, news, about=self.field)

    def describe(self, state: Division) -> str:
        field, name = FIELD_IN_SENTENCE[self.field], state.name(self.officer)
        return _("{name} retakes {field}", field=field, name=name)


class Confirm(GameFact):
    kind = "confirm"

    alerts: tuple[str, ...]

    def perform(self, state: Division, step: Step) -> None:
        for key, message in state.alerts:
            if key in self.alerts:
                step.tell(message, "", key)
        state.alerts = tuple(alert for alert in state.alerts if alert[0] not in self.alerts)

    def describe(self, state: Division) -> str:
        about = (key.partition(":")[2] for key in self.alerts)
        return _("Confirmed: {names}", names=named(state, about))


class Release(GameFact):
    kind = "release"

    whom: tuple[str, ...]  # Officers and fields.

    def perform(self, state: Division, step: Step) -> None:
        released = [news for news in state.confirmed_news if news.held in self.whom]
        for news in released:
            step.tell(_.later("On the wall: {news}", news=news.text), "")
        # They go last, since the wall shows only the latest.
        others = (news for news in state.news if news not in released)
        state.news = (*others, *(news._replace(held=None) for news in released))

    def describe(self, state: Division) -> str:
        return _("Released to the wall: {names}", names=named(state, self.whom))


def named(state: Division, whom: Iterable[str]) -> str:
    """Officers and fields, each once."""
    return ", ".join(str(PLACE_NAMES.get(who) or state.name(who)) for who in dict.fromkeys(whom))


def place_to_ask(state: Division, key: str) -> str | None:
    """Where an alert can be confirmed. None for a raid's, which is about the master's own roll."""
    sort, _colon, who = key.partition(":")
    if sort == "raid":
        return None
    return state.officers[who].post if sort == "officer" else who


def unreleased(state: Division) -> list[str]:
    return list(dict.fromkeys(news.held for news in state.confirmed_news if news.held))


def release(context: LineContext[Division], who: str | None) -> Release:
    if whom := tuple(held for held in unreleased(context.state) if who in (None, held)):
        return Release(whom)
    if any(news.held and who in (None, news.held) for news in context.state.news):
        raise Refusal(_("The field has yet to confirm it: `confirm` comes first"), "confirm")
    raise Refusal(_("No such news is held back from the wall"))


def confirm(context: LineContext[Division], who: str | None) -> Confirm:
    return Confirm(waiting_alerts(context.state, who))


def waiting_alerts(state: Division, who: str | None) -> tuple[str, ...]:
    """The keys of all, or of those about one officer or field. It is a refusal if there is none."""
    keys = tuple(key for key, _text in state.alerts if who in (None, key.partition(":")[2]))
    if not keys:
        raise Refusal(_("Nothing waits to be confirmed"))
    return keys
