"""What a scenario may do, but hardly means to. Each doubt comes with its remedy."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.games.bely.commands import keypad
from gmkit.games.bely.facts.base import listed
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import roubles
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS

_ = Translator(__name__)

SUPPLY_BY_THE_RULES = 15_004_00  # §3.3


def summary(state: Division) -> str:
    return _(
        "officers: {officers}, units: {units}, supply: {sum} roub.",
        officers=sum(officer.alive for officer in state.officers.values()),
        units=len(state.pieces),
        sum=roubles(state.supply),
    )


def doubts(state: Division) -> Iterator[str]:
    supply = sum(unit.supply for unit in state.scenario.units)
    if supply != SUPPLY_BY_THE_RULES:
        yield _(
            "The roster's supply is {sum} roub., and the rules say {wanted} (§3.3)."
            " Unless you mean it, mend the supply column by {gap}.",
            sum=roubles(supply),
            wanted=roubles(SUPPLY_BY_THE_RULES),
            gap="+" * (supply < SUPPLY_BY_THE_RULES) + roubles(SUPPLY_BY_THE_RULES - supply),
        )
    if state.day == 0:
        yield from _posts(state)
    yield from _codes(state)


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
            units=listed(tuple(others)),
        )
