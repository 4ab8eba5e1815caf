"""What a scenario may do, but hardly means to. Each doubt comes with its remedy."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from gmkit.core.i18n import Translator
from gmkit.core.text import normalize, one_slip_from
from gmkit.games.bely.commands import keypad
from gmkit.games.bely.facts.base import ranged
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import SUPPLY_BY_THE_RULES, TITLES, Goods, roubles
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS, TYPE_NAMES
from gmkit.games.bely.state.scenario import Scenario, Unit

_ = Translator(__name__)

# Models and kinds of armour, in Cyrillic or in the Latin letters that look the same.
_LIKE_A_TANK = re.compile(
    r"\b(?:танк|tank|panzer|armou?r|брон|самоход|матильд|валентайн|тридцатьчет"
    r"|(?:[тt]|бт|bt|су|su|ис|is)[ ‐-―-]?[0-9]|(?:кв|kv|kb|сау)\b)"
)


def summary(state: Division) -> str:
    return _(
        "officers: {officers}, units: {units}, supply: {sum} roub.",
        officers=sum(officer.alive for officer in state.officers.values()),
        units=len(state.pieces),
        sum=roubles(state.supply),
    )


def tanks(state: Division) -> str:
    if units := [piece.unit.id for piece in state.pieces.values() if piece.unit.is_tank]:
        return _("Tanks, with rules of their own (§3.4): {units}", units=", ".join(units))
    return _("No unit counts as a tank (§3.4)")


def doubts(state: Division) -> Iterator[str]:
    supply = state.scenario.supply
    if supply != SUPPLY_BY_THE_RULES:
        yield _(
            "The roster's supply is {sum} roub., and the rules say {wanted} (§3.3)."
            " Unless you mean it, mend the supply column by {gap}.",
            sum=roubles(supply),
            wanted=roubles(SUPPLY_BY_THE_RULES),
            gap="+" * (supply < SUPPLY_BY_THE_RULES) + roubles(SUPPLY_BY_THE_RULES - supply),
        )
    yield from _blank_norms(state.scenario.units)
    yield from _dear_norms(state.scenario)
    yield from _near_tanks(state.scenario.units)
    if state.day == 0:
        yield from _posts(state)
    yield from _codes(state)


def _blank_norms(units: Sequence[Unit]) -> Iterator[str]:
    """A tank is never treated (§3.4), so it needs no medicine."""
    if blank := ranged(unit.id for unit in units if not unit.shells):
        yield _("No norm of shells, so a refit would be free: {units}. Fill it in.", units=blank)
    if blank := ranged(unit.id for unit in units if not (unit.medicine or unit.is_tank)):
        yield _(
            "No norm of medicine, so treatment would be free: {units}. Fill it in.", units=blank
        )
    if blank := ranged(unit.id for unit in units if not unit.fuel):
        yield _("No norm of fuel, so they would need none: {units}. Fill it in.", units=blank)
    if blank := ranged(unit.id for unit in units if not unit.supply):
        yield _("No supply, so their loss would cost nothing: {units}. Fill it in.", units=blank)


def _dear_norms(scenario: Scenario) -> Iterator[str]:
    for title, good, brought in zip(TITLES, Goods._fields, scenario.delivery, strict=True):
        if dear := [unit for unit in scenario.units if getattr(unit, good) > brought]:
            yield _(
                "{good}: a whole delivery is {n}, and cannot pay the norm of {units}."
                " Look for a digit too many.",
                good=title,
                n=brought,
                units=", ".join(f"{unit.id} ({getattr(unit, good)})" for unit in dear),
            )


def _near_tanks(units: Sequence[Unit]) -> Iterator[str]:
    doubted: dict[str, list[str]] = {}
    for unit in (unit for unit in units if not unit.is_tank):
        kind = normalize(unit.type)
        if unit.type not in TYPE_NAMES and one_slip_from(kind.rstrip("иs"), ("танк", "tank")):
            kind = "tank"
        for written, words in ((unit.type, kind), (unit.name, normalize(unit.name))):
            if _LIKE_A_TANK.search(words):
                doubted.setdefault(written, []).append(unit.id)
                break
    for written, ids in doubted.items():
        yield _(
            "Is «{word}» a tank ({units})? It does not count as one."
            " If it is, begin its type with «tank».",
            word=written,
            units=ranged(ids),
        )


def _posts(state: Division) -> Iterator[str]:
    for field in FIELDS:
        if not state.commanders(field):
            yield _(
                "There is no commander {where}, so the game cannot start. Give an officer"
                ' post = "{field}" and leads = "UNIT", or enter `send` and `lead`.',
                where=AT_PLACE[field],
                field=field,
            )
    for officer in (officer for officer in state.officers.values() if officer.alive):
        if not any(state.owned(officer.id)):
            yield _(
                "{name} has no units. Name him in the roster, or `transfer` some to him.",
                name=officer.name,
            )
        if officer.post in FIELDS and not state.reserve(officer.id):
            yield _(
                "{name} has no piece in reserve, so the first barrage kills him (§2.5)."
                " Give him a unit, or keep him at HQ.",
                name=officer.name,
            )


def _codes(state: Division) -> Iterator[str]:
    keyed = list(keypad.keys_of_units(state).values())
    for code, start in state.scenario.codes.items():
        tries = (start, f"{start} {next(iter(state.pieces))}")
        if not any(keypad.reads(state, text) for text in tries):
            yield _(
                "Keypad code {code}, «{line}», makes no line, with a unit or without."
                " Mend it under [radio.codes]; `gmkit commands` lists the lines.",
                code=code,
                line=start,
            )
    if state.scenario.codes and (others := [unit for unit in state.pieces if unit not in keyed]):
        yield _(
            "A keypad has only digits, so it cannot report {units}."
            " Number them in the roster, or report them by voice.",
            units=", ".join(others),
        )
