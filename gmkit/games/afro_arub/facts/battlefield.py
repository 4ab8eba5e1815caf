"""What the referee reports from the table. The rules have no movement or combat to check it by."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.facts import berths, deposits, doubts
from gmkit.games.afro_arub.facts.base import (
    FIGHTING,
    CampaignFact,
    are_enemies,
    check_at_home,
    credited,
    cut_off,
    is_fielded,
    is_known,
    takes_orders,
    unit_label,
)
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Fate, Unit
from gmkit.games.afro_arub.state.nouns import ARMS, Base, Phase
from gmkit.games.afro_arub.state.score import Cause, credit

_ = Translator(__name__)


def _march(state: Campaign, step: Step, unit: Unit, place: str) -> None:
    if takes_orders(step, unit):
        berths.put(state, step, unit, place)
        check_at_home(state, step, unit, place)
        if state.phase is not Phase.PEACE:
            deposits.claim(state)


class Move(CampaignFact):
    kind = "move"

    units: tuple[int, ...]
    hex: str

    def perform(self, state: Campaign, step: Step) -> None:
        moved = [state.units[number] for number in self.units if is_known(state, step, number)]
        sailed_from = {unit.hex for unit in moved if unit.kind.base is Base.PORT}
        for unit in moved:
            _march(state, step, unit, self.hex)
        passengers = (
            unit
            for unit in state.fielded()
            if unit.hex in sailed_from and unit.kind.base is not Base.PORT and unit not in moved
        )
        doubts.doubt_terrain(state, step, [*moved, *passengers])

    def describe(self, state: Campaign) -> str:
        return f"{', '.join(unit_label(state, number) for number in self.units)} → {self.hex}"


class DepositWork(CampaignFact):
    kind = "work"

    unit: int
    hex: str

    def perform(self, state: Campaign, step: Step) -> None:
        unit, deposit = state.units[self.unit], state.deposits[self.hex]
        _march(state, step, unit, self.hex)
        if not unit.kind.digs:
            step.problem(_.later("Only ragamuffins and militia will dig"), headings.RESOURCES)
        elif deposits.is_intact(step, deposit) and not step.problems:
            digger = deposits.digger(state, deposit)
            if digger is None or digger.player != unit.player:
                step.problem(
                    _.later("Another player's troops hold {hex}", hex=self.hex), headings.RESOURCES
                )

    def describe(self, state: Campaign) -> str:
        unit, deposit = unit_label(state, self.unit), deposits.deposit_label(state, self.hex)
        return _("{unit} works deposit {deposit}", unit=unit, deposit=deposit)


class Loss(CampaignFact):
    kind = "loss"
    phases = FIGHTING

    unit: int
    amount: int | None  # All of it, if None.
    player: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        unit = state.units[self.unit]
        if not is_fielded(step, unit):
            return
        doubts.doubt_attack(state, step, unit.hex or "", self.player, state.state_of(unit.player))
        hostile = self.player and are_enemies(
            state, step, self.player, unit.player, headings.SCORING
        )
        amount = self.amount or unit.strength
        if amount > unit.strength:
            step.problem(_.later("{unit} has only {n}", unit=unit.label, n=unit.strength), "")
        if amount < unit.strength:
            unit.strength -= amount
            left = f"{unit.strength}/{unit.kind.strength}"
            step.tell(_.later("{unit} is down to {left}", unit=unit.label, left=left), "")
        else:
            destroy(state, step, unit, self.player if hostile else None)
            if unit.kind.headquarters and state.players[unit.player].leader.fate is Fate.FREE:
                message = _.later(
                    "If that was close combat, the president is taken: `capture {player} UNIT`",
                    player=state.name(unit.player),
                )
                step.tell(message, headings.LEADERS, weight=Weight.NOTABLE)

    def describe(self, state: Campaign) -> str:
        unit = unit_label(state, self.unit)
        if self.amount is None:
            return credited(state, _("{unit} is destroyed", unit=unit), self.player)
        return credited(state, _("{unit} loses {n}", unit=unit, n=self.amount), self.player)


def destroy(state: Campaign, step: Step, unit: Unit, victor: str | None) -> None:
    unit.fell_at = unit.hex
    state.just_fallen += (unit.id,)
    unit.strength, unit.hex, unit.replacements, unit.loaded = 0, None, 0, False
    step.tell(_.later("{unit} is destroyed", unit=unit.label), "", f"unit:{unit.id}")
    causes = {Cause.MERCENARIES: unit.kind.mercenary, Cause.TROPHIES: ARMS[unit.kind.arm].is_trophy}
    for cause in (cause for cause, applies in causes.items() if applies):
        if victor:
            credit(state, step, victor, cause)
        else:
            message = _.later("No enemy is named, so nobody scores for it")
            step.tell(message, headings.SCORING, weight=Weight.NOTABLE)
    deposits.claim(state)


class Occupation(CampaignFact):
    """A site that its own state takes back is free again."""

    kind = "occupy"
    phases = FIGHTING

    hex: str
    player: str

    def perform(self, state: Campaign, step: Step) -> None:
        own, site = state.state_of(self.player), state.scenario.sites.get(self.hex)
        doubts.doubt_occupier(state, step, self.player, self.hex)
        if site is None:
            self._take_deposit(state, step)
        elif state.holding_state(self.hex) == own:
            step.problem(
                _.later("That state holds {hex} already", hex=self.hex), headings.STRATEGIC_PHASE
            )
        elif site.state == own:
            del state.occupied[self.hex]
            state.isolated -= {self.hex}
            step.tell(
                _.later("{hex} is freed", hex=self.hex),
                headings.STRATEGIC_PHASE,
                weight=Weight.NOTABLE,
            )
        else:
            state.occupied[self.hex] = self.player
            state.isolated -= {self.hex}
            owner = state.ruler(site.letter).name
            message = _.later("{player} loses {hex}", player=owner, hex=self.hex)
            weight = Weight.TURNING if self.hex == site.capital else Weight.NOTABLE
            step.tell(message, headings.STRATEGIC_PHASE, self.hex, weight=weight)

    def _take_deposit(self, state: Campaign, step: Step) -> None:
        deposit = state.deposits[self.hex]
        digger = deposits.digger(state, deposit)
        if digger and digger.player != self.player:
            step.problem(
                _.later("Another player's troops hold {hex}", hex=self.hex),
                headings.STRATEGIC_PHASE,
            )
        deposit.holder = self.player

    def describe(self, state: Campaign) -> str:
        return _("{player} takes {hex}", player=state.name(self.player), hex=self.hex)


class Isolation(CampaignFact):
    kind = "isolate"
    phases = FIGHTING

    hex: str
    isolated: bool

    def perform(self, state: Campaign, step: Step) -> None:
        if (self.hex in state.isolated) == self.isolated:
            step.problem(_.later("That is so already"), "", self.hex)
        else:
            state.isolated ^= {self.hex}
        if self.isolated:
            doubts.doubt_attack(state, step, self.hex, None, state.holding_state(self.hex))

    def describe(self, state: Campaign) -> str:
        if self.isolated:
            return str(cut_off(self.hex))
        return _("{hex} is no longer isolated", hex=self.hex)


class Mission(CampaignFact):
    kind = "mission"
    phases = FIGHTING

    player: str
    points: int
    text: str

    def perform(self, state: Campaign, step: Step) -> None:
        state.scored[self.player, Cause.MISSIONS] += self.points

    def describe(self, state: Campaign) -> str:
        player = state.name(self.player)
        return _("{player} scores {n}: {cause}", player=player, n=self.points, cause=self.text)
