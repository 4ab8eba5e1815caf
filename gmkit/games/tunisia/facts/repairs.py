"""«Repairs»: their prices, their caps, and ports."""

from __future__ import annotations

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator, Words
from gmkit.core.language.words import Cursor
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts.base import (
    CampaignFact,
    begin_fighting,
    begin_repairs,
    territory_of,
    unit_list,
)
from gmkit.games.tunisia.facts.bombing import STOPS_REPAIRS
from gmkit.games.tunisia.params import read_units
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Army, Campaign, Spending
from gmkit.games.tunisia.state.nouns import BETWEEN, BY_PORT, STRENGTH_NAMES, Side, Strength

_ = Translator(__name__)

WAYS = (BETWEEN, BY_PORT)
BETWEEN_BATTLES = 50  # «Territories»
_AT_HOME, _ON_ENEMY_GROUND, _AFTER_MOVING = 200, 150, 100

_QUARTERS = {
    (Strength.ABOVE_HALF, Strength.FULL): 1,
    (Strength.HALF, Strength.FULL): 1,  # The rules give no price; this is the nearest.
    (Strength.BELOW_HALF, Strength.HALF): 1,
    (Strength.BELOW_HALF, Strength.FULL): 2,
    (Strength.DESTROYED, Strength.HALF): 2,
    (Strength.DESTROYED, Strength.FULL): 4,
}


