"""Moving, attacking and taking control, however they are ordered, and the attributes they wake."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator, Words
from gmkit.games.war_chest.facts.action import COIN_ACTIONS, MANOEUVRES
from gmkit.games.war_chest.facts.base import Illegal, check_hex
from gmkit.games.war_chest.facts.rounds import finish
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle, Grant, Troop
from gmkit.games.war_chest.state.cards import SIDES, UNITS
from gmkit.games.war_chest.state.prompts import PRIEST

_ = Translator(__name__)

_TACTIC_ONLY = ("lancer", "archer")


def troop_at(battle: Battle, hex: int, rule: Words) -> Troop:
    check_hex(battle, hex)
    if hex not in battle.troops:
        raise Illegal(_.later("Hex {hex} is empty", hex=hex), rule)
    return battle.troops[hex]


def check_empty(battle: Battle, hex: int, rule: Words) -> None:
    check_hex(battle, hex)
    if hex in battle.troops:
        raise Illegal(_.later("Hex {hex} is occupied", hex=hex), rule)


def check_adjacent(battle: Battle, start: int, end: int, rule: Words) -> None:
    if end not in battle.board.neighbours[start]:
        raise Illegal(_.later("Hex {end} is not next to {start}", start=start, end=end), rule)


def check_step(battle: Battle, start: int, end: int, rule: Words = headings.MOVE) -> None:
    check_empty(battle, end, rule)
    check_adjacent(battle, start, end, rule)


def enemy_at(battle: Battle, troop: Troop, hex: int, rule: Words) -> Troop:
    target = troop_at(battle, hex, rule)
    if target.side == troop.side:
        raise Illegal(_.later("The unit on {hex} is not an enemy", hex=hex), rule)
    return target


def check_target(battle: Battle, attacker: Troop, hex: int) -> None:
    """At any range."""
    target = enemy_at(battle, attacker, hex, headings.ATTACK)
    if target.unit == "knight" and attacker.height == 1:
        raise Illegal(_.later("Only a bolstered unit can attack the Knight"), headings.ATTRIBUTES)
    if target.unit == "bishop" and attacker.height > 1:
        raise Illegal(_.later("A bolstered unit cannot attack the Bishop"), headings.ATTRIBUTES)


def check_attack(battle: Battle, attacker: Troop, hex: int) -> None:
    """An ordinary one."""
    if attacker.unit in _TACTIC_ONLY:
        cause = _.later("{unit}: attacks only by `tactic`", unit=UNITS[attacker.unit])
        raise Illegal(cause, headings.ATTRIBUTES, "tactic ")
    check_target(battle, attacker, hex)
    check_adjacent(battle, attacker.hex, hex, headings.ATTACK)


def check_control(battle: Battle, troop: Troop) -> None:
    if troop.hex not in battle.board.locations:
        raise Illegal(_.later("Hex {hex} is not a location", hex=troop.hex), headings.CONTROL)
    if battle.markers.get(troop.hex) == troop.side:
        cause = _.later("{side} controls {hex} already", side=SIDES[troop.side], hex=troop.hex)
        raise Illegal(cause, headings.CONTROL)


def march(battle: Battle, troop: Troop, to: int) -> Troop:
    _after_manoeuvre(battle, troop)
    return battle.shift(troop, to)


def strike(
    battle: Battle, attacker: Troop, hex: int, step: Step, *, sacrifice: bool = False
) -> None:
    target = battle.troops[hex]
    if target.unit == "pikeman" and hex in battle.board.neighbours[attacker.hex]:
        attacker = lose_coin(battle, attacker, step, headings.ATTRIBUTES)
    if sacrifice and attacker.height:
        attacker = lose_coin(battle, attacker, step, headings.DECREES)
    _after_manoeuvre(battle, attacker)
    if attacker.unit == "swordsman":
        offer(battle, attacker, "move")
    if attacker.height or battle.settings.slain_priest_draws:
        _pray(battle, attacker)
    if target.unit == "royal-guard" and target.unit in battle.armies[target.owner].supply:
        battle.allow(Grant(target.unit, target.owner, ("defend",), (target.serial,)))
    else:
        lose_coin(battle, target, step, headings.ATTACK)


def take_control(battle: Battle, troop: Troop, step: Step) -> None:
    battle.markers[troop.hex] = troop.side
    count, side = len(battle.held(troop.side)), SIDES[troop.side]
    score = _.later("{side} controls {n} of {goal}", side=side, n=count, goal=battle.goal)
    step.tell(score, headings.CONTROL, weight=Weight.NOTABLE)
    _after_manoeuvre(battle, troop)
    _pray(battle, troop)
    if count >= battle.goal:
        finish(battle, troop.side, step, headings.SEQUENCE)


def lose_coin(battle: Battle, troop: Troop, step: Step, rule: Words) -> Troop:
    battle.armies[troop.owner].lost.append(troop.unit)
    left, unit = battle.restack(troop, -1), UNITS[troop.unit]
    if left.height:
        news = _.later("{unit} on {hex}: one coin is lost", unit=unit, hex=troop.hex)
    else:
        news = _.later("{unit} on {hex}: destroyed", unit=unit, hex=troop.hex)
    step.tell(news, rule, weight=Weight.NOTABLE)
    return left


def offer(battle: Battle, troop: Troop, *kinds: str) -> None:
    """An attribute is its owner's to use. The offer lapses if it turns out impossible."""
    battle.allow(Grant(troop.unit, troop.owner, kinds, (troop.serial,), optional=True))


def _after_manoeuvre(battle: Battle, troop: Troop) -> None:
    if troop.unit == "berserker":
        offer(battle, troop, *MANOEUVRES)
    elif troop.unit == "bannerman":
        offer(battle, troop, "push")


def _pray(battle: Battle, troop: Troop) -> None:
    """«Attributes»."""
    if troop.unit == PRIEST and battle.armies[troop.owner].drawable:
        battle.owed = ((troop.owner, 1),)
        battle.allow(Grant(PRIEST, troop.owner, COIN_ACTIONS))
