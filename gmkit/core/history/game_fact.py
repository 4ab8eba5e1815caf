"""The order in which a rule set's fact is applied."""

from gmkit.core.history.facts import Fact, S, Step


class GameFact(Fact[S]):
    """Checked, performed and settled.

    One that has a problem still does all that can be done, since it may be forced or kept.
    """

    def apply(self, state: S, step: Step) -> None:
        if self.may_perform(state, step):
            self.perform(state, step)
            self.settle(state, step)

    def may_perform(self, state: S, step: Step) -> bool:
        """Makes the checks that a game's facts share. False if nothing at all can be done."""
        return True

    def perform(self, state: S, step: Step) -> None:
        """What this kind of fact does."""

    def settle(self, state: S, step: Step) -> None:
        """What follows from the new state, whichever fact brought it about."""
