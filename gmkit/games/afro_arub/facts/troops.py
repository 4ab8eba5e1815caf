"""Raising troops and replenishing them («Troops», «Purchase», «Replenishment»)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.afro_arub.facts import berths, doubts
from gmkit.games.afro_arub.facts.base import (
    FIGHTING,
    SPENDING,
    CampaignFact,
    check_at_home,
    cut_off,
    in_enemy_hands,
    pay,
    takes_orders,
    unit_label,
)
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Player, Unit
from gmkit.games.afro_arub.state.nouns import TURNS, Base, Phase, Price
from gmkit.games.afro_arub.state.scenario import TroopType, named

_ = Translator(__name__)

_INFANTRY_TURNS, _VEHICLE_TURNS = 1, 2  # «Replenishment»


class NewTroops(CampaignFact):
    player: str
    troops: str
    units: tuple[int, ...]
    hex: str | None

    def enlist(self, state: Campaign, step: Step) -> Iterator[Unit]:
        kind = state.scenario.troop_types[self.troops]
        for number in self.units:
            if number in state.units:
                step.problem(
                    _.later("There is a unit {unit} already", unit=number), "", str(number)
                )
            else:
                state.units[number] = Unit(number, kind, self.player, kind.strength, None)
                yield state.units[number]

    def listed(self, state: Campaign) -> str:
        return f"{named(state.scenario.troop_types[self.troops])} {', '.join(map(str, self.units))}"


class Purchase(NewTroops):
    kind = "buy"
    phases = SPENDING

    def perform(self, state: Campaign, step: Step) -> None:
        player, kind = state.players[self.player], state.scenario.troop_types[self.troops]
        if kind.issued:
            step.problem(
                _.later("{unit} is issued, not bought", unit=named(kind)), headings.LEADERS
            )
        pay(step, player, kind.price.times(len(self.units)), headings.TROOPS)
        if state.phase is Phase.PEACE:
            self._muster(state, step, player, kind)
        else:
            self._order(state, step, player, kind)

    def _muster(self, state: Campaign, step: Step, player: Player, kind: TroopType) -> None:
        home = state.home(player, kind)
        places = player.province.settlements if kind.base is Base.SETTLEMENT else [home]
        if self.hex and self.hex not in places:
            step.problem(
                _.later("It is raised only at {places}", places=", ".join(places)), headings.TROOPS
            )
        for unit in self.enlist(state, step):
            berths.put(state, step, unit, self.hex or home)
            step.tell(
                _.later("{unit} appears at {hex}", unit=unit.label, hex=unit.hex), headings.TROOPS
            )

    def _order(self, state: Campaign, step: Step, player: Player, kind: TroopType) -> None:
        if self.hex and self.hex != (home := state.home(player, kind)):
            message = _.later("In wartime it arrives at {hex}, if that is free", hex=home)
            step.problem(message, headings.PURCHASE)
        due = state.turn + 1
        for unit in self.enlist(state, step):
            unit.due = due
        if due > TURNS:
            message = _.later("Too late for this war: it arrives after the peace")
            step.tell(message, headings.PURCHASE, weight=Weight.NOTABLE)
        else:
            step.tell(_.later("Arrives at the end of turn {turn}", turn=due), headings.PURCHASE)

    def describe(self, state: Campaign) -> str:
        return _("{player} buys {units}", player=state.name(self.player), units=self.listed(state))


class Grant(NewTroops):
    """Troops of a random event («Purchase») or a loser's bonus: free, and at once."""

    kind = "grant"

    def perform(self, state: Campaign, step: Step) -> None:
        player, kind = state.players[self.player], state.scenario.troop_types[self.troops]
        for unit in self.enlist(state, step):
            if self.hex is None:
                _arrive(state, step, unit, landings(state, player, kind))
            else:
                berths.put(state, step, unit, self.hex)
                check_at_home(state, step, unit, self.hex)
                doubts.doubt_terrain(state, step, [unit])

    def describe(self, state: Campaign) -> str:
        player = state.name(self.player)
        return _("{player} is granted {units}", player=player, units=self.listed(state))


def numbers(context: LineContext[Campaign], wanted: int | None) -> tuple[int, ...]:
    """The lowest free ones. An amendment takes its original's, and none of a later line's."""
    facts = (fact for step in context.timeline.steps for fact in step.entry.facts)
    later = [fact for fact in facts if isinstance(fact, CampaignFact)][
        context.state.facts_applied + 1 :
    ]
    taken = {
        *context.state.units,
        *(n for it in later if isinstance(it, NewTroops) for n in it.units),
    }
    return tuple(islice((n for n in count(1) if n not in taken), wanted or 1))


def landings(state: Campaign, player: Player, kind: TroopType) -> list[str]:
    """The capital, or else any free settlement. Ships and aircraft have only their base."""
    home = state.home(player, kind)
    if state.is_free(home) and berths.has_room(state, player, kind):
        return [home]
    if kind.base in (Base.PORT, Base.AIRPORT):
        return []
    return list(filter(state.is_free, player.province.villages))


