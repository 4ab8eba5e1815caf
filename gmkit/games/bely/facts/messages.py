"""What passes between the master and a field's phone, where the players do not overhear it."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.fields import named, waiting_alerts
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS, PLACE_NAMES

_ = Translator(__name__)

# The senders under which the phones propose lines, in the log and in an exported script.
CALLSIGNS = {field: f"phone:{field}" for field in FIELDS}


class Tell(GameFact):
    kind = "tell"
    secret = True

    field: str
    text: str

    def describe(self, state: Division) -> str:
        return _("To the phone ({field}): {text}", field=PLACE_NAMES[self.field], text=self.text)

    def public_text(self, state: Division) -> str:
        return _("A message to the phone ({field})", field=PLACE_NAMES[self.field])


class Denied(GameFact):
    """The field's no to a death or a fall. Which report was wrong is for the master to find."""

    kind = "denied"

    alerts: tuple[str, ...]

    def perform(self, state: Division, step: Step) -> None:
        state.denied |= set(self.alerts)

    def describe(self, state: Division) -> str:
        about = (key.partition(":")[2] for key in self.alerts)
        return _("The field denies the loss: {names}", names=named(state, about))


def denied(context: LineContext[Division], who: str) -> Denied:
    return Denied(waiting_alerts(context.state, who))
