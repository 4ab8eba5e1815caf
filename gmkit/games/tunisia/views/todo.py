"""The to-do list, which leads the referee through a turn."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Joined, Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.tunisia.facts.battles import next_battle
from gmkit.games.tunisia.facts.bombing import STOPS_REPAIRS
from gmkit.games.tunisia.facts.initiative import pinnable, queue
from gmkit.games.tunisia.facts.moving import destinations, retreat_sites
from gmkit.games.tunisia.facts.repairs import (
    BETWEEN_BATTLES,
    has_port,
    is_between_battles,
    points_left,
    price,
)
from gmkit.games.tunisia.facts.turns import is_due, return_sites
from gmkit.games.tunisia.state import nouns
from gmkit.games.tunisia.state.campaign import Army, Campaign, Phase
from gmkit.games.tunisia.state.nouns import SIDE_NAMES, Side, Strength
from gmkit.games.tunisia.verbs import GRAMMAR

_ = Translator(__name__)


def todo(state: Campaign) -> Iterator[Todo]:
    if state.outcome:
        return
    phase = state.this_turn.phase
    first = state.scenario.first or Side.ALLIES
    armies = sorted(state.armies.values(), key=lambda army: army.side is not first)
    if phase is Phase.BOMBING:
        yield Todo(Urgency.STEP, _("The Allies may bomb"), GRAMMAR.line("bomb", ""))
    if phase is not Phase.REPAIRS:
        for army in armies:
            yield from _after_battle(state, army)
        for army in armies:
            yield from _move(state, army)
        for territory in filter(state.has_battle_left, state.owners):
            yield from _battle(state, territory)
    warning = "" if phase is Phase.REPAIRS else _("after all moves and battles")
    for item in (item for army in armies for item in _restoring(state, army)):
        yield item._replace(detail="; ".join(filter(None, (item.detail, warning))))
    yield Todo(Urgency.STEP, _("End turn {turn}", turn=state.turn), GRAMMAR.line("end-turn"))


def _places(state: Campaign, territories: list[str]) -> str:
    return str(Joined(map(state.place, territories)))


def _can_afford(army: Army, points: int, done: frozenset[str]) -> bool:
    units = (unit for unit in army.damaged if unit not in done)
    return any(0 < (price(army, unit, to) or 0) <= points for unit in units for to in Strength)


def _after_battle(state: Campaign, army: Army) -> Iterator[Todo]:
    if army.territory is None:
        return
    if army.unreported:
        text = _("Losses, if any: {army}", army=army.name)
        yield Todo(Urgency.SOON, text, GRAMMAR.line("loss", army.name, ""))
    if army.beaten:
        places = _places(state, retreat_sites(state, army.side, army.territory))
        text = _("May retreat: {army}", army=army.name)
        line = GRAMMAR.line("retreat", army.name, "")
        yield Todo(Urgency.SOON, text, line, places or _("nowhere: give your ruling"))
    left = BETWEEN_BATTLES - army.between_battles.points
    if (
        is_between_battles(state, army)
        and state.bombing(army.territory) < STOPS_REPAIRS
        and _can_afford(army, left, army.between_battles.units)
    ):
        text = _("Repair between battles: {army}", army=army.name)
        line = GRAMMAR.line("repair", army.name, nouns.BETWEEN, "")
        yield Todo(Urgency.SOON, text, line, _("up to {points}", points=left))


def _move(state: Campaign, army: Army) -> Iterator[Todo]:
    if places := destinations(state, army):
        text = _("Move: {army}", army=army.name)
        yield Todo(Urgency.STEP, text, GRAMMAR.line("move", army.name, ""), _places(state, places))


def _battle(state: Campaign, territory: str) -> Iterator[Todo]:
    place, this_turn = state.place(territory), state.this_turn
    chooser = (
        _("choice: {side}", side=SIDE_NAMES[state.leader]) if state.leader else _("by the die")
    )
    for code in state.at(territory, state.owners[territory].enemy):
        free = (state.armies[enemy] for enemy in pinnable(state, code))
        if not state.tied_to(code) and any(destinations(state, enemy) for enemy in free):
            name = state.names([code])
            text = _("May pin an enemy: {army}", army=name)
            yield Todo(Urgency.STEP, text, GRAMMAR.line("pin", name, ""), chooser)
    if queue(state, territory) and territory not in this_turn.orders:
        text = _("Order of battles: {place}", place=place)
        yield Todo(Urgency.STEP, text, GRAMMAR.line("order", place, ""), chooser)
    missions = [state.scenario.missions[code] for code in this_turn.missions.get(territory, ())]
    if state.scenario.missions and not missions:
        text = _("Mission: {place}", place=place)
        yield Todo(Urgency.STEP, text, GRAMMAR.line("mission", place, ""), chooser)
    armies = [state.armies[army].name for army in next_battle(state, territory)]
    line = GRAMMAR.line("battle", place, *armies, nouns.WINNER, "")
    yield Todo(
        Urgency.STEP, _("Battle: {place}", place=place), line, str(Joined(armies + missions))
    )


def _restoring(state: Campaign, army: Army) -> Iterator[Todo]:
    if is_due(state, army) and (sites := return_sites(state, army.side)):
        text, line = _("Return: {army}", army=army.name), GRAMMAR.line("return", army.name, "")
        yield Todo(Urgency.STEP, text, line, _places(state, sites))
    if army.damaged and has_port(state, army):
        text = _("Restore at the port: {army}", army=army.name)
        yield Todo(Urgency.STEP, text, GRAMMAR.line("repair", army.name, nouns.BY_PORT))
    elif _can_afford(army, left := points_left(state, army), army.repairs.units):
        text, line = _("Repair: {army}", army=army.name), GRAMMAR.line("repair", army.name, "")
        yield Todo(Urgency.STEP, text, line, _("up to {points}", points=left))
