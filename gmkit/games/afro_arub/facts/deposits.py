"""Deposits: who works them, what they yield, and their levels («Resources»)."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.facts import doubts
from gmkit.games.afro_arub.facts.base import FIGHTING, SPENDING, CampaignFact, credited, pay
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Deposit, Unit
from gmkit.games.afro_arub.state.nouns import ASSETS, EXPORTS, LEVELS
from gmkit.games.afro_arub.state.score import Cause, credit

_ = Translator(__name__)


def digger(state: Campaign, deposit: Deposit) -> Unit | None:
    """The holder's unit goes on digging; another's takes over only with no enemy there."""
    present = [unit for unit in state.units.values() if unit.hex == deposit.hex]
    able = [unit for unit in present if unit.kind.digs and not unit.replacements]
    if deposit.destroyed or not able:
        return None
    uncontested = len({state.state_of(unit.player) for unit in present}) == 1
    own = (unit for unit in able if unit.player == deposit.holder)
    return next(own, able[0] if uncontested else None)


def claim(state: Campaign) -> None:
    """Gives each deposit to whoever digs there."""
    manned = {unit.hex for unit in state.units.values() if unit.kind.digs}
    for deposit in state.deposits.values():
        if deposit.hex in manned and (unit := digger(state, deposit)):
            deposit.holder, deposit.worked_by = unit.player, state.state_of(unit.player)


def dig(state: Campaign, step: Step) -> None:
    claim(state)
    for deposit in state.deposits.values():
        if deposit.worked_by and (unit := digger(state, deposit)):
            output = LEVELS[deposit.level].output
            state.players[unit.player].assets[deposit.good] += output
            message = _.later(
                "{player} digs {good} ×{amount} at {hex}",
                player=state.name(unit.player),
                good=ASSETS[deposit.good],
                amount=output,
                hex=deposit.hex,
            )
            step.tell(message, headings.RESOURCES, f"player:{unit.player}")


def deposit_label(state: Campaign, place: str) -> str:
    return f"{place} ({ASSETS[state.deposits[place].good]})"


def is_intact(step: Step, deposit: Deposit) -> bool:
    if deposit.destroyed:
        step.problem(
            _.later("The deposit at {hex} is destroyed", hex=deposit.hex), headings.SCORING
        )
    return not deposit.destroyed


class Upgrade(CampaignFact):
    kind = "upgrade"
    phases = SPENDING

    hex: str

    def perform(self, state: Campaign, step: Step) -> None:
        deposit = state.deposits[self.hex]
        if deposit.holder is None:
            step.problem(
                _.later("Nobody holds the deposit at {hex}", hex=self.hex), headings.RESOURCES
            )
        elif deposit.level == max(LEVELS):
            step.problem(
                _.later("Level {level} is the highest", level=deposit.level), headings.RESOURCES
            )
        elif is_intact(step, deposit):
            if deposit.upgraded:
                step.problem(
                    _.later("A deposit rises by only one level a turn"), headings.RESOURCES
                )
            deposit.level, deposit.upgraded = deposit.level + 1, True
            message = _.later("Level {level}", level=deposit.level)
            step.tell(message, headings.RESOURCES, self.hex, weight=Weight.NOTABLE)
            pay(
                step, state.players[deposit.holder], LEVELS[deposit.level].price, headings.RESOURCES
            )

    def describe(self, state: Campaign) -> str:
        return _("Deposit {deposit} is upgraded", deposit=deposit_label(state, self.hex))


class Razing(CampaignFact):
    kind = "raze"
    phases = FIGHTING

    hex: str
    player: str | None

    def perform(self, state: Campaign, step: Step) -> None:
        deposit = state.deposits[self.hex]
        if not is_intact(step, deposit):
            return
        doubts.doubt_attack(state, step, self.hex, self.player)
        deposit.destroyed = True
        if self.player is None:
            return
        if deposit.good in EXPORTS and deposit.worked_by not in (None, state.state_of(self.player)):
            credit(state, step, self.player, Cause.DEPOSITS)
        else:
            step.tell(
                _.later("No points: it is no export source that an enemy worked"), headings.SCORING
            )

    def describe(self, state: Campaign) -> str:
        text = _("Deposit {deposit} is destroyed", deposit=deposit_label(state, self.hex))
        return credited(state, text, self.player)


class Reopening(CampaignFact):
    kind = "reopen"

    hex: str

    def perform(self, state: Campaign, step: Step) -> None:
        deposit = state.deposits[self.hex]
        if deposit.destroyed:
            deposit.destroyed, deposit.level, deposit.worked_by = False, 1, None
        else:
            step.problem(_.later("The deposit at {hex} is not destroyed", hex=self.hex), "")

    def describe(self, state: Campaign) -> str:
        return _("Deposit {deposit} reopens at level 1", deposit=deposit_label(state, self.hex))
