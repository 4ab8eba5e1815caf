"""What the master hands out or says aloud: orders (§4.2), reward cards (§2.2), announcements."""

from __future__ import annotations

from collections.abc import Collection

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.language.params import parse_integer
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.losses import announce
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)


class Order(GameFact):
    kind = "order"

    number: int | None  # In the scenario, unless the master wrote it on the spot.
    text: str

    def perform(self, state: Division, step: Step) -> None:
        if self.number in state.orders:
            step.problem(_.later("Order {number} is issued already", number=self.number), "§4.2")
        if self.number:
            state.orders |= {self.number}
        announce(state, step, _.later("An order has come from the front's command"))

    def public_text(self, state: Division) -> str:
        if self.number:
            return _("Order {number} is handed over", number=self.number)
        return _("An order is handed over")

    def describe(self, state: Division) -> str:
        if self.number:
            return _("Order {number}: {text}", number=self.number, text=self.text)
        return _("Order: {text}", text=self.text)


class Reward(GameFact):
    """Secret, because the card goes to the field, and HQ hears of it only if it is told."""

    kind = "reward"
    secret = True

    number: int | None
    text: str

    def perform(self, state: Division, step: Step) -> None:
        if self.number in state.rewards:
            step.problem(_.later("Card {number} is given already", number=self.number), "§2.2")
        if self.number:
            state.rewards = {**state.rewards, self.number: step.entry.order}

    def public_text(self, state: Division) -> str | None:
        return _("Hand over card {number}", number=self.number) if self.number else None

    def describe(self, state: Division) -> str:
        if self.number:
            return _("Reward card {number}: {text}", number=self.number, text=self.text)
        return _("Reward: {text}", text=self.text)


class Announce(GameFact):
    kind = "announce"

    text: str

    def perform(self, state: Division, step: Step) -> None:
        announce(state, step, self.text)

    def describe(self, state: Division) -> str:
        return _("Announced: {text}", text=self.text)


def order(context: LineContext[Division], words: str | None) -> Order:
    texts = [order.text for order in context.state.scenario.orders]
    return Order(*_paper(context, words, texts, context.state.orders))


def reward(context: LineContext[Division], words: str | None) -> Reward:
    return Reward(
        *_paper(context, words, list(context.state.scenario.rewards), context.state.rewards)
    )


def _paper(
    context: LineContext[Division], words: str | None, texts: list[str], given: Collection[int]
) -> tuple[int | None, str]:
    """The scenario's next one, or the one with this number, or the master's own words."""
    if words is None:
        number = next((n for n in range(1, len(texts) + 1) if n not in given), None)
        if number is None:
            raise Refusal(_("The scenario has no more of these; write your own after the command"))
    elif (number := parse_integer(words)) is None:
        return None, words
    elif not 1 <= number <= len(texts):
        raise BadInput(_("The scenario has {count} of these, not {n}", count=len(texts), n=number))
    context.rolled = True
    return number, texts[number - 1]
