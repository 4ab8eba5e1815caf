"""What the facts of this game have in common, and the checks that many of them make."""

from __future__ import annotations

from typing import ClassVar

from gmkit.core.history.facts import Step
from gmkit.core.history.game_fact import GameFact
from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.name import Name
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Player, Unit
from gmkit.games.afro_arub.state.nouns import ASSETS, Phase, Price

_ = Translator(__name__)

IN_PEACE = (Phase.PEACE,)
IN_WAR = (Phase.WAR,)
SPENDING = (Phase.PEACE, Phase.WAR)  # «Strategic phase»: the accounts are closed for the talks.
FIGHTING = (Phase.WAR, Phase.TALKS)  # The last turn's events may be taken down during the talks.

_UNTIMELY = {
    Phase.PEACE: (_.later("There is no war on: `start` begins one"), headings.PHASES, ["start"]),
    Phase.WAR: (_.later("That must wait until the war is over"), headings.PHASES, []),
    Phase.TALKS: (
        _.later("The UN has stopped the war: `settle` comes first"),
        headings.STRATEGIC_PHASE,
        ["settle"],
    ),
}


class CampaignFact(GameFact[Campaign]):
    about: ClassVar = {"unit": "unit", "units": "unit", "player": "player", "other": "player"}
    phases: ClassVar[tuple[Phase, ...]] = tuple(Phase)

    def may_perform(self, state: Campaign, step: Step) -> bool:
        state.facts_applied += 1
        if state.phase not in self.phases:
            message, rule, remedies = _UNTIMELY[state.phase]
            step.problem(message, rule, remedies=remedies)
        number = vars(self).get("unit")
        return number is None or is_known(state, step, number)


def unit_label(state: Campaign, number: int) -> str:
    unit = state.units.get(number)
    return f"{unit.label} ({state.name(unit.player)})" if unit else f"#{number}"


def credited(state: Campaign, text: str, player: str | None) -> str:
    return _("{event}, by {player}", event=text, player=state.name(player)) if player else text


def take(step: Step, player: Player, asset: str, amount: int, rule: Words) -> None:
    if amount > max(player.assets[asset], 0):
        message = _.later(
            "{player} is short of {asset}: needs {amount}, has {held}",
            player=player.name,
            asset=ASSETS[asset],
            amount=amount,
            held=player.assets[asset],
        )
        step.problem(message, rule, f"{player.id} {asset}")
    player.assets[asset] -= amount


def pay(step: Step, player: Player, price: Price, rule: Words) -> None:
    for currency, amount in price._asdict().items():
        take(step, player, currency, amount, rule)
    step.tell(_.later("{player} pays {price}", player=player.name, price=price), rule)


def is_known(state: Campaign, step: Step, number: int) -> bool:
    """The line that bought the unit may have been voided since."""
    if number not in state.units:
        step.problem(_.later("There is no unit {unit}", unit=number), "", str(number))
    return number in state.units


def is_fielded(step: Step, unit: Unit) -> bool:
    if unit.is_ordered:
        step.problem(
            _.later("{unit} has not arrived yet", unit=unit.label), headings.PURCHASE, str(unit.id)
        )
    elif unit.hex is None:
        step.problem(_.later("{unit} has been destroyed", unit=unit.label), "", str(unit.id))
    return unit.hex is not None


def takes_orders(step: Step, unit: Unit) -> bool:
    if unit.replacements:
        message = _.later(
            "{unit} is being replenished, and takes no orders until the end of turn {turn}",
            unit=unit.label,
            turn=unit.due,
        )
        step.problem(message, headings.REPLENISHMENT, str(unit.id))
    return is_fielded(step, unit)


def check_at_home(state: Campaign, step: Step, unit: Unit, place: str) -> None:
    if state.phase is Phase.PEACE and not state.is_at_home(unit, place):
        step.problem(_.later("Troops start a war within their own province"), headings.TROOPS)


def are_enemies(state: Campaign, step: Step, one: str, other: str, rule: Words) -> bool:
    hostile = state.state_of(one) != state.state_of(other)
    if not hostile:
        names: dict[str, Name] = {"one": state.name(one), "other": state.name(other)}
        step.problem(_.later("{one} and {other} are of one state", **names), rule)
    return hostile


def in_enemy_hands(place: str) -> Message:
    return _.later("{hex} is in enemy hands", hex=place)


def cut_off(place: str) -> Message:
    return _.later("{hex} is isolated", hex=place)
