"""Victory points («Scoring»), and the land that a winner is owed («Strategic phase»)."""

from __future__ import annotations

from collections import Counter, defaultdict
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Score, Treaty
from gmkit.games.afro_arub.state.control import control
from gmkit.games.afro_arub.state.nouns import PRESIDENT

_ = Translator(__name__)


class Cause(StrEnum):
    EXPORTS = "exports"
    VILLAGES = "villages"
    CAPITALS = "province_capitals"
    STATE_CAPITALS = "state_capitals"
    CHIEFS = "chiefs"
    PRESIDENTS = "presidents"
    MERCENARIES = "mercenaries"
    TROPHIES = "heavy_units"
    PROVINCES = "provinces"
    DEPOSITS = "deposits"
    MISSIONS = "missions"


class Rate(NamedTuple):
    name: Message
    points: int
    per: int = 1


RATES: dict[str, Rate] = {
    Cause.EXPORTS: Rate(_.later("goods exported"), 1, per=3),
    Cause.VILLAGES: Rate(_.later("villages"), 3),
    Cause.CAPITALS: Rate(_.later("provincial capitals"), 5),
    Cause.STATE_CAPITALS: Rate(_.later("state capitals"), 10),
    Cause.CHIEFS: Rate(_.later("chiefs killed"), 2),
    Cause.PRESIDENTS: Rate(_.later("presidents brought in"), 10),
    Cause.MERCENARIES: Rate(_.later("mercenary units"), 1),
    Cause.TROPHIES: Rate(_.later("tanks, aircraft, ships"), 1),
    Cause.PROVINCES: Rate(_.later("provinces controlled"), 8),
    Cause.DEPOSITS: Rate(_.later("deposits destroyed"), 2),
    Cause.MISSIONS: Rate(_.later("missions"), 1),
}


class Foothold(NamedTuple):
    """What one state controls of an enemy province."""

    province: str
    state: str
    hexes: int
    size: int
    player: str  # Whose troops hold most of it; the first in the scenario, of equals.


def credit(state: Campaign, step: Step, player: str, cause: Cause) -> None:
    state.scored[player, cause] += 1
    rate = RATES[cause]
    message = _.later(
        "{player} scores {n}: {cause}", player=state.name(player), n=rate.points, cause=rate.name
    )
    step.tell(message, headings.SCORING, f"player:{player}", weight=Weight.NOTABLE)


def footholds(state: Campaign, held: dict[str, str | None]) -> list[Foothold]:
    sizes = Counter(state.land.values())
    shares: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for place, player in held.items():
        province = state.scenario.provinces[state.land[place]]
        if player and (invader := state.state_of(player)) != province.state:
            shares[province.letter, invader][player] += 1
    return [
        Foothold(
            letter, invader, own.total(), sizes[letter], max(state.players, key=own.__getitem__)
        )
        for (letter, invader), own in shares.items()
    ]


class WarResult:
    """The war's result, were it to end now."""

    def __init__(self, state: Campaign) -> None:
        self._state = state
        held = control(state)
        self.control = {place: player and state.state_of(player) for place, player in held.items()}
        self.footholds = footholds(state, held)
        scored = state.scored + self._conquests()
        self.scores = [
            Score(player, str(cause), number, number // rate.per * rate.points)
            for player in state.players
            for cause, rate in RATES.items()
            if (number := scored[player, cause])
        ]
        self.totals = dict.fromkeys(state.scenario.states, 0)
        for score in self.scores:
            self.totals[state.state_of(score.player)] += score.points

    @property
    def leaders(self) -> list[str]:
        best = max(self.totals.values())
        return [state for state, total in self.totals.items() if total == best]

    def treaty(self, winner: str) -> Treaty:
        return Treaty(winner, self.scores, self.totals, self.control, self.land(winner))

    def land(self, winner: str) -> dict[str, int]:
        """A hex for each settlement, and one for half of a province, which is enough here."""
        state, scenario = self._state, self._state.scenario
        due = Counter(
            province.letter
            for place, province in scenario.settlements.items()
            if province.state != winner and state.holding_state(place) == winner
        )
        due.update(
            it.province for it in self.footholds if it.state == winner and 2 * it.hexes >= it.size
        )
        spare = Counter(it for place, it in state.land.items() if place not in scenario.sites)
        return dict(due & spare)

    def _conquests(self) -> Counter[tuple[str, str]]:
        conquests: Counter[tuple[str, str]] = Counter(
            (it.player, Cause.PROVINCES) for it in self.footholds if 2 * it.hexes > it.size
        )
        for place, player in self._state.occupied.items():
            if province := self._state.scenario.settlements.get(place):
                capital = Cause.STATE_CAPITALS if province.office == PRESIDENT else Cause.CAPITALS
                conquests[player, capital if place == province.capital else Cause.VILLAGES] += 1
        return conquests


def land_owed(state: Campaign) -> dict[str, int]:
    """What each province may yet be made to give up under the last treaty, within the cap."""
    if state.treaty is None:
        return {}
    owed = Counter(state.treaty.land) - Counter(state.ceded.values())
    cap = state.scenario.terms.land_cap
    room = owed.total() if cap is None else cap - len(state.ceded)
    return {letter: min(hexes, room) for letter, hexes in owed.items() if room > 0}