def waiting(state: Campaign) -> list[Unit]:
    played = state.turns_played
    return [unit for unit in state.units.values() if unit.is_ordered and unit.due <= played]


def _arrive(state: Campaign, step: Step, unit: Unit, places: list[str]) -> None:
    if len(places) == 1:
        unit.hex = places[0]
        message = _.later("{unit} appears at {hex}", unit=unit.label, hex=unit.hex)
    else:
        message = _.later("{unit} waits: its base is taken, isolated or full", unit=unit.label)
    subjects = (f"unit:{unit.id}", f"player:{unit.player}")
    step.tell(message, headings.PURCHASE, *subjects, weight=Weight.NOTABLE)


def reinforce(state: Campaign, step: Step) -> None:
    """What the end of a turn brings."""
    for unit in state.units.values():
        if unit.is_ordered and unit.due <= state.turn:
            places = landings(state, state.players[unit.player], unit.kind)
            if len(places) == 1 or unit.due == state.turn:
                _arrive(state, step, unit, places)
        elif unit.replacements and unit.kind.base is Base.PORT:
            if unit.due - unit.replacements < state.turn:  # One a turn, from the next.
                take_in(step, unit, 1)
        elif unit.replacements and unit.due <= state.turn:
            take_in(step, unit, unit.replacements)


def take_in(step: Step, unit: Unit, replacements: int) -> None:
    unit.replacements -= replacements
    unit.strength += replacements
    message = _.later(
        "{unit} is up to {strength}/{full}",
        unit=unit.label,
        strength=unit.strength,
        full=unit.kind.strength,
    )
    step.tell(message, headings.REPLENISHMENT, f"unit:{unit.id}", weight=Weight.NOTABLE)


class Deployment(CampaignFact):
    kind = "deploy"
    phases = FIGHTING

    unit: int
    hex: str

    def perform(self, state: Campaign, step: Step) -> None:
        unit = state.units[self.unit]
        if not unit.is_ordered:
            step.problem(
                _.later("{unit} is not waiting to arrive", unit=unit.label), headings.PURCHASE
            )
            return
        if unit.due > state.turns_played:
            step.problem(
                _.later("Arrives at the end of turn {turn}", turn=unit.due), headings.PURCHASE
            )
        if self.hex not in (places := landings(state, state.players[unit.player], unit.kind)):
            free = ", ".join(places) or "—"
            step.problem(
                _.later("The free places for it are: {places}", places=free), headings.PURCHASE
            )
        unit.hex = self.hex

    def describe(self, state: Campaign) -> str:
        return _("{unit} appears at {hex}", unit=unit_label(state, self.unit), hex=self.hex)


class Replenishment(CampaignFact):
    kind = "replenish"
    phases = SPENDING

    unit: int
    amount: int

    def perform(self, state: Campaign, step: Step) -> None:
        unit = state.units[self.unit]
        if not takes_orders(step, unit) or unit.replacements:
            return
        missing = unit.kind.strength - unit.strength
        if not missing:
            step.problem(
                _.later("{unit} is at full strength", unit=unit.label), headings.REPLENISHMENT
            )
            return
        if self.amount > missing:
            step.problem(
                _.later("{unit} lacks only {n}", unit=unit.label, n=missing), headings.REPLENISHMENT
            )
        _check_quarters(state, step, unit)
        unit.replacements = amount = min(self.amount, missing)
        pay(
            step,
            state.players[unit.player],
            Price(*unit.kind.repair).times(amount),
            headings.REPLENISHMENT,
        )
        if state.phase is Phase.PEACE:
            take_in(step, unit, amount)
            return
        turns = {Base.SETTLEMENT: _INFANTRY_TURNS, Base.PORT: amount}
        unit.due = state.turn + turns.get(unit.kind.base, _VEHICLE_TURNS)
        message = _.later("It takes no orders until the end of turn {turn}", turn=unit.due)
        step.tell(message, headings.REPLENISHMENT)

    def describe(self, state: Campaign) -> str:
        return _("{unit} is replenished by {n}", unit=unit_label(state, self.unit), n=self.amount)


def _check_quarters(state: Campaign, step: Step, unit: Unit) -> None:
    player, place = state.players[unit.player], unit.hex or ""
    home = state.home(player, unit.kind)
    if unit.kind.base is Base.PORT and place != home:
        step.problem(
            _.later("Ships are repaired in port, at {hex}", hex=home), headings.REPLENISHMENT
        )
    elif place != home and place not in state.scenario.settlements:
        step.problem(_.later("{hex} is no settlement", hex=place), headings.REPLENISHMENT)
    elif state.holding_state(place) != player.state:
        step.problem(in_enemy_hands(place), headings.REPLENISHMENT)
    elif place in state.isolated:
        step.problem(cut_off(place), headings.REPLENISHMENT)
