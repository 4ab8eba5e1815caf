"""The ledger: sales, aid between players, and ammunition."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.facts.base import (
    FIGHTING,
    IN_WAR,
    SPENDING,
    CampaignFact,
    in_enemy_hands,
    pay,
    take,
    takes_orders,
    unit_label,
)
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Player
from gmkit.games.afro_arub.state.nouns import AMMO, AMMO_PRICE, ASSETS, EXPORTS, GOODS
from gmkit.games.afro_arub.state.score import Cause

_ = Translator(__name__)


class Sale(CampaignFact):
    kind = "sell"
    phases = IN_WAR

    player: str
    good: str
    amount: int
    hex: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        player, is_export = state.players[self.player], self.good in EXPORTS
        rule = headings.RESOURCES
        markets = _markets(state, player, is_export)
        if not markets:
            step.problem(_.later("Every place that buys it is in enemy hands"), rule)
        elif self.hex and self.hex not in markets:
            places = ", ".join(markets)
            step.problem(_.later("It can be sold only at {places}", places=places), rule)
        take(step, player, self.good, self.amount, rule)
        proceeds = GOODS[self.good].times(self.amount)
        player.assets.update(proceeds._asdict())
        step.tell(_.later("{player} gets {price}", player=player.name, price=proceeds), rule)
        if is_export:
            state.scored[player.id, Cause.EXPORTS] += self.amount

    def describe(self, state: Campaign) -> str:
        return _(
            "{player} sells {good} ×{amount} for {price}",
            player=state.name(self.player),
            good=ASSETS[self.good],
            amount=self.amount,
            price=GOODS[self.good].times(self.amount),
        )


def _markets(state: Campaign, player: Player, is_export: bool) -> list[str]:
    own = state.scenario.states[player.state]
    settlements = [place for place, it in state.scenario.settlements.items() if it.state == own.id]
    places = dict.fromkeys([own.port, own.airport] if is_export else settlements)
    return [place for place in places if place not in state.occupied]


class Transfer(CampaignFact):
    kind = "transfer"
    phases = SPENDING

    player: str
    other: str
    amount: int
    asset: str

    def perform(self, state: Campaign, step: Step) -> None:
        if self.player == self.other:
            step.problem(_.later("Name two different players"), headings.TROOPS)
        take(step, state.players[self.player], self.asset, self.amount, headings.TROOPS)
        state.players[self.other].assets[self.asset] += self.amount

    def describe(self, state: Campaign) -> str:
        giver, taker = state.name(self.player), state.name(self.other)
        return f"{giver} → {taker}: {ASSETS[self.asset]} ×{self.amount}"


class Adjustment(CampaignFact):
    kind = "adjust"

    player: str
    amount: int
    asset: str
    reason: str

    def perform(self, state: Campaign, step: Step) -> None:
        take(step, state.players[self.player], self.asset, -self.amount, "")

    def describe(self, state: Campaign) -> str:
        return f"{state.name(self.player)}: {ASSETS[self.asset]} {self.amount:+} ({self.reason})"


class AmmoPurchase(CampaignFact):
    kind = "ammo"
    phases = SPENDING

    player: str
    amount: int

    def perform(self, state: Campaign, step: Step) -> None:
        player = state.players[self.player]
        _check_depot(state, step, player)
        pay(step, player, AMMO_PRICE.times(self.amount), headings.TROOPS)
        player.assets[AMMO] += self.amount

    def describe(self, state: Campaign) -> str:
        player = state.name(self.player)
        return _("{player} buys {what} ×{n}", player=player, what=ASSETS[AMMO], n=self.amount)


class AmmoLoading(CampaignFact):
    kind = "load"

    unit: int

    def perform(self, state: Campaign, step: Step) -> None:
        truck = state.units[self.unit]
        player = state.players[truck.player]
        if not takes_orders(step, truck):
            return
        if truck.loaded:
            step.problem(_.later("A truck carries one load at a time"), headings.TROOPS)
            return
        if not truck.kind.truck:
            step.problem(_.later("{unit} is no truck", unit=truck.label), headings.TROOPS)
        if truck.hex != (depot := player.province.capital):
            step.problem(
                _.later("It must return to the depot at {hex}", hex=depot), headings.TROOPS
            )
        _check_depot(state, step, player)
        take(step, player, AMMO, 1, headings.TROOPS)
        truck.loaded = True

    def describe(self, state: Campaign) -> str:
        return _("{unit} loads ammunition", unit=unit_label(state, self.unit))


class AmmoUnloading(CampaignFact):
    kind = "unload"
    phases = FIGHTING

    unit: int

    def perform(self, state: Campaign, step: Step) -> None:
        truck = state.units[self.unit]
        if takes_orders(step, truck) and not truck.loaded:
            step.problem(_.later("{unit} carries no ammunition", unit=truck.label), headings.TROOPS)
        truck.loaded = False

    def describe(self, state: Campaign) -> str:
        return _("{unit} hands its ammunition out", unit=unit_label(state, self.unit))


def _check_depot(state: Campaign, step: Step, player: Player) -> None:
    if player.province.capital in state.occupied:
        step.problem(in_enemy_hands(player.province.capital), headings.TROOPS)
