"""Items of the to-do list that the master ticks off, having nothing to enter for them."""

from __future__ import annotations

from gmkit.core.errors import Refusal
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext, Scene
from gmkit.core.view import Audience
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELD_TERMS

_ = Translator(__name__)

TICK = Term("tick готово")
REPORTS, REFITS, COUNT, PIECES, LETTER, CARD = (
    Term("reports доклады"),
    Term("refits пополнение"),
    Term("count сверка"),
    Term("pieces фишки"),
    Term("letter письмо"),
    Term("card карточка"),
)
ITEMS = {term.code: term for term in (REPORTS, REFITS, COUNT, PIECES, LETTER, *FIELD_TERMS, CARD)}


class Tick(GameFact):
    kind = "tick"

    item: str
    number: int  # The night's, or the card's.

    def __str__(self) -> str:
        """The line that enters it."""
        line = f"{TICK} {ITEMS[self.item]}"
        return f"{line} {self.number}" if self.item == CARD.code else line

    def perform(self, state: Division, step: Step) -> None:
        state.ticks = {**state.ticks, (self.item, self.number): step.entry.n}

    def stands(self, state: Division, since: int = 0) -> bool:
        """Whether it was entered, and after entry `since`."""
        return state.ticks.get((self.item, self.number), 0) > since

    def describe(self, state: Division) -> str:
        if self.item == CARD.code:
            return _("Ticked off: card {number}", number=self.number)
        return _("Ticked off: {item}, night {night}", item=ITEMS[self.item], night=self.number)


def tick(context: LineContext[Division], item: str | None, number: int | None) -> Tick:
    """The first that fits of the open items, taken from the list so that the two always agree."""
    state, scene = context.state, Scene(context.timeline, context.clock)
    if context.at < context.clock.at:
        scene = scene.rewound(context.at)
    ticks = [Tick(code, state.day) for code in ITEMS if code != CARD.code]
    if item == CARD.code:  # A card that is ticked off is never paid, so it must be named.
        ticks = [Tick(CARD.code, card) for card in state.rewards]
    fitting = {
        str(it): it for it in ticks if item in (None, it.item) and number in (None, it.number)
    }
    for todo in sorted(scene.rules.todo(scene, Audience.ROOM), key=lambda todo: todo.urgency):
        if todo.tick in fitting:
            return fitting[todo.tick]
    raise Refusal(_("The to-do list has no such item to tick off"))