def price(army: Army, unit: str, to: Strength) -> int | None:
    """Rounded up. None if the rules have no such repair."""
    quarters = _QUARTERS.get((army.units[unit], to))
    return quarters and -(-army.starting.units[unit].cost * quarters // 4)


def army_cap(state: Campaign, army: Army, territory: str) -> int:
    """Its points for a turn."""
    if army.moved:
        return _AFTER_MOVING
    return _AT_HOME if state.owners[territory] is army.side else _ON_ENEMY_GROUND


def territory_left(state: Campaign, territory: str, side: Side) -> int:
    spent = sum(n for *whose, n in state.this_turn.repairs if whose == [territory, side])
    return max(state.scenario.territories[territory].size.repairs - spent, 0)


def points_left(state: Campaign, army: Army) -> int:
    """What it may still spend at the end of this turn, under both caps."""
    if army.territory is None or state.bombing(army.territory) >= STOPS_REPAIRS:
        return 0
    own = army_cap(state, army, army.territory) - army.repairs.points
    return max(min(own, territory_left(state, army.territory, army.side)), 0)


def has_port(state: Campaign, army: Army) -> bool:
    """Whether a port could restore it now."""
    territory = army.territory
    return (
        territory is not None
        and state.scenario.territories[territory].port
        and state.owners[territory] is army.side
        and territory not in state.this_turn.ports
        and state.bombing(territory) < STOPS_REPAIRS
    )


def is_between_battles(state: Campaign, army: Army) -> bool:
    """Whether it has fought, and more enemies wait for it than its fresh friends can take on."""
    if army.territory is None or not state.has_fought(army.id):
        return False
    friends = [other for other in state.fresh(army.territory, army.side) if other != army.id]
    return len(state.fresh(army.territory, army.side.enemy)) > len(friends)


def _workshop(state: Campaign, step: Step, army: Army) -> str | None:
    """Where the army is repaired, if it is anywhere."""
    territory = territory_of(step, army)
    if territory and state.bombing(territory) >= STOPS_REPAIRS:
        message = _.later(
            "{place} is bombed: no repairs in this turn", place=state.place(territory)
        )
        step.problem(message, headings.AIR_SUPPORT, territory)
    return territory


class Repair(CampaignFact):
    kind = "repair"

    army: str
    units: tuple[str, ...]
    strengths: tuple[str, ...]
    between: bool

    def perform(self, state: Campaign, step: Step) -> None:
        (begin_fighting if self.between else begin_repairs)(state, step)
        army = state.armies[self.army]
        if (territory := _workshop(state, step, army)) is None:
            return
        before = army.between_battles if self.between else army.repairs
        mended, points = self._priced(step, army, before)
        after = Spending(before.points + points, before.units.union(mended))
        army = army._replace(units={**army.units, **mended})
        if self.between:
            if not is_between_battles(state, army):
                message = _.later("{army}: not between two consecutive battles", army=army.name)
                step.problem(message, headings.TERRITORIES, army.id)
            _check_cap(step, army, points, before, BETWEEN_BATTLES, headings.TERRITORIES)
            state.put(army._replace(between_battles=after))
            left = max(BETWEEN_BATTLES - after.points, 0)
        else:
            _check_cap(
                step, army, points, before, army_cap(state, army, territory), headings.REPAIRS
            )
            _charge_territory(state, step, territory, army.side, points)
            state.put(army := army._replace(repairs=after))
            left = points_left(state, army)
        message = _.later("Points spent: {points}; left: {left}", points=points, left=left)
        step.tell(message, headings.REPAIRS, f"army:{army.id}", weight=Weight.NOTABLE)

    def _priced(self, step: Step, army: Army, before: Spending) -> tuple[dict[str, Strength], int]:
        mended, points = {}, 0
        for unit, to in zip(self.units, map(Strength, self.strengths), strict=True):
            name = army.starting.units[unit].name
            if unit not in army.damaged:
                step.problem(
                    _.later("{unit}: at full strength already", unit=name), headings.REPAIRS, unit
                )
                continue
            if (cost := price(army, unit, to)) is None:
                message = _.later(
                    "{unit}: there is no repair from «{old}» to «{new}»",
                    unit=name,
                    old=STRENGTH_NAMES[army.units[unit]],
                    new=STRENGTH_NAMES[to],
                )
                step.problem(message, headings.REPAIRS, unit)
                continue
            if unit in before.units:
                step.problem(
                    _.later("{unit}: repaired once already", unit=name), headings.REPAIRS, unit
                )
            mended[unit] = to
            points += cost
        return mended, points

    def describe(self, state: Campaign) -> str:
        army = state.armies[self.army]
        units = unit_list(army, self.units, self.strengths)
        if self.between:
            return _("Repair between battles, {army}: {units}", army=army.name, units=units)
        return _("Repair, {army}: {units}", army=army.name, units=units)


def _check_cap(
    step: Step, army: Army, points: int, before: Spending, cap: int, rule: Words
) -> None:
    if points > (left := max(cap - before.points, 0)):
        message = _.later(
            "{army}: that costs {points}, and the army has {left} left of its {cap}",
            army=army.name,
            points=points,
            left=left,
            cap=cap,
        )
        step.problem(message, rule, army.id)


def _charge_territory(state: Campaign, step: Step, territory: str, side: Side, points: int) -> None:
    if points > (left := territory_left(state, territory, side)):
        message = _.later(
            "{place}: that costs {points}, and the side has {left} left of its {cap} there",
            place=state.place(territory),
            points=points,
            left=left,
            cap=state.scenario.territories[territory].size.repairs,
        )
        step.problem(message, headings.REPAIRS, territory)
    state.this_turn.repairs += ((territory, side, points),)


class PortRepair(CampaignFact):
    kind = "port"

    army: str

    def perform(self, state: Campaign, step: Step) -> None:
        begin_repairs(state, step)
        army = state.armies[self.army]
        if (territory := _workshop(state, step, army)) is None:
            return
        place = state.place(territory)
        if not state.scenario.territories[territory].port:
            step.problem(
                _.later("{place} has no port", place=place), headings.FACILITIES, territory
            )
        elif state.owners[territory] is not army.side:
            step.problem(
                _.later("{place}: the port is the enemy's", place=place),
                headings.FACILITIES,
                territory,
            )
        elif territory in state.this_turn.ports:
            message = _.later("{place}: the port has restored an army in this turn", place=place)
            step.problem(message, headings.FACILITIES, territory)
        if not army.damaged:
            step.problem(
                _.later("{army}: nothing to repair", army=army.name), headings.FACILITIES, army.id
            )
        state.this_turn.ports |= {territory}
        state.put(army._replace(units=dict.fromkeys(army.units, Strength.FULL)))

    def describe(self, state: Campaign) -> str:
        return _("Restored in full at the port: {army}", army=state.names([self.army]))


def repair(context: LineContext[Campaign], army: str, typed: str | None) -> CampaignFact:
    """`between` and `port` may stand before the units or after them."""
    read = [(word, Cursor(word).take_term(WAYS)) for word in (typed or "").split()]
    ways, words = {way for _word, way in read}, " ".join(word for word, way in read if not way)
    if BY_PORT in ways:
        if BETWEEN in ways:
            raise Refusal(_("A port restores an army at the end of the turn only («Repairs»)"))
        if words:
            raise BadInput(_("A port restores the whole army, so name no units"))
        return PortRepair(army)
    wanted = read_units(words, context.state.armies[army], repairing=True)
    strengths = tuple(strength.value for strength in wanted.values())
    return Repair(army, tuple(wanted), strengths, between=BETWEEN in ways)
