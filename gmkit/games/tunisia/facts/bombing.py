"""The Allies' strategic bombing («Air support»)."""

from __future__ import annotations

from gmkit.core.errors import BadInput
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Message, Translator
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts.base import CampaignFact, reduce_units
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Campaign, Phase, Raid
from gmkit.games.tunisia.state.nouns import STRENGTH_NAMES, Side, Strength

_ = Translator(__name__)

# The least die that has each effect.
STOPS_REPAIRS = 3
HINDERS_MOVES = 5
DEVASTATES = 6
SUCCESS = 4  # Of a save, or of a move under the bombs.

_AFTER_FAILED_SAVE = {
    Strength.FULL: Strength.HALF,
    Strength.ABOVE_HALF: Strength.BELOW_HALF,
    Strength.HALF: Strength.BELOW_HALF,
    Strength.BELOW_HALF: Strength.DESTROYED,
}


def effect(roll: int) -> Message:
    """What the die does."""
    if roll == DEVASTATES:
        return _.later("no repairs and no movement")
    if roll == HINDERS_MOVES:
        return _.later("no repairs; moves in and out need 4+")
    if roll >= STOPS_REPAIRS:
        return _.later("no repairs")
    return _.later("a miss")


def _targets(state: Campaign, territory: str) -> list[tuple[str, str]]:
    """The armies and units that must save, in the scenario's order."""
    return [
        (army, unit)
        for army in state.at(territory, Side.AXIS)
        for unit, strength in state.armies[army].units.items()
        if strength is not Strength.DESTROYED
    ]


class Bomb(CampaignFact):
    kind = "bomb"

    territory: str
    roll: int
    # One item of each for a save.
    armies: tuple[str, ...]
    units: tuple[str, ...]
    saves: tuple[int, ...]

    def perform(self, state: Campaign, step: Step) -> None:
        this_turn = state.this_turn
        if this_turn.raid:
            step.problem(
                _.later("The Allies have bombed in this turn already"), headings.AIR_SUPPORT
            )
        elif this_turn.phase is not Phase.BOMBING:
            step.problem(_.later("Bombing comes at the start of the turn"), headings.AIR_SUPPORT)
        this_turn.raid = Raid(self.territory, self.roll)
        if this_turn.phase is Phase.BOMBING:
            this_turn.phase = Phase.FIGHTING
        step.tell(
            effect(self.roll),
            headings.AIR_SUPPORT,
            f"territory:{self.territory}",
            weight=Weight.NOTABLE,
        )
        if self.roll == DEVASTATES:
            for army, unit in _targets(state, self.territory):
                self._save(state, step, army, unit)

    def _save(self, state: Campaign, step: Step, code: str, unit: str) -> None:
        army = state.armies[code]
        names = {"army": army.name, "unit": army.starting.units[unit].name}
        saves = dict(zip(zip(self.armies, self.units, strict=True), self.saves, strict=True))
        save = saves.get((code, unit))
        if save is None:
            message = _.later("{army}, {unit}: no save was rolled", **names)
            step.problem(message, headings.AIR_SUPPORT, f"{code} {unit}")
        elif save < SUCCESS:
            left = _AFTER_FAILED_SAVE[army.units[unit]]
            message = _.later(
                "{army}, {unit}: save {die} fails → {left}",
                die=save,
                left=STRENGTH_NAMES[left],
                **names,
            )
            step.tell(
                message, headings.AIR_SUPPORT, f"army:{code}", f"unit:{unit}", weight=Weight.NOTABLE
            )
            reduce_units(state, step, army, {unit: left})

    def describe(self, state: Campaign) -> str:
        text = _("Bombing: {place}, die {die}", place=state.place(self.territory), die=self.roll)
        if self.saves:
            return _("{bombing}; saves {dice}", bombing=text, dice=" ".join(map(str, self.saves)))
        return text


def bomb(
    context: LineContext[Campaign], territory: str, roll: int | None, saves: tuple[int, ...] | None
) -> Bomb:
    state = context.state
    if saves and roll != DEVASTATES:
        raise BadInput(_("Saves go only with `roll 6`"))
    roll = roll or context.dice(Bomb.kind).between(1, 6)
    targets = _targets(state, territory) if roll == DEVASTATES else []
    if saves is None and targets:
        dice = context.dice(Bomb.kind)
        dice.between(1, 6)  # The bombers' own die, which the first save must not repeat.
        saves = tuple(dice.between(1, 6) for _target in targets)
    elif saves and len(saves) != len(targets):
        armies = state.scenario.armies
        units = (f"{armies[army].name}: {armies[army].units[unit].name}" for army, unit in targets)
        raise BadInput(
            _(
                "Saves typed: {typed}; needed: {needed}, one for each Axis unit there: {units}",
                typed=len(saves),
                needed=len(targets),
                units=", ".join(units) or "—",
            )
        )
    owners = tuple(army for army, _unit in targets)
    return Bomb(territory, roll, owners, tuple(unit for _army, unit in targets), saves or ())
