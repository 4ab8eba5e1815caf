"""What the greater initiative chooses and a tie leaves to the die: pins, missions, order."""

from __future__ import annotations

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts.base import CampaignFact, begin_fighting, territory_of
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Campaign
from gmkit.games.tunisia.state.nouns import SIDE_NAMES, Side

_ = Translator(__name__)


def _leave_to_the_die(state: Campaign, options: object) -> None:
    if state.leader:
        raise Refusal(
            _(
                "Initiative: {side}. That side chooses, so name its choice: {options}",
                side=SIDE_NAMES[state.leader],
                options=options,
            )
        )


def _how(text: str, *, rolled: bool) -> str:
    return _("{choice}, by the die", choice=text) if rolled else text


def _check_roll(state: Campaign, step: Step, *, rolled: bool) -> None:
    if rolled and state.leader:
        side = SIDE_NAMES[state.leader]
        step.problem(
            _.later("Initiative: {side}. That side chooses, not the die", side=side),
            headings.INITIATIVE,
        )


def _check_battle_left(state: Campaign, step: Step, territory: str) -> None:
    if not state.has_battle_left(territory):
        message = _.later("{place}: there is no battle to fight", place=state.place(territory))
        step.problem(message, headings.INITIATIVE, territory)


def pinnable(state: Campaign, code: str) -> list[str]:
    army = state.armies[code]
    enemies = state.at(army.territory, army.side.enemy) if army.territory else []
    return [enemy for enemy in enemies if not state.tied_to(enemy)]


class Pin(CampaignFact):
    """One army ties one enemy down («Holding»), until the turn ends or either is driven off."""

    kind = "pin"

    army: str
    enemy: str
    rolled: bool

    def perform(self, state: Campaign, step: Step) -> None:
        army, enemy = state.armies[self.army], state.armies[self.enemy]
        begin_fighting(state, step)
        _check_roll(state, step, rolled=self.rolled)
        if (territory := territory_of(step, army)) is None:
            return
        if enemy.id not in state.at(territory, army.side.enemy):
            message = _.later(
                "{army}: not an enemy army at {place}",
                army=enemy.name,
                place=state.place(territory),
            )
            step.problem(message, headings.HOLDING, enemy.id)
            return
        for each in (army, enemy):
            if other := state.tied_to(each.id):
                message = _.later(
                    "{army}: tied down in battle with {enemy}",
                    army=each.name,
                    enemy=state.names([other]),
                )
                step.problem(message, headings.HOLDING, each.id)
        state.this_turn.pins = {**state.this_turn.pins, army.id: enemy.id}

    def describe(self, state: Campaign) -> str:
        army, enemy = state.names([self.army]), state.names([self.enemy])
        return _how(_("Pinned: {enemy}, by {army}", army=army, enemy=enemy), rolled=self.rolled)


def pin(context: LineContext[Campaign], army: str, enemy: str | None) -> Pin:
    state = context.state
    if enemy:
        return Pin(army, enemy, rolled=False)
    options = pinnable(state, army)
    if not options:
        raise Refusal(_("{army}: there is no enemy to pin («Holding»)", army=state.names([army])))
    if len(options) == 1:
        return Pin(army, options[0], rolled=False)
    _leave_to_the_die(state, state.names(options))
    return Pin(army, context.dice(Pin.kind).pick(options), rolled=True)


class Mission(CampaignFact):
    kind = "mission"

    territory: str
    mission: str
    roll: int | None

    def perform(self, state: Campaign, step: Step) -> None:
        begin_fighting(state, step)
        _check_battle_left(state, step, self.territory)
        _check_roll(state, step, rolled=self.roll is not None)
        if self.roll is None and state.leader is None:
            step.problem(
                _.later("Initiative is equal, so the die picks the mission"), headings.INITIATIVE
            )
        missions = state.this_turn.missions
        waiting = missions.get(self.territory, ())
        sides = [len(state.fresh(self.territory, side)) for side in Side]
        if waiting and len(waiting) >= max(sides):
            place = state.place(self.territory)
            message = _.later("{place}: every battle has its mission already", place=place)
            step.problem(message, headings.INITIATIVE, self.territory)
        state.this_turn.missions = {**missions, self.territory: (*waiting, self.mission)}

    def describe(self, state: Campaign) -> str:
        name = state.scenario.missions[self.mission]
        text = _("{place}: mission «{name}»", place=state.place(self.territory), name=name)
        return f"{text}, {_('die {die}', die=self.roll)}" if self.roll else text


def mission(
    context: LineContext[Campaign], territory: str, chosen: str | None, roll: int | None
) -> Mission:
    table = context.state.scenario.missions
    if not table:
        cause = _("The scenario has no [[missions]]; record the mission with `note`")
        raise Refusal(cause, "note ")
    if chosen and roll:
        raise BadInput(_("Give the mission or the roll, not both"))
    if chosen:
        return Mission(territory, chosen, None)
    if roll is None:
        _leave_to_the_die(context.state, Joined(table.values()))
        roll = context.dice(Mission.kind).between(1, len(table))
    if roll > len(table):
        raise BadInput(_("The table of missions ends at {last}", last=len(table)))
    return Mission(territory, list(table)[roll - 1], roll)


def queue(state: Campaign, territory: str) -> list[str]:
    """The armies that are yet to fight there, of the side that has more of them."""
    fewer, more = sorted((state.fresh(territory, side) for side in Side), key=len)
    waits = len(more) > max(len(fewer), 1) and state.has_battle_left(territory)
    return more if waits else []


class Order(CampaignFact):
    """Armies that it leaves out come last."""

    kind = "order"

    territory: str
    armies: tuple[str, ...]
    rolled: bool

    def perform(self, state: Campaign, step: Step) -> None:
        begin_fighting(state, step)
        _check_roll(state, step, rolled=self.rolled)
        waiting, place = queue(state, self.territory), state.place(self.territory)
        if not waiting:
            message = _.later("{place}: there are no consecutive battles to order", place=place)
            step.problem(message, headings.INITIATIVE, self.territory)
        elif not set(self.armies) <= set(waiting):
            message = _.later(
                "{place}: the armies that take turns are {armies}",
                place=place,
                armies=state.names(waiting),
            )
            step.problem(message, headings.INITIATIVE, self.territory)
        state.this_turn.orders = {**state.this_turn.orders, self.territory: self.armies}

    def describe(self, state: Campaign) -> str:
        place, armies = state.place(self.territory), state.names(self.armies)
        text = _("{place}, order of battles: {armies}", place=place, armies=armies)
        return _how(text, rolled=self.rolled)


def order(context: LineContext[Campaign], territory: str, armies: tuple[str, ...] | None) -> Order:
    waiting = queue(context.state, territory)
    if armies or not waiting:
        return Order(territory, armies or (), rolled=False)
    _leave_to_the_die(context.state, context.state.names(waiting))
    return Order(territory, context.dice(Order.kind).sample(waiting, len(waiting)), rolled=True)
